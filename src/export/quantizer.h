/* Chooses a few colours to stand for many. The colours are split in two, again and again, where they vary most; so
 * a picture with few enough keeps them exactly, and soft light gets finer steps the more of it there is. */
#pragma once

#include "silt/base.h"

enum { MAX_PALETTE = 255, QUANTIZER_BITS = 17, QUANTIZER_SLOTS = 1 << QUANTIZER_BITS };

typedef struct Swatch {
    uint32_t color; /* 0xBBGGRR */
    uint32_t count; /* of pixels */
    float weight;
} Swatch;

typedef struct Quantizer {
    uint8_t palette[MAX_PALETTE][3];
    int palette_size;

    uint32_t kept_bits; /* of each colour */
    size_t swatch_count;
    Swatch swatches[QUANTIZER_SLOTS / 2];
    struct {
        uint32_t key;   /* the colour plus one; 0 in a free slot */
        uint32_t value; /* its swatch, and at the end its place in the palette */
    } slots[QUANTIZER_SLOTS];
} Quantizer;

/* Makes a palette for the pixels whose index is not 0, and replaces each such index by one more than its place in it.
 */
void quantizer_run(Quantizer *quantizer, const uint32_t *colors, uint8_t *indices, size_t count);
