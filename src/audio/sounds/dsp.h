/* The arithmetic of sound. It uses only the operations that IEEE 754 fixes to the bit, because the C library's sines
 * and powers differ from one machine to the next. */
#pragma once

#include <math.h>

#include "core/numbers.h"
#include "core/random.h"
#include "core/vec2.h"
#include "silt/sound.h"

#define TURN 6.283185307179586
#define SAMPLE_SECONDS (1.0 / SILT_SAMPLE_RATE)

typedef struct Stereo {
    double left, right;
} Stereo;

static inline Stereo stereo_scale(Stereo a, double gain) { return (Stereo){a.left * gain, a.right * gain}; }

static inline void stereo_mix(Stereo *sum, Stereo a, double gain) {
    sum->left += a.left * gain;
    sum->right += a.right * gain;
}

/* The gains for equal-power panning, from -1 (left) to 1 (right). */
static inline Stereo stereo_pan(double pan) {
    pan = clamp_double(pan, -1, 1);
    return (Stereo){sqrt((1 - pan) / 2), sqrt((1 + pan) / 2)};
}

/* The sine of an angle from -16 to 16 turns, to within 4e-6. It is the Taylor series, within a quarter turn of 0. */
static inline double dsp_sine(double turns) {
    double rising = turns + 16.25;
    double x = TURN * (0.25 - fabs(rising - (int)rising - 0.5)), square = x * x;
    return x * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * (1.0 / 362880)))));
}

/* Moves a phase, from 0 to 1, on by one sample, and returns it. */
static inline double dsp_advance(double *phase, double hertz) {
    *phase += hertz * SAMPLE_SECONDS;
    if (*phase >= 1) *phase -= 1;
    return *phase;
}

static inline double dsp_oscillate(double *phase, double hertz) { return dsp_sine(dsp_advance(phase, hertz)); }

/* The next of a sequence of white noise, from -1 to 1. */
static inline double dsp_noise(uint64_t *state) {
    *state = random_at(*state, 0);
    return 2 * random_unit(*state) - 1;
}

/* Subnormal numbers are slow, so what dies away is cut off long before it becomes one. */
static inline double dsp_flush(double value) { return fabs(value) < 1e-20 ? 0 : value; }

/* Moves a value a share of the way to a target, and returns it: a low-pass filter of one pole. */
static inline double dsp_smooth(double *value, double target, double share) {
    *value = dsp_flush(*value + (target - *value) * share);
    return *value;
}

/* The coefficient for dsp_smooth that gives about this cutoff frequency. */
static inline double dsp_cutoff(double hertz) { return hertz / (hertz + SILT_SAMPLE_RATE / TURN); }

/* The coefficient for dsp_smooth that gives this time constant. */
static inline double dsp_time_constant(double seconds) { return SAMPLE_SECONDS / seconds; }

/* Two poles in a row, for a steeper slope. */
typedef struct Lowpass {
    double first, second;
} Lowpass;

static inline double dsp_lowpass(Lowpass *filter, double input, double share) {
    return dsp_smooth(&filter->second, dsp_smooth(&filter->first, input, share), share);
}

/* A soft clipper. It leaves values up to 0.5 alone, and compresses louder ones smoothly to stay below 0.98. */
static inline double dsp_saturate(double value) {
    const double knee = 0.5, room = 0.48;
    if (fabs(value) <= knee) return value;
    double over = (fabs(value) - knee) / room;
    return copysign(knee + room * over / sqrt(1 + over * over), value);
}
