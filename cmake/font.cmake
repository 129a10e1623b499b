# The text in legends and plots. The font and its rasteriser, stb_truetype, are both compiled in, so they add nothing
# to link or to install, and the build machine's copies serve every target.

set(text_folder ${PROJECT_SOURCE_DIR}/src/render/text)
if(NOT SILT_BUILD_IO AND NOT SILT_BUILD_LABELS)
    target_sources(silt_internal PRIVATE ${text_folder}/no_font.c)
    return()
endif()

set(host_search PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} /usr/local /usr NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
# On conda-forge the header comes with Dear ImGui, under the second name.
find_file(SILT_STB_TRUETYPE NAMES stb_truetype.h imstb_truetype.h ${host_search}
          PATH_SUFFIXES include/stb include DOC "The header stb_truetype.h")
find_file(SILT_LABEL_FONT DejaVuSans.ttf ${host_search}
          PATH_SUFFIXES fonts share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF
          DOC "The TrueType font of legends and plots")
if(NOT SILT_STB_TRUETYPE OR NOT SILT_LABEL_FONT)
    message(FATAL_ERROR "The text in Silt's pictures needs stb_truetype.h and DejaVuSans.ttf. Do one of these:\n"
        "  - install them; on Debian or Ubuntu: apt-get install libstb-dev fonts-dejavu-core\n"
        "  - if you have them, say where: -DSILT_STB_TRUETYPE=FILE -DSILT_LABEL_FONT=FILE\n"
        "  - take the simulation, drawing and sound alone, with no text: -DSILT_BUILD_IO=OFF -DSILT_BUILD_LABELS=OFF\n")
endif()

# The header gets a folder of its own, so that a cross compiler sees none of the build machine's other headers.
configure_file(${SILT_STB_TRUETYPE} ${PROJECT_BINARY_DIR}/stb/stb_truetype.h COPYONLY)
set_source_files_properties(${text_folder}/font.c PROPERTIES COMPILE_OPTIONS "-isystem;${PROJECT_BINARY_DIR}/stb")
target_sources(silt_internal PRIVATE ${text_folder}/font.c)

include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)
cmake_path(GET SILT_LABEL_FONT PARENT_PATH font_folder)
silt_embed(silt_internal embedded_font ${font_folder} ${SILT_LABEL_FONT})
set(SILT_HAS_LABELS ON)
