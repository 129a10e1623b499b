# These see the library as a host does, so they link `silt` and not the tests' own `silt_internal`.
add_executable(test_embedding_own_names own_names.c)
target_link_libraries(test_embedding_own_names PRIVATE silt)
set_target_properties(test_embedding_own_names PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME embedding/own_names COMMAND test_embedding_own_names)
add_test(NAME embedding/exports COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh ${CMAKE_NM} $<TARGET_FILE:silt>)
