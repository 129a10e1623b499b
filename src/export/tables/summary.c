/* The end of a run, as one JSON object. */
#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "export/entries.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/goal.h"
#include "silt/sand.h"
#include "world/queries/census.h"

/* No clock is more precise, so further digits would be noise. */
static double round_to_nanoseconds(double seconds) { return round(seconds * 1e9) / 1e9; }

static void put_sand(Entries *summary, const silt_world *world) {
    Entries sand = entries_map(summary, "sand");
    silt_rect grid = silt_sand_bounds(world);
    entry_pair(&sand, "size", grid.width, grid.height);

    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    Entries materials = entries_map(&sand, "counts");
    for (size_t id = SILT_EMPTY + 1; id < silt_material_count(world); id++)
        if (counts[id]) entry_whole(&materials, silt_material_get(world, (silt_material_id)id)->name, counts[id]);
    entries_end(&materials);

    entry_whole(&sand, "flying", silt_sand_flying_count(world));
    entry_whole(&sand, "blasts", silt_world_event_total(world, SILT_EVENT_BLAST));
    if (silt_body_count(world)) entry_whole(&sand, "bodies", silt_body_count(world));
    if (silt_joint_count(world)) entry_whole(&sand, "joints", silt_joint_count(world));
    entries_end(&sand);
}

static void put_means(Entries *entries, const char *key, const double figures[CENSUS_FIGURES]) {
    Entries means = entries_map(entries, key);
    for (size_t gene = 0; gene < GENE_COUNT; gene++) entry_number(&means, census_figure_name(gene), figures[gene]);
    entries_end(&means);
}

static void put_genes(Entries *dots, const silt_world *world) {
    Census census;
    census_take(world, &census);
    put_means(dots, "genes", census.all);
    Entries types = entries_map(dots, "genes_by_type");
    for (uint32_t type = 0; type < silt_dot_type_count(world); type++)
        if (!isnan(census.types[type][0])) put_means(&types, silt_dot_type_get(world, type)->name, census.types[type]);
    entries_end(&types);
}

static void put_dots(Entries *summary, const silt_world *world) {
    Entries dots = entries_map(summary, "dots");
    entry_whole(&dots, "count", silt_dot_count(world));
    entry_whole(&dots, "max_count", silt_dots_max_count(world));
    entry_switch(&dots, "reached_max_count", silt_dots_births_refused(world) > 0);

    uint64_t counts[SILT_MAX_DOT_TYPES];
    silt_dots_counts(world, counts);
    Entries types = entries_map(&dots, "types");
    for (uint32_t type = 0; type < silt_dot_type_count(world); type++)
        if (counts[type]) entry_whole(&types, silt_dot_type_get(world, type)->name, counts[type]);
    entries_end(&types);

    Entries events = entries_map(&dots, "events");
    for (silt_event_kind kind = SILT_EVENT_EAT; kind <= SILT_EVENT_MERGE; kind++)
        entry_whole(&events, silt_event_name(kind), silt_world_event_total(world, kind));
    entries_end(&events);

    if (census_is_wanted(world)) put_genes(&dots, world);
    entries_end(&dots);
}

static void put_outcome(Entries *summary, const silt_goal *goal, const silt_goal_state *state) {
    Entries map = entries_map(summary, "goal");
    entry_text(&map, "outcome", silt_outcome_name(state->outcome));
    if (state->outcome != SILT_GOAL_OPEN) entry_whole(&map, "tick", state->tick);
    if (state->outcome == SILT_GOAL_LOST && state->lost_by < goal->lose_count)
        entry_whole(&map, "lost_by", state->lost_by);
    Entries values = entries_list(&map, "values");
    for (size_t i = 0; i < goal->win_count; i++) entry_number(&values, NULL, state->win[i].value);
    entries_end(&values);
    entries_end(&map);
}

bool silt_write_summary(silt_output *output, const silt_world *world, const silt_run_cost *cost, silt_error *error) {
    assert(output && world);
    const silt_run_cost known_cost = cost ? *cost : (silt_run_cost){0};
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, silt_world_hash(world));

    Entries summary = entries_object(output);
    entry_whole(&summary, "tick", silt_world_tick(world));
    entry_whole(&summary, "seed", silt_world_seed(world));
    entry_text(&summary, "hash", hash);
    entry_number(&summary, "step_seconds", round_to_nanoseconds(known_cost.step_seconds));
    entry_whole(&summary, "frames", known_cost.frames);
    entry_number(&summary, "draw_seconds", round_to_nanoseconds(known_cost.draw_seconds));
    if (silt_world_has_sand(world)) put_sand(&summary, world);
    if (silt_world_has_dots(world)) put_dots(&summary, world);
    if (silt_world_goal(world)) put_outcome(&summary, silt_world_goal(world), silt_world_goal_state(world));
    entries_end(&summary);
    return output_ok(output, error);
}
