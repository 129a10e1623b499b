# Finds what Silt links. scripts/setup.sh makes .deps/ only where the system lacks something; then it comes first.

set(SILT_DEPS_DIR ${PROJECT_SOURCE_DIR}/.deps CACHE PATH "A prefix with the packages of environment.yml")
if(EXISTS ${SILT_DEPS_DIR}/conda-meta)
    list(PREPEND CMAKE_PREFIX_PATH ${SILT_DEPS_DIR})
endif()

# Makes the target silt::NAME from a library that has no CMake package on every system.
function(silt_import name header)
    find_path(SILT_${name}_INCLUDE_DIR ${header})
    find_library(SILT_${name}_LIBRARY ${name})
    if(NOT SILT_${name}_INCLUDE_DIR OR NOT SILT_${name}_LIBRARY)
        message(FATAL_ERROR "Silt needs lib${name} and its header ${header}. Install them, or run `make`, which gets them.")
    endif()
    add_library(silt::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(silt::${name} PROPERTIES
        IMPORTED_LOCATION ${SILT_${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${SILT_${name}_INCLUDE_DIR})
endfunction()

find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
silt_import(fyaml libfyaml.h)
silt_import(gif gif_lib.h)
silt_import(zstd zstd.h)
silt_import(xxhash xxhash.h)

if(SILT_BUILD_PROGRAMS AND SILT_BUILD_WINDOW)
    find_package(SDL3 3.2 CONFIG QUIET)
    if(NOT SDL3_FOUND)
        message(STATUS "SDL3 was not found: building without the window")
    endif()
endif()
