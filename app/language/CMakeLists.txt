# The translations, compiled in, for both the editor and the command line.
add_library(flowsmith_language STATIC language.cpp language.h)
target_include_directories(flowsmith_language PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(flowsmith_language PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/flowsmith_*.ts)
qt_add_lrelease(flowsmith_language TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)

# Qt's own dialogs. Where Qt was installed without its translations, they stay English.
find_path(FLOWSMITH_QT_TRANSLATIONS qtbase_zh_CN.qm HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
foreach(catalogue IN LISTS catalogues)
  string(REGEX REPLACE ".*/flowsmith_(.+)\\.ts" "qtbase_\\1.qm" name ${catalogue})
  if(EXISTS ${FLOWSMITH_QT_TRANSLATIONS}/${name})
    configure_file(${FLOWSMITH_QT_TRANSLATIONS}/${name} ${name} COPYONLY)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name})
  endif()
endforeach()
qt_add_resources(flowsmith_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
