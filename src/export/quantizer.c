#include "export/quantizer.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"

/* A run of swatches that share one entry of the palette, and where it would best be split. */
typedef struct Box {
    size_t begin, end;
    double error; /* the weighted sum of squares along `axis` */
    double middle;
    int axis;
} Box;

static uint32_t channel(uint32_t color, int axis) { return color >> 8 * axis & UINT8_MAX; }

static size_t slot_of(const Quantizer *quantizer, uint32_t color) {
    uint32_t key = (color & quantizer->kept_bits) + 1;
    size_t slot = key * 2654435769U >> (32 - QUANTIZER_BITS);
    while (quantizer->slots[slot].key && quantizer->slots[slot].key != key) slot = (slot + 1) % QUANTIZER_SLOTS;
    return slot;
}

/* False if there are too many colours. */
static bool gather(Quantizer *quantizer, const uint32_t *colors, const uint8_t *indices, size_t count) {
    memset(quantizer->slots, 0, sizeof quantizer->slots);
    quantizer->swatch_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!indices[i]) continue;
        size_t slot = slot_of(quantizer, colors[i]);
        if (!quantizer->slots[slot].key) {
            if (quantizer->swatch_count == LENGTH(quantizer->swatches)) return false;
            quantizer->slots[slot].key = (colors[i] & quantizer->kept_bits) + 1;
            quantizer->slots[slot].value = (uint32_t)quantizer->swatch_count;
            quantizer->swatches[quantizer->swatch_count++] = (Swatch){.color = colors[i]};
        }
        quantizer->swatches[quantizer->slots[slot].value].count++;
    }
    return true;
}

static Box measure(const Swatch *swatches, size_t begin, size_t end) {
    Box box = {.begin = begin, .end = end};
    for (int axis = 0; axis < 3; axis++) {
        /* From the first value, so that where all are equal the error is exactly 0. */
        double first = channel(swatches[begin].color, axis), total = 0, sum = 0, squares = 0;
        for (size_t i = begin; i < end; i++) {
            double offset = channel(swatches[i].color, axis) - first;
            total += swatches[i].weight;
            sum += swatches[i].weight * offset;
            squares += swatches[i].weight * offset * offset;
        }
        double error = squares - sum * sum / total;
        if (error > box.error) box = (Box){begin, end, error, first + sum / total, axis};
    }
    return box;
}

/* Returns where the upper half begins. */
static size_t partition(Swatch *swatches, const Box *box) {
    size_t upper = box->begin;
    for (size_t i = box->begin; i < box->end; i++) {
        Swatch swatch = swatches[i];
        if (channel(swatch.color, box->axis) > box->middle) continue;
        swatches[i] = swatches[upper];
        swatches[upper++] = swatch;
    }
    return upper;
}

/* The mean is by pixels, so that a flat area keeps its own colour. */
static void settle(Quantizer *quantizer, const Box *box, int place) {
    double total = 0, sums[3] = {0};
    for (size_t i = box->begin; i < box->end; i++) {
        const Swatch *swatch = &quantizer->swatches[i];
        total += swatch->count;
        for (int axis = 0; axis < 3; axis++) sums[axis] += (double)swatch->count * channel(swatch->color, axis);
        quantizer->slots[slot_of(quantizer, swatch->color)].value = (uint32_t)place;
    }
    for (int axis = 0; axis < 3; axis++) quantizer->palette[place][axis] = (uint8_t)lround(sums[axis] / total);
}

static void choose_palette(Quantizer *quantizer) {
    Swatch *swatches = quantizer->swatches;
    /* By the root of its area, so that a wide halo does not take every entry from the small lights. */
    for (size_t i = 0; i < quantizer->swatch_count; i++) swatches[i].weight = sqrtf((float)swatches[i].count);
    Box boxes[MAX_PALETTE] = {measure(swatches, 0, quantizer->swatch_count)};
    int count = 1;
    for (; count < MAX_PALETTE; count++) {
        Box *worst = boxes;
        for (int i = 1; i < count; i++)
            if (boxes[i].error > worst->error) worst = &boxes[i];
        if (worst->error <= 0) break;
        size_t upper = partition(swatches, worst);
        boxes[count] = measure(swatches, upper, worst->end);
        *worst = measure(swatches, worst->begin, upper);
    }
    for (int i = 0; i < count; i++) settle(quantizer, &boxes[i], i);
    quantizer->palette_size = count;
}

void quantizer_run(Quantizer *quantizer, const uint32_t *colors, uint8_t *indices, size_t count) {
    quantizer->kept_bits = 0xffffff;
    while (!gather(quantizer, colors, indices, count)) quantizer->kept_bits &= quantizer->kept_bits << 1 & 0xfefefe;
    quantizer->palette_size = 0;
    if (!quantizer->swatch_count) return;
    choose_palette(quantizer);
    for (size_t i = 0; i < count; i++)
        if (indices[i]) indices[i] = (uint8_t)(quantizer->slots[slot_of(quantizer, colors[i])].value + 1);
}
