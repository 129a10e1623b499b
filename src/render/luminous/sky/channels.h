/* Pixels whose fourth channel is in use. */
#pragma once

#include "render/common/pixel.h"

enum { ALPHA = CHANNELS - 1 };
enum { WIDEST_VECTOR = 8 }; /* pixels. A kernel may run on to the end of its last vector. */

INLINE int channel_shift(int channel) {
    return 8 * (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? ALPHA - channel : channel);
}

INLINE uint32_t pixel_channel(Pixel pixel, int channel) { return pixel >> channel_shift(channel) & UINT8_MAX; }

INLINE Pixel pixel_with_alpha(Pixel pixel, uint32_t alpha) {
    return (pixel & ~((Pixel)UINT8_MAX << channel_shift(ALPHA))) | alpha << channel_shift(ALPHA);
}
