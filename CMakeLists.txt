cmake_minimum_required(VERSION 3.21)
project(silt VERSION 0.1.0 DESCRIPTION "A 2D sandbox and simulation engine" LANGUAGES C)

# A project that embeds Silt gets the library alone, and keeps its own build type and warnings.
option(SILT_BUILD_PROGRAMS "Build silt, and its window where SDL3 is found" ${PROJECT_IS_TOP_LEVEL})
option(SILT_BUILD_WINDOW "Look for SDL3 and build the window" ON)
option(SILT_BUILD_TESTS "Build the tests, the examples and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(SILT_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})
set(SILT_SANITIZE "" CACHE STRING "Sanitizers to build with, as in address,undefined")

include(cmake/flags.cmake)
include(cmake/dependencies.cmake)
include(cmake/exports.cmake)
include(cmake/kernels.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
set(kernels ${sources})
list(FILTER sources EXCLUDE REGEX "\\.simd\\.c$")
list(FILTER kernels INCLUDE REGEX "\\.simd\\.c$")

# Programs link `silt`, which exports only silt_*. Tests link `silt_internal`: the same code with all its names.
add_library(silt_internal STATIC ${sources})
target_include_directories(silt_internal PUBLIC include PRIVATE src)
<<<<<<< HEAD
target_link_libraries(silt_internal PRIVATE silt::fyaml silt::gif PNG::PNG PUBLIC Threads::Threads m)
=======
target_link_libraries(silt_internal PRIVATE silt::fyaml silt::zstd silt::xxhash PNG::PNG PUBLIC Threads::Threads m)
>>>>>>> b6bcf5a (Add saves, recordings, rewind and undo to the library)
silt_add_kernels(silt_internal ${kernels})
include(cmake/data.cmake)
silt_add_public_library(silt silt_internal)
add_library(silt::silt ALIAS silt)

if(SILT_BUILD_PROGRAMS)
    add_custom_target(programs)
    add_subdirectory(cli)
    add_dependencies(programs silt_cli)
    if(SDL3_FOUND)
        add_subdirectory(app)
        add_dependencies(programs silt-play)
    endif()
endif()

if(SILT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(bench)
    add_subdirectory(examples)
    add_subdirectory(tests)
endif()
