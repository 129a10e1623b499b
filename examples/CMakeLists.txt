# Each NAME.c is a program, and a test that passes if the program succeeds.
file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(file IN LISTS examples)
    cmake_path(GET file STEM name)
    add_executable(example_${name} ${file})
    target_link_libraries(example_${name} PRIVATE silt)
    set_target_properties(example_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME examples/${name} COMMAND example_${name})
endforeach()
