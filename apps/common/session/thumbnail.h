/* A small picture of the world that a source makes. It needs no session, so any thread may make one. */
#pragma once

#include "common/session/draft.h"

enum { THUMBNAIL_WIDTH = 384, THUMBNAIL_HEIGHT = 256 };

typedef struct Thumbnail {
    int width, height; /* in the world's shape, and within those limits */
    uint8_t pixels[4 * THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT];
} Thumbnail;

/* `tuning` holds only fixed settings. The world first runs for a few of its seconds, but for no longer than `seconds`
 * by the clock of the options' runtime. A failure is the reason why the source does not open. */
bool thumbnail_make(Thumbnail *thumbnail, const WorldSource *source, const Tuning *tuning, double seconds,
                    const OpenOptions *options, silt_error *error);
