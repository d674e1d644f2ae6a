# Installs each library's licence, as Debian or vcpkg supplied it with the library.

# The arguments after the name are the packages that may hold it, as patterns.
function(flowsmith_install_licence name)
  foreach(package IN LISTS ARGN)
    file(GLOB found ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/${package}/copyright
         /usr/share/doc/${package}/copyright)
    if(found)
      list(GET found 0 licence)
      file(REAL_PATH ${licence} licence)
      install(FILES ${licence} DESTINATION ${doc_dir}/licences RENAME ${name}.txt)
      return()
    endif()
  endforeach()
  message(STATUS "No licence text of ${name} was found, so none will be installed")
endfunction()

install(FILES copyright DESTINATION ${doc_dir})
flowsmith_install_licence(boost libboost1.*[0-9]-dev boost-graph)
flowsmith_install_licence(highway libhwy-dev highway)
flowsmith_install_licence(zlib zlib1g-dev zlib)
if(FLOWSMITH_TOOLS)
  flowsmith_install_licence(onetbb libtbb-dev tbb)
  flowsmith_install_licence(qt qt6-base-dev qtbase)
  flowsmith_install_licence(qt-svg qt6-svg-dev qtsvg)
  flowsmith_install_licence(zstd libzstd-dev zstd)
endif()
