# WebAssembly with SIMD128, for WASI, with Debian's clang, lld, wasi-libc and libclang-rt-N-dev-wasm32.
# WASI lacks the setjmp that libpng needs, so this takes -DSILT_BUILD_IO=OFF. For scenes and saves, see emscripten.cmake.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT -msimd128)
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)

# The linker's own stack is 64 KiB, and lies where an overflow would spoil data unnoticed.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=1048576 -Wl,--stack-first")

# There is no library of threads to look for: see src/core/pthreads.h.
set(CMAKE_HAVE_LIBC_PTHREAD ON CACHE INTERNAL "")
