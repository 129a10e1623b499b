/* When a dot's time is up. A life span is a function of the seed, the id and the type, so no dot has to store it. */
#pragma once

#include "dots/dots.h"

/* The tick by which a dot is gone: the end of its own `life` or of its type's life span, whichever is first. It is 0
 * for a dot that has neither. */
static inline uint64_t last_tick_of(const Dots *dots, size_t index) {
    const Dot *dot = &dots->items[index];
    const DotAttributes *attributes = &dots->attributes[index];
    const double *span = dots->types[dot->type].life_span;
    if (span[1] == 0) return attributes->death_tick;
    const uint64_t bits = random_at(random_key(dots->seed, STREAM_DECISIONS, dot->id), DOT_RANDOM_LIFE_SPAN);
    const double ticks = max_double(random_between(bits, span) * SILT_TICKS_PER_SECOND + 0.5, 1);
    const uint64_t last_tick = attributes->birth_tick + (uint64_t)ticks;
    return attributes->death_tick && attributes->death_tick < last_tick ? attributes->death_tick : last_tick;
}
