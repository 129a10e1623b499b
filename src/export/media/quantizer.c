#include "export/media/quantizer.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"

/* A run of bins that share one entry of the palette, and where it would best be split. */
typedef struct ColorBox {
    size_t begin, end;
    double error; /* the weighted sum of squares along `axis` */
    double mean;
    int axis;
} ColorBox;

static uint32_t channel(uint32_t color, int axis) { return color >> 8 * axis & UINT8_MAX; }

static size_t slot_of(const Quantizer *quantizer, uint32_t color) {
    uint32_t key = (color & quantizer->color_mask) + 1;
    size_t slot = key * 2654435769U >> (32 - QUANTIZER_BITS);
    while (quantizer->slots[slot].key && quantizer->slots[slot].key != key) slot = (slot + 1) % QUANTIZER_SLOTS;
    return slot;
}

/* Returns false if there are more colours than bins. */
static bool build_histogram(Quantizer *quantizer, const uint32_t *colors, const uint8_t *indices, size_t count) {
    memset(quantizer->slots, 0, sizeof quantizer->slots);
    quantizer->bin_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!indices[i]) continue;
        size_t slot = slot_of(quantizer, colors[i]);
        if (!quantizer->slots[slot].key) {
            if (quantizer->bin_count == LENGTH(quantizer->bins)) return false;
            quantizer->slots[slot].key = (colors[i] & quantizer->color_mask) + 1;
            quantizer->slots[slot].value = (uint32_t)quantizer->bin_count;
            quantizer->bins[quantizer->bin_count++] = (ColorBin){.color = colors[i]};
        }
        quantizer->bins[quantizer->slots[slot].value].count++;
    }
    return true;
}

static ColorBox measure_box(const ColorBin *bins, size_t begin, size_t end) {
    ColorBox box = {.begin = begin, .end = end};
    for (int axis = 0; axis < 3; axis++) {
        /* Offsets are taken from the first value, so that where all are equal the error is exactly 0. */
        double first = channel(bins[begin].color, axis);
        double total = 0;
        double sum = 0;
        double squares = 0;
        for (size_t i = begin; i < end; i++) {
            double offset = channel(bins[i].color, axis) - first;
            total += bins[i].weight;
            sum += bins[i].weight * offset;
            squares += bins[i].weight * offset * offset;
        }
        double error = squares - sum * sum / total;
        if (error > box.error) box = (ColorBox){begin, end, error, first + sum / total, axis};
    }
    return box;
}

/* Returns where the upper half begins. */
static size_t partition(ColorBin *bins, const ColorBox *box) {
    size_t upper = box->begin;
    for (size_t i = box->begin; i < box->end; i++) {
        ColorBin bin = bins[i];
        if (channel(bin.color, box->axis) > box->mean) continue;
        bins[i] = bins[upper];
        bins[upper++] = bin;
    }
    return upper;
}

/* The mean is weighted by pixels, so that a flat area keeps its own colour. */
static void assign_palette_entry(Quantizer *quantizer, const ColorBox *box, int entry) {
    double total = 0;
    double sums[3] = {0};
    for (size_t i = box->begin; i < box->end; i++) {
        const ColorBin *bin = &quantizer->bins[i];
        total += bin->count;
        for (int axis = 0; axis < 3; axis++) sums[axis] += (double)bin->count * channel(bin->color, axis);
        quantizer->slots[slot_of(quantizer, bin->color)].value = (uint32_t)entry;
    }
    for (int axis = 0; axis < 3; axis++) quantizer->palette[entry][axis] = (uint8_t)lround(sums[axis] / total);
}

static void choose_palette(Quantizer *quantizer) {
    ColorBin *bins = quantizer->bins;
    /* A bin weighs the square root of its area, so that a wide halo does not take every entry from the small lights. */
    for (size_t i = 0; i < quantizer->bin_count; i++) bins[i].weight = sqrtf((float)bins[i].count);
    ColorBox boxes[MAX_PALETTE] = {measure_box(bins, 0, quantizer->bin_count)};
    int count = 1;
    for (; count < MAX_PALETTE; count++) {
        ColorBox *worst = boxes;
        for (int i = 1; i < count; i++)
            if (boxes[i].error > worst->error) worst = &boxes[i];
        if (worst->error <= 0) break;
        size_t upper = partition(bins, worst);
        boxes[count] = measure_box(bins, upper, worst->end);
        *worst = measure_box(bins, worst->begin, upper);
    }
    for (int i = 0; i < count; i++) assign_palette_entry(quantizer, &boxes[i], i);
    quantizer->palette_size = count;
}

void quantizer_run(Quantizer *quantizer, const uint32_t *colors, uint8_t *indices, size_t count) {
    quantizer->color_mask = 0xffffff;
    /* Drop the lowest bit of each channel until the colours fit. */
    while (!build_histogram(quantizer, colors, indices, count))
        quantizer->color_mask &= quantizer->color_mask << 1 & 0xfefefe;
    quantizer->palette_size = 0;
    if (!quantizer->bin_count) return;
    choose_palette(quantizer);
    for (size_t i = 0; i < count; i++)
        if (indices[i]) indices[i] = (uint8_t)(quantizer->slots[slot_of(quantizer, colors[i])].value + 1);
}
