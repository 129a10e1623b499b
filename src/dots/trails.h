/* The recent positions of the dots, for drawing. The simulation never reads them. */
#pragma once

#include "dots/dots.h"

typedef struct Trails {
    float (*points)[SILT_TRAIL_POINTS][2]; /* a ring buffer for each trail, all written at `newest` */
    size_t capacity;
    int newest;
    uint16_t allocated, free_count, free[SILT_MAX_TRAILS];
} Trails;

void trails_release(Dots *dots, size_t index);
size_t trails_read(const Dots *dots, size_t index, silt_point *points);
