/* The sidebar for dots: the tools and their settings, the inspector, and the tooltip. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "play/panels/toolbox.h"

const ToolLabel dot_tool_labels[DOT_TOOL_COUNT] = {
    [DOT_ADD] = {"Add", SDLK_A, "Click to add a dot, or drag to throw one. The right button removes. (A)"},
    [DOT_INSPECT] = {"Inspect", SDLK_I, "Click a dot to watch it, or drag from it to throw it. (I)"},
    [DOT_FIELD] = {"Field", SDLK_W, "Drag out a force field. The right button removes one. (W)"},
};

typedef struct Caption {
    char text[256];
} Caption;

static Caption measure(double value, const char *unit) {
    Caption caption;
    snprintf(caption.text, sizeof caption.text, fabs(value) >= 100 && fabs(value) < 1e9 ? "%.0f%s" : "%.3g%s", value,
             unit);
    return caption;
}

/* The names of the bits that are set. */
static Caption name_bits(uint32_t bits, const char *(*name_of)(size_t bit), const char *if_none) {
    Caption caption = {""};
    for (size_t bit = 0; name_of(bit); bit++) {
        size_t used = strlen(caption.text);
        if (bits >> bit & 1)
            snprintf(caption.text + used, sizeof caption.text - used, "%s%s", used ? ", " : "", name_of(bit));
    }
    if (!*caption.text) snprintf(caption.text, sizeof caption.text, "%s", if_none);
    return caption;
}

static const char *state_name(size_t bit) {
    static const char *const names[] = {"fixed",   "hunting",  "fleeing", "eating",    "breeding",
                                        "phasing", "bursting", "growing", "shrinking", "buried"};
    return bit < SDL_arraysize(names) ? names[bit] : NULL;
}

static Caption state_of(const silt_dot *dot) {
    return name_bits(dot->state, state_name, dot->sight > 0 ? "wandering" : "drifting");
}

static void dot_heading(const silt_world *world, const silt_dot *dot) {
    const silt_dot_type *type = silt_dot_type_get(world, dot->type);
    ui_swatch(type->color);
    ui_same_line();
    ui_print(UI_HEADING, "%s %llu", type->name, (unsigned long long)dot->id);
}

void dot_tooltip(const DotTools *tools) {
    size_t index = dot_tools_hovered(tools);
    if (index == SILT_NO_DOT) return;
    silt_dot dot = silt_dot_at(tools->session->world, index);
    ui_begin_tooltip();
    dot_heading(tools->session->world, &dot);
    ui_print(UI_PLAIN, "Mass %s, %s", measure(dot.mass, "").text, state_of(&dot).text);
    if (dot.capacity > 0) ui_print(UI_PLAIN, "Energy %.0f of %.0f", dot.energy, dot.capacity);
    if (dot.life > 0) ui_print(UI_PLAIN, "Life left %s", measure(dot.life, " s").text);
    ui_text(UI_SMALL, tools->tool == DOT_INSPECT ? "Click to inspect" : "Middle button inspects");
    ui_end_tooltip();
}

/* A scene can give a dot genes without heredity. */
static void gene_facts(const silt_world *world, silt_genes genes) {
    bool is_plain = genes.speed == 1 && genes.sight == 1 && genes.size == 1;
    if (is_plain && silt_world_setting(world, "dots.heredity.enabled").value[0] == 0) return;
    ui_fact("Speed gene", measure(genes.speed, " ×").text);
    ui_fact("Sight gene", measure(genes.sight, " ×").text);
    ui_fact("Size gene", measure(genes.size, " ×").text);
}

static void life_span_fact(const silt_dot_type *type) {
    const double *span = type->life_span;
    if (span[1] == 0) return;
    Caption range;
    snprintf(range.text, sizeof range.text, "%g to %g s", span[0], span[1]);
    ui_fact("Life span", span[0] < span[1] ? range.text : measure(span[1], " s").text);
}

static void dot_facts(const silt_world *world, const silt_dot *dot) {
    dot_heading(world, dot);
    if (dot->capacity > 0) {
        silt_color color = silt_dot_type_get(world, dot->type)->color;
        Caption energy;
        snprintf(energy.text, sizeof energy.text, "Energy %.0f of %.0f", dot->energy, dot->capacity);
        ui_meter(dot->energy / dot->capacity, (UiColor){color.r, color.g, color.b, 150}, energy.text);
    }
    ui_fact("State", state_of(dot).text);
    ui_fact("Mass", measure(dot->mass, "").text);
    ui_fact("Density", measure(dot->density, " × water's").text);
    ui_fact("Speed", measure(hypot(dot->vx, dot->vy), " px/s").text);
    if (dot->spin != 0 || dot->angle != 0) {
        ui_fact("Spin", measure(dot->spin, " rad/s").text);
        ui_fact("Angle", measure(dot->angle, " rad").text);
    }
    ui_fact("Age", measure(dot->age, " s").text);
    if (dot->charge != 0) ui_fact("Charge", measure(dot->charge, "").text);
    life_span_fact(silt_dot_type_get(world, dot->type));
    if (dot->life > 0) ui_fact("Life left", measure(dot->life, " s").text);
    gene_facts(world, dot->genes);
    ui_print(UI_DIM, "Abilities: %s", name_bits(dot->abilities, silt_ability_name, "none").text);
}

static void inspector(Toolbox *toolbox) {
    DotTools *tools = &toolbox->dots;
    size_t index = dot_tools_selected(tools);
    if (index == SILT_NO_DOT) {
        ui_text(UI_DIM, tools->has_selection ? "That dot is gone." : "Click a dot to watch it here.");
        return;
    }
    silt_dot dot = silt_dot_at(toolbox->session->world, index);
    dot_facts(toolbox->session->world, &dot);
    ui_switch("Follow with the view", &toolbox->follows);
    float width = ui_share(2);
    if (ui_button("Deselect", width)) tools->has_selection = false;
    ui_same_line();
    if (ui_button("Remove", width)) dot_tools_remove_dot(tools, index);
}

static void density_slider(DotTools *tools) {
    toolbox_slider("Density", &tools->density, 0, 4, false, tools->density > 0 ? "%.2f" : "As its mass suits");
    ui_help("Water has 1. Where the world has a pull, a dot that is less dense floats. It sets the radius.");
}

static void new_dot_settings(DotTools *tools) {
    const silt_world *world = tools->session->world;
    float width = ui_share(2);
    for (uint32_t i = 0; i < silt_dot_type_count(world); i++) {
        const silt_dot_type *type = silt_dot_type_get(world, i);
        const char digit[] = {(char)('1' + i), 0};
        if (i % 2) ui_same_line();
        ui_push((int)i);
        if (ui_chip(type->name, type->color, i < PALETTE_DIGITS ? digit : NULL, i == tools->type, width))
            tools->type = i;
        if (type->help && *type->help) ui_help(type->help);
        ui_pop();
    }
    toolbox_slider("Mass", &tools->mass, fmax(tools->masses[0] / 10, SILT_MIN_MASS),
                   fmin(tools->masses[1] * 1000, SILT_MAX_MASS), true, "%.3g");
    if (silt_world_has_sand(world)) density_slider(tools);
    toolbox_slider("Charge", &tools->charge, -10, 10, false, "%.1f");
    ui_switch("Fixed in place", &tools->is_static);
    ui_help("It never moves, but it pulls, and others bounce off it.");
}

void dot_panel(Toolbox *toolbox) {
    DotTools *tools = &toolbox->dots;
    int pressed = toolbox_tool_buttons(dot_tool_labels, DOT_TOOL_COUNT, DOT_TOOL_COUNT, (int)tools->tool);
    if (pressed >= 0) tools->tool = (DotTool)pressed;
    ui_rule();
    ui_begin_scroll("dot tools", 0);
    if (tools->tool == DOT_INSPECT || dot_tools_selected(tools) != SILT_NO_DOT) {
        ui_push(-1);
        inspector(toolbox);
        ui_pop();
        if (tools->tool != DOT_INSPECT) ui_rule();
    }
    if (tools->tool == DOT_ADD) {
        ui_text(UI_DIM, "Click to add a dot, or drag to throw one.");
        new_dot_settings(tools);
    } else if (tools->tool == DOT_FIELD) {
        field_panel(&toolbox->field);
    }
    ui_end_scroll();
}
