# logic/ knows no SDL, and is tested without a display; window/ draws it and feeds it.
add_library(silt_play_logic STATIC logic/brush.c logic/camera.c logic/pace.c logic/play.c)
target_include_directories(silt_play_logic PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)

add_executable(silt-play main.c
    window/input.c window/loop.c window/outline.c window/speaker.c window/strip.c window/window.c)
target_link_libraries(silt-play PRIVATE SDL3::SDL3 silt_play_logic silt_front)
# SDL does not mark its headers as the system's, so our warnings and lints would apply to them.
target_include_directories(silt-play SYSTEM PRIVATE $<TARGET_PROPERTY:SDL3::Headers,INTERFACE_INCLUDE_DIRECTORIES>)
