/* The pictures in the palette. */
#include <math.h>

#include "common/tools/cells/wiring.h"
#include "common/tools/palette/palette.h"

enum { SWATCH_WIDTH = 14, SWATCH_HEIGHT = 9, SHAPES_A_SHEET = 6 };

typedef enum Shape {
    SHAPE_HEAP,
    SHAPE_POOL,
    SHAPE_CLOUD,
    SHAPE_FLAME,
    SHAPE_BLOCK,
    SHAPE_INGOT,
    SHAPE_BUSH,
    SHAPE_WIRE,
    SHAPE_PART,
    SHAPE_RAY,
    SHAPE_DISC
} Shape;

/* `#` is the colour itself, `+` lit, `-` shaded and `:` thin. `=` is a lead. */
/* clang-format off */
static const char *const sheets[][SWATCH_HEIGHT] = {
    {
        ".......#...... ......+#...... .......::..... .......#...... .............. ..............",
        ".....#........ ......+#...... ...::.:##:.... ....:.##...... .++++++++++++. ..............",
        ".......+...... .....+###..... ..:##:####:.:. ......###.:... .+##########-. ....++++++++..",
        "......+#+..... ....+#####.... .:#########:.. ....#.####.... .+##########-. ...++++++++--.",
        ".....+###+.... ....+####-.... :###########:. ...###+####... .+##########-. ..++++++++---.",
        "....+#####+... :...+####-...: :############: ...##+++###... .+##########-. ..########----",
        "..++#######+.. .#...##--...#. .:##########:. ...##++++##... .+##########-. .##########---",
        ".+##########+. .+#........#+. ..::.:###:::.. ...##++++##... .+##########-. .##########--.",
        "+############+ ++##++++++##++ .:....:::..... ....##++##.... .------------. ############..",
    },
    {
        ".....+++...... .............. .............. ...........++. .....+++......",
        "..++.###+.++.. .............. ...++++++++... .........##++. ...+++####....",
        ".+##+####+##+. .......+++++++ ...+######-... .......###.... ...++#####....",
        ".############. .......####### ...+######-... .....###...... ..+########...",
        "..###-##-###.. .......##..... ===+######-=== ...:##.....++. ..#########...",
        ".+##########+. .......##..... ...+######-... .:::.....##++. ..########-...",
        ".###-####-###. +++++++##..... ...+######-... .......:##.... ...######-....",
        "..-########-.. #########..... ...--------... .....:::...... ...####---....",
        "....------.... .............. .............. .............. .....---......",
    },
};
/* clang-format on */

static Shape shape_of(const silt_material *material) {
    const double red_heat = 500;
    if (material->ray) return SHAPE_RAY;
    switch (material->family) {
    case SILT_FAMILY_POWDER: return SHAPE_HEAP;
    case SILT_FAMILY_LIQUID: return SHAPE_POOL;
    case SILT_FAMILY_GAS: return material->temperature > red_heat ? SHAPE_FLAME : SHAPE_CLOUD;
    case SILT_FAMILY_ORGANIC: return SHAPE_BUSH;
    default: break;
    }
    if (wiring_is_wire(material)) return material->fixed ? SHAPE_WIRE : SHAPE_INGOT;
    return wiring_is_component(material) && material->fixed ? SHAPE_PART : SHAPE_BLOCK;
}

/* Light is added as well as multiplied, so that a black thing still has an outline. */
static uint8_t channel(uint8_t value, double gain, double light) { return (uint8_t)fmin(value * gain + light, 255); }

static SpritePixel pixel_of(char mark, silt_color color, double gain) {
    const uint8_t thin = 110;
    if (mark == '.') return (SpritePixel){0};
    if (mark == '=') return (SpritePixel){176, 180, 192, UINT8_MAX};
    if (mark == '-') gain *= 0.72;
    const double light = mark == '+' ? 44 : 6;
    return (SpritePixel){channel(color.r, gain, light), channel(color.g, gain, light), channel(color.b, gain, light),
                         mark == ':' ? thin : UINT8_MAX};
}

/* A shade from the material's range, scattered by a multiplicative hash. */
static double grain_at(const silt_material *material, uint32_t index) {
    const double plain = 128;
    if (!material || !material->shade[1]) return 1;
    const uint32_t hash = (index + 1) * (index + 7) * 2654435761U;
    return (material->shade[0] + (material->shade[1] - material->shade[0]) * (hash >> 24) / 255.0) / plain;
}

static void draw_shape(const PaletteItem *item, Sprite *sprite) {
    const int shape = (int)(item->material ? shape_of(item->material) : SHAPE_DISC);
    const int left = shape % SHAPES_A_SHEET * (SWATCH_WIDTH + 1);
    sprite->width = SWATCH_WIDTH;
    sprite->height = SWATCH_HEIGHT;
    for (int i = 0; i < SWATCH_WIDTH * SWATCH_HEIGHT; i++)
        sprite->pixels[i] = pixel_of(sheets[shape / SHAPES_A_SHEET][i / SWATCH_WIDTH][left + i % SWATCH_WIDTH],
                                     item->color, grain_at(item->material, (uint32_t)i));
}

static void draw_creature(const silt_creature *creature, Sprite *sprite) {
    _Static_assert(SILT_MAX_CREATURE_SIZE <= SPRITE_SIDE, "any creature fits a picture");
    sprite->width = creature->width;
    sprite->height = creature->height;
    for (int i = 0; i < creature->width * creature->height; i++) {
        const uint8_t index = creature->frames[i];
        const silt_color color = index ? creature->colors[index - 1].color : (silt_color){0};
        sprite->pixels[i] = (SpritePixel){color.r, color.g, color.b, index ? UINT8_MAX : 0};
    }
}

void palette_swatch(const PaletteItem *item, Sprite *sprite) {
    if (item->kind == ITEM_CREATURE)
        draw_creature(item->type->creature, sprite);
    else
        draw_shape(item, sprite);
}
