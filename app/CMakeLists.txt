# logic/ knows no SDL and no widget, and is tested without a display; panels/ shows it through ui/; window/ frames it all.
file(GLOB logic CONFIGURE_DEPENDS logic/*.c)
add_library(silt_play_logic STATIC ${logic})
target_include_directories(silt_play_logic PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(silt_play_logic PUBLIC silt_front)

file(GLOB shown CONFIGURE_DEPENDS panels/*.c window/*.c)
add_executable(silt-play main.c ${shown})
target_link_libraries(silt-play PRIVATE SDL3::SDL3 silt_play_logic)
# SDL does not mark its headers as the system's, so our warnings and lints would apply to them.
target_include_directories(silt-play SYSTEM PRIVATE $<TARGET_PROPERTY:SDL3::Headers,INTERFACE_INCLUDE_DIRECTORIES>)
