/* A stereo delay. Each repeat passes a low-pass filter once more, so it is darker than the last. */
#pragma once

#include "audio/sounds/dsp.h"

/* In samples. They differ, so that the repeats spread out between the ears. */
enum { DELAY_LEFT = SILT_SAMPLE_RATE * 19 / 100, DELAY_RIGHT = SILT_SAMPLE_RATE * 26 / 100 };

/* Start one zeroed. */
typedef struct Delay {
    double left[DELAY_LEFT], right[DELAY_RIGHT];
    int left_at, right_at;
    Stereo filter;
} Delay;

/* Takes a sample in, and gives the repeats of earlier ones. */
Stereo delay_next(Delay *delay, Stereo input);
