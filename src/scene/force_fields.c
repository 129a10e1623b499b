#include "scene/force_fields.h"

#include "scene/timeline.h"
#include "world/fields.h"

/* clang-format off */
#define SIGNED {-SILT_MAX_NUMBER, SILT_MAX_NUMBER, false}
#define UNSIGNED {0, SILT_MAX_NUMBER, false}
#define POSITIVE {0.000001, SILT_MAX_NUMBER, false}
/* clang-format on */

enum { KIND, STRENGTH, CIRCLE, RECT, DIRECTION, LAYER };

static bool read_kind(const Owner *owner, const Node *node, const Field *field, void *target) {
    size_t kind;
    if (!value_choice(owner->reader, node, field->key, field->choices, &kind)) return false;
    ((silt_field *)target)->kind = (silt_field_kind)kind;
    return true;
}

/* The kind comes earlier in the table, so it has been read already. */
static bool read_strength(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_field *force = target;
    bool is_drag = force->kind == SILT_FIELD_DRAG;
    return value_number(owner->reader, node, is_drag ? "the strength of a drag" : field->key,
                        is_drag ? (Bounds)UNSIGNED : field->bounds, &force->strength);
}

static bool read_origin(Reader *reader, const Node *node, const Field *field, silt_field *force) {
    return value_tuple(reader, node, field->key, field->form, field_length(field)) &&
           value_number(reader, item_at(node, 0), "x", field->bounds, &force->x) &&
           value_number(reader, item_at(node, 1), "y", field->bounds, &force->y);
}

static bool read_circle(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_field *force = target;
    return read_origin(owner->reader, node, field, force) &&
           value_number(owner->reader, item_at(node, 2), "radius", (Bounds)POSITIVE, &force->radius);
}

static bool read_rect(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_field *force = target;
    return read_origin(owner->reader, node, field, force) &&
           value_number(owner->reader, item_at(node, 2), "width", (Bounds)UNSIGNED, &force->width) &&
           value_number(owner->reader, item_at(node, 3), "height", (Bounds)UNSIGNED, &force->height);
}

static bool read_layer(const Owner *owner, const Node *node, const Field *field, void *target) {
    size_t layer;
    if (!value_choice(owner->reader, node, field->key, field->choices, &layer)) return false;
    ((silt_field *)target)->in_cells = layer == LAYER_SAND;
    return true;
}

static const char *const layers[] = {[LAYER_SAND] = "sand", [LAYER_DOTS] = "dots", NULL};

/* In the order of silt_field_kind. */
static const char *const kinds[SILT_FIELD_KIND_COUNT + 1] = {"wind", "attractor", "vortex", "drag", "magnetic"};

/* clang-format off */
static const Field force_fields[] = {
    [KIND] = {"kind", "What it does to all that is in it. Only a field of the dots can be magnetic.", SHAPE_CHOICE, .read = read_kind, .choices = kinds, .required = true},
    [STRENGTH] = {"strength", "An acceleration; for drag, a rate each second; for magnetic, B.", SHAPE_REAL, .bounds = SIGNED, .read = read_strength, .required = true},
    [CIRCLE] = {"circle", "Where it acts.", SHAPE_REALS, .bounds = SIGNED, .read = read_circle, .form = "[x, y, radius]"},
    [RECT] = {"rect", "Where it acts.", SHAPE_REALS, .bounds = SIGNED, .read = read_rect, .form = "[x, y, width, height]"},
    [DIRECTION] = {"direction", "Of a wind. By default to the right.", SHAPE_REALS, offsetof(silt_field, direction), SIGNED, .form = "[x, y]"},
    [LAYER] = {"layer", "In an event: whose field it is, and so whether it is in cells or pixels. By default the dots', if there are any.", SHAPE_CHOICE, .read = read_layer, .choices = layers},
};
/* clang-format on */

const Record force_field_record = {"a field", force_fields, LENGTH(force_fields)};

static bool check_layer(Reader *reader, const Node *const *values, const silt_field *force, bool may_choose,
                        FieldLayer usual) {
    const FieldLayer layer = force->in_cells ? LAYER_SAND : LAYER_DOTS;
    const bool exists = force->in_cells ? reader->scene->desc.sand : reader->scene->desc.dots;
    if (layer != usual && !may_choose)
        return reject(reader, values[LAYER]->location, "this field is in %s.fields; move it to %s.fields",
                      layers[usual], layers[layer]);
    if (layer != usual && !exists)
        return reject(reader, values[LAYER]->location, "the scene has no '%s' key", layers[layer]);
    if (force->in_cells && force->kind == SILT_FIELD_MAGNETIC)
        return reject(reader, values[KIND]->location, NO_MAGNETIC_SAND);
    return true;
}

/* `layer` is the field's unless it names another, which only an event's may. */
static bool add_field(Reader *reader, const Node *map, const uint64_t *tick, FieldLayer layer) {
    const Node *values[LENGTH(force_fields)];
    silt_command command = {SILT_COMMAND_ADD_FIELD, {.field = {.in_cells = layer == LAYER_SAND}}};
    silt_field *force = &command.as.field;
    if (!record_read(&(Owner){.reader = reader}, map, &force_field_record, values, force)) return false;
    if (!check_layer(reader, values, force, tick != NULL, layer)) return false;
    bool has_circle = values[CIRCLE] != NULL;
    bool has_rect = values[RECT] != NULL;
    if (has_circle == has_rect) return reject(reader, map->location, "a field needs one shape: circle or rect");
    if (values[DIRECTION] && force->kind != SILT_FIELD_WIND)
        warn_at(reader, values[DIRECTION]->location, "only a wind has a direction");
    else if (values[DIRECTION] && force->direction[0] == 0 && force->direction[1] == 0)
        return reject(reader, values[DIRECTION]->location, "direction cannot be [0, 0]; [1, 0] is to the right");
    if (!tick && force->in_cells && force->kind == SILT_FIELD_WIND && reader->starts_without_air)
        warn_at(reader, map->location, "this wind moves no cell: sand.flow is off, so there is no air");
    return timeline_add(reader, tick, &command);
}

static bool add_fields(Reader *reader, const Node *list, const uint64_t *tick, FieldLayer layer, size_t room) {
    if (item_count(list) > room)
        return reject(reader, item_at(list, room)->location, "fields takes from 0 to %d%s, and this is one more",
                      SILT_MAX_FIELDS, room < SILT_MAX_FIELDS ? " in both layers together" : "");
    for (size_t i = 0; i < item_count(list); i++)
        if (!add_field(reader, item_at(list, i), tick, layer)) return false;
    return true;
}

bool force_fields_read(Reader *reader, const Node *list, FieldLayer layer) {
    const size_t room = SILT_MAX_FIELDS - reader->starting_fields;
    reader->starting_fields += item_count(list);
    return add_fields(reader, list, NULL, layer, room);
}

static bool require_layer(Reader *reader, const Node *list) {
    if (!list || reader->scene->desc.sand || reader->scene->desc.dots) return true;
    return reject(reader, list->location, "this needs a layer, and the scene has no 'sand' or 'dots' key");
}

bool force_fields_add(Reader *reader, const Node *list, uint64_t tick) {
    const FieldLayer layer = reader->scene->desc.dots ? LAYER_DOTS : LAYER_SAND;
    return require_layer(reader, list) && add_fields(reader, list, &tick, layer, SILT_MAX_FIELDS);
}

bool force_fields_remove(Reader *reader, const Node *list, uint64_t tick) {
    if (!require_layer(reader, list)) return false;
    const Bounds indices = {0, SILT_MAX_FIELDS - 1, true};
    for (size_t i = 0; i < item_count(list); i++) {
        double index;
        if (!value_number(reader, item_at(list, i), "an index in remove_fields", indices, &index)) return false;
        const silt_command command = {SILT_COMMAND_REMOVE_FIELD, {.field_index = (uint32_t)index}};
        if (!timeline_add(reader, &tick, &command)) return false;
    }
    return true;
}
