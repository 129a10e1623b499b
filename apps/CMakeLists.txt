# The programs. Their headers are named from this folder, as in "common/session.h".
include_directories(${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(programs)

add_subdirectory(cli)
add_dependencies(programs silt_cli)
add_subdirectory(common)
if(SILT_WINDOW_FOUND)
    add_subdirectory(play)
    add_dependencies(programs silt-play)
endif()
