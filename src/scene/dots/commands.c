#include "scene/dots/commands.h"

#include "dots/place.h"
#include "scene/dots/table.h"
#include "scene/dots/types.h"
#include "scene/timeline.h"
#include "scene/yaml/number.h"

#define SIGNED                                                                                                         \
    { -SILT_MAX_NUMBER, SILT_MAX_NUMBER, false }
#define UNSIGNED                                                                                                       \
    { 0, SILT_MAX_NUMBER, false }
#define POSITIVE                                                                                                       \
    { 0.000001, SILT_MAX_NUMBER, false }

static bool read_type(const Owner *owner, const Node *node, const Field *field, void *target) {
    const silt_dot_type *type = types_find(owner->reader, node, field->key);
    if (type) ((silt_dot_desc *)target)->type = type->name;
    return type != NULL;
}

static bool read_abilities(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_dot_desc *dot = target;
    const char *names[8 * sizeof dot->abilities + 1] = {0};
    for (size_t i = 0; i + 1 < LENGTH(names); i++) names[i] = silt_ability_name(i);
    dot->has_abilities = true;
    for (size_t i = 0; i < item_count(node); i++) {
        size_t number;
        if (!value_choice(owner->reader, item_at(node, i), field->key, names, &number)) return false;
        dot->abilities |= 1U << number;
    }
    return true;
}

/* A single number means a disc, from 0 to that distance, rather than a thin ring. */
static bool read_scatter(const Owner *owner, const Node *node, const Field *field, void *target) {
    double *scatter = ((silt_dot_desc *)target)->scatter;
    if (!value_range(owner->reader, node, field->key, field->bounds, scatter)) return false;
    if (node->kind == NODE_SCALAR) scatter[0] = 0;
    return true;
}

#define GENE(key, help)                                                                                                \
    {                                                                                                                  \
#key, help, SHAPE_REAL, offsetof(silt_genes, key), .bounds = { SILT_MIN_GENE, SILT_MAX_GENE, false }           \
    }

static const Field gene_fields[] = {
    GENE(speed, "Multiplies its speed ceiling, its steering and its swimming."),
    GENE(sight, "Multiplies how far it sees."),
    GENE(size, "Multiplies its radius."),
};

const Record genes_record = {"the genes", gene_fields, LENGTH(gene_fields)};

static bool read_genes(const Owner *owner, const Node *node, const Field *field, void *target) {
    const Node *values[LENGTH(gene_fields)];
    return record_read(owner, node, field->record, values, &((silt_dot_desc *)target)->genes);
}

static bool read_mass(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_dot_desc *dot = target;
    if (!value_number(owner->reader, node, field->key, field->bounds, &dot->mass)) return false;
    if (dot->mass > 0 && dot->mass < SILT_MIN_MASS)
        return reject(owner->reader, node->location, "mass must be 0, for a test particle, or at least %.6f",
                      SILT_MIN_MASS);
    dot->is_massless = dot->mass == 0;
    dot->mass = fabs(dot->mass); /* -0 is 0 */
    return true;
}

enum { VELOCITY = 1, STATIC, SCATTER, ORBIT, DENSITY, SPIN };

#define OF_DOT(member) .offset = offsetof(silt_dot_desc, member)

/* clang-format off */
static const Field dot_fields[] = {
    {"at", "Its centre, or that of the swarm.", SHAPE_REALS, OF_DOT(x), SIGNED, .form = "[x, y]", .required = true},
    [VELOCITY] = {"velocity", "In pixels a second.", SHAPE_REALS, OF_DOT(vx), SIGNED, .form = "[vx, vy]"},
    [STATIC] = {"static", "It never moves, though it pulls and is bounced off.", SHAPE_SWITCH, OF_DOT(is_static)},
    [SCATTER] = {"scatter", "The greatest distance from at, or [least, greatest].", SHAPE_RANGE, .bounds = UNSIGNED, .read = read_scatter},
    [ORBIT] = {"orbit", "The mass at the centre, for circular orbits; negative for anticlockwise.", SHAPE_REAL, OF_DOT(orbit), {-SILT_MAX_MASS, SILT_MAX_MASS, false}},
    [DENSITY] = {"density", "Water has 1. It sets the radius, or the mass where the radius is given.", SHAPE_REAL, OF_DOT(density), {0.000001, SILT_MAX_DENSITY, false}},
    [SPIN] = {"spin", "In radians a second, clockwise on the screen.", SHAPE_REAL, OF_DOT(spin), {-SILT_MAX_SPIN, SILT_MAX_SPIN, false}},
    {"angle", "How far it has turned, in radians, clockwise on the screen.", SHAPE_REAL, OF_DOT(angle), SIGNED},
    {"count", "How many dots.", SHAPE_INTEGER, OF_DOT(count), {0, SILT_MAX_DOTS, true}},
    {"jitter", "The most speed that is added, in a random direction.", SHAPE_REAL, OF_DOT(jitter), UNSIGNED},
    {"mass", "By default the middle of dots.mass; in a swarm, drawn from it. 0 is a test particle.", SHAPE_REAL, .bounds = {0, SILT_MAX_MASS, false}, .read = read_mass},
    {"radius", "By default what suits the mass.", SHAPE_REAL, OF_DOT(radius), {SILT_MIN_RADIUS, SILT_MAX_RADIUS, false}},
    {"type", "By default drawn by the types' shares.", SHAPE_TEXT, .read = read_type},
    {"charge", "Like charges repel.", SHAPE_REAL, OF_DOT(charge), SIGNED},
    {"moment", "A magnet across the plane. Like ones repel.", SHAPE_REAL, OF_DOT(moment), SIGNED},
    {"life", "Seconds until it is gone.", SHAPE_REAL, OF_DOT(life), POSITIVE},
    {"decay", "The share of its mass that it loses in each second.", SHAPE_REAL, OF_DOT(decay), {0, 1, false}},
    {"energy", "By default, and at most, all that it can hold.", SHAPE_REAL, OF_DOT(energy), POSITIVE},
    {"abilities", "All that it can do. By default drawn by the abilities' shares.", SHAPE_NAMES, .read = read_abilities},
    {"genes", "Each by default 1, or under heredity drawn round 1.", SHAPE_RECORD, .read = read_genes, .record = &genes_record},
};
/* clang-format on */

const Record dot_record = {"a dot", dot_fields, LENGTH(dot_fields)};

bool dot_commands_is_beyond_walls(const Reader *reader, const silt_dot_desc *dot) {
    const double *size = reader->walled_size;
    if (size[0] == 0 || dot->is_static || dot->scatter[1] > 0) return false;
    return dot->x < 0 || dot->y < 0 || dot->x > size[0] || dot->y > size[1];
}

bool dot_commands_add_dots(Reader *reader, SourceLocation location, const silt_dot_desc *dot, const uint64_t *tick) {
    const char *fault = place_massless_fault(dot);
    if (fault) return reject(reader, location, "%s", fault);
    if (!tick) reader->placed_dots += dot->count;
    if (reader->placed_dots > SILT_MAX_DOTS)
        return reject(reader, location, "place comes to %zu dots here; their count must be from 0 to %d",
                      reader->placed_dots, SILT_MAX_DOTS);
    return !dot->count || timeline_add(reader, tick, &(silt_command){SILT_COMMAND_PLACE, {.place = *dot}});
}

static bool names_file(const Node *node) {
    double number;
    return node->kind == NODE_SCALAR && !node_is_blank(node) && !number_parse(node->word, &number);
}

static bool place_entry(Reader *reader, const Node *map, const uint64_t *tick) {
    if (names_file(map)) return dot_table_place(reader, map, tick);
    const Node *values[LENGTH(dot_fields)];
    silt_dot_desc *dot = &(silt_dot_desc){.count = 1};
    if (!record_read(&(Owner){.reader = reader}, map, &dot_record, values, dot)) return false;
    reader->names_a_type |= dot->type != NULL;
    if (!tick && dot_commands_is_beyond_walls(reader, dot)) warn_at(reader, map->location, BEYOND_WALLS);
    if (values[DENSITY] && dot->mass != 0 && dot->radius != 0)
        return reject(reader, values[DENSITY]->location,
                      "a dot takes any two of mass, radius and density, but not all three");
    if (dot->is_static && (dot->vx != 0 || dot->vy != 0))
        warn_at(reader, values[VELOCITY]->location, "a static dot never moves, so its velocity does nothing");
    if (dot->is_static && dot->spin != 0)
        warn_at(reader, values[SPIN]->location, "a static dot never turns, so its spin does nothing");
    if (dot->orbit != 0 && dot->scatter[1] == 0)
        warn_at(reader, values[ORBIT]->location, "orbit does nothing without scatter, the distance from the centre");
    return dot_commands_add_dots(reader, map->location, dot, tick);
}

static bool read_id(const Owner *owner, const Node *node, const Field *field, void *target) {
    return value_unsigned(owner->reader, node, field->key, &((silt_dot_change *)target)->id);
}

static const Field push_fields[] = {
    {"id", "The dot to push.", SHAPE_INTEGER, .bounds = {0, 0x1p64, true}, .read = read_id, .required = true},
    {"velocity", "What is added to its velocity.", SHAPE_REALS, offsetof(silt_dot_change, vx), SIGNED,
     .form = "[vx, vy]", .required = true},
};

const Record push_record = {"a push", push_fields, LENGTH(push_fields)};

static bool push(Reader *reader, const Node *map, const uint64_t *tick) {
    const Node *values[LENGTH(push_fields)];
    silt_command command = {.kind = SILT_COMMAND_PUSH};
    return record_read(&(Owner){.reader = reader}, map, &push_record, values, &command.as.dot) &&
           timeline_add(reader, tick, &command);
}

static bool remove_dot(Reader *reader, const Node *id, const uint64_t *tick) {
    silt_command command = {.kind = SILT_COMMAND_REMOVE};
    return value_unsigned(reader, id, "an id in remove", &command.as.dot.id) && timeline_add(reader, tick, &command);
}

static bool read_each(Reader *reader, const Node *list, const uint64_t *tick,
                      bool (*read)(Reader *reader, const Node *item, const uint64_t *tick)) {
    if (list && !reader->scene->desc.dots)
        return reject(reader, list->location, "this needs a layer of dots, and the scene has no 'dots' key");
    for (size_t i = 0; i < item_count(list); i++)
        if (!read(reader, item_at(list, i), tick)) return false;
    return true;
}

bool dot_commands_place(Reader *reader, const Node *list, const uint64_t *tick) {
    return read_each(reader, list, tick, place_entry);
}

bool dot_commands_push(Reader *reader, const Node *list, const uint64_t *tick) {
    return read_each(reader, list, tick, push);
}

bool dot_commands_remove(Reader *reader, const Node *list, const uint64_t *tick) {
    return read_each(reader, list, tick, remove_dot);
}
