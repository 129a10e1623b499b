add_executable(silt-bench main.c peer.c report.c rows.c scenes.c trial.c yardstick.c)
target_link_libraries(silt-bench PRIVATE silt m)

# The baseline is what a plain `cc -O2` makes of it, in every build type.
set_source_files_properties(yardstick.c PROPERTIES COMPILE_OPTIONS "-O2;-fmath-errno")

# Each peer that is found becomes a program of its own, for silt-bench to start. `make bench PEERS=1` gets them.
function(silt_add_peer name include_dir library)
    add_executable(silt-bench-${name} peers/${name}.c)
    set_target_properties(silt-bench-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(silt-bench-${name} SYSTEM PRIVATE ${include_dir})
    target_link_libraries(silt-bench-${name} PRIVATE ${library} m)
    string(TOUPPER ${name}_PROGRAM macro)
    target_compile_definitions(silt-bench PRIVATE ${macro}="$<TARGET_FILE:silt-bench-${name}>")
    add_dependencies(silt-bench silt-bench-${name})
endfunction()

if(NOT CMAKE_CROSSCOMPILING AND NOT SILT_SANITIZE)
    # REBOUND's C library and headers come inside its Python package, and need no Python.
    file(GLOB rebound CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/.cache/rebound/lib/python*/site-packages/librebound*.so)
    if(rebound)
        list(GET rebound 0 rebound)
        cmake_path(REPLACE_FILENAME rebound src OUTPUT_VARIABLE rebound_headers)
        silt_add_peer(rebound ${rebound_headers} ${rebound})
    endif()

    find_path(chipmunk_headers chipmunk/cpSpace.h NO_CACHE)
    find_library(chipmunk chipmunk NO_CACHE)
    if(chipmunk_headers AND chipmunk)
        silt_add_peer(chipmunk ${chipmunk_headers} ${chipmunk})
    endif()
endif()

# That a row runs from end to end; no figure is judged.
add_test(NAME bench/settled COMMAND silt-bench --turns 1 settled)
add_test(NAME bench/direct COMMAND silt-bench --turns 1 direct)
add_test(NAME bench/gas COMMAND silt-bench --turns 1 --markdown gas)
