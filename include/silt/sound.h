/* The sound of a world, synthesised into your own samples. Listening never changes a world. */
#ifndef SILT_SOUND_H
#define SILT_SOUND_H

#include "silt/tunable.h"

SILT_BEGIN

#define SILT_SAMPLE_RATE 48000
#define SILT_SAMPLES_PER_TICK (SILT_SAMPLE_RATE / SILT_TICKS_PER_SECOND)
#define SILT_MAX_VOICES 24

typedef struct silt_synth silt_synth;

/* `allocator` may be null. */
silt_synth *silt_synth_create(const silt_allocator *allocator, silt_error *error);

/* Accepts null. */
void silt_synth_destroy(silt_synth *synth);

/* The sound follows the world's "sound" settings. This overrides one of them for this synth. Any other key, or a
 * wrong value, is SILT_ERROR_INVALID. */
bool silt_synth_set(silt_synth *synth, const silt_setting *setting, silt_error *error);

/* Takes in what the world has done since it was last listened to, however many ticks ago. It keeps nothing of the
 * world, and copes with one that was rewound or replaced. */
void silt_synth_listen(silt_synth *synth, const silt_world *world);

/* The next `frames` pairs of samples, left then right, from -1 to 1. To pull on an audio thread, hold a lock of your
 * own round this and silt_synth_listen. */
void silt_synth_pull(silt_synth *synth, float *samples, size_t frames);

/* How many effects are sounding. */
int silt_synth_voices(const silt_synth *synth);

SILT_END

#endif
