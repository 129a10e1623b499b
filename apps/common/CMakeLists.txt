# The logic that every interface shares. It uses only ISO C and Silt, and no files, so it compiles for WebAssembly too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(silt_app_common STATIC ${sources})
target_include_directories(silt_app_common PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(silt_app_common PUBLIC silt m)
