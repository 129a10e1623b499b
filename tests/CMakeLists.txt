# Each AREA/test_NAME.c is a cmocka program, and each AREA/test_NAME.sh a script; CTest calls either AREA/NAME.

silt_import(cmocka cmocka.h)
set(SILT_TEST_ENVIRONMENT SILT_PROGRAM=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/silt SILT_SOURCE_DIR=${PROJECT_SOURCE_DIR}
    SILT_SANITIZE=${SILT_SANITIZE})

add_library(silt_testing INTERFACE)
target_include_directories(silt_testing INTERFACE ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(silt_testing INTERFACE silt_internal silt::cmocka silt::xxhash PNG::PNG)
target_compile_definitions(silt_testing INTERFACE
    SILT_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/silt" SILT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Every test is linked with the whole library, and the default linker is the slowest.
include(CheckLinkerFlag)
check_linker_flag(C -fuse-ld=gold SILT_HAS_GOLD)
if(SILT_HAS_GOLD AND CMAKE_C_COMPILER_ID STREQUAL GNU AND NOT CMAKE_CROSSCOMPILING)
    target_link_options(silt_testing INTERFACE -fuse-ld=gold)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(silt_test_support STATIC ${support})
target_link_libraries(silt_test_support PUBLIC silt_testing)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.sh)
list(FILTER tests EXCLUDE REGEX "^app/")
foreach(file IN LISTS tests)
    string(REGEX REPLACE "/test_(.*)\\.(c|sh)$" "/\\1" name ${file})
    if(file MATCHES "\\.c$")
        string(REPLACE "/" "_" program test_${name})
        add_executable(${program} ${file})
        target_link_libraries(${program} PRIVATE silt_test_support)
        set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME ${name} COMMAND ${program})
    else()
        add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${SILT_TEST_ENVIRONMENT}" SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()

target_link_libraries(test_cli_memory PRIVATE silt_app_host)

if(SILT_EXPORTS_HIDDEN)
    add_subdirectory(embedding)
endif()
if(TARGET silt_app_common)
    add_subdirectory(app)
endif()
