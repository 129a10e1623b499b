# Windows on x86-64, with Debian's gcc-mingw-w64-x86-64.
# scripts/cross-libraries.sh builds the libraries that Silt needs in .cache/windows/.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
cmake_path(SET silt_libraries NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../.cache/windows)
set(CMAKE_FIND_ROOT_PATH ${silt_libraries} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Static, so that a program needs no libwinpthread-1.dll beside it.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)
