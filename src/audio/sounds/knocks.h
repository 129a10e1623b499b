/* The sound of bodies that hit and break, by modal synthesis: a knock is a few damped sines, and a burst of noise.
 * Knocks have voices of their own, and share a limited level, so a heap of any size clatters and does not clip. */
#pragma once

#include "audio/sounds/dsp.h"

enum { KNOCK_MODES = 5, KNOCK_VOICES = 16 };

/* Times are those in which a part falls by two thirds. */
typedef struct Timbre {
    double hertz;               /* of the lowest mode */
    double ratios[KNOCK_MODES]; /* of each mode to that */
    double tone, ring_seconds;  /* its level and its time; higher modes die sooner */
    double brightness;          /* the level of each mode, over that of the one below */
    double noise, noise_seconds, cutoff;
} Timbre;

typedef struct Knock {
    Timbre timbre;
    double level, pan;
    int delay; /* samples before it begins */
    uint64_t seed;
} Knock;

typedef struct KnockVoice {
    Vec2 modes[KNOCK_MODES], steps[KNOCK_MODES]; /* phasors, and what each is multiplied by for a sample */
    double noise, noise_fall, cutoff;
    Lowpass filter;
    double level, fall; /* an envelope of the whole; 0 for a free voice */
    Stereo gains;
    int delay;
    uint64_t seed;
} KnockVoice;

/* Start one zeroed. */
typedef struct Knocks {
    KnockVoice voices[KNOCK_VOICES];
    double envelope, ducking; /* of the limiter: the recent peak, and the share of the sound that it takes away */
} Knocks;

/* It takes the quietest voice, unless that is louder than it is. It rings for less long in a din, which would
 * otherwise run together into one chord. */
void knocks_play(Knocks *knocks, const Knock *knock);

Stereo knocks_next(Knocks *knocks);
