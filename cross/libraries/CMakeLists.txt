# Builds the libraries that scenes, saves and pictures need, for a platform that has no packages of them.
# SOURCES holds a folder for each line of sources.sha256; scripts/cross-libraries.sh fetches and unpacks them.
cmake_minimum_required(VERSION 3.21)
project(silt_libraries C)
set(SOURCES "" CACHE PATH "Where the libraries' sources are unpacked")

add_compile_options(-w) # their warnings are not ours to fix

# add_source_library(NAME FOLDER HEADERS file... SOURCES pattern...): paths are relative to FOLDER, in SOURCES.
function(add_source_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "HEADERS;SOURCES")
    list(TRANSFORM given_HEADERS PREPEND ${SOURCES}/${folder}/)
    list(TRANSFORM given_SOURCES PREPEND ${SOURCES}/${folder}/)
    file(GLOB sources ${given_SOURCES})
    add_library(${name} STATIC ${sources})
    install(TARGETS ${name} DESTINATION lib)
    install(FILES ${given_HEADERS} DESTINATION include)
endfunction()

add_source_library(xxhash xxhash HEADERS xxhash.h SOURCES xxhash.c)

add_source_library(z zlib HEADERS zlib.h zconf.h
    SOURCES adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)

add_source_library(gif giflib HEADERS gif_lib.h
    SOURCES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

add_source_library(zstd libzstd/lib HEADERS zstd.h zstd_errors.h SOURCES common/*.c compress/*.c decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
install(FILES ${PROJECT_BINARY_DIR}/pnglibconf.h DESTINATION include)
add_source_library(png libpng1.6 HEADERS png.h pngconf.h
    SOURCES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c)
target_include_directories(png PRIVATE ${PROJECT_BINARY_DIR} ${SOURCES}/zlib)

add_source_library(fyaml libfyaml HEADERS include/libfyaml.h SOURCES src/lib/*.c src/xxhash/xxhash.c)
target_include_directories(fyaml PRIVATE ${SOURCES}/libfyaml/include ${SOURCES}/libfyaml/src/xxhash)
target_compile_definitions(fyaml PRIVATE _GNU_SOURCE VERSION="0.7.12")

# libfyaml bundles an old xxHash, whose names would clash with those of the real one.
foreach(bits 32 64 128)
    foreach(suffix "" _createState _freeState _reset _update _digest)
        target_compile_definitions(fyaml PRIVATE XXH${bits}${suffix}=fy_XXH${bits}${suffix})
    endforeach()
endforeach()

if(WIN32)
    file(WRITE ${PROJECT_BINARY_DIR}/posix/alloca.h "#include <malloc.h>\n")
    install(FILES ${PROJECT_BINARY_DIR}/posix/alloca.h DESTINATION include) # libfyaml.h itself includes it
    foreach(header termios.h sys/ioctl.h sys/mman.h sys/select.h)
        file(WRITE ${PROJECT_BINARY_DIR}/posix/${header} "")
    endforeach()
    target_include_directories(fyaml PRIVATE ${PROJECT_BINARY_DIR}/posix)
    target_compile_options(fyaml PRIVATE -include ${PROJECT_SOURCE_DIR}/fyaml_on_windows.h)
endif()
