/* The inspector of a dot or a creature, and its tooltip. */
#include <math.h>
#include <stdio.h>

#include "common/challenge.h"
#include "common/tools/dots/inspector.h"
#include "play/panels/toolbox.h"

static void dot_heading(const silt_world *world, const silt_dot *dot) {
    const silt_dot_type *type = silt_dot_type_get(world, dot->type);
    const ItemKind kind = dot->state & SILT_DOT_CREATURE ? ITEM_CREATURE : ITEM_DISC;
    Sprite sprite;
    palette_swatch(&(PaletteItem){kind, .color = type->color, .type = type}, &sprite);
    ui_sprite(&sprite, 36, 28);
    ui_same_line();
    ui_print(UI_HEADING, "%s %llu", type->name, (unsigned long long)dot->id);
}

void dot_tooltip(const Tools *tools) {
    const size_t index = dot_tools_hovered(&tools->dots);
    if (index == SILT_NO_DOT) return;
    const silt_dot dot = silt_dot_at(tools->session->world, index);
    ui_begin_tooltip();
    dot_heading(tools->session->world, &dot);
    if (dot.state & SILT_DOT_CREATURE)
        ui_text(UI_PLAIN, inspector_state(tools->session->world, &dot).text);
    else
        ui_print(UI_PLAIN, "Mass %s, %s", inspector_measure(dot.mass, "").text,
                 inspector_state(tools->session->world, &dot).text);
    if (dot.capacity > 0) ui_print(UI_PLAIN, "Energy %.0f%%", 100 * dot.energy / dot.capacity);
    if (dot.life > 0) ui_print(UI_PLAIN, "Life left %s", inspector_measure(dot.life, "s").text);
    if (tools_throw_discs(tools)) ui_text(UI_SMALL, "Middle button inspects");
    ui_end_tooltip();
}

/* Each of these changes the copy, and returns whether it did. */
static bool edit_field(const InspectorField *field, silt_dot *dot) {
    double value = inspector_get(field, dot);
    if (field->most == 0) {
        ui_fact(field->name, inspector_measure(value, field->unit).text);
        return false;
    }
    double least, most;
    inspector_range(field, dot, &least, &most);
    char format[32];
    snprintf(format, sizeof format, "%%.%df %s", fabs(value) < 10 ? 2 : 0, field->unit);
    if (!toolbox_slider(field->name, &value, least, most, field->logarithmic, format)) return false;
    inspector_set(field, dot, value);
    return true;
}

static bool edit_type(const silt_world *world, silt_dot *dot) {
    const char *names[SILT_MAX_DOT_TYPES];
    const int count = (int)silt_dot_type_count(world);
    for (int i = 0; i < count; i++) names[i] = silt_dot_type_get(world, (uint32_t)i)->name;
    int choice = (int)dot->type;
    toolbox_name("Type");
    if (!ui_combo("type", &choice, names, count)) return false;
    dot->type = (uint32_t)choice;
    return true;
}

static bool edit_switches(silt_dot *dot) {
    bool is_static = dot->state & SILT_DOT_STATIC;
    bool changed = ui_switch("Fixed in place", &is_static);
    if (changed) dot->state ^= SILT_DOT_STATIC;
    if (dot->sight == 0) return changed;
    ui_text(UI_DIM, "Abilities");
    for (size_t bit = 0; silt_ability_name(bit); bit++) {
        if (!ui_tag(silt_ability_name(bit), dot->abilities >> bit & 1)) continue;
        dot->abilities ^= 1U << bit;
        changed = true;
    }
    return changed;
}

static void editor(Toolbox *toolbox, silt_dot dot) {
    const silt_world *world = toolbox->session->world;
    bool changed = false;
    const InspectorField *field = inspector_fields;
    for (; field->most == 0; field++)
        if (inspector_applies(field, world, &dot)) edit_field(field, &dot);
    changed |= edit_type(world, &dot);
    for (; field->name; field++)
        if (inspector_applies(field, world, &dot)) changed |= edit_field(field, &dot);
    if (!(dot.state & SILT_DOT_CREATURE)) changed |= edit_switches(&dot);
    if (changed && !toolbox->edits_dot) session_begin_action(toolbox->session);
    if (changed) inspector_apply(toolbox->session, &dot);
    toolbox->edits_dot = (toolbox->edits_dot || changed) && SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK;
}

void inspector_panel(Toolbox *toolbox) {
    Tools *tools = toolbox->tools;
    const size_t index = dot_tools_selected(&tools->dots);
    if (index == SILT_NO_DOT) {
        ui_text(UI_DIM, tools->dots.has_selection ? "That one is gone." : tool_table[TOOL_INSPECT].help);
        return;
    }
    const silt_dot dot = silt_dot_at(tools->session->world, index);
    const bool may_edit = challenge_allows_tool(tools->session->world, SILT_TOOL_DOTS);
    dot_heading(tools->session->world, &dot);
    const float width = ui_share(3);
    if (ui_choice_button("Follow", tools->follows, width)) tools->follows = !tools->follows;
    ui_help("The view stays on it. (F)");
    ui_same_line();
    const bool clones = toolbox_action("Clone", "Puts another just like it at its side.", may_edit, width);
    ui_same_line();
    const bool removes = toolbox_action("Remove", "Delete", may_edit, width);
    ui_begin_scroll("fields", 0);
    ui_fact("State", inspector_state(tools->session->world, &dot).text);
    ui_begin_disabled(!may_edit);
    editor(toolbox, dot);
    ui_end_disabled();
    ui_end_scroll();
    if (clones) inspector_clone(tools->session, &dot);
    if (removes) dot_tools_remove_dot(&tools->dots, dot_tools_selected(&tools->dots));
}
