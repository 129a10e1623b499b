/* A lane is one cell of a row. */
#include "render/luminous/sky/kernels.h"

#include "render/luminous/sky/lanes.h"

/* In 32768ths: how much of the sun passes a solid or a liquid cell, and how much of a shadow passes an open one. */
enum { THROUGH_SOLID = 27500, THROUGH_LIQUID = 32150, THROUGH_AIR = 29500 };

#define CLARITY 0.16F                        /* how much of the scenery shows through a clear liquid */
#define ABSORPTION ((Rgb){1.25F, 0.8F, 0.4F}) /* of the light, in the deepest of it */
#define SHAFT ((Rgb){42, 58, 44})
#define ROCK_CONTRAST 0.75F

/* Each cell takes its sun from the three above it, and most from the left. So shadows slant, and soften as they fall. */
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

INLINE Ints shade(const SkyPalette *sky, Ints lighting, Ints colors) {
    const float byte = 1.0F / UINT8_MAX;
    const Ints is_clear = (lighting & 1 << CLEAR_SHIFT) != 0;
    const Floats pattern = floats_from_ints(lighting >> PATTERN_SHIFT & UINT8_MAX) * byte;
    const Floats depth = floats_from_ints(lighting >> DEPTH_SHIFT), deep = depth / (depth + HALF_DEEP);
    const Floats direct = floats_from_ints(lighting & UINT8_MAX) * byte, sun = direct * (1 - 0.4F * deep);
    const Floats opacity = channel_of(colors, ALPHA) * byte * (1 - floats_where(is_clear, floats_of(CLARITY)));
    const Floats sunk = saturate((depth - ROCK_FROM) * (1 / (ROCK_FULL - ROCK_FROM)));
    const Floats buried = sky->is_underground ? floats_of(1) : sunk * sunk * (3 - 2 * sunk);
    const Floats rock = (1 - opacity) * buried * (1 + ROCK_CONTRAST * (pattern - 0.5F));
    const Floats shaft = floats_where(is_clear, pattern * direct * sky->shafts);
    const Floats absorbed = floats_where(is_clear, deep * (1 - 0.6F * deep));
    const Floats scenery = (1 - opacity) * (1 - buried) * (1 - sky->air_shadow * (1 - direct)) * UINT8_MAX;
    const Floats shown = floats_from_ints(__builtin_convertvector(scenery + 0.5F, Ints));
    const Rgb behind = {sky->rock.r, sky->rock.g, sky->rock.b};
    Words shaded = as_channel(shown, ALPHA);
    UNROLLED for (int c = 0; c < PRIMARIES; c++) {
        const float near = primary_of(sky->shade, c);
        const Floats light = near + (primary_of(sky->deep, c) - near) * deep + primary_of(sky->sun, c) * sun;
        const Floats own = channel_of(colors, c) * opacity * (1 - absorbed * primary_of(ABSORPTION, c));
        const Floats total = (own + rock * primary_of(behind, c)) * light + shaft * primary_of(SHAFT, c);
        shaded |= as_channel(floats_min(total, UINT8_MAX - shown), c);
    }
    return (Ints)shaded;
}

void SIMD_NAME(shade_cells)(const SkyPalette *palette, const Lighting *lighting, Pixel *colors, size_t count) {
    const SkyPalette sky = *palette; /* a copy, which no store can change */
    for (size_t i = 0; i < count; i += INTS)
        ints_store(colors + i, shade(&sky, ints_load(lighting + i), ints_load(colors + i)));
}
