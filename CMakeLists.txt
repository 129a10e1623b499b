cmake_minimum_required(VERSION 3.21)
project(silt VERSION 2.0.0 DESCRIPTION "A 2D sandbox and simulation engine" LANGUAGES C)

# A project that embeds Silt gets the library alone, and keeps its own build type and warnings.
include(CMakeDependentOption)
option(SILT_BUILD_IO "Build scenes, saves and output files; without them the library needs only libc and threads" ON)
if(UNIX AND NOT EMSCRIPTEN)
    set(has_posix ON)
else()
    set(has_posix OFF)
endif()
cmake_dependent_option(SILT_BUILD_PLATFORM "Build access to files and child processes, which needs POSIX"
                       ${has_posix} SILT_BUILD_IO OFF)
option(SILT_BUILD_LABELS "Draw text in legends and plots even without SILT_BUILD_IO, which always does" OFF)
cmake_dependent_option(SILT_BUILD_PROGRAMS "Build silt, and its window where its libraries are found"
                       ${PROJECT_IS_TOP_LEVEL} SILT_BUILD_PLATFORM OFF)
option(SILT_BUILD_WINDOW "Look for SDL3, Dear ImGui and ImPlot, and build the window" ON)
cmake_dependent_option(SILT_BUILD_TESTS "Build the tests, the examples and the benchmark"
                       ${PROJECT_IS_TOP_LEVEL} SILT_BUILD_PLATFORM OFF)
option(SILT_INSTALL "Give `cmake --install` the library, and the programs if they are built" ${PROJECT_IS_TOP_LEVEL})
option(SILT_FUZZ "Link the fuzz targets with libFuzzer; needs clang" OFF)
option(SILT_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})
option(SILT_CHECKS "Assert the invariants that are costly to test; a sanitised build always does" OFF)
set(SILT_SANITIZE "" CACHE STRING "Sanitizers to build with, as in address,undefined")

include(cmake/flags.cmake)
include(cmake/dependencies.cmake)
include(cmake/exports.cmake)
include(cmake/kernels.cmake)
include(cmake/library.cmake)

if(SILT_BUILD_PROGRAMS)
    if(SILT_WINDOW_FOUND)
        enable_language(CXX)
    endif()
    add_subdirectory(apps)
endif()

if(SILT_INSTALL)
    add_subdirectory(packaging)
endif()

if(SILT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(bench)
    add_subdirectory(examples)
    add_subdirectory(fuzz)
    add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(cross)
endif()
