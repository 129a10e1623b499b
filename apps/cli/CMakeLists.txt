# The command line that `silt` and `silt-play` share.
file(GLOB common CONFIGURE_DEPENDS common/*.c)
add_library(silt_cli_common STATIC ${common})
target_link_libraries(silt_cli_common PUBLIC silt_app_host)

file(GLOB commands CONFIGURE_DEPENDS *.c run/*.c sweep/*.c)
list(REMOVE_ITEM commands ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(silt_cli_commands STATIC ${commands})
target_link_libraries(silt_cli_commands PUBLIC silt_cli_common Threads::Threads)

# The target `silt` is the library.
add_executable(silt_cli main.c)
set_target_properties(silt_cli PROPERTIES OUTPUT_NAME silt)
target_link_libraries(silt_cli PRIVATE silt_cli_commands)

# Writes the man page and the shell completions from the commands' tables. It is not installed.
file(GLOB manual CONFIGURE_DEPENDS manual/*.c)
add_executable(silt_write_manual ${manual})
set_target_properties(silt_write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(silt_write_manual PRIVATE silt_cli_commands)
string(TIMESTAMP today %Y-%m-%d UTC)
set_source_files_properties(manual/man.c PROPERTIES COMPILE_DEFINITIONS MANUAL_DATE="${today}")
