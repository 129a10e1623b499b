# WebAssembly with SIMD128, for browsers and node, with conda-forge's Emscripten. scripts/cross-libraries.sh puts it in
# .cache/emscripten/, and builds the libraries that Silt needs in .cache/wasm/.
cmake_path(SET silt_cache NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../.cache)
file(GLOB emscripten_folder ${silt_cache}/emscripten/lib/emscripten-*)
if(NOT emscripten_folder)
    message(FATAL_ERROR "Emscripten is not in ${silt_cache}. To get it, run: scripts/cross-libraries.sh wasm")
endif()
set(CMAKE_FIND_ROOT_PATH ${silt_cache}/wasm)
include(${emscripten_folder}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT -msimd128)

# The default stack is 64 KiB, and the default heap cannot grow. With ASSERTIONS, the link takes the build of the C
# library that the package ships, rather than compile another.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sASSERTIONS")

# The package's binaryen is too old for a link at -O2. This comes after the build type's flags, and code is as fast.
add_link_options(-O1)
