# Benchmarks are never run as tests. Each folder is one program, bench_<folder>.
find_package(benchmark REQUIRED)

# Declares the calling folder's benchmark. The arguments are what it links to.
function(flowsmith_benchmark)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  flowsmith_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_executable(bench_${name} ${sources})
  target_compile_options(bench_${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>) # What they time is in the libraries.
  target_link_libraries(bench_${name} PRIVATE flowsmith_test_support benchmark::benchmark ${ARGN})
endfunction()

file(GLOB benchmarks CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(benchmark IN LISTS benchmarks)
  cmake_path(GET benchmark PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
