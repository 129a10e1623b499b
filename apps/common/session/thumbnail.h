/* A picture of a built-in scene a few seconds in, made a little at a time. */
#pragma once

#include "silt/base.h"

enum { THUMBNAIL_WIDTH = 384, THUMBNAIL_HEIGHT = 256 };

/* Start it zeroed. */
typedef struct Thumbnail {
    silt_world *world;
    double seconds_spent;
    bool is_drawn; /* false at the end if it failed */
    uint8_t pixels[4 * THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT];
} Thumbnail;

/* Works for about `seconds`, as `clock` counts them. Returns true once the picture is finished or has failed. */
bool thumbnail_advance(Thumbnail *thumbnail, const char *name, double seconds, double (*clock)(void));
void thumbnail_release(Thumbnail *thumbnail);
