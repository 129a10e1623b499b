/* The sidebar's plots, and where the time goes. */
#include <math.h>
#include <stdio.h>

#include "play/panels/desk.h"

enum { MOST_CURVES = 8 };
static const float plot_height = 170, small_plot_height = 120;

static bool is_blank(const Curve *curve, int samples) {
    while (samples && isnan(curve->values[samples - 1])) samples--;
    return !samples;
}

/* The curves of the most numerous types. */
static void plot_by_type(const Chronicle *chronicle, const Curves *curves, const silt_world *world, int samples) {
    size_t leaders[MOST_CURVES], count = chronicle_leaders(&chronicle->types, 0, samples, leaders, MOST_CURVES);
    for (size_t i = 0; i < count; i++) {
        const silt_dot_type *type = silt_dot_type_get(world, (uint32_t)leaders[i]);
        const Curve *curve = &curves->items[leaders[i]];
        if (type && !is_blank(curve, samples))
            ui_plot_line(type->name, type->color, chronicle->seconds.values, curve->values, samples);
    }
}

static void plot_populations(const Chronicle *chronicle, const silt_world *world, int samples) {
    if (!ui_section("Populations", true) || !ui_begin_plot("populations", plot_height)) return;
    plot_by_type(chronicle, &chronicle->types, world, samples);
    ui_end_plot();
}

static void plot_genes(const Chronicle *chronicle, const silt_world *world, int samples) {
    static const char *const names[PLOTTED_GENES] = {"Mean speed", "Mean sight", "Mean size"};
    if (silt_world_setting(world, "dots.heredity.enabled").value[0] == 0 || !ui_section("Genes", true)) return;
    for (int gene = 0; gene < PLOTTED_GENES; gene++) {
        ui_text(UI_DIM, names[gene]);
        if (!ui_begin_plot(names[gene], small_plot_height)) continue;
        plot_by_type(chronicle, &chronicle->genes[gene], world, samples);
        ui_end_plot();
    }
}

/* The two differ by orders of magnitude, so each has a plot of its own. */
static void plot_energy(const Chronicle *chronicle, const silt_world *world, int samples) {
    if (!ui_section("Energy", true)) return;
    if (silt_world_setting(world, "dots.ecosystem").value[0] > 0 && ui_begin_plot("stored", small_plot_height)) {
        ui_plot_line("stored", (silt_color){126, 211, 140}, chronicle->seconds.values, chronicle->stored.values,
                     samples);
        ui_end_plot();
    }
    if (!ui_begin_plot("kinetic", small_plot_height)) return;
    ui_plot_line("kinetic", (silt_color){240, 180, 90}, chronicle->seconds.values, chronicle->kinetic.values, samples);
    ui_end_plot();
}

static void plot_materials(const Chronicle *chronicle, const silt_world *world, int samples) {
    if (!ui_section("Materials", true) || !ui_begin_plot("materials", plot_height * 1.3F)) return;
    size_t leaders[MOST_CURVES];
    size_t count = chronicle_leaders(&chronicle->materials, SILT_EMPTY + 1, samples, leaders, MOST_CURVES);
    for (size_t i = 0; i < count; i++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)leaders[i]);
        if (material)
            ui_plot_line(material->name, material->color, chronicle->seconds.values,
                         chronicle->materials.items[leaders[i]].values, samples);
    }
    ui_end_plot();
}

static void show_speed(const Chronicle *chronicle, const Session *session) {
    if (!ui_section("Speed", true)) return;
    size_t count;
    const silt_phase *phases = silt_world_phases(session->world, &count);
    if (count > MOST_PHASES) count = MOST_PHASES;
    double total = 0;
    for (size_t i = 0; i < count; i++) total += chronicle->phase_seconds[i];
    char text[96];
    snprintf(text, sizeof text, "%.0f", session->paused ? 0 : session->ticks_per_second);
    ui_fact("Ticks a second", text);
    snprintf(text, sizeof text, "%.3f ms", total * 1000);
    ui_fact("Work in a tick", text);
    for (size_t i = 0; total > 0 && i < count; i++) {
        if (phases[i].seconds == 0) continue;
        snprintf(text, sizeof text, "%s  %.3f ms", phases[i].name, chronicle->phase_seconds[i] * 1000);
        ui_meter(fmin(1, chronicle->phase_seconds[i] / total), (UiColor){74, 112, 160, 255}, text);
    }
}

void desk_plots_panel(Desk *desk) {
    const silt_world *world = desk->session->world;
    int samples = chronicle_past(&desk->chronicle, world);
    ui_text(UI_SMALL, samples < 2 ? "The plots fill as the world runs." : "Against the world's time, in seconds.");
    if (silt_world_has_dots(world)) {
        plot_populations(&desk->chronicle, world, samples);
        plot_genes(&desk->chronicle, world, samples);
        plot_energy(&desk->chronicle, world, samples);
    }
    if (silt_world_has_sand(world)) plot_materials(&desk->chronicle, world, samples);
    show_speed(&desk->chronicle, desk->session);
}
