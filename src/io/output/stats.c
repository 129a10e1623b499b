/* The table of counts and totals over time. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "io/output/format.h"
#include "silt/dots.h"
#include "silt/sand.h"
#include "silt/world.h"

static const char *const total_names[] = {"mass",       "energy",     "kinetic",         "potential",
                                          "momentum_x", "momentum_y", "angular_momentum"};

/* Readers find a column by its name. Where two would share one, the later kind here gives way, as `KIND:NAME`. */
typedef enum Kind { KIND_OWN, KIND_MATERIAL, KIND_TYPE, KIND_PROBE } Kind;

static const char *const prefixes[] = {"", "material:", "type:", "probe:"};

static size_t counted_materials(const silt_world *world) {
    return silt_world_has_sand(world) ? silt_material_count(world) : 0;
}

static bool is_own_column(const silt_world *world, const char *name) {
    if (!silt_world_has_dots(world)) return names_equal(name, "tick");
    for (size_t i = 0; i < LENGTH(total_names); i++)
        if (names_equal(name, total_names[i])) return true;
    return names_equal(name, "tick") || names_equal(name, "dots");
}

/* A name that looks as if it had given way must do so too, or it could meet one that has. */
static bool has_prefix(const char *name) {
    for (size_t kind = KIND_MATERIAL; kind < LENGTH(prefixes); kind++) {
        char head[FORMAT_NUMBER_ROOM];
        snprintf(head, sizeof head, "%.*s", (int)strlen(prefixes[kind]), name);
        if (names_equal(head, prefixes[kind])) return true;
    }
    return false;
}

static bool gives_way(const silt_world *world, Kind kind, const char *name) {
    if (is_own_column(world, name) || has_prefix(name)) return true;
    if (kind > KIND_MATERIAL && silt_world_has_sand(world) && silt_material_find(world, name) != SILT_NO_MATERIAL)
        return true;
    for (uint32_t type = 0; kind > KIND_TYPE && type < silt_dot_type_count(world); type++)
        if (names_equal(name, silt_dot_type_get(world, type)->name)) return true;
    return false;
}

static void put_heading(silt_output *output, const silt_world *world, Kind kind, const char *name) {
    char field[FORMAT_FIELD_ROOM];
    size_t length = (size_t)(format_csv_field(field, name) - field), quote = length && field[0] == '"';
    put_literal(output, quote ? ",\"" : ",");
    put_literal(output, gives_way(world, kind, name) ? prefixes[kind] : "");
    stream_put(output, field + quote, length - quote);
}

bool silt_write_stats_header(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "tick");
    for (size_t id = SILT_EMPTY + 1; id < counted_materials(world); id++)
        put_heading(output, world, KIND_MATERIAL, silt_material_get(world, (silt_material_id)id)->name);
    if (silt_world_has_dots(world)) {
        put_heading(output, world, KIND_OWN, "dots");
        for (uint32_t type = 0; type < silt_dot_type_count(world); type++)
            put_heading(output, world, KIND_TYPE, silt_dot_type_get(world, type)->name);
        for (size_t i = 0; i < LENGTH(total_names); i++) put_heading(output, world, KIND_OWN, total_names[i]);
    }
    size_t probe_count;
    const silt_probe *probes = silt_world_probes(world, &probe_count);
    for (size_t i = 0; i < probe_count; i++) put_heading(output, world, KIND_PROBE, probes[i].name);
    put_literal(output, "\n");
    return stream_ok(output, error);
}

static void put_count(silt_output *output, uint64_t count) {
    put_literal(output, ",");
    put_whole(output, count);
}

static void put_dot_columns(silt_output *output, const silt_world *world) {
    silt_dot_totals sum;
    if (!stream_ok(output, NULL) || !silt_dots_totals(world, &sum, &output->failure)) return;
    uint64_t counts[SILT_MAX_DOT_TYPES];
    silt_dots_counts(world, counts);
    put_count(output, silt_dot_count(world));
    for (size_t type = 0; type < silt_dot_type_count(world); type++) put_count(output, counts[type]);
    const double totals[LENGTH(total_names)] = {sum.mass,        sum.energy,      sum.kinetic,         sum.potential,
                                                sum.momentum[0], sum.momentum[1], sum.angular_momentum};
    for (size_t i = 0; i < LENGTH(totals); i++) {
        char text[FORMAT_NUMBER_ROOM + 1] = ",";
        stream_put(output, text, (size_t)(format_real(text + 1, totals[i]) - text));
    }
}

bool silt_write_stats_row(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    uint64_t counts[SILT_MAX_MATERIALS];
    size_t count = counted_materials(world);
    if (count) silt_sand_counts(world, counts);
    put_whole(output, silt_world_tick(world));
    for (size_t id = SILT_EMPTY + 1; id < count; id++) put_count(output, counts[id]);
    if (silt_world_has_dots(world)) put_dot_columns(output, world);
    const silt_probe *probes = silt_world_probes(world, &count);
    for (size_t i = 0; i < count; i++) {
        char text[FORMAT_NUMBER_ROOM] = ",";
        char *end = format_sixteenths(text + 1, silt_sand_cell(world, probes[i].x, probes[i].y).temperature);
        stream_put(output, text, (size_t)(end - text));
    }
    put_literal(output, "\n");
    return stream_ok(output, error);
}
