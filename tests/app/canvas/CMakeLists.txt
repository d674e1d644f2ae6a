flowsmith_test(flowsmith_editor)
# Its background work runs only on idle cores.
set_tests_properties(canvas PROPERTIES RUN_SERIAL ON)
