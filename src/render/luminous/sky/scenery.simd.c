/* Lays the layers of the scenery over each other, and the cells over those. A lane is one pixel of a row. */
#include "render/luminous/sky/lanes.h"
#include "render/luminous/sky/scenery.h"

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
INLINE Words scenery_at(const Scenery *scenery, const SceneryRow *layers, int x, Floats shown) {
    Colors colors = {floats_of(layers->base.r), floats_of(layers->base.g), floats_of(layers->base.b)};
    for (const GlowSlice *glow = layers->glows; glow < layers->glows + layers->glow_count; glow++)
        if (x + INTS > glow->columns.first && x < glow->columns.end)
            colors = covered(colors, glow->color, glow_share(glow, floats_load(scenery->xs + x)));
    for (const Silhouette *shape = layers->silhouettes; shape < layers->silhouettes + layers->silhouette_count; shape++) {
        const Floats below = layers->y - floats_load(shape->top + x);
        if (!ints_to_bits(below > 0)) continue;
        Floats share = saturate(below * shape->sharpness);
        if (shape->bottom) share *= saturate((floats_load(shape->bottom + x) - layers->y) * shape->fade) * shape->opacity;
        colors = covered(colors, shape->color, share);
    }
    return as_channel(colors.r * shown, 0) | as_channel(colors.g * shown, 1) | as_channel(colors.b * shown, 2);
}

INLINE Ints blend(const Scenery *scenery, const SceneryRow *layers, const Pixel *front, int x) {
    const Pixel opaque = pixel_with_alpha(0, UINT8_MAX);
    const Ints pixels = ints_load(front + x);
    if (!ints_to_bits(((Words)pixels & opaque) != 0)) return (Ints)((Words)pixels | opaque);
    const Floats shown = channel_of(pixels, ALPHA) * (1.0F / UINT8_MAX);
    return (Ints)(((Words)pixels | opaque) + scenery_at(scenery, layers, x, shown));
}

void SIMD_NAME(scenery_blend)(const Scenery *shared, const SceneryRow *crossing, const Pixel *front, uint8_t *row) {
    const Scenery scenery = *shared; /* copies, which no store to the row can change */
    const SceneryRow layers = *crossing;
    int x = scenery.columns.first;
    for (; x + INTS <= scenery.columns.end; x += INTS)
        ints_store(row + (size_t)x * CHANNELS, blend(&scenery, &layers, front, x));
    if (x == scenery.columns.end) return;
    const Ints last = blend(&scenery, &layers, front, x);
    memcpy(row + (size_t)x * CHANNELS, &last, (size_t)(scenery.columns.end - x) * CHANNELS);
}
