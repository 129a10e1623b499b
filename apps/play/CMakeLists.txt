# panels/ and workspace/ show the logic of apps/common through ui/; window/ frames it all.
file(GLOB_RECURSE widgets CONFIGURE_DEPENDS ui/*.cpp ui/*.c)
add_library(silt_play_ui OBJECT ${widgets})
target_include_directories(silt_play_ui PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_include_directories(silt_play_ui SYSTEM PRIVATE ${SILT_imgui_INCLUDE_DIR} ${SILT_implot_INCLUDE_DIR})
target_compile_options(silt_play_ui PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>) # its callers are C
set_source_files_properties(ui/text/fonts.c PROPERTIES
    COMPILE_DEFINITIONS "REGULAR_FONT=\"${SILT_REGULAR_FONT}\";MEDIUM_FONT=\"${SILT_MEDIUM_FONT}\";SYMBOL_FONT=\"${SILT_SYMBOL_FONT}\""
    OBJECT_DEPENDS "${SILT_REGULAR_FONT};${SILT_MEDIUM_FONT};${SILT_SYMBOL_FONT}")

file(GLOB shown CONFIGURE_DEPENDS panels/*.c window/*.c workspace/*.c)
add_executable(silt-play main.c ${shown})
# SDL3 comes first: libimgui may bring SDL2 with it, and the first library to export a name wins.
target_link_libraries(silt-play PRIVATE SDL3::SDL3 silt_play_ui silt_play_files silt_cli_common ${SILT_implot_LIBRARY} ${SILT_imgui_LIBRARY})
# SDL does not mark its headers as the system's, so our warnings and lints would apply to them.
foreach(target silt_play_ui silt-play)
    target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:SDL3::Headers,INTERFACE_INCLUDE_DIRECTORIES>)
endforeach()
