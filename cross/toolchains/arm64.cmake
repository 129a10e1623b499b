# Linux on ARM64, with Debian's gcc-aarch64-linux-gnu. CMAKE_FIND_ROOT_PATH names where its libraries are unpacked.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Static, so that a program runs under qemu with nothing installed for ARM.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
