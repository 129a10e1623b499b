/* Which quantities a plot records, and how it keeps any number of readings in a fixed amount of memory. */
#include <assert.h>
#include <math.h>
#include <stdio.h>

#include "core/memory.h"
#include "render/plot/plot.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/sand.h"
#include "world/queries/census.h"

static const struct {
    const char *name;
    silt_color color;
} totals[] = {{"mass", {0xb8, 0xc0, 0xd0}},
              {"energy", {0x7c, 0xd9, 0x92}},
              {"kinetic", {0xff, 0xb4, 0x54}},
              {"potential", {0x6c, 0xb6, 0xff}},
              {"momentum_x", {0xf2, 0x8f, 0xad}},
              {"momentum_y", {0xc7, 0x9b, 0xf2}},
              {"angular_momentum", {0x5e, 0xd4, 0xd0}}};

static const silt_color dots_color = {0xe8, 0xec, 0xf4}, probe_color = {0xff, 0x7a, 0x59};
static const silt_color flying_color = {0x9f, 0xd8, 0xff}, blasts_color = {0xff, 0xc2, 0x4b};

enum { SAND_TOTALS = 2 };

static size_t counted_materials(const silt_world *world) {
    return silt_world_has_sand(world) ? silt_material_count(world) - 1 : 0;
}

static Curve *add_curve(silt_plot *plot, const char *name, const char *unit, silt_color color, bool is_count) {
    Curve *curve = &plot->curves[plot->curve_count++];
    snprintf(curve->name, sizeof curve->name, "%s", name);
    curve->unit = unit;
    curve->color = color;
    curve->is_count = is_count;
    return curve;
}

static void add_dot_curves(silt_plot *plot, const silt_world *world) {
    add_curve(plot, "dots", "", dots_color, true);
    for (uint32_t id = 0; id < silt_dot_type_count(world); id++)
        add_curve(plot, silt_dot_type_get(world, id)->name, " dots", silt_dot_type_get(world, id)->color, true);
    for (size_t i = 0; i < LENGTH(totals); i++) add_curve(plot, totals[i].name, "", totals[i].color, false);
}

static void add_census_curves(silt_plot *plot, const silt_world *world) {
    for (size_t figure = 0; figure < CENSUS_FIGURES; figure++)
        for (uint32_t id = 0; id < silt_dot_type_count(world); id++) {
            const silt_dot_type *type = silt_dot_type_get(world, id);
            Curve *curve = add_curve(plot, type->name, "", type->color, false);
            snprintf(curve->chart, sizeof curve->chart, figure < GENE_COUNT ? "mean %s gene" : "share that can %s",
                     census_figure_name(figure));
        }
}

silt_plot *silt_plot_create(const silt_world *world, const silt_allocator *allocator, silt_error *error) {
    assert(world);
    const silt_allocator source = allocator ? *allocator : (silt_allocator){0};
    silt_plot *plot = memory_get(&source, 1, sizeof *plot, "a plot", error);
    if (!plot) return NULL;
    plot->allocator = source;
    plot->seed = silt_world_seed(world);
    plot->readings_per_bucket = 1;
    size_t probe_count;
    const silt_probe *probes = silt_world_probes(world, &probe_count);
    size_t most =
        counted_materials(world) + 1 + silt_dot_type_count(world) + LENGTH(totals) + probe_count + SAND_TOTALS;
    plot->follows_genes = census_is_wanted(world);
    if (plot->follows_genes) most += CENSUS_FIGURES * silt_dot_type_count(world);
    plot->curves = memory_get(&source, most, sizeof *plot->curves, "a plot", error);
    if (!plot->curves) {
        silt_plot_destroy(plot);
        return NULL;
    }
    for (size_t id = 1; id <= counted_materials(world); id++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)id);
        add_curve(plot, material->name, " cells", material->color, true);
    }
    plot->material_curves = plot->curve_count;
    if (silt_world_has_dots(world)) add_dot_curves(plot, world);
    for (size_t i = 0; i < probe_count; i++) add_curve(plot, probes[i].name, " °C", probe_color, false);
    if (silt_world_has_sand(world)) {
        add_curve(plot, "flying", " cells", flying_color, true);
        add_curve(plot, "blasts", "", blasts_color, true);
    }
    if (plot->follows_genes) add_census_curves(plot, world);
    return plot;
}

void silt_plot_destroy(silt_plot *plot) {
    if (!plot) return;
    const silt_allocator allocator = plot->allocator;
    memory_release(&allocator, plot->pixels);
    memory_release(&allocator, plot->curves);
    memory_release(&allocator, plot);
}

static Bucket join(Bucket early, Bucket late) {
    return (Bucket){fmin(early.low, late.low), fmax(early.high, late.high), late.last};
}

static void halve(silt_plot *plot) {
    for (Curve *curve = plot->curves; curve < plot->curves + plot->curve_count; curve++)
        for (size_t i = 0; i < PLOT_BUCKETS / 2; i++)
            curve->buckets[i] = join(curve->buckets[2 * i], curve->buckets[2 * i + 1]);
    for (size_t i = 0; i < PLOT_BUCKETS / 2; i++) plot->last_ticks[i] = plot->last_ticks[2 * i + 1];
    plot->readings_per_bucket *= 2;
}

static void record(const silt_plot *plot, Curve *curve, double value) {
    Bucket *bucket = &curve->buckets[plot->bucket_count - 1];
    Bucket reading = {value, value, value};
    if (!isfinite(value)) reading = (Bucket){NAN, NAN, NAN};
    *bucket = plot->readings % plot->readings_per_bucket ? join(*bucket, reading) : reading;
}

/* Returns the curve after its last. */
static Curve *record_census(const silt_plot *plot, Curve *curve, const silt_world *world) {
    Census census;
    census_take(world, &census);
    for (size_t figure = 0; figure < CENSUS_FIGURES; figure++)
        for (size_t id = 0; id < silt_dot_type_count(world); id++) record(plot, curve++, census.types[id][figure]);
    return curve;
}

bool silt_plot_add(silt_plot *plot, const silt_world *world, silt_error *error) {
    assert(plot && world);
    silt_dot_totals sum = {0};
    if (silt_world_has_dots(world) && !silt_dots_totals(world, &sum, error)) return false;
    if (!plot->readings) plot->first_tick = silt_world_tick(world);
    if (plot->readings == plot->readings_per_bucket * PLOT_BUCKETS) halve(plot);
    plot->bucket_count = (size_t)(plot->readings / plot->readings_per_bucket) + 1;
    plot->last_ticks[plot->bucket_count - 1] = silt_world_tick(world);

    Curve *curve = plot->curves;
    if (silt_world_has_sand(world)) {
        uint64_t cells[SILT_MAX_MATERIALS] = {0};
        silt_sand_counts(world, cells);
        for (size_t id = 1; id <= plot->material_curves; id++) record(plot, curve++, (double)cells[id]);
    }
    if (silt_world_has_dots(world)) {
        uint64_t dots[SILT_MAX_DOT_TYPES];
        silt_dots_counts(world, dots);
        record(plot, curve++, (double)silt_dot_count(world));
        for (size_t id = 0; id < silt_dot_type_count(world); id++) record(plot, curve++, (double)dots[id]);
        const double values[LENGTH(totals)] = {sum.mass,        sum.energy,      sum.kinetic,         sum.potential,
                                               sum.momentum[0], sum.momentum[1], sum.angular_momentum};
        for (size_t i = 0; i < LENGTH(values); i++) record(plot, curve++, values[i]);
    }
    size_t count;
    const silt_probe *probes = silt_world_probes(world, &count);
    for (size_t i = 0; i < count; i++)
        record(plot, curve++, silt_sand_cell(world, probes[i].x, probes[i].y).temperature);
    if (silt_world_has_sand(world)) {
        record(plot, curve++, (double)silt_sand_flying_count(world));
        record(plot, curve++, (double)silt_world_event_total(world, SILT_EVENT_BLAST));
    }
    if (plot->follows_genes) curve = record_census(plot, curve, world);
    assert(curve == plot->curves + plot->curve_count);
    plot->readings++;
    return true;
}
