# The programs with which scripts/cross.sh checks a platform that `silt` itself is not built for.

if(SILT_BUILD_IO)
    add_executable(silt-runner EXCLUDE_FROM_ALL runner.c)
    target_link_libraries(silt-runner PRIVATE silt)
    if(EMSCRIPTEN) # for the runner's own reading and writing; the library opens no file
        target_link_options(silt-runner PRIVATE -sNODERAWFS)
    endif()
endif()

# This makes silt-host, and also silt_shared-host where there are shared libraries.
foreach(library IN LISTS SILT_LIBRARIES)
    add_executable(${library}-host EXCLUDE_FROM_ALL host.c)
    target_link_libraries(${library}-host PRIVATE ${library})
endforeach()
