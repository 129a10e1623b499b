#include "scene/sand/palette.h"

#include <math.h>
#include <string.h>

#include "core/numbers.h"
#include "core/vec2.h"
#include "scene/files.h"
#include "scene/yaml/value.h"
#include "silt/sand.h"

extern const EmbeddedFiles embedded_palette;

enum {
    CACHE_BITS = 12,
    HALF_OPAQUE = 128,
    ALPHA = 3,
    MAX_NAMED_COLORS = 4096,
    FRINGE_WIDTH = 2,    /* pixels that antialiasing can blend across an edge */
    BLEND_TOLERANCE = 16 /* how far a blend may lie from the line between its two colours, in levels of 255 */
};

/* A shadow or a highlight keeps its hue, so hue and saturation say more about a material than lightness does. */
#define CHROMA_WEIGHT 2.0

/* Two colours this near in Oklab pass for the same one. */
#define SIMILAR 0.1

/* A picture's background covers at least this share of its upper half. */
#define MIN_BACKGROUND_SHARE 0.1

typedef struct Point3 {
    double axes[3];
} Point3;

typedef struct Swatch {
    silt_color color;
    silt_material_id material;
    Point3 point;
} Swatch;

typedef struct CachedColor {
    uint32_t color; /* 0x01rrggbb; 0 in a free slot */
    uint32_t swatch;
} CachedColor;

typedef struct Palette {
    Reader *reader;
    bool is_perceptual; /* distances are in Oklab, rather than in red, green and blue */
    double linear[256]; /* the light of each sRGB level, from 0 to 1 */
    LIST(Swatch) swatches;
    CachedColor cache[1 << CACHE_BITS]; /* the swatches of recent colours, by hash */
} Palette;

static silt_color color_of(const unsigned char *pixel) { return (silt_color){pixel[0], pixel[1], pixel[2]}; }

static bool is_same_color(silt_color a, silt_color b) { return a.r == b.r && a.g == b.g && a.b == b.b; }

static Point3 rgb_point(silt_color color) { return (Point3){{color.r, color.g, color.b}}; }

static double squared_distance(Point3 a, Point3 b) {
    double sum = 0;
    for (int i = 0; i < 3; i++) sum += (a.axes[i] - b.axes[i]) * (a.axes[i] - b.axes[i]);
    return sum;
}

/* The C library's cbrt and pow differ between platforms, and a scene must give the same cells on all. */
static double cube_root(double x) { return x > 0 ? power(x, 1.0 / 3) : 0; }

static double srgb_to_linear(double level) {
    return level <= 0.04045 ? level / 12.92 : power((level + 0.055) / 1.055, 2.4);
}

static Point3 point_of(const Palette *palette, silt_color color) {
    if (!palette->is_perceptual) return rgb_point(color);
    double r = palette->linear[color.r];
    double g = palette->linear[color.g];
    double b = palette->linear[color.b];
    double l = cube_root(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    double m = cube_root(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    double s = cube_root(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    return (Point3){{0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                     (1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s) * CHROMA_WEIGHT,
                     (0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s) * CHROMA_WEIGHT}};
}

/* Of two that are equally near, the later wins, so that a scene's own material beats a built-in one. */
static uint32_t nearest_swatch(const Palette *palette, Point3 point) {
    uint32_t best = 0;
    double best_distance = INFINITY;
    for (uint32_t i = 0; i < palette->swatches.count; i++) {
        double distance = squared_distance(point, palette->swatches.items[i].point);
        if (distance > best_distance) continue;
        best = i;
        best_distance = distance;
    }
    return best;
}

static const Swatch *swatch_for(Palette *palette, const unsigned char *pixel) {
    uint32_t color = 1U << 24 | (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
    CachedColor *cached = &palette->cache[color * 0x9e3779b1U >> (32 - CACHE_BITS)];
    if (cached->color != color)
        *cached = (CachedColor){color, nearest_swatch(palette, point_of(palette, color_of(pixel)))};
    return &palette->swatches.items[cached->swatch];
}

static bool add_swatch(Palette *palette, silt_color color, silt_material_id material) {
    Swatch swatch = {color, material, point_of(palette, color)};
    return list_push(&palette->reader->scratch.allocator, &palette->swatches, swatch, palette->reader->error);
}

static bool add_material(Palette *palette, silt_material_id material) {
    return add_swatch(palette, palette->reader->scene->desc.materials[material].color, material);
}

static bool add_colors(Palette *palette, const Node *list, silt_material_id material) {
    for (size_t i = 0; i < item_count(list); i++) {
        silt_color color;
        if (!value_color(palette->reader, item_at(list, i), "a colour", &color)) return false;
        if (!add_swatch(palette, color, material)) return false;
    }
    return true;
}

static const Node *builtin(const Palette *palette, const char *key) {
    const Node *root = palette->reader->builtin_palette;
    return root->children[node_find(root, key)].value;
}

static bool add_builtin_materials(Palette *palette) {
    const Node *map = builtin(palette, "materials");
    for (size_t i = 0; i < map->count; i++) {
        silt_material_id material;
        if (!value_material(palette->reader, map->children[i].key, "a material", &material)) return false;
        if (!add_material(palette, material) || !add_colors(palette, map->children[i].value, material)) return false;
    }
    return true;
}

/* Finds the colours of the picture's background: the light ones, the dark ones, or null if it is clear. Only the upper
 * half votes, because the ground may fill most of a level, and a frame may run all round it. */
static bool find_background(Palette *palette, const Picture *picture, const Node **colors) {
    if (!add_builtin_materials(palette)) return false;
    size_t first_light = palette->swatches.count;
    if (!add_colors(palette, builtin(palette, "light"), SILT_EMPTY)) return false;
    size_t first_dark = palette->swatches.count;
    if (!add_colors(palette, builtin(palette, "dark"), SILT_EMPTY)) return false;

    size_t voters = picture->width * ((picture->height + 1) / 2);
    size_t clear = 0;
    size_t light = 0;
    size_t dark = 0;
    for (size_t i = 0; i < voters; i++) {
        size_t swatch = (size_t)(swatch_for(palette, picture->pixels[i]) - palette->swatches.items);
        if (picture->pixels[i][ALPHA] < HALF_OPAQUE)
            clear++;
        else if (swatch >= first_dark)
            dark++;
        else if (swatch >= first_light)
            light++;
    }
    size_t to_beat = (size_t)max_double((double)light, (double)voters * MIN_BACKGROUND_SHARE);
    *colors = builtin(palette, dark > to_beat ? "dark" : "light");
    if (clear > to_beat && clear >= dark) *colors = NULL;

    palette->swatches.count = 0;
    memset(palette->cache, 0, sizeof palette->cache);
    return true;
}

/* Makes the background empty, unless the scene has chosen a material for a colour like it. */
static bool add_unclaimed_background(Palette *palette, const Node *background) {
    if (!background) return true;
    silt_color color;
    if (!value_color(palette->reader, item_at(background, 0), "a colour", &color)) return false;
    Point3 point = point_of(palette, color);
    for (size_t i = 0; i < palette->swatches.count; i++)
        if (squared_distance(point, palette->swatches.items[i].point) < SIMILAR * SIMILAR) return true;
    return add_swatch(palette, color, SILT_EMPTY);
}

/* `empty` stands for the background and not for its own dark colour, which would erase black lines on white. */
static bool add_list(Palette *palette, const Node *list, const Node *background) {
    bool has_empty = false;
    for (size_t i = 0; i < item_count(list); i++) {
        silt_material_id material;
        if (!value_material(palette->reader, item_at(list, i), "palette", &material)) return false;
        has_empty |= material == SILT_EMPTY;
        if (material != SILT_EMPTY && !add_material(palette, material)) return false;
    }
    if (!palette->swatches.count) return add_material(palette, SILT_EMPTY);
    return has_empty ? add_colors(palette, background, SILT_EMPTY) : add_unclaimed_background(palette, background);
}

static bool add_map(Palette *palette, const Node *map, const Node *background) {
    Reader *reader = palette->reader;
    for (size_t i = 0; i < map->count; i++) {
        const Child *child = &map->children[i];
        silt_color color;
        silt_material_id material;
        if (!value_color(reader, child->key, "a key of a palette", &color)) return false;
        if (!value_material(reader, child->value, "a palette's value", &material)) return false;
        size_t first = 0;
        while (first < i && !is_same_color(palette->swatches.items[first].color, color)) first++;
        if (first < i && map->children[first].origin == child->origin)
            return reject(reader, child->key->location, "the palette has the colour %s already, on line %d",
                          quote(child->key->word).text, map->children[first].key->location.line);
        if (first < i) material = palette->swatches.items[first].material; /* a map's own key beats a merged one */
        if (!add_swatch(palette, color, material)) return false;
    }
    return add_unclaimed_background(palette, background);
}

static bool add_all_materials(Palette *palette) {
    for (size_t i = 0; i < palette->reader->scene->desc.material_count; i++)
        if (!add_material(palette, (silt_material_id)i)) return false;
    return true;
}

static bool read_palette(Palette *palette, const Node *node, const Picture *picture) {
    Reader *reader = palette->reader;
    if (node && node->kind == NODE_SCALAR && names_equal(node->word, "all")) return add_all_materials(palette);
    if (node && (node_is_blank(node) || (node->kind != NODE_SCALAR && !node->count)))
        return reject(reader, node->location,
                      "palette is empty; give a list of materials, all, or a map from colours in quotes to materials");
    if (node && node->count > MAX_NAMED_COLORS)
        return reject(reader, node->location, "a palette holds at most %d colours", MAX_NAMED_COLORS);

    palette->is_perceptual = true;
    for (size_t i = 0; i < LENGTH(palette->linear); i++) palette->linear[i] = srgb_to_linear((double)i / 255);
    if (!reader->builtin_palette) reader->builtin_palette = file_parse_builtin(reader, embedded_palette.files);
    const Node *background;
    if (!reader->builtin_palette || !find_background(palette, picture, &background)) return false;
    if (!node) return add_builtin_materials(palette) && add_colors(palette, background, SILT_EMPTY);
    return node->kind == NODE_MAP ? add_map(palette, node, background) : add_list(palette, node, background);
}

/* Whether `color` is a mix of `from` and `to`. */
static bool is_blend(Point3 color, Point3 from, Point3 to) {
    double along = 0;
    for (int i = 0; i < 3; i++) along += (color.axes[i] - from.axes[i]) * (to.axes[i] - from.axes[i]);
    double length = squared_distance(from, to);
    if (along <= 0 || along >= length) return false;
    return squared_distance(color, from) - along * along / length < BLEND_TOLERANCE * BLEND_TOLERANCE;
}

/* The pixels lie either side of `pixel`. If it is only their blend, `material` becomes that of the nearer one. */
static bool resolve_blend(Palette *palette, const unsigned char *pixel, const unsigned char *before,
                          const unsigned char *after, silt_material_id *material) {
    if (before[ALPHA] < HALF_OPAQUE || after[ALPHA] < HALF_OPAQUE) return false;
    silt_material_id first = swatch_for(palette, before)->material;
    if (first == *material) return false;
    silt_material_id second = swatch_for(palette, after)->material;
    if (second == *material || second == first) return false;
    Point3 color = rgb_point(color_of(pixel));
    Point3 from = rgb_point(color_of(before));
    Point3 to = rgb_point(color_of(after));
    if (!is_blend(color, from, to)) return false;
    *material = squared_distance(color, from) < squared_distance(color, to) ? first : second;
    return true;
}

/* Antialiasing turns the edge between yellow and blue grey, which must not become a film of a third material. */
static silt_material_id material_at(Palette *palette, const Picture *picture, size_t x, size_t y) {
    size_t index = y * picture->width + x;
    const unsigned char *pixel = picture->pixels[index];
    if (pixel[ALPHA] < HALF_OPAQUE) return SILT_KEEP;
    const Swatch *swatch = swatch_for(palette, pixel);
    silt_material_id material = swatch->material;
    if (!palette->is_perceptual || is_same_color(swatch->color, color_of(pixel))) return material;
    for (size_t reach = FRINGE_WIDTH; reach > 0; reach--) {
        size_t rows = reach * picture->width;
        if (y >= reach && y + reach < picture->height &&
            resolve_blend(palette, pixel, picture->pixels[index - rows], picture->pixels[index + rows], &material))
            break;
        if (x >= reach && x + reach < picture->width &&
            resolve_blend(palette, pixel, picture->pixels[index - reach], picture->pixels[index + reach], &material))
            break;
    }
    return material;
}

bool palette_apply(Reader *reader, const Node *node, const Picture *picture, silt_material_id *cells) {
    const silt_allocator *allocator = &reader->scratch.allocator;
    Palette *palette = memory_get(allocator, 1, sizeof *palette, "a palette", reader->error);
    if (!palette) return false;
    palette->reader = reader;
    bool ok = read_palette(palette, node, picture);
    for (size_t y = 0; ok && y < picture->height; y++)
        for (size_t x = 0; x < picture->width; x++) cells[y * picture->width + x] = material_at(palette, picture, x, y);
    memory_release(allocator, palette->swatches.items);
    memory_release(allocator, palette);
    return ok;
}
