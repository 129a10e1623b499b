# What `silt` and `silt-play` share: the option parser, and the way from a command line to a scene.
add_library(silt_front STATIC front/launch.c front/nearest.c front/options.c)
target_include_directories(silt_front PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(silt_front PUBLIC silt)
