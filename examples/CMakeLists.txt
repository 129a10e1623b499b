# Each NAME.c is a program. tests/embedding runs the one that needs a display, and the one in Python.

function(silt_add_example name)
    add_executable(example_${name} ${name}.c)
    target_link_libraries(example_${name} PRIVATE silt::silt)
    set_target_properties(example_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

file(GLOB examples CONFIGURE_DEPENDS *.c)
list(FILTER examples EXCLUDE REGEX "/sdl_window\\.c$")
foreach(file IN LISTS examples)
    cmake_path(GET file STEM name)
    silt_add_example(${name})
    add_test(NAME examples/${name} COMMAND example_${name})
endforeach()

if(SDL3_FOUND)
    silt_add_example(sdl_window)
    target_link_libraries(example_sdl_window PRIVATE SDL3::SDL3)
    target_include_directories(example_sdl_window SYSTEM PRIVATE $<TARGET_PROPERTY:SDL3::Headers,INTERFACE_INCLUDE_DIRECTORIES>)
endif()
