/* Records what a synth makes, and measures it. */
#pragma once

#include <math.h>
#include <stdlib.h>

#include "support/dots.h"

enum { LEFT, RIGHT, SECOND = SILT_SAMPLE_RATE };

typedef struct Tape {
    float *samples; /* release with free */
    size_t frames;
} Tape;

static inline Tape tape_of(size_t frames) {
    Tape tape = {calloc(2 * frames, sizeof(float)), frames};
    assert_non_null(tape.samples);
    return tape;
}

static inline Tape part_of(Tape tape, double from_seconds, double to_seconds) {
    size_t first = (size_t)(from_seconds * SECOND), past = (size_t)(to_seconds * SECOND);
    assert_true(past <= tape.frames);
    return (Tape){tape.samples + 2 * first, past - first};
}

/* A synth with all but one of "sound.effects", "sound.drone" and "sound.bed" turned off; with null, none is. */
static inline silt_synth *synth_of(const char *solo) {
    silt_synth *synth = silt_synth_create(NULL, NULL);
    assert_non_null(synth);
    const char *const parts[] = {"sound.effects", "sound.drone", "sound.bed"};
    for (int i = 0; solo && i < 3; i++) assert_true(silt_synth_set(synth, &(silt_setting){parts[i], {0}}, NULL));
    if (solo) assert_true(silt_synth_set(synth, &(silt_setting){solo, {1}}, NULL));
    return synth;
}

/* Steps, listens and pulls, tick by tick. */
static inline Tape record(silt_world *world, const char *solo, int ticks) {
    silt_synth *synth = synth_of(solo);
    Tape tape = tape_of((size_t)ticks * SILT_SAMPLES_PER_TICK);
    for (size_t frame = 0; frame < tape.frames; frame += SILT_SAMPLES_PER_TICK) {
        run(world, 1);
        silt_synth_listen(synth, world);
        silt_synth_pull(synth, tape.samples + 2 * frame, SILT_SAMPLES_PER_TICK);
    }
    silt_synth_destroy(synth);
    return tape;
}

/* The root of the mean square. */
static inline double loudness(Tape tape, size_t side) {
    double sum = 0;
    for (size_t i = 0; i < tape.frames; i++) sum += (double)tape.samples[2 * i + side] * tape.samples[2 * i + side];
    return sqrt(sum / (double)tape.frames);
}

static inline double peak(Tape tape) {
    double most = 0;
    for (size_t i = 0; i < 2 * tape.frames; i++) {
        assert_true(isfinite(tape.samples[i]));
        most = fmax(most, fabsf(tape.samples[i]));
    }
    return most;
}

static inline double largest_step(Tape tape) {
    double most = 0;
    for (size_t i = 2; i < 2 * tape.frames; i++) most = fmax(most, fabsf(tape.samples[i] - tape.samples[i - 2]));
    return most;
}

/* The frequency of the sine that has the same ratio of slope to size: a mean, weighted by power. */
static inline double mean_hertz(Tape tape) {
    double slope = 0, size = 0;
    for (size_t i = 2; i < 2 * tape.frames; i++) {
        double sample = tape.samples[i], step = sample - tape.samples[i - 2];
        slope += step * step;
        size += sample * sample;
    }
    return asin(sqrt(slope / size) / 2) * SECOND / M_PI;
}

/* The amplitude at one frequency, on the left, through a Hann window. */
static inline double amplitude_at(Tape tape, double hertz) {
    double real = 0, imaginary = 0, frames = (double)tape.frames;
    for (size_t i = 0; i < tape.frames; i++) {
        double sample = tape.samples[2 * i] * (1 - cos(2 * M_PI * (double)i / frames));
        real += sample * cos(2 * M_PI * hertz * (double)i / SECOND);
        imaginary += sample * sin(2 * M_PI * hertz * (double)i / SECOND);
    }
    return 2 * hypot(real, imaginary) / frames;
}
