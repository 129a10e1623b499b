/* Colour quantisation. The box of colours with the greatest variance is split in two at its mean, until the palette is
 * full. A picture with few enough colours keeps them exactly, and a gradient gets finer steps the larger it is. */
#pragma once

#include "silt/base.h"

enum { MAX_PALETTE = 255, QUANTIZER_BITS = 17, QUANTIZER_SLOTS = 1 << QUANTIZER_BITS };

/* One entry of the histogram. */
typedef struct ColorBin {
    uint32_t color; /* 0xBBGGRR */
    uint32_t count; /* of pixels */
    float weight;
} ColorBin;

typedef struct Quantizer {
    uint8_t palette[MAX_PALETTE][3];
    int palette_size;

    uint32_t color_mask; /* the bits of a colour that the histogram tells apart */
    size_t bin_count;
    ColorBin bins[QUANTIZER_SLOTS / 2];
    struct {
        uint32_t key;   /* the colour plus one; 0 in a free slot */
        uint32_t value; /* the index of its bin, and later of its palette entry */
    } slots[QUANTIZER_SLOTS];
} Quantizer;

/* Makes a palette for the pixels whose index is not 0, and sets each such index to its palette entry plus one. */
void quantizer_run(Quantizer *quantizer, const uint32_t *colors, uint8_t *indices, size_t count);
