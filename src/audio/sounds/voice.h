/* How a sound effect is synthesised. A preset describes a sound, and a voice plays it once. Neither knows of events. */
#pragma once

#include "audio/sounds/dsp.h"

/* A frequency in hertz that moves exponentially over the length of the sound. */
typedef struct PitchSweep {
    double from, to;
} PitchSweep;

/* A second oscillator, at `ratio` times the tone's frequency. A ratio that is not whole sounds metallic. */
typedef struct Modulator {
    double ratio, depth;
} Modulator;

/* A part that is left zeroed is left out. */
typedef struct Preset {
    double seconds, attack;  /* it swells for `attack` of its seconds, and dies away over the rest */
    double tone, sub, noise; /* the levels of the tone, of a sine an octave below it, and of the noise */
    PitchSweep pitch;
    PitchSweep cutoff; /* of the filter on the noise */
    Modulator fm;      /* the depth is in radians, and fades with the sound */
    Modulator ring;    /* the depth is from 0 to 1 */
    struct {
        double hertz, depth; /* the depth is a share of the frequency */
    } vibrato;
    struct {
        double ratio, spread; /* a second tone, detuned; the two are panned this far to either side */
    } twin;
    double echo; /* the share that is sent to the delay */
} Preset;

typedef struct Note {
    double pitch;  /* multiplies the preset's frequencies; from 1/4 to 4 */
    double pan;    /* from -1 to 1 */
    uint64_t seed; /* of its noise */
} Note;

typedef struct Tone {
    double carrier, fm, ring; /* phases */
    Stereo gains;
} Tone;

/* A zeroed voice is free. */
typedef struct Voice {
    const Preset *preset;
    int age, attack, length;                   /* samples */
    double hertz, glide, cutoff, cutoff_glide; /* a glide multiplies its frequency in each sample */
    double fm_turns, sub_phase, vibrato_phase;
    Tone tones[2];
    Stereo gains;
    Lowpass filter;
    uint64_t noise;
} Voice;

Voice voice_start(const Preset *preset, Note note);

/* The next sample of a voice that is playing. After its last sample, the voice is free. */
Stereo voice_next(Voice *voice);
