/* Which event makes which sound, how often, at what pitch and from where. */
#pragma once

#include "audio/sounds/voice.h"
#include "silt/event.h"

/* Start one zeroed. */
typedef struct Score {
    uint64_t rests_until[SILT_EVENT_KIND_COUNT]; /* counted in samples */
    Voice voices[SILT_MAX_VOICES];
} Score;

/* What turns an event's place and mass into a pan and a pitch. */
typedef struct NoteScale {
    double width, middle_mass;
} NoteScale;

/* Plays at most one event of each kind. `clock` is how many samples have been made. */
void score_play(Score *score, const silt_event *events, size_t count, NoteScale scale, uint64_t clock);

/* The next sample of all voices. `send` gets their share for the delay. */
Stereo score_next(Score *score, Stereo *send);

int score_voices(const Score *score);
