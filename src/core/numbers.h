/* Small arithmetic that C lacks. */
#pragma once

#include <stdint.h>

/* For the few inner loops in which the compiler's own choice is measurably worse. */
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

#define PI 3.14159265358979323846 /* M_PI is not ISO C */

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int min, int max) { return min_int(max_int(value, min), max); }

static inline double min_double(double a, double b) { return a < b ? a : b; }
static inline double max_double(double a, double b) { return a > b ? a : b; }
static inline double clamp_double(double value, double min, double max) {
    return min_double(max_double(value, min), max);
}

/* For a number that an int can hold. It is faster than `floor` where that is a call. */
static inline int floor_int(double value) { return (int)value - (value < (int)value); }

static inline int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }

/* Both give 64 if no bit is set. */
static inline int trailing_zeros(uint64_t bits) { return bits ? __builtin_ctzll(bits) : 64; }
static inline int leading_zeros(uint64_t bits) { return bits ? __builtin_clzll(bits) : 64; }

/* Clears the lowest set bit, and returns its position. `bits` must not be 0. */
static inline int take_bit(uint64_t *bits) {
    int position = __builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return position;
}
