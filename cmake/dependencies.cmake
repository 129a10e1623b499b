# Finds what Silt links. scripts/setup.sh makes .deps/ only where the system lacks something; then it comes first.

set(SILT_DEPS_DIR ${PROJECT_SOURCE_DIR}/.deps CACHE PATH "A prefix with the packages of environment.yml")
if(EXISTS ${SILT_DEPS_DIR}/conda-meta)
    list(PREPEND CMAKE_PREFIX_PATH ${SILT_DEPS_DIR})
    set(SILT_USES_DEPS ON)
endif()

# Makes the target silt::NAME, if the library is there. These libraries do not have a CMake package on every system.
function(silt_try_import name header)
    find_path(SILT_${name}_INCLUDE_DIR ${header})
    find_library(SILT_${name}_LIBRARY ${name})
    if(SILT_${name}_INCLUDE_DIR AND SILT_${name}_LIBRARY)
        add_library(silt::${name} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(silt::${name} PROPERTIES
            IMPORTED_LOCATION ${SILT_${name}_LIBRARY}
            INTERFACE_INCLUDE_DIRECTORIES ${SILT_${name}_INCLUDE_DIR})
    endif()
endfunction()

function(silt_import name header)
    silt_try_import(${name} ${header})
    if(NOT TARGET silt::${name})
        message(FATAL_ERROR "Silt needs lib${name} and its header ${header}. Install them, or run `make`, which gets them.")
    endif()
endfunction()

# libfyaml.h has no version number, so this compiles a file that uses its newest names. scripts/setup.sh does the same.
function(silt_check_fyaml)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    try_compile(SILT_FYAML_IS_NEW_ENOUGH ${PROJECT_BINARY_DIR}/fyaml-probe
        ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fyaml_probe.c LINK_LIBRARIES silt::fyaml)
    if(NOT SILT_FYAML_IS_NEW_ENOUGH)
        message(FATAL_ERROR "Silt needs libfyaml 0.7.9 or later, and the one in ${SILT_fyaml_INCLUDE_DIR} is older. "
            "Install a newer one, or run `make`, which gets it.")
    endif()
endfunction()

find_package(Threads REQUIRED)
set(SILT_SYSTEM_LIBRARIES Threads::Threads m)

if(SILT_BUILD_IO)
    silt_try_import(fyaml libfyaml.h)
    silt_try_import(gif gif_lib.h)
    silt_try_import(zstd zstd.h)
    silt_try_import(xxhash xxhash.h)
    find_package(PNG QUIET)
    set(SILT_IO_LIBRARIES silt::fyaml silt::gif silt::zstd silt::xxhash PNG::PNG)

    set(missing "")
    foreach(library IN LISTS SILT_IO_LIBRARIES)
        if(NOT TARGET ${library})
            string(REGEX REPLACE ".*::(.*)" " lib\\1-dev" package ${library})
            string(TOLOWER "${missing}${package}" missing)
        endif()
    endforeach()
    if(missing)
        message(FATAL_ERROR "Silt's scenes, saves and output files need libraries that were not found. Do one of these:\n"
            "  - install them; on Debian or Ubuntu: apt-get install${missing}\n"
            "  - if you have them, say where: -DCMAKE_PREFIX_PATH=FOLDER\n"
            "  - take the simulation, drawing and sound alone: -DSILT_BUILD_IO=OFF\n")
    endif()

    silt_check_fyaml()

    # glibc, musl and Emscripten have iconv in the C library. Elsewhere it is a library of its own.
    find_package(Iconv REQUIRED)
    if(NOT Iconv_IS_BUILT_IN)
        list(APPEND SILT_IO_LIBRARIES Iconv::Iconv)
    endif()
endif()

# The window is built only where all of its parts are found. That sets SILT_WINDOW_FOUND.
if(SILT_BUILD_PROGRAMS AND SILT_BUILD_WINDOW)
    find_package(SDL3 3.2 CONFIG QUIET)
    # Not through their own packages, which would link SDL2 ahead of SDL3: the two export the same names.
    foreach(name imgui implot)
        find_path(SILT_${name}_INCLUDE_DIR ${name}.h PATH_SUFFIXES ${name})
        find_library(SILT_${name}_LIBRARY ${name})
    endforeach()
    if(SILT_imgui_INCLUDE_DIR)
        file(STRINGS ${SILT_imgui_INCLUDE_DIR}/imgui.h SILT_IMGUI_1_92 REGEX "^#define IMGUI_HAS_TEXTURES")
    endif()
    if(SILT_implot_INCLUDE_DIR) # 1.0 took away SetNextLineStyle
        file(STRINGS ${SILT_implot_INCLUDE_DIR}/implot.h SILT_IMPLOT_BEFORE_1_0 REGEX "^#define IMPLOT_VERSION +\"0[.]")
        if(NOT SILT_IMPLOT_BEFORE_1_0)
            message(WARNING "The window needs ImPlot 0.17, and the one in ${SILT_implot_INCLUDE_DIR} is 1.0 or later. "
                "Install 0.17, or run `make`, which gets it.")
        endif()
    endif()
    set(font_folders fonts share/fonts/truetype/ubuntu share/fonts/truetype/dejavu share/fonts/TTF)
    set(font_search PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES ${font_folders} NO_DEFAULT_PATH)
    find_file(SILT_REGULAR_FONT Ubuntu-R.ttf ${font_search})
    find_file(SILT_MEDIUM_FONT Ubuntu-M.ttf ${font_search})
    find_file(SILT_SYMBOL_FONT DejaVuSans.ttf ${font_search})

    set(SILT_WINDOW_FOUND ON)
    foreach(part SDL3_FOUND SILT_IMGUI_1_92 SILT_imgui_LIBRARY SILT_implot_INCLUDE_DIR SILT_implot_LIBRARY
                 SILT_IMPLOT_BEFORE_1_0 SILT_REGULAR_FONT SILT_MEDIUM_FONT SILT_SYMBOL_FONT)
        if(NOT ${part})
            set(SILT_WINDOW_FOUND OFF)
            message(STATUS "Building without the window, for want of ${part}; see docs/building.md")
            break()
        endif()
    endforeach()
endif()
