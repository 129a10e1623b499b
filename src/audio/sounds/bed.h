/* The bed is the quiet background of a sand world. It has six textures, each as loud as there are cells that make it.
 * Those of liquid and air also grow louder and brighter with speed. */
#pragma once

#include "audio/sounds/dsp.h"

typedef enum Texture { POURING, FLOWING, CRACKLING, HISSING, BLOWING, JETTING, TEXTURE_COUNT } Texture;

/* How much of one texture there is. */
typedef struct Activity {
    double cells;
    double pan;   /* their mean place, from -1 to 1 */
    double speed; /* of liquid and air only: the root of its mean square, in cells a step */
} Activity;

/* A band-pass filter, as the difference of two low-pass filters. */
typedef struct Bandpass {
    Lowpass upper, lower;
} Bandpass;

typedef struct TextureState {
    double wanted, amount; /* from 0 to 1 */
    double wanted_pan, pan;
    double wanted_brightness, brightness; /* multiplies the top of the band */
    Bandpass bands[2];                    /* one for each ear, which makes it wide */
    uint64_t noise;

    /* The latest grain, bubble or snap. */
    double strike, strike_hertz, strike_phase;
} TextureState;

/* Start one zeroed. */
typedef struct Bed {
    TextureState textures[TEXTURE_COUNT];
} Bed;

void bed_follow(Bed *bed, const Activity activities[TEXTURE_COUNT]);
Stereo bed_next(Bed *bed);
