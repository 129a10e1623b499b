/* A lane is one cell of a row. */
#include "render/luminous/sky/kernels.h"

#include "render/luminous/sky/lanes.h"

/* In 32768ths: how much of the sun passes a solid or a liquid cell, and how much of a shadow passes an open one. */
enum { THROUGH_SOLID = 27500, THROUGH_LIQUID = 32150, THROUGH_AIR = 29500 };

#define CLARITY 0.16F                         /* how much of the scenery shows through a clear liquid */
#define ABSORPTION ((Rgb){1.25F, 0.8F, 0.4F}) /* of the light, in the deepest of it */
#define SHAFT ((Rgb){42, 58, 44})
#define SUN_LOST 0.4F /* at the greatest depth. The rest picks out the floors of caves. */

/* Each cell takes its sun from the three above it, and most from the left. So shadows slant, and soften as they fall.
 */
void SIMD_NAME(sun_descend)(const Sand *sand, int first_column, int columns, int y, const int16_t *above,
                            int16_t *below) {
    for (int column = 0; column < columns; column++) {
        const uint64_t firm = sand_select(sand, first_column + column, y, FIRM_CELLS);
        const uint64_t liquid = sand_select(sand, first_column + column, y, LIQUID_CELLS);
        for (int i = 0; i < TILE; i += SHORTS, above += SHORTS, below += SHORTS) {
            const Shorts sum = shorts_load(above - 1) * 4 + shorts_load(above) * 3 + shorts_load(above + 1);
            const Shorts is_firm = shorts_from_bits(firm, i), is_open = ~shorts_from_bits(firm | liquid, i);
            const Shorts through = shorts_select(is_firm, shorts_of(THROUGH_SOLID), shorts_of(THROUGH_LIQUID));
            const Shorts shadow = shorts_high_product((8 * FULL_SUN - sum) >> 2, shorts_of(THROUGH_AIR));
            shorts_store(below, shorts_select(is_open, FULL_SUN - shadow, shorts_high_product(sum >> 2, through)));
        }
    }
}

INLINE float primary_of(Rgb color, int primary) {
    const float primaries[PRIMARIES] = {color.r, color.g, color.b};
    return primaries[primary];
}

/* The parts of a Lighting. All but the last are from 0 to 1. */
typedef struct Lit {
    Floats sun, pattern, deep;
    Floats buried; /* the share of rock in what lies behind */
    Ints is_clear;
} Lit;

INLINE Floats byte_at(Ints words, int shift) {
    return floats_from_ints(words >> shift & UINT8_MAX) * (1.0F / UINT8_MAX);
}

INLINE Lit lit_of(const SkyPalette *sky, Ints lighting) {
    const Floats depth = floats_from_ints(lighting >> DEPTH_SHIFT);
    const Floats sunk = saturate((depth - ROCK_FROM) * (1 / (ROCK_FULL - ROCK_FROM)));
    return (Lit){.sun = byte_at(lighting, 0),
                 .pattern = byte_at(lighting, PATTERN_SHIFT),
                 .deep = depth / (depth + HALF_DEEP),
                 .buried = sky->is_underground ? floats_of(1) : sunk * sunk * (3 - 2 * sunk),
                 .is_clear = (lighting & 1 << CLEAR_SHIFT) != 0};
}

INLINE Floats light_on(const SkyPalette *sky, Lit lit, int primary) {
    const float shade = primary_of(sky->shade, primary);
    return shade + (primary_of(sky->deep, primary) - shade) * lit.deep +
           primary_of(sky->sun, primary) * (lit.sun * (1 - SUN_LOST * lit.deep));
}

/* A whole number, up to 255. */
INLINE Floats scenery_shown(const SkyPalette *sky, Lit lit, Floats open) {
    const Floats shown = open * (1 - sky->air_shadow * (1 - lit.sun)) * UINT8_MAX + 0.5F;
    return floats_from_ints(__builtin_convertvector(shown, Ints));
}

INLINE Words shade_any(const SkyPalette *sky, Lit lit, Ints colors) {
    const Floats opacity = byte_at(colors, channel_shift(ALPHA)) * (1 - floats_where(lit.is_clear, floats_of(CLARITY)));
    const Floats rock = (1 - opacity) * lit.buried * (1 + sky->relief * (lit.pattern - 0.5F));
    const Floats shaft = floats_where(lit.is_clear, lit.pattern * lit.sun * sky->shafts);
    const Floats absorbed = floats_where(lit.is_clear, lit.deep * (1 - 0.6F * lit.deep));
    const Floats shown = scenery_shown(sky, lit, (1 - opacity) * (1 - lit.buried));
    const Rgb behind = {sky->rock.r, sky->rock.g, sky->rock.b};
    Words shaded = as_channel(shown, ALPHA);
    UNROLLED for (int c = 0; c < PRIMARIES; c++) {
        const Floats own = channel_of(colors, c) * opacity * (1 - absorbed * primary_of(ABSORPTION, c));
        const Floats total =
            (own + rock * primary_of(behind, c)) * light_on(sky, lit, c) + shaft * primary_of(SHAFT, c);
        shaded |= as_channel(floats_min(total, UINT8_MAX - shown), c);
    }
    return shaded;
}

INLINE Words shade_opaque(const SkyPalette *sky, Lit lit, Ints colors) {
    Words shaded = {0};
    UNROLLED for (int c = 0; c < PRIMARIES; c++) shaded |=
        as_channel(floats_min(channel_of(colors, c) * light_on(sky, lit, c), floats_of(UINT8_MAX)), c);
    return shaded;
}

/* Open air and opaque matter have short cuts, which give the same bits. */
INLINE Words shade(const SkyPalette *sky, Ints lighting, Ints colors) {
    const Pixel opaque = pixel_with_alpha(0, UINT8_MAX);
    const Lit lit = lit_of(sky, lighting);
    if (!sky->is_underground && !ints_to_bits((colors != 0) | (lighting >> DEPTH_SHIFT > (int)ROCK_FROM)))
        return as_channel(scenery_shown(sky, lit, floats_of(1)), ALPHA);
    if (!ints_to_bits((((Words)colors & opaque) != opaque) | lit.is_clear)) return shade_opaque(sky, lit, colors);
    return shade_any(sky, lit, colors);
}

void SIMD_NAME(shade_cells)(const SkyPalette *palette, const Lighting *lighting, Pixel *colors, size_t count) {
    const SkyPalette sky = *palette; /* a copy, which no store can change */
    for (size_t i = 0; i < count; i += INTS)
        ints_store(colors + i, (Ints)shade(&sky, ints_load(lighting + i), ints_load(colors + i)));
}
