/* The sound device, and the synthesiser that feeds it. */
#pragma once

#include <SDL3/SDL.h>

#include "common/session/session.h"

typedef struct Speaker {
    SDL_Thread *opener;
    void *stream; /* an SDL_AudioStream, set atomically once the device is open */

    /* The device's thread shares these, under the stream's lock. */
    silt_synth *synth;
    bool paused, muted;
    int fade; /* samples from silence */
} Speaker;

/* Call it on the main thread, as SDL requires. It must not be moved afterwards. If no device opens, it says why on
 * standard error and stays silent. */
void speaker_open(Speaker *speaker, const silt_allocator *allocator);

/* Call it before SDL_Quit. Accepts one that is zeroed. */
void speaker_close(Speaker *speaker);

void speaker_follow(Speaker *speaker, const Session *session, bool muted);
