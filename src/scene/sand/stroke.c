#include "scene/sand/stroke.h"

#include "scene/sand/pattern.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/value.h"

/* The keys that give a shape come first, so that they can index `shapes`. */
typedef enum StrokeKey {
    RECT,
    CIRCLE,
    LINE,
    ROWS,
    IMAGE,
    MATERIAL,
    RADIUS,
    AT,
    LEGEND,
    FILL,
    TEMPERATURE,
    ONLY_EMPTY,
    KEY_COUNT
} StrokeKey;

enum { SHAPE_COUNT = IMAGE + 1, ANY_SHAPE = 1 << FILL | 1 << TEMPERATURE | 1 << ONLY_EMPTY };

static const char *const names[KEY_COUNT] = {"rect",   "circle", "line",   "rows", "image",       "material",
                                             "radius", "at",     "legend", "fill", "temperature", "only_empty"};

static const Bounds coordinates = {-SILT_MAX_COORDINATE, SILT_MAX_COORDINATE, true};
static const Bounds lengths = {0, SILT_MAX_COORDINATE, true};
static const Bounds radii = {0, SILT_MAX_COORDINATE, false};

/* Reads the items `first` and `first + 1` of a list. */
static bool read_pair(Reader *reader, const Node *list, size_t first, const char *what, Bounds bounds, int32_t *a,
                      int32_t *b) {
    double values[2];
    for (size_t i = 0; i < 2; i++)
        if (!value_number(reader, item_at(list, first + i), what, bounds, &values[i])) return false;
    *a = (int32_t)values[0];
    *b = (int32_t)values[1];
    return true;
}

/* A list of `count` numbers that begins with the stroke's x and y. */
static bool read_origin(Reader *reader, const Node *list, StrokeKey key, const char *form, size_t count,
                        silt_stroke *stroke) {
    return value_tuple(reader, list, names[key], form, count) &&
           read_pair(reader, list, 0, "a coordinate", coordinates, &stroke->x, &stroke->y);
}

static bool read_rect(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    return read_origin(reader, values[RECT], RECT, "[x, y, width, height]", 4, stroke) &&
           read_pair(reader, values[RECT], 2, "a width or height", lengths, &stroke->width, &stroke->height);
}

static bool read_circle(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    return read_origin(reader, values[CIRCLE], CIRCLE, "[x, y, radius]", 3, stroke) &&
           value_number(reader, item_at(values[CIRCLE], 2), "radius", radii, &stroke->radius);
}

static bool read_line(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    return read_origin(reader, values[LINE], LINE, "[x1, y1, x2, y2]", 4, stroke) &&
           read_pair(reader, values[LINE], 2, "a coordinate", coordinates, &stroke->to_x, &stroke->to_y);
}

static bool read_rows(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    return pattern_from_rows(reader, values[ROWS], values[LEGEND], stroke);
}

static bool read_image(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    return pattern_from_image(reader, values[IMAGE], stroke);
}

static const struct {
    bool (*read)(Reader *reader, const Node *const *values, silt_stroke *stroke);
    silt_shape shape;
    unsigned keys; /* a bit for each other key that goes with it */
} shapes[SHAPE_COUNT] = {
    [RECT] = {read_rect, SILT_SHAPE_RECT, ANY_SHAPE | 1 << MATERIAL},
    [CIRCLE] = {read_circle, SILT_SHAPE_CIRCLE, ANY_SHAPE | 1 << MATERIAL},
    [LINE] = {read_line, SILT_SHAPE_LINE, ANY_SHAPE | 1 << MATERIAL | 1 << RADIUS},
    [ROWS] = {read_rows, SILT_SHAPE_PATTERN, ANY_SHAPE | 1 << AT | 1 << LEGEND},
    [IMAGE] = {read_image, SILT_SHAPE_PATTERN, ANY_SHAPE | 1 << AT},
};

static bool shape_takes(size_t shape, size_t key) { return shapes[shape].keys >> key & 1; }

static bool check_keys(Reader *reader, const Node *map, const Node *const *values, size_t shape) {
    for (size_t key = shape + 1; key < KEY_COUNT; key++) {
        if (!values[key] || shape_takes(shape, key)) continue;
        return reject(reader, map->children[node_find(map, names[key])].key->location, "'%s' does not go with '%s'%s",
                      names[key], names[shape], key < SHAPE_COUNT ? ": a stroke has one shape" : "");
    }
    if (shape_takes(shape, MATERIAL) && !values[MATERIAL])
        return reject(reader, map->location, "this %s needs a material", names[shape]);
    return true;
}

static bool read_options(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    stroke->has_temperature = values[TEMPERATURE] != NULL;
    return (!values[MATERIAL] || value_material(reader, values[MATERIAL], "material", &stroke->material)) &&
           (!values[RADIUS] || value_number(reader, values[RADIUS], "radius", radii, &stroke->radius)) &&
           (!values[AT] || read_origin(reader, values[AT], AT, "[x, y]", 2, stroke)) &&
           (!values[FILL] || value_number(reader, values[FILL], "fill", (Bounds){0, 1, false}, &stroke->fill)) &&
           (!values[TEMPERATURE] ||
            value_number(reader, values[TEMPERATURE], "temperature", TEMPERATURES, &stroke->temperature)) &&
           (!values[ONLY_EMPTY] || value_switch(reader, values[ONLY_EMPTY], "only_empty", &stroke->only_empty));
}

bool stroke_read(Reader *reader, const Node *map, silt_stroke *stroke, bool *paints) {
    const Node *values[KEY_COUNT];
    if (!keys_read(reader, map, (Keys){"a stroke", names, KEY_COUNT}, values)) return false;
    size_t shape = 0;
    while (shape < SHAPE_COUNT && !values[shape]) shape++;
    if (shape == SHAPE_COUNT)
        return reject(reader, map->location, "a stroke needs a shape: rect, circle, line, rows or image");
    *stroke = (silt_stroke){.shape = shapes[shape].shape, .fill = 1};
    if (!check_keys(reader, map, values, shape) || !shapes[shape].read(reader, values, stroke) ||
        !read_options(reader, values, stroke))
        return false;
    *paints = stroke->fill > 0 && (shape == CIRCLE || shape == LINE || (stroke->width && stroke->height));
    return true;
}
