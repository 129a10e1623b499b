# A file named *.simd.c is a vector kernel. It is compiled once for each instruction set of the target processor, with
# SILT_ISA_<SET> defined; the rest of the library sees SILT_HAVE_<SET>, and chooses among them at run time.

set(SILT_ISAS SCALAR)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND SILT_ISAS SSE2 AVX2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    list(APPEND SILT_ISAS NEON)
elseif(CMAKE_C_FLAGS MATCHES -msimd128) # a WebAssembly module cannot choose at run time, so the host's flags decide
    list(APPEND SILT_ISAS SIMD128)
endif()

set(SILT_SCALAR_FLAGS -fno-tree-vectorize -fno-tree-slp-vectorize)
set(SILT_AVX2_FLAGS -mavx2 -mbmi -mbmi2 -mpopcnt) # no FMA: it would change the bits
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU) # it aligns the stack to 16 bytes, yet spills as if to 32
    list(APPEND SILT_AVX2_FLAGS -Wa,-muse-unaligned-vector-move)
endif()

# silt_add_kernels(LIBRARY SOURCE...)
function(silt_add_kernels library)
    list(GET SILT_ISAS -1 widest)
    foreach(isa IN LISTS SILT_ISAS)
        if(NOT isa STREQUAL SCALAR)
            target_compile_definitions(${library} PRIVATE SILT_HAVE_${isa})
        endif()
        if(ARGN)
            string(TOLOWER ${library}_${isa} objects)
            add_library(${objects} OBJECT ${ARGN})
            target_include_directories(${objects} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
            target_compile_definitions(${objects} PRIVATE SILT_ISA_${isa})
            target_compile_options(${objects} PRIVATE ${SILT_${isa}_FLAGS})
            if(NOT isa STREQUAL widest) # clang-tidy and editors read each kernel once
                set_target_properties(${objects} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
            endif()
            target_sources(${library} PRIVATE $<TARGET_OBJECTS:${objects}>)
        endif()
    endforeach()
endfunction()
