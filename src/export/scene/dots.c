/* Dots, and the force fields of both layers. */
#include <stdlib.h>

#include "export/scene/writer.h"

static Vec2 centre_of(const silt_field *field) {
    if (field->radius > 0) return (Vec2){field->x, field->y};
    return (Vec2){field->x + field->width / 2, field->y + field->height / 2};
}

void put_field(Entries *list, const silt_field *field, bool names_layer) {
    Entries map = entries_map(list, NULL);
    if (field->radius > 0)
        entry_numbers(&map, "circle", (double[]){field->x, field->y, field->radius}, 3);
    else
        entry_numbers(&map, "rect", (double[]){field->x, field->y, field->width, field->height}, 4);
    entry_text(&map, "kind", silt_field_kind_name(field->kind));
    entry_number(&map, "strength", field->strength);
    if (field->kind == SILT_FIELD_WIND && (field->direction[0] != 0 || field->direction[1] != 0))
        entry_pair(&map, "direction", field->direction[0], field->direction[1]);
    if (names_layer) entry_text(&map, "layer", field->in_cells ? "sand" : "dots");
    entries_end(&map);
}

void put_fields(const Writer *writer, Entries *list, bool in_cells) {
    const Vec2 corner = writer_corner(writer, in_cells);
    for (size_t i = 0; i < writer->world->fields.count; i++) {
        silt_field field = writer->world->fields.items[i];
        if (field.in_cells != in_cells || !writer_has(writer, centre_of(&field), in_cells)) continue;
        field.x -= corner.x;
        field.y -= corner.y;
        put_field(list, &field, false);
    }
}

bool region_has_dots(const Writer *writer) {
    const silt_world *world = writer->world;
    for (size_t i = 0; i < silt_dot_count(world); i++)
        if (writer_has(writer, world->dots->items[i].at, false)) return true;
    for (const silt_field *field = world->fields.items; field < list_end(&world->fields); field++)
        if (!field->in_cells && writer_has(writer, centre_of(field), false)) return true;
    return false;
}

static void entry_unless_zero(Entries *map, const char *key, double value) {
    if (value != 0) entry_number(map, key, value);
}

static void entry_abilities(Entries *map, uint32_t abilities) {
    Entries list = entries_list(map, "abilities");
    for (size_t i = 0; silt_ability_name(i); i++)
        if (abilities >> i & 1) entry_text(&list, NULL, silt_ability_name(i));
    entries_end(&list);
}

static void entry_genes(Entries *outer, silt_genes genes) {
    if (genes.speed == 0 && genes.sight == 0 && genes.size == 0) return;
    Entries map = entries_map(outer, "genes");
    entry_unless_zero(&map, "speed", genes.speed);
    entry_unless_zero(&map, "sight", genes.sight);
    entry_unless_zero(&map, "size", genes.size);
    entries_end(&map);
}

void put_dot(Entries *list, const silt_dot_desc *dot) {
    Entries map = entries_map(list, NULL);
    entry_text(&map, "type", dot->type);
    entry_pair(&map, "at", dot->x, dot->y);
    if (dot->is_static)
        entry_switch(&map, "static", true);
    else if (dot->vx != 0 || dot->vy != 0)
        entry_pair(&map, "velocity", dot->vx, dot->vy);
    if (dot->mass != 0 || dot->is_massless) entry_number(&map, "mass", dot->mass);
    entry_unless_zero(&map, "radius", dot->radius);
    entry_unless_zero(&map, "density", dot->density);
    entry_unless_zero(&map, "spin", dot->is_static ? 0 : dot->spin);
    entry_unless_zero(&map, "angle", dot->angle);
    entry_unless_zero(&map, "charge", dot->charge);
    entry_unless_zero(&map, "moment", dot->moment);
    entry_unless_zero(&map, "decay", dot->decay);
    if (dot->life > 0) entry_number(&map, "life", max_double(dot->life, 1e-6));
    if (dot->energy > 0) entry_number(&map, "energy", clamp_double(dot->energy, 1e-6, SILT_MAX_NUMBER));
    if (dot->has_abilities) entry_abilities(&map, dot->abilities);
    entry_genes(&map, dot->genes);
    if (dot->count > 1) entry_whole(&map, "count", dot->count);
    if (dot->scatter[1] > 0) entry_pair(&map, "scatter", dot->scatter[0], dot->scatter[1]);
    entry_unless_zero(&map, "orbit", dot->orbit);
    entry_unless_zero(&map, "jitter", dot->jitter);
    entries_end(&map);
}

static silt_dot_desc describe_again(const Writer *writer, size_t index) {
    const Dots *dots = writer->world->dots;
    const silt_dot dot = silt_dot_at(writer->world, index);
    const Vec2 at = vec2_sub((Vec2){dot.x, dot.y}, writer_corner(writer, false));
    if (dot.state & SILT_DOT_CREATURE)
        return (silt_dot_desc){.type = dots->types[dot.type].name,
                               .x = at.x,
                               .y = at.y,
                               .vx = dot.vx,
                               .vy = dot.vy,
                               .life = tidy(dot.life),
                               .energy = max_double(tidy(dot.energy), 1e-6)};
    const bool has_genes =
        dots->settings.heredity.enabled || dot.genes.speed != 1 || dot.genes.sight != 1 || dot.genes.size != 1;
    return (silt_dot_desc){
        .type = dots->types[dot.type].name,
        .x = clamp_double(at.x, -SILT_MAX_NUMBER, SILT_MAX_NUMBER),
        .y = clamp_double(at.y, -SILT_MAX_NUMBER, SILT_MAX_NUMBER),
        .vx = clamp_double(dot.vx, -SILT_MAX_NUMBER, SILT_MAX_NUMBER),
        .vy = clamp_double(dot.vy, -SILT_MAX_NUMBER, SILT_MAX_NUMBER),
        .is_static = dot.state & SILT_DOT_STATIC,
        .is_massless = dot.mass == 0,
        .mass = dot.mass == 0 ? 0 : clamp_double(dot.mass, SILT_MIN_MASS, SILT_MAX_MASS),
        .radius = clamp_double(dot.radius / dot.genes.size, SILT_MIN_RADIUS, SILT_MAX_RADIUS), /* the gene scales it */
        .spin = dot.spin,
        .angle = dot.angle,
        .charge = dot.charge,
        .moment = dot.moment,
        .decay = tidy(dots_describe(dots, index).decay),
        .life = tidy(dot.life),
        .energy = dot.capacity > 0 && dot.energy < dot.capacity ? max_double(dot.energy, 1e-6) : 0,
        .has_abilities = dots->settings.ecosystem,
        .abilities = dot.abilities,
        .genes = has_genes ? dot.genes : (silt_genes){0}};
}

typedef struct Numbered {
    silt_dot_id id;
    size_t index;
} Numbered;

static int by_id(const void *left, const void *right) {
    const Numbered *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

bool put_dots(Writer *writer, Entries *list) {
    const Dots *dots = writer->world->dots;
    Numbered *order = arena_get(&writer->scratch, dots->count, sizeof *order, writer->error);
    if (!order) return false;
    size_t count = 0;
    for (size_t i = 0; i < dots->count; i++)
        if (writer_has(writer, dots->items[i].at, false)) order[count++] = (Numbered){dots->items[i].id, i};
    qsort(order, count, sizeof *order, by_id);
    for (size_t i = 0; i < count && output_ok(writer->output, NULL); i++) {
        const silt_dot_desc dot = describe_again(writer, order[i].index);
        put_dot(list, &dot);
    }
    return true;
}
