/* Four floats: one row of an element. Unlike the vector layer's types it has the same width everywhere, so sums across
 * its lanes round alike on every machine. */
#pragma once

#include <string.h>

#include "core/numbers.h"

typedef float Quad __attribute__((vector_size(16)));
typedef int32_t IntQuad __attribute__((vector_size(16)));
typedef int16_t ShortQuad __attribute__((vector_size(8)));

INLINE ShortQuad short_quad_load(const int16_t *from) {
    ShortQuad lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

INLINE void short_quad_store(int16_t *to, ShortQuad lanes) { memcpy(to, &lanes, sizeof lanes); }

INLINE Quad quad_from_shorts(const int16_t *from) {
    return __builtin_convertvector(((IntQuad){from[0], from[1], from[2], from[3]}), Quad);
}

/* Keeps the low 16 bits of each lane. */
INLINE ShortQuad quad_narrow(IntQuad lanes) {
    typedef int16_t Halves __attribute__((vector_size(16)));
    return __builtin_shufflevector((Halves)lanes, (Halves)lanes, 0, 2, 4, 6);
}

/* To the nearest, since cutting a velocity toward 0 is a strong friction. Adding 1.5 * 2^23 leaves the rounded number
 * in the low bits. */
INLINE ShortQuad quad_round(Quad lanes) { return quad_narrow((IntQuad)(lanes + 12582912.0F)); }

INLINE Quad quad_abs(Quad lanes) { return (Quad)((IntQuad)lanes & INT32_MAX); }
INLINE Quad quad_select(IntQuad mask, Quad yes, Quad no) {
    return (Quad)((mask & (IntQuad)yes) | (~mask & (IntQuad)no));
}
INLINE Quad quad_max(Quad a, Quad b) { return quad_select(a > b, a, b); }

INLINE Quad quad_clamp(Quad lanes, float limit) {
    const Quad bound = (Quad){0} + limit;
    return quad_max(quad_select(lanes < bound, lanes, bound), -bound);
}

INLINE float quad_sum(Quad lanes) { return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]); }

/* The sum of each of four, in that order. */
INLINE Quad quad_sums(Quad a, Quad b, Quad c, Quad d) {
    const Quad ab = __builtin_shufflevector(a, b, 0, 4, 1, 5) + __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Quad cd = __builtin_shufflevector(c, d, 0, 4, 1, 5) + __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return __builtin_shufflevector(ab, cd, 0, 1, 4, 5) + __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
}
