/* Lays the layers of the scenery over each other, and the cells over those. A lane is one pixel of a row. */
#include "render/luminous/sky/scenery.h"
#include "render/luminous/sky/lanes.h"

enum { AHEAD = 256 }; /* pixels */

typedef struct Colors {
    Floats r, g, b;
} Colors;

INLINE Colors covered(Colors under, Rgb color, Floats share) {
    return (Colors){under.r + (color.r - under.r) * share, under.g + (color.g - under.g) * share,
                    under.b + (color.b - under.b) * share};
}

INLINE Floats glow_share(const GlowSlice *glow, Floats xs) {
    const Floats across = (xs - glow->x) * glow->per_unit;
    const Floats inside = saturate((glow->chord - across * across) * glow->sharpness), squared = inside * inside;
    return squared * squared * glow->opacity;
}

/* A layer that has no share in a pixel leaves it the same to the bit, so it does not matter which vectors skip one. */
INLINE Colors scenery_at(const float *xs, const SceneryRow *layers, int x) {
    Colors colors = {floats_of(layers->base.r), floats_of(layers->base.g), floats_of(layers->base.b)};
    for (const GlowSlice *glow = layers->glows; glow < layers->glows + layers->glow_count; glow++)
        if (x + INTS > glow->columns.first && x < glow->columns.end)
            colors = covered(colors, glow->color, glow_share(glow, floats_load(xs + x)));
    for (const Silhouette *shape = layers->silhouettes; shape < layers->silhouettes + layers->silhouette_count;
         shape++) {
        const Floats below = layers->y - floats_load(shape->top + x);
        if (!ints_to_bits(below > 0)) continue;
        Floats share = saturate(below * shape->sharpness);
        if (shape->bottom)
            share *= saturate((floats_load(shape->bottom + x) - layers->y) * shape->fade) * shape->opacity;
        colors = covered(colors, shape->color, share);
    }
    return colors;
}

INLINE Words packed(Colors colors) {
    return as_channel(colors.r + 0.5F, 0) | as_channel(colors.g + 0.5F, 1) | as_channel(colors.b + 0.5F, 2);
}

/* Scales each byte of the scenery by (alpha + 1) / 256. A half of a word holds the product of one. */
INLINE Ints blend(Ints front, Words scenery) {
    typedef uint16_t Halves __attribute__((vector_size(sizeof(Ints))));
    const Words alpha = (Words)front >> channel_shift(ALPHA) & UINT8_MAX;
    const Halves scale = (Halves)(alpha | alpha << 16) + 1;
    const Halves even = ((Halves)scenery & UINT8_MAX) * scale >> 8, odd = ((Halves)scenery >> 8) * scale & 0xff00;
    return (Ints)(((Words)front | pixel_with_alpha(0, UINT8_MAX)) + (Words)(even | odd));
}

void SIMD_NAME(scenery_blend)(const Scenery *scenery, const SceneryRow *crossing, const Pixel *front, uint8_t *row) {
    const SceneryRow layers = *crossing; /* a copy, which no store to the row can change */
    const Interval columns = scenery->columns;
    const float *xs = scenery->xs;
    const Pixel opaque = pixel_with_alpha(0, UINT8_MAX);
    int x = columns.first;
    if (!layers.glow_count && !layers.silhouette_count) {
        const Words plain = packed(scenery_at(xs, &layers, x));
        for (; x + INTS <= columns.end; x += INTS) {
            __builtin_prefetch(row + (size_t)(x + AHEAD) * CHANNELS, 1);
            ints_store(row + (size_t)x * CHANNELS, blend(ints_load(front + x), plain));
        }
    }
    for (; x + INTS <= columns.end; x += INTS) {
        __builtin_prefetch(row + (size_t)(x + AHEAD) * CHANNELS, 1);
        const Ints pixels = ints_load(front + x);
        const bool is_hidden = !ints_to_bits(((Words)pixels & opaque) != 0);
        ints_store(row + (size_t)x * CHANNELS,
                   is_hidden ? (Ints)((Words)pixels | opaque) : blend(pixels, packed(scenery_at(xs, &layers, x))));
    }
    if (x == columns.end) return;
    const Ints last = blend(ints_load(front + x), packed(scenery_at(xs, &layers, x)));
    memcpy(row + (size_t)x * CHANNELS, &last, (size_t)(columns.end - x) * CHANNELS);
}
