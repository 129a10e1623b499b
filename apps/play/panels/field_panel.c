/* The sidebar for the field tool, in either layer: the kind to draw, and the fields that the world has. */
#include <stdio.h>

#include "play/panels/toolbox.h"

static const Choice kinds[SILT_FIELD_KIND_COUNT] = {
    [SILT_FIELD_WIND] = {"Wind", "Blows one way. Drag out a rectangle."},
    [SILT_FIELD_ATTRACTOR] = {"Attractor", "Pulls in or, below 0, pushes out. Drag from its centre."},
    [SILT_FIELD_VORTEX] = {"Vortex", "Whirls clockwise or, below 0, the other way. Drag from its centre."},
    [SILT_FIELD_DRAG] = {"Drag", "Slows what moves. Drag out a rectangle."},
    [SILT_FIELD_MAGNETIC] = {"Magnetic", "Bends the paths of charged dots. Drag out a rectangle."},
};

static const struct {
    double least, most;
} strengths[SILT_FIELD_KIND_COUNT] = {
    [SILT_FIELD_WIND] = {0, 500}, [SILT_FIELD_ATTRACTOR] = {-500, 500}, [SILT_FIELD_VORTEX] = {-500, 500},
    [SILT_FIELD_DRAG] = {0, 10},  [SILT_FIELD_MAGNETIC] = {-20, 20},
};

static const char *unit_of(silt_field_kind kind, bool in_cells) {
    if (kind == SILT_FIELD_DRAG) return "a second";
    if (kind == SILT_FIELD_MAGNETIC) return "";
    return in_cells ? "cells/s²" : "px/s²";
}

static void direction_choice(FieldTool *tool) {
    static const char *const ways[] = {"Right", "Down and right", "Down", "Down and left",
                                       "Left",  "Up and left",    "Up",   "Up and right"};
    const double degrees_apart = 45;
    int way = (int)(tool->wind_angle / degrees_apart);
    toolbox_name("Direction");
    if (ui_combo("way", &way, ways, (int)SDL_arraysize(ways))) tool->wind_angle = way * degrees_apart;
}

static void field_settings(FieldTool *tool) {
    int pressed = toolbox_choices(kinds, (int)field_tool_kind_count(tool), tool->in_cells ? 4 : 3, (int)tool->kind);
    if (pressed >= 0) tool->kind = (silt_field_kind)pressed;
    const silt_field_kind kind = tool->kind;
    ui_text(UI_DIM, kinds[kind].help);
    char format[32];
    snprintf(format, sizeof format, "%%.%df %s", strengths[kind].most < 100, unit_of(kind, tool->in_cells));
    toolbox_slider("Strength", &tool->strengths[kind], strengths[kind].least, strengths[kind].most, false, format);
    if (kind == SILT_FIELD_WIND) direction_choice(tool);
}

static void field_list(FieldTool *tool) {
    size_t count;
    const silt_field *fields = silt_world_fields(tool->session->world, &count);
    int removed = -1;
    if (count) ui_text(UI_HEADING, "In this world");
    for (int i = 0; i < (int)count; i++) {
        const silt_field *field = &fields[i];
        ui_push(i);
        if (ui_button("Remove", 0)) removed = i;
        ui_same_line();
        ui_print(UI_PLAIN, "%s, %.3g %s", kinds[field->kind].name, field->strength,
                 unit_of(field->kind, field->in_cells));
        ui_pop();
    }
    field_tool_remove(tool, removed);
}

void field_panel(Tools *tools) {
    static const Choice layers[] = {{"Acts on sand", "It moves the air, and cells that are off the ground."},
                                    {"Acts on dots", "It moves the dots whose centres are in it."}};
    if (silt_world_has_sand(tools->session->world) && silt_world_has_dots(tools->session->world)) {
        const int pressed = toolbox_choices(layers, 2, 2, tools->field_on_dots);
        if (pressed >= 0) tools->field_on_dots = pressed;
    }
    field_settings(&tools->field);
    field_list(&tools->field);
}
