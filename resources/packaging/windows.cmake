# A .zip that runs where it is unpacked, with Qt and the compiler's libraries beside the programs.
if(Qt6_VERSION VERSION_LESS 6.5)
  qt_generate_deploy_app_script(TARGET flowsmith-editor FILENAME_VARIABLE deploy_script)
else()
  qt_generate_deploy_app_script(TARGET flowsmith-editor OUTPUT_SCRIPT deploy_script)
endif()
install(SCRIPT ${deploy_script})
# The command line draws without a display, through a plug-in that the editor does not use.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION plugins/platforms)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR ZIP)
