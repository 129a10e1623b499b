# These see the library as a host does, so they link `silt` and not the tests' own `silt_internal`.
add_executable(test_embedding_own_names own_names.c)
target_link_libraries(test_embedding_own_names PRIVATE silt)
set_target_properties(test_embedding_own_names PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME embedding/own_names COMMAND test_embedding_own_names)
add_test(NAME embedding/exports COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh ${CMAKE_NM} $<TARGET_FILE:silt>)

if(TARGET silt_shared)
    add_test(NAME embedding/shared_exports
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh ${CMAKE_NM} $<TARGET_FILE:silt_shared> --dynamic)
endif()

# The rest use Silt from other programs, which have no sanitizer.
if(SILT_SANITIZE OR SILT_FUZZ OR CMAKE_CROSSCOMPILING OR NOT TARGET silt_cli)
    return()
endif()

# silt_add_script(TEST ARGUMENT...): the test AREA/NAME runs NAME.sh.
function(silt_add_script test)
    cmake_path(GET test FILENAME script)
    add_test(NAME ${test} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${ARGN})
    set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
                         ENVIRONMENT "${SILT_TEST_ENVIRONMENT};SILT_DEPS_DIR=${SILT_DEPS_DIR};CC=${CMAKE_C_COMPILER}")
endfunction()

silt_add_script(embedding/headers)
silt_add_script(embedding/fetch_content)
silt_add_script(embedding/shared_logic ${CMAKE_NM} $<TARGET_FILE:silt_app_common>)
silt_add_script(examples/numpy_arrays $<TARGET_FILE:silt_shared>)
if(TARGET example_sdl_window)
    silt_add_script(examples/sdl_window $<TARGET_FILE:example_sdl_window>)
endif()

if(SILT_INSTALL AND PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(packages ${CMAKE_CURRENT_BINARY_DIR}/packages)
    silt_add_script(installed/pack ${PROJECT_BINARY_DIR} ${packages})
    set_tests_properties(installed/pack PROPERTIES FIXTURES_SETUP packages)
    set(users self_contained find_package manual debian)
    if(TARGET silt-play)
        list(APPEND users window)
    endif()
    foreach(name IN LISTS users)
        silt_add_script(installed/${name} ${packages})
        set_tests_properties(installed/${name} PROPERTIES FIXTURES_REQUIRED packages)
    endforeach()
endif()
