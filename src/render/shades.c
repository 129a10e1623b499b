#include "render/shades.h"

#include <string.h>

#include "core/memory.h"

enum { PLAIN_SHADE = 128, MATTE_SHADE = 64, OPAQUE = 255 };

static const silt_color NO_LAYER = {0x10, 0x12, 0x18}; /* in place of the colour of empty cells */

static uint8_t shade_channel(uint8_t channel, int shade) {
    int value = channel * shade / PLAIN_SHADE;
    return (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);
}

static Pixel shade_color(silt_color color, int shade) {
    const uint8_t bytes[CHANNELS] = {shade_channel(color.r, shade), shade_channel(color.g, shade),
                                     shade_channel(color.b, shade), OPAQUE};
    Pixel pixel;
    memcpy(&pixel, bytes, sizeof pixel);
    return pixel;
}

bool shades_update(Shades *shades, const Palette *palette, const silt_allocator *allocator, silt_error *error) {
    shades->matte = shade_color(palette ? palette->definitions[SILT_EMPTY].color : NO_LAYER, MATTE_SHADE);
    if (!palette) return true;
    if (!memory_reserve(allocator, &shades->pixels, &shades->capacity, palette->count, SHADE_COUNT * sizeof(Pixel),
                        error))
        return false;
    for (size_t kind = 0; kind < palette->count; kind++) {
        silt_material_id id = palette->kinds[kind].id;
        Pixel *row = shades->pixels + kind * SHADE_COUNT;
        silt_color color = palette->definitions[id].color;
        if (row[PLAIN_SHADE] == shade_color(color, PLAIN_SHADE)) continue; /* a new row is transparent, so differs */
        for (int shade = 0; shade < SHADE_COUNT; shade++)
            row[shade] = shade_color(color, id == SILT_EMPTY ? PLAIN_SHADE : shade);
    }
    return true;
}

void shades_color_row(const Shades *shades, const Kind *kind, const Grain *grain, size_t count, uint8_t *out) {
    const Pixel *pixels = shades->pixels;
#pragma GCC unroll 8
    for (size_t x = 0; x < count; x++)
        memcpy(out + x * CHANNELS, &pixels[(size_t)kind[x] * SHADE_COUNT + grain[x].shade], sizeof(Pixel));
}
