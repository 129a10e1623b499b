/* The sidebar's plots, and where the time goes. */
#include <math.h>
#include <stdio.h>

#include "play/workspace/state.h"

enum { MAX_CURVES = 8 };
static const float plot_height = 170;
static const float small_plot_height = 120;

static bool is_blank(const Curve *curve, int samples) {
    while (samples && isnan(curve->values[samples - 1])) samples--;
    return !samples;
}

/* The curves of the most numerous types. */
static void plot_by_type(const TimeSeries *series, const Curves *curves, const silt_world *world, int samples) {
    size_t highest[MAX_CURVES];
    size_t count = time_series_highest(&series->types, 0, samples, highest, MAX_CURVES);
    for (size_t i = 0; i < count; i++) {
        const silt_dot_type *type = silt_dot_type_get(world, (uint32_t)highest[i]);
        const Curve *curve = &curves->items[highest[i]];
        if (type && !is_blank(curve, samples))
            ui_plot_line(type->name, type->color, series->seconds.values, curve->values, samples);
    }
}

static void plot_populations(const TimeSeries *series, const silt_world *world, int samples) {
    if (!ui_section("Populations", true) || !ui_begin_plot("populations", plot_height)) return;
    plot_by_type(series, &series->types, world, samples);
    ui_end_plot();
}

static void plot_genes(const TimeSeries *series, const silt_world *world, int samples) {
    static const char *const names[PLOTTED_GENES] = {"Mean speed", "Mean sight", "Mean size"};
    if (silt_world_setting(world, "dots.heredity.enabled").value[0] == 0 || !ui_section("Genes", true)) return;
    for (int gene = 0; gene < PLOTTED_GENES; gene++) {
        ui_text(UI_DIM, names[gene]);
        if (!ui_begin_plot(names[gene], small_plot_height)) continue;
        plot_by_type(series, &series->genes[gene], world, samples);
        ui_end_plot();
    }
}

/* The two differ by orders of magnitude, so each has a plot of its own. */
static void plot_energy(const TimeSeries *series, const silt_world *world, int samples) {
    if (!ui_section("Energy", true)) return;
    if (silt_world_setting(world, "dots.ecosystem").value[0] > 0 && ui_begin_plot("stored", small_plot_height)) {
        ui_plot_line("stored", (silt_color){126, 211, 140}, series->seconds.values, series->stored.values, samples);
        ui_end_plot();
    }
    if (!ui_begin_plot("kinetic", small_plot_height)) return;
    ui_plot_line("kinetic", (silt_color){240, 180, 90}, series->seconds.values, series->kinetic.values, samples);
    ui_end_plot();
}

static void plot_materials(const TimeSeries *series, const silt_world *world, int samples) {
    if (!ui_section("Materials", true) || !ui_begin_plot("materials", plot_height * 1.3F)) return;
    size_t highest[MAX_CURVES];
    size_t count = time_series_highest(&series->materials, SILT_EMPTY + 1, samples, highest, MAX_CURVES);
    for (size_t i = 0; i < count; i++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)highest[i]);
        if (material)
            ui_plot_line(material->name, material->color, series->seconds.values,
                         series->materials.items[highest[i]].values, samples);
    }
    ui_end_plot();
}

static void show_speed(const TimeSeries *series, const Session *session) {
    if (!ui_section("Speed", true)) return;
    size_t count;
    const silt_phase *phases = silt_world_phases(session->world, &count);
    if (count > MAX_PHASES) count = MAX_PHASES;
    double total = 0;
    for (size_t i = 0; i < count; i++) total += series->phase_seconds[i];
    char text[96];
    snprintf(text, sizeof text, "%.0f", session->paused ? 0 : session->ticks_per_second);
    ui_fact("Ticks a second", text);
    snprintf(text, sizeof text, "%.3f ms", total * 1000);
    ui_fact("Work in a tick", text);
    for (size_t i = 0; total > 0 && i < count; i++) {
        if (phases[i].seconds == 0) continue;
        snprintf(text, sizeof text, "%s  %.3f ms", phases[i].name, series->phase_seconds[i] * 1000);
        ui_meter(fmin(1, series->phase_seconds[i] / total), (UiColor){74, 112, 160, 255}, text);
    }
}

void workspace_plots_panel(Workspace *workspace) {
    const silt_world *world = workspace->session->world;
    int samples = time_series_past_count(&workspace->series, world);
    ui_text(UI_SMALL, samples < 2 ? "The plots fill as the world runs." : "Against the world's time, in seconds.");
    if (silt_world_has_dots(world)) {
        plot_populations(&workspace->series, world, samples);
        plot_genes(&workspace->series, world, samples);
        plot_energy(&workspace->series, world, samples);
    }
    if (silt_world_has_sand(world)) plot_materials(&workspace->series, world, samples);
    show_speed(&workspace->series, workspace->session);
}
