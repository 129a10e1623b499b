/* The end of a run, as one JSON object. */
#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "io/output/format.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/sand.h"
#include "world/census.h"

/* To the nanosecond: no clock gives more. */
static void put_seconds(silt_output *output, double seconds) { put_json_number(output, round(seconds * 1e9) / 1e9); }

static void put_count(silt_output *output, size_t index, const char *name, uint64_t count) {
    put_literal(output, index ? ", " : "");
    put_json_text(output, name);
    put_literal(output, ": ");
    put_whole(output, count);
}

static void put_sand(silt_output *output, const silt_world *world) {
    silt_rect grid = silt_sand_bounds(world);
    put_literal(output, "{\"size\": [");
    put_whole(output, (uint64_t)grid.width);
    put_literal(output, ", ");
    put_whole(output, (uint64_t)grid.height);
    put_literal(output, "], \"counts\": {");

    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    for (size_t id = SILT_EMPTY + 1, listed = 0; id < silt_material_count(world); id++)
        if (counts[id]) put_count(output, listed++, silt_material_get(world, (silt_material_id)id)->name, counts[id]);
    put_literal(output, "}");
    put_count(output, 1, "flying", silt_sand_flying_count(world));
    put_count(output, 1, "blasts", silt_world_event_total(world, SILT_EVENT_BLAST));
    put_literal(output, "}");
}

static void put_means(silt_output *output, const double figures[CENSUS_FIGURES]) {
    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        put_literal(output, gene ? ", " : "{");
        put_json_text(output, census_figure_name(gene));
        put_literal(output, ": ");
        put_json_number(output, figures[gene]);
    }
    put_literal(output, "}");
}

static void put_genes(silt_output *output, const silt_world *world) {
    Census census;
    census_take(world, &census);
    put_literal(output, ", \"genes\": ");
    put_means(output, census.all);
    put_literal(output, ", \"genes_by_type\": {");
    for (uint32_t type = 0, listed = 0; type < silt_dot_type_count(world); type++) {
        if (isnan(census.types[type][0])) continue;
        put_literal(output, listed++ ? ", " : "");
        put_json_text(output, silt_dot_type_get(world, type)->name);
        put_literal(output, ": ");
        put_means(output, census.types[type]);
    }
    put_literal(output, "}");
}

static void put_dots(silt_output *output, const silt_world *world) {
    uint64_t counts[SILT_MAX_DOT_TYPES];
    silt_dots_counts(world, counts);
    put_literal(output, "{\"count\": ");
    put_whole(output, silt_dot_count(world));
    put_literal(output, ", \"types\": {");
    for (uint32_t type = 0, listed = 0; type < silt_dot_type_count(world); type++)
        if (counts[type]) put_count(output, listed++, silt_dot_type_get(world, type)->name, counts[type]);
    put_literal(output, "}, \"events\": {");
    for (silt_event_kind kind = SILT_EVENT_EAT; kind <= SILT_EVENT_MERGE; kind++)
        put_count(output, kind, silt_event_name(kind), silt_world_event_total(world, kind));
    put_literal(output, "}");
    if (census_is_wanted(world)) put_genes(output, world);
    put_literal(output, "}");
}

bool silt_write_summary(silt_output *output, const silt_world *world, const silt_run_cost *cost, silt_error *error) {
    assert(output && world);
    const silt_run_cost spent = cost ? *cost : (silt_run_cost){0};
    char hash[FORMAT_NUMBER_ROOM];
    snprintf(hash, sizeof hash, "%016" PRIx64, silt_world_hash(world));

    put_literal(output, "{\"tick\": ");
    put_whole(output, silt_world_tick(world));
    put_literal(output, ", \"seed\": ");
    put_whole(output, silt_world_seed(world));
    put_literal(output, ", \"hash\": ");
    put_json_text(output, hash);
    put_literal(output, ", \"step_seconds\": ");
    put_seconds(output, spent.step_seconds);
    put_literal(output, ", \"frames\": ");
    put_whole(output, spent.frames);
    put_literal(output, ", \"draw_seconds\": ");
    put_seconds(output, spent.draw_seconds);
    if (silt_world_has_sand(world)) {
        put_literal(output, ", \"sand\": ");
        put_sand(output, world);
    }
    if (silt_world_has_dots(world)) {
        put_literal(output, ", \"dots\": ");
        put_dots(output, world);
    }
    put_literal(output, "}\n");
    return stream_ok(output, error);
}
