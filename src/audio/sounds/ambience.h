/* The quiet bed under a sand world: four textures, each as loud as there is of what makes it. */
#pragma once

#include "audio/sounds/dsp.h"

typedef enum Texture { POURING, FLOWING, CRACKLING, HISSING, TEXTURE_COUNT } Texture;

/* How much of one texture there is. */
typedef struct Activity {
    double cells;
    double pan; /* their mean place, from -1 to 1 */
} Activity;

/* Noise between two frequencies. */
typedef struct Band {
    Lowpass upper, lower;
} Band;

typedef struct Layer {
    double wanted, amount; /* from 0 to 1 */
    double wanted_pan, pan;
    Band bands[2]; /* one for each ear, which makes it wide */
    uint64_t noise;

    /* The latest grain, bubble or snap. */
    double strike, strike_hertz, strike_phase;
} Layer;

/* Start one zeroed. */
typedef struct Bed {
    Layer layers[TEXTURE_COUNT];
} Bed;

void bed_follow(Bed *bed, const Activity activities[TEXTURE_COUNT]);
Stereo bed_next(Bed *bed);
