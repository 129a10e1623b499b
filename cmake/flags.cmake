# How every file of Silt is compiled.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
    endif()
    set(CMAKE_C_FLAGS_RELEASE "-O2 -g1") # lines for backtraces and profiles; the debug preset has variables
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -g1")
endif()

add_compile_definitions(_DEFAULT_SOURCE)
add_compile_options(
    -Wall -Wextra -Wconversion
    -ffp-contract=off # a fused multiply-add rounds differently, and only some processors have one
    -fno-math-errno   # lets sqrt be one instruction
    -UNDEBUG          # contracts are checked in every build type
)
# Position-independent code may otherwise not inline one public function into another.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(MINGW) # its isfinite and isnan convert to float in a branch that is not taken
    add_compile_options(-Wno-float-conversion)
endif()

# Limits are enum constants, and are compared with doubles. That is plain C, but newer clang warns of it.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>)

if(SILT_WERROR)
    add_compile_options(-Werror)
endif()

if(SILT_SANITIZE OR SILT_CHECKS)
    add_compile_definitions(SILT_CHECKS) # see src/core/check.h
endif()

if(SILT_SANITIZE)
    add_compile_options(-fsanitize=${SILT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SILT_SANITIZE})
endif()

if(SILT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()
