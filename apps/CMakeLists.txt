# The programs. Their headers are named from this folder, as in "common/session/session.h".
include_directories(${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(programs)

add_subdirectory(common)
add_subdirectory(host)
add_subdirectory(cli)
add_dependencies(programs silt_cli)
add_subdirectory(play/files)
if(SILT_WINDOW_FOUND)
    add_subdirectory(play)
    add_dependencies(programs silt-play)
endif()
