# Always built, so that it is linted, but linked only under the thread sanitizer, and never instrumented itself.
add_library(flowsmith_tsan_support STATIC qt_handovers.cpp)
target_link_libraries(flowsmith_tsan_support PRIVATE Qt6::Core)
target_compile_options(flowsmith_tsan_support PRIVATE -fno-sanitize=thread)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS qt_handovers.cpp)
file(READ qt_handovers.cpp source)
string(REGEX MATCHALL "_ZN[A-Za-z0-9]+" symbols "${source}")
list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
# The last pulls the file in even where nothing wrapped is called, for its clone().
target_link_options(flowsmith_tsan_support INTERFACE ${symbols} LINKER:--undefined=__wrap__ZN11QThreadPoolD1Ev)
