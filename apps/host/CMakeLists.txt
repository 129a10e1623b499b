# What both programs need from a POSIX system: sources read from files and pipes, a clock, and the limit on memory.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(silt_app_host STATIC ${sources})
target_link_libraries(silt_app_host PUBLIC silt_app_common)
