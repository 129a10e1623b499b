/* Choosing among the builds of a kernel. A file named *.simd.c is compiled once for each instruction set, and names
 * what it exports with SIMD_NAME. */
#pragma once

#include "silt/base.h"

#if defined(SILT_ISA_AVX2)
#define SIMD_NAME(name) name##_avx2
#elif defined(SILT_ISA_SSE2)
#define SIMD_NAME(name) name##_sse2
#elif defined(SILT_ISA_NEON)
#define SIMD_NAME(name) name##_neon
#elif defined(SILT_ISA_SIMD128)
#define SIMD_NAME(name) name##_simd128
#else
#define SIMD_NAME(name) name##_scalar
#endif

/* Declares every build of a kernel, given its function type. */
#define SIMD_DECLARE(Type, name) Type name##_scalar, name##_sse2, name##_avx2, name##_neon, name##_simd128

/* The build for `simd`, which is available and not SILT_SIMD_AUTO. */
#if defined(SILT_HAVE_AVX2)
#define SIMD_PICK(simd, name) ((simd) == SILT_SIMD_AVX2 ? name##_avx2 : SIMD_PICK_BELOW_AVX2(simd, name))
#define SIMD_PICK_BELOW_AVX2(simd, name) ((simd) == SILT_SIMD_SSE2 ? name##_sse2 : name##_scalar)
#elif defined(SILT_HAVE_NEON)
#define SIMD_PICK(simd, name) ((simd) == SILT_SIMD_NEON ? name##_neon : name##_scalar)
#elif defined(SILT_HAVE_SIMD128)
#define SIMD_PICK(simd, name) ((simd) == SILT_SIMD_SIMD128 ? name##_simd128 : name##_scalar)
#else
#define SIMD_PICK(simd, name) ((void)(simd), name##_scalar)
#endif
