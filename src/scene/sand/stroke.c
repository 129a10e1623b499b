#include "scene/sand/stroke.h"

#include "core/numbers.h"
#include "sand/sand.h"
#include "scene/sand/body_names.h"
#include "scene/sand/dye.h"
#include "scene/sand/legend.h"
#include "scene/sand/pattern.h"
#include "scene/sand/tilt.h"
#include "scene/timeline.h"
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
    PALETTE,
    SHADES,
    CELL_TEMPERATURES,
    LIVES,
    ANGLE,
    OFFSET,
    RASTER,
    FILL,
    TEMPERATURE,
    AUX,
    FACING,
    ONLY_EMPTY,
    DYE,
    LOOSE,
    WELDS,
    VELOCITY,
    BODY,
    SPIN,
    KEY_COUNT
} StrokeKey;

enum {
    SHAPE_COUNT = IMAGE + 1,
    NO_SHAPE = SHAPE_COUNT, /* of a stroke that only sets a body moving */
    MOTION = 1 << BODY | 1 << VELOCITY | 1 << SPIN,
    TILT = 1 << ANGLE | 1 << OFFSET | 1 << RASTER,
    ANY_SHAPE = 1 << FILL | 1 << TEMPERATURE | 1 << AUX | 1 << FACING | 1 << ONLY_EMPTY | 1 << DYE | 1 << LOOSE |
                1 << WELDS | MOTION
};

static const char *const names[KEY_COUNT] = {
    "rect",    "circle", "line",         "rows",  "image", "material", "radius",   "at",   "legend",
    "palette", "shades", "temperatures", "lives", "angle", "offset",   "raster",   "fill", "temperature",
    "aux",     "facing", "only_empty",   "dye",   "loose", "welds",    "velocity", "body", "spin"};

static const Bounds coordinates = {-SILT_MAX_COORDINATE, SILT_MAX_COORDINATE, true};
static const Bounds lengths = {0, SILT_MAX_COORDINATE, true};
static const Bounds radii = {0, SILT_MAX_COORDINATE, false};
static const Bounds speeds = {-SILT_MAX_COORDINATE, SILT_MAX_COORDINATE, false};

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
    return pattern_from_rows(
        reader, &(RowKeys){values[ROWS], values[LEGEND], values[SHADES], values[CELL_TEMPERATURES], values[LIVES]},
        stroke);
}

static bool read_image(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    return pattern_from_image(reader, values[IMAGE], values[PALETTE], stroke);
}

static const struct {
    bool (*read)(Reader *reader, const Node *const *values, silt_stroke *stroke);
    silt_shape shape;
    unsigned keys; /* a bit for each other key that goes with it */
} shapes[SHAPE_COUNT] = {
    [RECT] = {read_rect, SILT_SHAPE_RECT, ANY_SHAPE | 1 << MATERIAL},
    [CIRCLE] = {read_circle, SILT_SHAPE_CIRCLE, ANY_SHAPE | 1 << MATERIAL},
    [LINE] = {read_line, SILT_SHAPE_LINE, ANY_SHAPE | 1 << MATERIAL | 1 << RADIUS},
    [ROWS] = {read_rows, SILT_SHAPE_PATTERN,
              ANY_SHAPE | TILT | 1 << AT | 1 << LEGEND | 1 << SHADES | 1 << CELL_TEMPERATURES | 1 << LIVES},
    [IMAGE] = {read_image, SILT_SHAPE_PATTERN, ANY_SHAPE | TILT | 1 << AT | 1 << PALETTE},
};

static bool shape_takes(size_t shape, size_t key) { return shapes[shape].keys >> key & 1; }

static SourceLocation key_location(const Node *map, size_t key) {
    return map->children[node_find(map, names[key])].key->location;
}

static bool check_keys(Reader *reader, const Node *map, const Node *const *values, size_t shape) {
    for (size_t key = shape + 1; key < KEY_COUNT; key++) {
        if (!values[key] || shape_takes(shape, key)) continue;
        return reject(reader, key_location(map, key), "'%s' does not go with '%s'%s", names[key], names[shape],
                      key < SHAPE_COUNT ? ": a stroke has one shape" : "");
    }
    if (!shape_takes(shape, MATERIAL) || values[MATERIAL]) return true;
    if (!values[BODY] && !values[DYE]) return reject(reader, map->location, "this %s needs a material", names[shape]);
    const unsigned allowed = values[BODY] ? MOTION | 1 << WELDS : 1 << DYE | 1 << FILL;
    for (size_t key = FILL; key < KEY_COUNT; key++)
        if (values[key] && !(allowed >> key & 1))
            return reject(reader, key_location(map, key), "'%s' needs a material: without one, %s", names[key],
                          values[BODY] ? "the body is made of the cells that are there"
                                       : "the stroke only dyes the cells that are there");
    return true;
}

static bool read_velocity(Reader *reader, const Node *node, silt_stroke *stroke) {
    double velocity[2];
    if (!value_numbers(reader, node, "velocity", "[vx, vy]", 2, speeds, velocity)) return false;
    stroke->vx = velocity[0];
    stroke->vy = velocity[1];
    return true;
}

static bool read_aux(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    const silt_material *material = values[MATERIAL] ? &reader->scene->desc.materials[stroke->material] : NULL;
    stroke->has_aux = values[AUX] || values[FACING];
    return aux_read(reader, values[AUX], values[FACING], material, &stroke->aux);
}

static bool read_options(Reader *reader, const Node *const *values, silt_stroke *stroke) {
    stroke->has_temperature = values[TEMPERATURE] != NULL;
    stroke->only_dyes = values[DYE] && !values[MATERIAL] && stroke->shape != SILT_SHAPE_PATTERN;
    return (!values[DYE] || dye_read(reader, values[DYE], &stroke->dye)) &&
           (!values[MATERIAL] || value_material(reader, values[MATERIAL], "material", &stroke->material)) &&
           (!values[RADIUS] || value_number(reader, values[RADIUS], "radius", radii, &stroke->radius)) &&
           (!values[AT] || read_origin(reader, values[AT], AT, "[x, y]", 2, stroke)) &&
           (!values[FILL] || value_number(reader, values[FILL], "fill", (Bounds){0, 1, false}, &stroke->fill)) &&
           (!values[TEMPERATURE] ||
            value_number(reader, values[TEMPERATURE], "temperature", TEMPERATURES, &stroke->temperature)) &&
           (!values[VELOCITY] || read_velocity(reader, values[VELOCITY], stroke)) &&
           (!values[SPIN] || value_number(reader, values[SPIN], "spin", speeds, &stroke->spin)) &&
           (!values[LOOSE] || value_switch(reader, values[LOOSE], "loose", &stroke->is_loose)) &&
           (!values[WELDS] || value_switch(reader, values[WELDS], "welds", &stroke->welds)) &&
           (!values[ONLY_EMPTY] || value_switch(reader, values[ONLY_EMPTY], "only_empty", &stroke->only_empty));
}

typedef struct TypedStroke {
    silt_stroke stroke;
    size_t shape; /* the key that gave it, or NO_SHAPE */
    SourceLocation location;
    const Node *body_name; /* null unless it is for a body that has one */
} TypedStroke;

static bool is_stationary(const silt_material *material) {
    return material->family == SILT_FAMILY_STATIC || material->family == SILT_FAMILY_ORGANIC;
}

static bool can_be_in_body(const Reader *reader, silt_material_id id) {
    const silt_material *material = &reader->scene->desc.materials[id];
    return is_stationary(material) && !silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE);
}

static bool check_body_material(Reader *reader, const Node *typed, silt_material_id id) {
    if (can_be_in_body(reader, id)) return true;
    if (id == SILT_EMPTY)
        return reject(reader, typed->location,
                      "a body cannot be made of empty; to cut a hole in one, leave out 'body'");
    const silt_material *material = &reader->scene->desc.materials[id];
    if (is_stationary(material))
        return reject(reader, typed->location, "a body cannot be made of %s, which is displaceable",
                      quote(material->name).text);
    return reject(reader, typed->location, "a body is made of static or organic cells, and %s is a %s",
                  quote(material->name).text, silt_family_name(material->family));
}

static bool read_body(Reader *reader, const Node *const *values, TypedStroke *typed) {
    silt_stroke *stroke = &typed->stroke;
    if (!values[BODY])
        return !values[SPIN] ||
               reject(reader, values[SPIN]->location, "only a body can spin; add 'body: true', or a name");
    if (values[MATERIAL] && !check_body_material(reader, values[MATERIAL], stroke->material)) return false;
    if (!values[MATERIAL] && stroke->shape != SILT_SHAPE_PATTERN) stroke->material = SILT_KEEP;
    if (body_name_is_anonymous(values[BODY]) && typed->shape != NO_SHAPE) {
        stroke->body = "";
        return true;
    }
    typed->body_name = values[BODY];
    return body_name_read(reader, values[BODY], "body", &stroke->body);
}

static bool read_tilt(Reader *reader, const Node *map, const Node *const *values, silt_stroke *stroke) {
    if (stroke->body && stroke->is_loose)
        return reject(reader, key_location(map, LOOSE), "'loose' does not go with 'body'");
    if (stroke->welds && (!stroke->body || stroke->body[0]))
        return reject(reader, key_location(map, WELDS), "'welds' needs 'body: true'");
    for (size_t key = ANGLE; key <= RASTER; key++) {
        if (!values[key]) continue;
        if (stroke->welds) return reject(reader, key_location(map, key), "'%s' does not go with 'welds'", names[key]);
        if (!stroke->body)
            return reject(reader, key_location(map, key), "only a body takes '%s'; add 'body: true', or a name",
                          names[key]);
        if (values[FILL] || values[ONLY_EMPTY])
            return reject(reader, key_location(map, key), "'%s' does not go with '%s'", names[key],
                          names[values[FILL] ? FILL : ONLY_EMPTY]);
        if (stroke->width > SILT_MAX_BODY_SIZE || stroke->height > SILT_MAX_BODY_SIZE)
            return reject(reader, map->location, "a body is at most %d cells wide and high", SILT_MAX_BODY_SIZE);
    }
    return tilt_read(reader, values[ANGLE], values[OFFSET], values[RASTER], &stroke->tilt);
}

static bool only_sets_motion(const Node *const *values) {
    for (size_t key = 0; key < KEY_COUNT; key++)
        if (values[key] && !(MOTION >> key & 1)) return false;
    return values[BODY] && (values[VELOCITY] || values[SPIN]);
}

static bool read_stroke(Reader *reader, const Node *map, TypedStroke *typed) {
    const Node *values[KEY_COUNT];
    if (!keys_read(reader, map, (Keys){"a stroke", names, KEY_COUNT}, values)) return false;
    if (values[BODY] && body_name_is_none(values[BODY])) values[BODY] = NULL;
    size_t shape = 0;
    while (shape < SHAPE_COUNT && !values[shape]) shape++;
    *typed = (TypedStroke){.stroke = {.fill = 1}, .shape = shape, .location = map->location};
    if (shape != NO_SHAPE) {
        typed->stroke.shape = shapes[shape].shape;
        if (!check_keys(reader, map, values, shape)) return false;
    } else if (!only_sets_motion(values)) {
        return reject(reader, map->location, "a stroke needs a shape: rect, circle, line, rows or image");
    }
    return read_options(reader, values, &typed->stroke) && read_aux(reader, values, &typed->stroke) &&
           (shape == NO_SHAPE || shapes[shape].read(reader, values, &typed->stroke)) &&
           read_body(reader, values, typed) && read_tilt(reader, map, values, &typed->stroke);
}

/* Unless the scene gives a size, the grid ends where its pictures do. */
static void fit_grid_to_images(const TypedStroke *strokes, size_t count, GivenSettings *given) {
    const silt_tunable *tunable = silt_tunable_find("sand.size");
    if (settings_find(given, tunable->key)) return;
    double right = 0;
    double bottom = 0;
    for (size_t i = 0; i < count; i++) {
        if (strokes[i].shape != IMAGE) continue;
        right = max_double(right, (double)strokes[i].stroke.x + strokes[i].stroke.width);
        bottom = max_double(bottom, (double)strokes[i].stroke.y + strokes[i].stroke.height);
    }
    if (right == 0 || bottom == 0) return;
    silt_setting size = {
        tunable->key,
        {clamp_double(right, tunable->min, tunable->max), clamp_double(bottom, tunable->min, tunable->max)}};
    given->items[given->count++] = (GivenSetting){.setting = size, .tunable = tunable};
}

static bool has_area(const TypedStroke *typed) {
    return typed->shape == CIRCLE || typed->shape == LINE || (typed->stroke.width && typed->stroke.height);
}

/* Whether the part of a pattern that lies on the grid has a cell to paint. `empty` counts only if it can erase. */
static bool pattern_paints(const silt_stroke *stroke, int width, int height, bool can_erase) {
    for (int y = max_int(stroke->y, 0); y < min_int(stroke->y + stroke->height, height); y++) {
        const silt_material_id *row = stroke->pattern + (size_t)(y - stroke->y) * (size_t)stroke->width;
        for (int x = max_int(stroke->x, 0); x < min_int(stroke->x + stroke->width, width); x++)
            if (row[x - stroke->x] != SILT_KEEP && (can_erase || row[x - stroke->x] != SILT_EMPTY)) return true;
    }
    return false;
}

/* `is_first` is true of the stroke that meets an empty grid. */
static void warn_if_idle(Reader *reader, const TypedStroke *typed, const double size[2], bool is_first) {
    const silt_stroke *stroke = &typed->stroke;
    int width = (int)size[0];
    int height = (int)size[1];
    const char *cause = NULL;
    if (stroke->fill == 0) {
        cause = "its fill is 0";
    } else if (!has_area(typed)) {
        cause = "its width or height is 0";
    } else if (!sand_stroke_meets_grid(stroke, width, height)) {
        warn_at(reader, typed->location, "this stroke paints nothing: it lies outside the grid of %d x %d cells", width,
                height);
    } else if (typed->shape == IMAGE) {
        if (!pattern_paints(stroke, width, height, !is_first && !stroke->only_empty))
            cause = "each pixel that lies on the grid is clear or becomes empty; 'palette' chooses the materials";
    } else if (typed->shape == ROWS) {
        if (!pattern_paints(stroke, width, height, !stroke->only_empty))
            cause = "each character that lies on the grid leaves its cell alone";
    } else if (stroke->only_dyes && is_first) {
        cause = "it only dyes, and the grid is still empty";
    } else if (stroke->only_empty && stroke->material == SILT_EMPTY) {
        cause = "it erases only cells that are empty";
    }
    if (cause) warn_at(reader, typed->location, "this stroke paints nothing: %s", cause);
}

static bool pattern_has_body_cell(const Reader *reader, const silt_stroke *stroke) {
    for (size_t i = 0; i < (size_t)stroke->width * (size_t)stroke->height; i++)
        if (stroke->pattern[i] != SILT_KEEP && can_be_in_body(reader, stroke->pattern[i])) return true;
    return false;
}

/* `is_first` is as for warn_if_idle. */
static void warn_if_no_body(Reader *reader, const TypedStroke *typed, bool is_first) {
    const silt_stroke *stroke = &typed->stroke;
    if (stroke->body && stroke->shape == SILT_SHAPE_PATTERN && !pattern_has_body_cell(reader, stroke))
        warn_at(reader, typed->location, "this stroke makes no body: none of its cells is static or organic");
    else if (is_first && stroke->material == SILT_KEEP && typed->shape != NO_SHAPE)
        warn_at(reader, typed->location, "this stroke makes no body: it has no material, and the grid is still empty");
}

/* `given` is null for the strokes of events, by whose time "sand.flow" may have changed. */
static void warn_if_not_thrown(Reader *reader, const TypedStroke *typed, const GivenSettings *given) {
    const silt_stroke *stroke = &typed->stroke;
    if (stroke->body || (stroke->vx == 0 && stroke->vy == 0)) return;
    const silt_family family = reader->scene->desc.materials[stroke->material].family;
    const bool can_fall = family == SILT_FAMILY_POWDER || family == SILT_FAMILY_LIQUID;
    if (given && *settings_value(given, "sand.flow") == 0)
        warn_at(reader, typed->location, "this stroke's velocity does nothing: sand.flow is off");
    else if (stroke->shape != SILT_SHAPE_PATTERN && !can_fall)
        warn_at(reader, typed->location,
                "this stroke's velocity does nothing: only powder and liquid can be thrown, or a body");
}

static bool add_stroke(Reader *reader, const TypedStroke *typed, const uint64_t *tick) {
    const silt_command command = {.kind = SILT_COMMAND_PAINT, .as.paint = typed->stroke};
    if (typed->shape == NO_SHAPE)
        return body_name_refer(reader, typed->body_name, tick) && timeline_add(reader, tick, &command);
    if (typed->body_name && typed->stroke.tilt.is_given && body_name_is_defined(reader, typed->body_name))
        return reject(reader, typed->location, "only the first stroke of %s can have an angle, an offset or a raster",
                      quote(typed->body_name->word).text);
    if (typed->body_name && !body_name_define(reader, typed->body_name, tick)) return false;
    /* To the engine, a fill of 0 means 1. */
    return typed->stroke.fill == 0 || !has_area(typed) || timeline_add(reader, tick, &command);
}

bool strokes_read(Reader *reader, const Node *list, const uint64_t *tick, GivenSettings *given) {
    if (!reader->scene->desc.sand)
        return reject(reader, list->location, "there is nothing to paint on: the scene has no 'sand' key");
    size_t count = item_count(list);
    TypedStroke *strokes = arena_get(&reader->scratch, count, sizeof *strokes, reader->error);
    if (!strokes) return false;
    for (size_t i = 0; i < count; i++)
        if (!read_stroke(reader, item_at(list, i), &strokes[i])) return false;
    if (given) fit_grid_to_images(strokes, count, given);
    const double *size = given ? settings_value(given, "sand.size") : settings_stored_value(reader, "sand.size");
    for (size_t i = 0; i < count; i++) {
        if (strokes[i].shape != NO_SHAPE && !strokes[i].stroke.tilt.is_given)
            warn_if_idle(reader, &strokes[i], size, !tick && i == 0);
        warn_if_not_thrown(reader, &strokes[i], given);
        warn_if_no_body(reader, &strokes[i], !tick && i == 0);
        if (!add_stroke(reader, &strokes[i], tick)) return false;
    }
    return true;
}
