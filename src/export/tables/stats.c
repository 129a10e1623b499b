/* The table of counts and totals over time. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "export/format.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/sand.h"
#include "world/queries/census.h"

static const char *const total_names[] = {"mass",       "energy",     "kinetic",         "potential",
                                          "momentum_x", "momentum_y", "angular_momentum"};

/* Readers find a column by its name. Where two would have the same name, the one whose kind comes later in this list is
 * written as `KIND:NAME`. */
typedef enum ColumnKind { KIND_BUILT_IN, KIND_MATERIAL, KIND_TYPE, KIND_PROBE } ColumnKind;

/* The prefixes of the table's last columns, which never take a plain name away from a material, type or probe. */
enum { PREFIX_SAND = KIND_PROBE + 1, PREFIX_MEAN, PREFIX_SHARE };

enum { MAX_PREFIX = 32 };

static const char *const prefixes[] = {"", "material:", "type:", "probe:", "sand:", "mean:", "share:"};

static bool is_built_in_column(const silt_world *world, const char *name) {
    if (!silt_world_has_dots(world)) return names_equal(name, "tick");
    for (size_t i = 0; i < LENGTH(total_names); i++)
        if (names_equal(name, total_names[i])) return true;
    return names_equal(name, "tick") || names_equal(name, "dots");
}

/* A name that already begins with a prefix needs another, or it could collide with a name that was given one. */
static bool has_prefix(const char *name) {
    for (size_t kind = KIND_MATERIAL; kind < LENGTH(prefixes); kind++) {
        char head[MAX_PREFIX];
        snprintf(head, sizeof head, "%.*s", (int)strlen(prefixes[kind]), name);
        if (names_equal(head, prefixes[kind])) return true;
    }
    return false;
}

static bool is_material(const silt_world *world, const char *name) {
    return silt_material_find(world, name) != SILT_NO_MATERIAL;
}

static bool is_type(const silt_world *world, const char *name) {
    for (uint32_t type = 0; type < silt_dot_type_count(world); type++)
        if (names_equal(name, silt_dot_type_get(world, type)->name)) return true;
    return false;
}

static bool is_probe(const silt_world *world, const char *name) {
    size_t count;
    const silt_probe *probes = silt_world_probes(world, &count);
    for (size_t i = 0; i < count; i++)
        if (names_equal(name, probes[i].name)) return true;
    return false;
}

static bool needs_prefix(const silt_world *world, ColumnKind kind, const char *name) {
    return is_built_in_column(world, name) || has_prefix(name) || (kind > KIND_MATERIAL && is_material(world, name)) ||
           (kind > KIND_TYPE && is_type(world, name));
}

/* `prefix` is our own text, and `name` may be a user's. */
static void put_prefixed(silt_output *output, const char *prefix, const char *name) {
    CsvField field = csv_field(name);
    bool quoted = field.text[0] == '"';
    put_literal(output, quoted ? ",\"" : ",");
    put_literal(output, prefix);
    put_literal(output, quoted ? field.text + 1 : field.text);
}

static void put_heading(silt_output *output, const silt_world *world, ColumnKind kind, const char *name) {
    put_prefixed(output, needs_prefix(world, kind, name) ? prefixes[kind] : "", name);
}

static void put_sand_heading(silt_output *output, const silt_world *world, const char *name) {
    bool is_taken = is_material(world, name) || is_type(world, name) || is_probe(world, name);
    put_prefixed(output, is_taken ? prefixes[PREFIX_SAND] : "", name);
}

/* As in `mean:speed` and `share:flee` for all dots, and `mean:speed:herbivore` for one type. */
static void put_census_headings(silt_output *output, const char *type) {
    for (size_t figure = 0; figure < CENSUS_FIGURES; figure++) {
        char prefix[MAX_PREFIX];
        snprintf(prefix, sizeof prefix, "%s%s%s", prefixes[figure < GENE_COUNT ? PREFIX_MEAN : PREFIX_SHARE],
                 census_figure_name(figure), type ? ":" : "");
        if (type) {
            put_prefixed(output, prefix, type);
        } else {
            put_literal(output, ",");
            put_literal(output, prefix);
        }
    }
}

static StatsColumns columns_of(const silt_world *world) {
    return (StatsColumns){true, census_is_wanted(world), silt_material_count(world)};
}

bool silt_write_stats_header(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "tick");
    for (size_t id = SILT_EMPTY + 1; id < silt_material_count(world); id++)
        put_heading(output, world, KIND_MATERIAL, silt_material_get(world, (silt_material_id)id)->name);
    if (silt_world_has_dots(world)) {
        put_heading(output, world, KIND_BUILT_IN, "dots");
        for (uint32_t type = 0; type < silt_dot_type_count(world); type++)
            put_heading(output, world, KIND_TYPE, silt_dot_type_get(world, type)->name);
        for (size_t i = 0; i < LENGTH(total_names); i++) put_heading(output, world, KIND_BUILT_IN, total_names[i]);
    }
    size_t probe_count;
    const silt_probe *probes = silt_world_probes(world, &probe_count);
    for (size_t i = 0; i < probe_count; i++) put_heading(output, world, KIND_PROBE, probes[i].name);
    if (silt_world_has_sand(world)) {
        put_sand_heading(output, world, "flying");
        put_sand_heading(output, world, "blasts");
    }
    output->stats = columns_of(world);
    if (output->stats.has_genes) {
        put_census_headings(output, NULL);
        for (uint32_t type = 0; type < silt_dot_type_count(world); type++)
            put_census_headings(output, silt_dot_type_get(world, type)->name);
    }
    put_literal(output, "\n");
    return output_ok(output, error);
}

/* NaN is written as an empty field. */
static void put_figures(silt_output *output, const double figures[CENSUS_FIGURES]) {
    for (size_t i = 0; i < CENSUS_FIGURES; i++) {
        put_literal(output, ",");
        if (!isnan(figures[i])) put_double(output, figures[i]);
    }
}

static void put_census(silt_output *output, const silt_world *world) {
    Census census;
    census_take(world, &census);
    put_figures(output, census.all);
    for (size_t type = 0; type < silt_dot_type_count(world); type++) put_figures(output, census.types[type]);
}

static void put_dot_columns(silt_output *output, const silt_world *world) {
    silt_dot_totals sum;
    if (!output_ok(output, NULL) || !silt_dots_totals(world, &sum, &output->failure)) return;
    uint64_t counts[SILT_MAX_DOT_TYPES];
    silt_dots_counts(world, counts);
    put_csv_whole(output, silt_dot_count(world));
    for (size_t type = 0; type < silt_dot_type_count(world); type++) put_csv_whole(output, counts[type]);
    const double totals[LENGTH(total_names)] = {sum.mass,        sum.energy,      sum.kinetic,         sum.potential,
                                                sum.momentum[0], sum.momentum[1], sum.angular_momentum};
    for (size_t i = 0; i < LENGTH(totals); i++) put_csv_double(output, totals[i]);
}

bool silt_write_stats_row(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    uint64_t counts[SILT_MAX_MATERIALS];
    const StatsColumns columns = output->stats.are_fixed ? output->stats : columns_of(world);
    silt_sand_counts(world, counts);
    put_whole(output, silt_world_tick(world));
    for (size_t id = SILT_EMPTY + 1; id < columns.materials; id++)
        put_csv_whole(output, id < silt_material_count(world) ? counts[id] : 0);
    if (silt_world_has_dots(world)) put_dot_columns(output, world);
    size_t count;
    const silt_probe *probes = silt_world_probes(world, &count);
    for (size_t i = 0; i < count; i++)
        put_csv_double(output, silt_sand_cell(world, probes[i].x, probes[i].y).temperature);
    if (silt_world_has_sand(world)) {
        put_csv_whole(output, silt_sand_flying_count(world));
        put_csv_whole(output, silt_world_event_total(world, SILT_EVENT_BLAST));
    }
    if (columns.has_genes && silt_world_has_dots(world)) put_census(output, world);
    put_literal(output, "\n");
    return output_ok(output, error);
}
