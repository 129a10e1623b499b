#include "common/chronicle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_GAP = 5, WIDEST_THINNED_GAP = 80, CELLS_COUNTED_A_TICK = 100000 };
static const double smoothing = 0.05;

static uint64_t gap_of(const Chronicle *chronicle, const silt_world *world) {
    silt_rect grid = silt_sand_bounds(world);
    return (LEAST_GAP + (uint64_t)grid.width * (uint64_t)grid.height / CELLS_COUNTED_A_TICK) << chronicle->thinnings;
}

static bool widen(Curves *curves, size_t count) {
    if (count <= curves->count) return true;
    Curve *items = realloc(curves->items, count * sizeof *items);
    if (!items) return false;
    memset(items + curves->count, 0, (count - curves->count) * sizeof *items);
    *curves = (Curves){items, count};
    return true;
}

static void copy_sample(Chronicle *chronicle, int to, int from) {
    chronicle->ticks[to] = chronicle->ticks[from];
    const Curves all[] = {chronicle->materials,         chronicle->types,
                          chronicle->genes[PLOT_SPEED], chronicle->genes[PLOT_SIGHT],
                          chronicle->genes[PLOT_SIZE],  {&chronicle->seconds, 1},
                          {&chronicle->stored, 1},      {&chronicle->kinetic, 1}};
    for (size_t group = 0; group < sizeof all / sizeof *all; group++)
        for (size_t i = 0; i < all[group].count; i++) all[group].items[i].values[to] = all[group].items[i].values[from];
}

/* While the samples are close, every other one goes; after that, the oldest. */
static void make_room(Chronicle *chronicle, const silt_world *world) {
    bool thins = gap_of(chronicle, world) < WIDEST_THINNED_GAP;
    chronicle->thinnings += thins;
    chronicle->count = thins ? MOST_SAMPLES / 2 : MOST_SAMPLES - 1;
    for (int i = 0; i < chronicle->count; i++) copy_sample(chronicle, i, thins ? 2 * i : i + 1);
}

static void put_counts(Curves *curves, int sample, const uint64_t *counts, size_t count) {
    for (size_t i = 0; i < curves->count; i++) curves->items[i].values[sample] = i < count ? (float)counts[i] : 0;
}

static void put_genes(Chronicle *chronicle, int sample, const silt_world *world) {
    for (uint32_t type = 0; type < chronicle->types.count; type++) {
        silt_genes means;
        if (chronicle->types.items[type].values[sample] == 0 || !silt_dots_mean_genes(world, type, &means))
            means = (silt_genes){NAN, NAN, NAN};
        chronicle->genes[PLOT_SPEED].items[type].values[sample] = (float)means.speed;
        chronicle->genes[PLOT_SIGHT].items[type].values[sample] = (float)means.sight;
        chronicle->genes[PLOT_SIZE].items[type].values[sample] = (float)means.size;
    }
}

static void take_sample(Chronicle *chronicle, const silt_world *world) {
    size_t materials = silt_world_has_sand(world) ? silt_material_count(world) : 0, types = silt_dot_type_count(world);
    for (int gene = 0; gene < PLOTTED_GENES; gene++)
        if (!widen(&chronicle->genes[gene], types)) return;
    if (!widen(&chronicle->materials, materials) || !widen(&chronicle->types, types)) return;
    if (chronicle->count == MOST_SAMPLES) make_room(chronicle, world);
    int sample = chronicle->count++;
    chronicle->ticks[sample] = silt_world_tick(world);
    chronicle->seconds.values[sample] = (float)((double)chronicle->ticks[sample] / SILT_TICKS_PER_SECOND);

    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    put_counts(&chronicle->materials, sample, counts, materials);
    silt_dots_counts(world, counts);
    put_counts(&chronicle->types, sample, counts, types);
    put_genes(chronicle, sample, world);

    double stored = 0, kinetic = 0; /* silt_dots_totals would cost a tick, for the sake of the potential */
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        stored += dot.energy;
        kinetic += dot.mass * (dot.vx * dot.vx + dot.vy * dot.vy) / 2;
    }
    chronicle->stored.values[sample] = (float)stored;
    chronicle->kinetic.values[sample] = (float)kinetic;
}

/* The ticks that a rewind replays are in the totals too, so the tick after one is left out. */
static void time_phases(Chronicle *chronicle, const Session *session) {
    size_t count;
    const silt_phase *phases = silt_world_phases(session->world, &count);
    for (size_t i = 0; i < count && i < MOST_PHASES; i++) {
        double spent = phases[i].seconds - chronicle->phase_totals[i], *mean = &chronicle->phase_seconds[i];
        if (chronicle->generation == session->generation) *mean += (spent - *mean) * (*mean > 0 ? smoothing : 1);
        chronicle->phase_totals[i] = phases[i].seconds;
    }
    chronicle->generation = session->generation;
}

static int samples_up_to(const Chronicle *chronicle, uint64_t tick) {
    int count = chronicle->count;
    while (count && chronicle->ticks[count - 1] > tick) count--;
    return count;
}

void chronicle_note(Chronicle *chronicle, const Session *session) {
    time_phases(chronicle, session);
    uint64_t tick = silt_world_tick(session->world);
    chronicle->count = samples_up_to(chronicle, tick - 1);
    if (!chronicle->count) chronicle->thinnings = 0;
    if (!chronicle->count || tick - chronicle->ticks[chronicle->count - 1] >= gap_of(chronicle, session->world))
        take_sample(chronicle, session->world);
}

int chronicle_past(const Chronicle *chronicle, const silt_world *world) {
    return samples_up_to(chronicle, silt_world_tick(world));
}

size_t chronicle_leaders(const Curves *curves, size_t first, int samples, size_t *leaders, size_t most) {
    float peaks[SILT_MAX_MATERIALS] = {0};
    for (size_t i = first; i < curves->count; i++)
        for (int sample = 0; sample < samples; sample++) peaks[i] = fmaxf(peaks[i], curves->items[i].values[sample]);
    size_t count = 0;
    for (size_t i = first; i < curves->count && count < most; i++) {
        if (peaks[i] == 0) continue;
        size_t higher = 0;
        for (size_t other = first; other < curves->count; other++) higher += peaks[other] > peaks[i];
        if (higher < most) leaders[count++] = i;
    }
    return count;
}

void chronicle_clear(Chronicle *chronicle) {
    free(chronicle->materials.items);
    free(chronicle->types.items);
    for (int gene = 0; gene < PLOTTED_GENES; gene++) free(chronicle->genes[gene].items);
    *chronicle = (Chronicle){0};
}
