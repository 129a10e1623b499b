file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(silt_play_logic STATIC ${sources})
target_link_libraries(silt_play_logic PUBLIC silt_front)
