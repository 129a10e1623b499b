foreach(name brush camera pace play)
    add_executable(test_app_${name} test_${name}.c)
    target_link_libraries(test_app_${name} PRIVATE silt_play_logic silt_testing)
    set_target_properties(test_app_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME app/${name} COMMAND test_app_${name})
endforeach()

add_test(NAME app/window COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_window.sh)
set_tests_properties(app/window PROPERTIES ENVIRONMENT "${SILT_TEST_ENVIRONMENT}" SKIP_RETURN_CODE 77 TIMEOUT 300)
