#include "scene/materials/color.h"

#include <string.h>

#include "core/ramp.h"
#include "sand/materials/definition.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/number.h"

/* The share of its life at which a material is shown in a swatch. At 0, a flame would be a white flash. */
#define SWATCH_AGE 0.25

/* [255, 128, 0] is one colour, but [000000, 800000] is two, written in hexadecimal. */
static bool is_list_of_colors(const Node *node) {
    if (node->kind != NODE_LIST || !node->count) return false;
    const char *first = node->children[0].value->word;
    double number;
    return strlen(first) == 6 || !number_parse(first, &number);
}

static silt_color_stop *make_stops(Reader *reader, const Node *node, silt_ramp *ramp) {
    if (node->count < 1 || node->count > SILT_MAX_RULES) {
        reject(reader, node->location, "a ramp has from 1 to %d stops, as in {0: \"#fff\", 1: \"#f00\"}",
               SILT_MAX_RULES);
        return NULL;
    }
    silt_color_stop *stops = arena_get(&reader->scene->arena, node->count, sizeof *stops, reader->error);
    ramp->stops = stops;
    ramp->stop_count = node->count;
    return stops;
}

static bool read_even_ramp(Reader *reader, const Node *list, silt_ramp *ramp) {
    silt_color_stop *stops = make_stops(reader, list, ramp);
    if (!stops) return false;
    ramp->over = SILT_RAMP_LIFE;
    for (size_t i = 0; i < list->count; i++) {
        stops[i].at = i ? (double)i / (double)(list->count - 1) : 0;
        if (!value_color(reader, item_at(list, i), "color", &stops[i].color)) return false;
    }
    return true;
}

/* Inserts a stop among `count` sorted ones. `child` is a key with its value, or a pair in a list. */
static bool insert_stop(Reader *reader, const Child *child, Bounds bounds, silt_color_stop *stops, size_t count) {
    if (!child->key && !value_tuple(reader, child->value, "a stop", "[at, color]", 2)) return false;
    const Node *at = child->key ? child->key : item_at(child->value, 0);
    const Node *color = child->key ? child->value : item_at(child->value, 1);
    silt_color_stop stop;
    if (!value_number(reader, at, "a stop", bounds, &stop.at) || !value_color(reader, color, "color", &stop.color))
        return false;
    for (; count && stops[count - 1].at >= stop.at; count--) {
        if (stops[count - 1].at == stop.at) return reject(reader, at->location, "two stops are at %s", at->word);
        stops[count] = stops[count - 1];
    }
    stops[count] = stop;
    return true;
}

static bool read_ramp(Reader *reader, const Node *map, silt_ramp *ramp) {
    enum { OVER, STOPS, COUNT };
    static const char *const names[COUNT] = {"over", "stops"};
    const Node *values[COUNT];
    size_t axis;
    if (!keys_read(reader, map, (Keys){"a ramp", names, COUNT}, values)) return false;
    if (!values[OVER] || !values[STOPS])
        return reject(reader, map->location,
                      "a ramp needs 'over' (life, temperature, aux, voltage or current) and 'stops'");
    if (!value_choice(reader, values[OVER], "over", ramp_axis_names, &axis)) return false;
    ramp->over = (silt_ramp_axis)(axis + 1);
    silt_color_stop *stops = make_stops(reader, values[STOPS], ramp);
    if (!stops) return false;
    const double *range = ramp_axis_range(ramp->over);
    const Bounds bounds = {range[0], range[1], false};
    for (size_t i = 0; i < ramp->stop_count; i++)
        if (!insert_stop(reader, &values[STOPS]->children[i], bounds, stops, i)) return false;
    return true;
}

bool color_read(const Owner *owner, const Node *node, const Field *field, void *target) {
    Reader *reader = owner->reader;
    silt_material *material = target;
    silt_ramp *ramp = &material->ramp;
    if (node->kind != NODE_MAP && !is_list_of_colors(node))
        return value_color(reader, node, field->key, &material->color);
    if (owner->id == SILT_EMPTY) return reject(reader, node->location, "the background has one colour, not a ramp");
    return node->kind == NODE_MAP ? read_ramp(reader, node, ramp) : read_even_ramp(reader, node, ramp);
}

/* Where on its ramp a material is shown in a swatch: for the most part, as a new cell. */
static double swatch_stop(const silt_material *material) {
    switch (material->ramp.over) {
    case SILT_RAMP_LIFE: return SWATCH_AGE;
    case SILT_RAMP_TEMPERATURE: return material->temperature;
    case SILT_RAMP_AUX: return material->aux;
    case SILT_RAMP_VOLTAGE: return material->has_voltage ? material->voltage : 0;
    default: return 0;
    }
}

void color_choose_swatch(silt_material *material) {
    if (material->ramp.over != SILT_RAMP_NONE) material->color = ramp_color(&material->ramp, swatch_stop(material));
}
