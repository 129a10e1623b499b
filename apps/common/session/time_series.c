#include "common/session/time_series.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_INTERVAL = 5, MAX_DECIMATED_INTERVAL = 80, CELLS_COUNTED_A_TICK = 100000 };
static const double smoothing = 0.05;

static uint64_t sample_interval(const TimeSeries *series, const silt_world *world) {
    silt_rect grid = silt_sand_bounds(world);
    return (MIN_INTERVAL + (uint64_t)grid.width * (uint64_t)grid.height / CELLS_COUNTED_A_TICK) << series->decimations;
}

static bool widen(Curves *curves, size_t count) {
    if (count <= curves->count) return true;
    Curve *items = realloc(curves->items, count * sizeof *items);
    if (!items) return false;
    memset(items + curves->count, 0, (count - curves->count) * sizeof *items);
    *curves = (Curves){items, count};
    return true;
}

static void copy_sample(TimeSeries *series, int to, int from) {
    series->ticks[to] = series->ticks[from];
    const Curves all[] = {
        series->materials,        series->types,         series->genes[PLOT_SPEED], series->genes[PLOT_SIGHT],
        series->genes[PLOT_SIZE], {&series->seconds, 1}, {&series->stored, 1},      {&series->kinetic, 1}};
    for (size_t group = 0; group < sizeof all / sizeof *all; group++)
        for (size_t i = 0; i < all[group].count; i++) all[group].items[i].values[to] = all[group].items[i].values[from];
}

/* Drops every other sample until the interval is at its widest, and from then on drops the oldest. */
static void make_room(TimeSeries *series, const silt_world *world) {
    bool decimates = sample_interval(series, world) < MAX_DECIMATED_INTERVAL;
    if (decimates) series->decimations++;
    series->count = decimates ? MAX_SAMPLES / 2 : MAX_SAMPLES - 1;
    for (int i = 0; i < series->count; i++) copy_sample(series, i, decimates ? 2 * i : i + 1);
}

static void put_counts(Curves *curves, int sample, const uint64_t *counts, size_t count) {
    for (size_t i = 0; i < curves->count; i++) curves->items[i].values[sample] = i < count ? (float)counts[i] : 0;
}

static void put_genes(TimeSeries *series, int sample, const silt_world *world) {
    for (uint32_t type = 0; type < series->types.count; type++) {
        silt_genes means;
        if (series->types.items[type].values[sample] == 0 || !silt_dots_mean_genes(world, type, &means))
            means = (silt_genes){NAN, NAN, NAN};
        series->genes[PLOT_SPEED].items[type].values[sample] = (float)means.speed;
        series->genes[PLOT_SIGHT].items[type].values[sample] = (float)means.sight;
        series->genes[PLOT_SIZE].items[type].values[sample] = (float)means.size;
    }
}

static void take_sample(TimeSeries *series, const silt_world *world) {
    size_t materials = silt_world_has_sand(world) ? silt_material_count(world) : 0;
    size_t types = silt_dot_type_count(world);
    for (int gene = 0; gene < PLOTTED_GENES; gene++)
        if (!widen(&series->genes[gene], types)) return;
    if (!widen(&series->materials, materials) || !widen(&series->types, types)) return;
    if (series->count == MAX_SAMPLES) make_room(series, world);
    int sample = series->count++;
    series->ticks[sample] = silt_world_tick(world);
    series->seconds.values[sample] = (float)((double)series->ticks[sample] / SILT_TICKS_PER_SECOND);

    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    put_counts(&series->materials, sample, counts, materials);
    silt_dots_counts(world, counts);
    put_counts(&series->types, sample, counts, types);
    put_genes(series, sample, world);

    double stored = 0;  /* silt_dots_totals also sums the potential, which is as slow as a tick */
    double kinetic = 0; /* silt_dots_totals would cost a tick, for the sake of the potential */
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        stored += dot.energy;
        const double rim_speed = dot.spin * dot.radius;
        kinetic += dot.mass * (dot.vx * dot.vx + dot.vy * dot.vy + rim_speed * rim_speed / 2) / 2;
    }
    series->stored.values[sample] = (float)stored;
    series->kinetic.values[sample] = (float)kinetic;
}

/* The ticks that a rewind replays are in the totals too, so the tick after one is left out. */
static void time_phases(TimeSeries *series, const Session *session) {
    size_t count;
    const silt_phase *phases = silt_world_phases(session->world, &count);
    for (size_t i = 0; i < count && i < MAX_PHASES; i++) {
        double spent = phases[i].seconds - series->phase_totals[i];
        double *mean = &series->phase_seconds[i];
        if (series->generation == session->generation) *mean += (spent - *mean) * (*mean > 0 ? smoothing : 1);
        series->phase_totals[i] = phases[i].seconds;
    }
    series->generation = session->generation;
}

static int samples_up_to(const TimeSeries *series, uint64_t tick) {
    int count = series->count;
    while (count && series->ticks[count - 1] > tick) count--;
    return count;
}

void time_series_record(TimeSeries *series, const Session *session) {
    time_phases(series, session);
    uint64_t tick = silt_world_tick(session->world);
    series->count = samples_up_to(series, tick - 1);
    if (!series->count) series->decimations = 0;
    if (!series->count || tick - series->ticks[series->count - 1] >= sample_interval(series, session->world))
        take_sample(series, session->world);
}

int time_series_past_count(const TimeSeries *series, const silt_world *world) {
    return samples_up_to(series, silt_world_tick(world));
}

size_t time_series_highest(const Curves *curves, size_t first, int samples, size_t *highest, size_t most) {
    float peaks[SILT_MAX_MATERIALS] = {0};
    for (size_t i = first; i < curves->count; i++)
        for (int sample = 0; sample < samples; sample++) peaks[i] = fmaxf(peaks[i], curves->items[i].values[sample]);
    size_t count = 0;
    for (size_t i = first; i < curves->count && count < most; i++) {
        if (peaks[i] == 0) continue;
        size_t higher = 0;
        for (size_t other = first; other < curves->count; other++) higher += peaks[other] > peaks[i];
        if (higher < most) highest[count++] = i;
    }
    return count;
}

void time_series_clear(TimeSeries *series) {
    free(series->materials.items);
    free(series->types.items);
    for (int gene = 0; gene < PLOTTED_GENES; gene++) free(series->genes[gene].items);
    *series = (TimeSeries){0};
}
