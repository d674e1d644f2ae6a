# flowsmith_bake_maps(<target> MAPS <map>... [DESTINATION <folder>] [SUFFIX <suffix>] [OPTIONS <option>...]
#                     [DEPENDS <file>...])
#
# Adds a target, built by default, that bakes each map to <folder>/<name><suffix> when the map, a file in DEPENDS or the
# baker has changed. The folder is relative to the current build folder and the suffix is .flow. OPTIONS go to
# `flowsmith bake`. The baker is FLOWSMITH_EXECUTABLE, or else the one in this build, or else an installed one.
function(flowsmith_bake_maps target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DESTINATION;SUFFIX" "MAPS;OPTIONS;DEPENDS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_MAPS)
    message(FATAL_ERROR "flowsmith_bake_maps(${target}) needs MAPS and then the maps to bake.")
  endif()
  if(NOT arg_SUFFIX)
    set(arg_SUFFIX .flow)
  endif()
  get_filename_component(folder "${arg_DESTINATION}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  _flowsmith_find_baker(baker)

  set(assets "")
  foreach(map IN LISTS arg_MAPS)
    get_filename_component(map "${map}" ABSOLUTE)
    get_filename_component(name "${map}" NAME_WLE)
    set(asset "${folder}/${name}${arg_SUFFIX}")
    if(asset IN_LIST assets)
      message(FATAL_ERROR "flowsmith_bake_maps(${target}): two maps would both be baked to ${asset}.")
    endif()
    add_custom_command(OUTPUT "${asset}"
                       COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
                       COMMAND "${baker}" bake "${map}" -o "${asset}" ${arg_OPTIONS}
                       DEPENDS "${map}" "${baker}" ${arg_DEPENDS}
                       COMMENT "Baking ${name}${arg_SUFFIX}" VERBATIM)
    list(APPEND assets "${asset}")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${assets})
endfunction()

function(_flowsmith_find_baker result)
  if(TARGET Flowsmith::cli AND NOT FLOWSMITH_EXECUTABLE AND NOT CMAKE_CROSSCOMPILING)
    set(${result} Flowsmith::cli PARENT_SCOPE)
    return()
  endif()
  find_program(FLOWSMITH_EXECUTABLE flowsmith HINTS ${Flowsmith_BIN_DIR} DOC "The flowsmith command, which bakes maps")
  if(NOT FLOWSMITH_EXECUTABLE)
    message(FATAL_ERROR "Baking maps needs the flowsmith command. Install Flowsmith, or set FLOWSMITH_EXECUTABLE.")
  endif()
  set(${result} "${FLOWSMITH_EXECUTABLE}" PARENT_SCOPE)
endfunction()
