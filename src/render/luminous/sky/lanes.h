/* The channels of a vector of pixels. A lane is one pixel. */
#pragma once

#include "core/vector.h"
#include "render/luminous/sky/channels.h"

typedef uint32_t Words __attribute__((vector_size(sizeof(Ints))));

INLINE Floats channel_of(Ints pixels, int channel) {
    return floats_from_ints((Ints)((Words)pixels >> channel_shift(channel) & UINT8_MAX));
}

/* `values` are from 0 to below 256, and are rounded down. */
INLINE Words as_channel(Floats values, int channel) {
    return (Words) __builtin_convertvector(values, Ints) << channel_shift(channel);
}

INLINE Floats saturate(Floats lanes) { return floats_min(floats_max(lanes, floats_of(0)), floats_of(1)); }
