/* The vector layer, for *.simd.c files. Arithmetic and comparison are C's own operators, which gcc and clang apply to
 * every lane; a comparison gives a mask, with -1 in the lanes where it holds and 0 elsewhere. Only what has no
 * operator is spelled out for each instruction set. The scalar build has vectors of one lane.
 *
 * Here and in every kernel, the code after an #else must be right for any number of lanes. Code for one lane goes under
 * SILT_ISA_SCALAR and is followed by an #error, so that a forgotten instruction set does not compile. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/numbers.h"
#include "core/simd.h"

#if defined(SILT_ISA_AVX2)
#include <immintrin.h>
#define X86(operation) _mm256_##operation
typedef __m256i Native;
enum { SHORTS = 16, INTS = 8 };
#elif defined(SILT_ISA_SSE2)
#include <emmintrin.h>
#define X86(operation) _mm_##operation
typedef __m128i Native;
enum { SHORTS = 8, INTS = 4 };
#elif defined(SILT_ISA_NEON)
#include <arm_neon.h>
enum { SHORTS = 8, INTS = 4 };
#elif defined(SILT_ISA_SIMD128)
#include <wasm_simd128.h>
enum { SHORTS = 8, INTS = 4 };
#elif defined(SILT_ISA_SCALAR)
enum { SHORTS = 1, INTS = 1 };
#else
#error "Only a *.simd.c file has an instruction set, and may use vectors"
#endif

typedef int16_t Shorts __attribute__((vector_size(2 * SHORTS)));
typedef uint16_t UShorts __attribute__((vector_size(2 * SHORTS)));
typedef int32_t Ints __attribute__((vector_size(4 * INTS)));

/* Loads and stores need no alignment. */
INLINE Shorts shorts_load(const void *from) {
    Shorts lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

INLINE Ints ints_load(const void *from) {
    Ints lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

INLINE void shorts_store(void *to, Shorts lanes) { memcpy(to, &lanes, sizeof lanes); }
INLINE void ints_store(void *to, Ints lanes) { memcpy(to, &lanes, sizeof lanes); }

INLINE Shorts shorts_of(int value) { return (Shorts){0} + (int16_t)value; }
INLINE Ints ints_of(int32_t value) { return (Ints){0} + value; }

/* The mask whose lane i is set where bit `first + i` is. `first` is a multiple of the number of lanes. Calls that
 * differ only in it share most of their work. */
INLINE Shorts shorts_from_bits(uint64_t bits, int first) {
    static const uint16_t lane_bit[16] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    Shorts wanted = shorts_load(lane_bit + first % 16);
    return (shorts_of((int16_t)(bits >> (first & ~15))) & wanted) == wanted;
}

INLINE Ints ints_from_bits(uint64_t bits, int first) {
    static const int32_t lane_bit[16] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    Ints wanted = ints_load(lane_bit + first % 16);
    return (ints_of((int32_t)(bits >> (first & ~15))) & wanted) == wanted;
}

/* One bit for each lane of two masks, those of `low` first. */
INLINE uint64_t shorts_to_bits(Shorts low, Shorts high) {
#if defined(SILT_ISA_AVX2)
    return (uint32_t)_mm256_movemask_epi8(
        _mm256_permute4x64_epi64(_mm256_packs_epi16((Native)low, (Native)high), 0xd8));
#elif defined(SILT_ISA_SSE2)
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((Native)low, (Native)high));
#elif defined(SILT_ISA_NEON)
    const Shorts lane_bit = {1, 2, 4, 8, 16, 32, 64, 128};
    return (uint64_t)(vaddvq_s16((int16x8_t)(low & lane_bit)) | vaddvq_s16((int16x8_t)(high & lane_bit)) << 8);
#elif defined(SILT_ISA_SIMD128)
    return (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8((v128_t)low, (v128_t)high));
#elif defined(SILT_ISA_SCALAR)
    return (uint64_t)((low[0] & 1) | (high[0] & 2));
#else
#error "shorts_to_bits is not written for this instruction set"
#endif
}

INLINE bool shorts_any(Shorts lanes) { return shorts_to_bits(lanes != 0, shorts_of(0)) != 0; }

INLINE uint64_t ints_to_bits(Ints mask) {
#if defined(SILT_ISA_AVX2)
    return (uint32_t)_mm256_movemask_ps((__m256)mask);
#elif defined(SILT_ISA_SSE2)
    return (uint32_t)_mm_movemask_ps((__m128)mask);
#elif defined(SILT_ISA_SIMD128)
    return (uint64_t)wasm_i32x4_bitmask((v128_t)mask);
#else
    uint64_t bits = 0;
    for (int i = 0; i < INTS; i++) bits |= (uint64_t)(mask[i] & 1) << i;
    return bits;
#endif
}

INLINE Shorts shorts_select(Shorts mask, Shorts yes, Shorts no) { return (mask & yes) | (~mask & no); }

#if defined(X86)
INLINE Shorts shorts_min(Shorts a, Shorts b) { return (Shorts)X86(min_epi16)((Native)a, (Native)b); }
INLINE Shorts shorts_max(Shorts a, Shorts b) { return (Shorts)X86(max_epi16)((Native)a, (Native)b); }
INLINE Shorts shorts_add_saturating(Shorts a, Shorts b) { return (Shorts)X86(adds_epi16)((Native)a, (Native)b); }
INLINE Shorts shorts_high_product(Shorts a, Shorts b) { return (Shorts)X86(mulhi_epi16)((Native)a, (Native)b); }
#else
typedef int32_t WideShorts __attribute__((vector_size(4 * SHORTS)));
#define WIDE(lanes) __builtin_convertvector(lanes, WideShorts)

INLINE Shorts shorts_min(Shorts a, Shorts b) { return shorts_select(a < b, a, b); }
INLINE Shorts shorts_max(Shorts a, Shorts b) { return shorts_select(a > b, a, b); }
INLINE Shorts shorts_high_product(Shorts a, Shorts b) {
    if (SHORTS == 1) return shorts_of(a[0] * b[0] >> 16); /* clang 14 at -O0 crashes on the next line's single lane */
    return __builtin_convertvector(WIDE(a) * WIDE(b) >> 16, Shorts);
}

INLINE Shorts shorts_add_saturating(Shorts a, Shorts b) {
    Shorts max = INT16_MAX - shorts_max(a, shorts_of(0));
    Shorts min = INT16_MIN - shorts_min(a, shorts_of(0));
    return a + shorts_min(shorts_max(b, min), max);
}
#endif

INLINE Shorts shorts_clamp(Shorts lanes, Shorts min, Shorts max) { return shorts_min(shorts_max(lanes, min), max); }

/* The lanes of one Shorts fill this many Ints, the first lanes first. */
enum { HALVES = SHORTS / INTS };

INLINE void shorts_widen(Shorts lanes, Ints wide[HALVES]) {
#if defined(SILT_ISA_AVX2)
    wide[0] = (Ints)_mm256_cvtepi16_epi32(_mm256_castsi256_si128((Native)lanes));
    wide[1] = (Ints)_mm256_cvtepi16_epi32(_mm256_extracti128_si256((Native)lanes, 1));
#elif defined(SILT_ISA_SSE2) || defined(SILT_ISA_NEON) || defined(SILT_ISA_SIMD128)
    wide[0] = (Ints)__builtin_shufflevector(lanes, lanes, 0, 0, 1, 1, 2, 2, 3, 3) >> 16;
    wide[1] = (Ints)__builtin_shufflevector(lanes, lanes, 4, 4, 5, 5, 6, 6, 7, 7) >> 16;
#elif defined(SILT_ISA_SCALAR)
    wide[0] = ints_of(lanes[0]);
#else
#error "no shorts_widen for this instruction set"
#endif
}

/* Each lane must fit. */
INLINE Shorts shorts_narrow(const Ints wide[HALVES]) {
#if defined(SILT_ISA_AVX2)
    return (Shorts)_mm256_permute4x64_epi64(_mm256_packs_epi32((Native)wide[0], (Native)wide[1]), 0xd8);
#elif defined(SILT_ISA_SSE2)
    return (Shorts)_mm_packs_epi32((Native)wide[0], (Native)wide[1]);
#elif defined(SILT_ISA_NEON) || defined(SILT_ISA_SIMD128)
    return __builtin_shufflevector((Shorts)wide[0], (Shorts)wide[1], 0, 2, 4, 6, 8, 10, 12, 14);
#elif defined(SILT_ISA_SCALAR)
    return shorts_of(wide[0][0]);
#else
#error "no shorts_narrow for this instruction set"
#endif
}

/* Adds a * b + c * d to `sums`, with nothing lost. */
INLINE void shorts_multiply_add(Shorts a, Shorts b, Shorts c, Shorts d, Ints sums[HALVES]) {
#if defined(X86)
    const Native low =
        X86(madd_epi16)(X86(unpacklo_epi16)((Native)a, (Native)c), X86(unpacklo_epi16)((Native)b, (Native)d));
    const Native high =
        X86(madd_epi16)(X86(unpackhi_epi16)((Native)a, (Native)c), X86(unpackhi_epi16)((Native)b, (Native)d));
#endif
#if defined(SILT_ISA_AVX2)
    sums[0] += (Ints)_mm256_permute2x128_si256(low, high, 0x20);
    sums[1] += (Ints)_mm256_permute2x128_si256(low, high, 0x31);
#elif defined(SILT_ISA_SSE2)
    sums[0] += (Ints)low;
    sums[1] += (Ints)high;
#else
    Ints wide[4][HALVES];
    shorts_widen(a, wide[0]);
    shorts_widen(b, wide[1]);
    shorts_widen(c, wide[2]);
    shorts_widen(d, wide[3]);
    for (int half = 0; half < HALVES; half++)
        sums[half] += wide[0][half] * wide[1][half] + wide[2][half] * wide[3][half];
#endif
}

INLINE Ints ints_select(Ints mask, Ints yes, Ints no) { return (mask & yes) | (~mask & no); }

/* Floats have as many lanes as Ints. Every operation here is rounded as IEEE 754 says, and so alike everywhere. */
typedef float Floats __attribute__((vector_size(4 * INTS)));

INLINE Floats floats_load(const float *from) { return (Floats)ints_load(from); }
INLINE void floats_store(float *to, Floats lanes) { ints_store(to, (Ints)lanes); }
INLINE Floats floats_of(float value) { return value - (Floats){0}; }
INLINE Floats floats_where(Ints mask, Floats lanes) { return (Floats)(mask & (Ints)lanes); }

INLINE Floats floats_max(Floats a, Floats b) {
#if defined(X86)
    return X86(max_ps)(a, b);
#else
    return (Floats)(((a > b) & (Ints)a) | (~(a > b) & (Ints)b));
#endif
}

INLINE Floats floats_min(Floats a, Floats b) {
#if defined(X86)
    return X86(min_ps)(a, b);
#else
    return -floats_max(-a, -b);
#endif
}

INLINE Floats floats_clamp(Floats lanes, float limit) {
    return floats_min(floats_max(lanes, floats_of(-limit)), floats_of(limit));
}

INLINE Floats floats_abs(Floats lanes) { return (Floats)((Ints)lanes & INT32_MAX); }
INLINE Floats floats_from_ints(Ints lanes) { return __builtin_convertvector(lanes, Floats); }

/* To the nearest, and a half away from 0. Each lane must fit. */
INLINE Ints floats_round(Floats lanes) {
    const Floats half = (Floats)(((Ints)lanes & INT32_MIN) | (Ints)floats_of(0.5F));
    return __builtin_convertvector(lanes + half, Ints);
}

INLINE Floats floats_sqrt(Floats lanes) {
#if defined(X86)
    return X86(sqrt_ps)(lanes);
#elif defined(SILT_ISA_NEON)
    return (Floats)vsqrtq_f32((float32x4_t)lanes);
#elif defined(SILT_ISA_SIMD128)
    return (Floats)wasm_f32x4_sqrt((v128_t)lanes);
#elif defined(SILT_ISA_SCALAR)
    return (Floats){__builtin_sqrtf(lanes[0])};
#else
#error "floats_sqrt is not written for this instruction set"
#endif
}

/* Of the lanes of `a` followed by those of `b`: every other one, from the first. */
INLINE Floats floats_evens(Floats a, Floats b) {
#if defined(SILT_ISA_AVX2)
    return (Floats)_mm256_permute4x64_pd((__m256d)_mm256_shuffle_ps(a, b, 0x88), 0xd8);
#elif defined(SILT_ISA_SSE2) || defined(SILT_ISA_NEON) || defined(SILT_ISA_SIMD128)
    return __builtin_shufflevector(a, b, 0, 2, 4, 6);
#elif defined(SILT_ISA_SCALAR)
    (void)b;
    return a;
#else
#error "no floats_evens for this instruction set"
#endif
}

/* The lanes of `a` and `b` in turn: the first half of them, and the second. */
#if defined(SILT_ISA_AVX2)
INLINE Floats floats_zip_low(Floats a, Floats b) { return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11); }
INLINE Floats floats_zip_high(Floats a, Floats b) { return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15); }
#elif defined(SILT_ISA_SSE2) || defined(SILT_ISA_NEON) || defined(SILT_ISA_SIMD128)
INLINE Floats floats_zip_low(Floats a, Floats b) { return __builtin_shufflevector(a, b, 0, 4, 1, 5); }
INLINE Floats floats_zip_high(Floats a, Floats b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); }
#elif defined(SILT_ISA_SCALAR)
INLINE Floats floats_zip_low(Floats a, Floats b) { return floats_evens(a, b); }
INLINE Floats floats_zip_high(Floats a, Floats b) { return floats_evens(b, a); }
#else
#error "no floats_zip for this instruction set"
#endif
