# The window's files: documents, autosaves, stamps, captures and preferences. None of this needs SDL.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(silt_play_files STATIC ${sources})
target_link_libraries(silt_play_files PUBLIC silt_app_host Threads::Threads)
