/* The palette: a search, the groups, their materials, and the facing or channel of the one that is chosen. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "play/panels/toolbox.h"

/* With more buttons, or fewer points of height, the groups would leave no room for the materials. */
enum { MAX_GROUP_BUTTONS = 24, LEAST_HEIGHT_FOR_GROUPS = 280 };

/* The materials that a search has found, with each group together. */
typedef struct Found {
    const silt_world *world;
    silt_material_id ids[SILT_MAX_MATERIALS];
    size_t count;
} Found;

static const char *group_at(const Found *found, size_t index) { return palette_group(found->world, found->ids[index]); }

static size_t end_of_group(const Found *found, size_t first) {
    size_t end = first;
    while (end < found->count && strcmp(group_at(found, end), group_at(found, first)) == 0) end++;
    return end;
}

static Name title_of(const char *group) {
    Name title;
    snprintf(title.text, sizeof title.text, "%s", *group ? group : "Others");
    title.text[0] = (char)SDL_toupper(title.text[0]);
    return title;
}

static void material_chip(SandTools *tools, silt_material_id id, float width) {
    const silt_material *material = silt_material_get(tools->session->world, id);
    char digit[2] = "";
    for (int i = 0; i < PALETTE_DIGITS; i++)
        if (tools->digits[i] == id) digit[0] = (char)('1' + i);
    ui_push(id);
    if (ui_chip(material->name, material->color, *digit ? digit : NULL, id == tools->material, width))
        sand_tools_choose(tools, id);
    if (material->help && *material->help) ui_help(material->help);
    ui_pop();
}

static void chip_rows(SandTools *tools, const silt_material_id *ids, size_t count, int columns) {
    int placed = 0;
    float width = ui_share(columns);
    for (size_t i = 0; i < count; i++) {
        if (ids[i] == SILT_NO_MATERIAL) continue;
        if (placed++ % columns) ui_same_line();
        material_chip(tools, ids[i], width);
    }
}

static bool is_chosen_group(const Toolbox *toolbox, const char *group) {
    return toolbox->shows_one_group && strncmp(group, toolbox->group.text, sizeof toolbox->group.text - 1) == 0;
}

/* Returns where the chosen group begins, or the count if all are shown, as they are in a world that lacks it. */
static size_t group_buttons(Toolbox *toolbox, const Found *found) {
    size_t chosen = found->count;
    if (ui_tag("All", !toolbox->shows_one_group)) toolbox->shows_one_group = false;
    int placed = 1;
    for (size_t first = 0; first < found->count && placed < MAX_GROUP_BUTTONS; first = end_of_group(found, first)) {
        const char *group = group_at(found, first);
        ui_push(placed++);
        if (ui_tag(title_of(group).text, is_chosen_group(toolbox, group))) {
            snprintf(toolbox->group.text, sizeof toolbox->group.text, "%s", group);
            toolbox->shows_one_group = true;
        }
        ui_pop();
        if (is_chosen_group(toolbox, group)) chosen = first;
    }
    toolbox->shows_one_group = chosen < found->count;
    return chosen;
}

static void all_groups(SandTools *tools, const Found *found, bool is_search) {
    if (!found->count) ui_text(UI_DIM, "No material matches that.");
    if (!is_search) {
        ui_push(-1);
        chip_rows(tools, tools->digits, PALETTE_DIGITS, 3);
        ui_pop();
    }
    for (size_t first = 0, end = 0; first < found->count; first = end) {
        const Name title = title_of(group_at(found, first));
        end = end_of_group(found, first);
        if (is_search) ui_text(UI_DIM, title.text);
        if (is_search || ui_section(title.text, true)) chip_rows(tools, found->ids + first, end - first, 2);
    }
}

static void facing_row(SandTools *tools) {
    static const char *const arrows[] = {"→", "↓", "←", "↑"};
    const float width = 34;
    for (int side = 0; side < 4; side++) {
        if (ui_choice_button(arrows[side], tools->aux == side * QUARTER_TURN, width))
            tools->aux = (uint8_t)(side * QUARTER_TURN);
        ui_help("The way that it faces. (T turns it, and X mirrors it)");
        ui_same_line();
    }
    if (tools->aux_use == AUX_SIDE) {
        ui_label(UI_DIM, "Facing", -1);
        return;
    }
    double degrees = facing_degrees(tools->aux);
    if (ui_slider("angle", &degrees, 0, 359, false, "%.0f°")) tools->aux = facing_from_degrees(degrees);
    ui_help("Clockwise from the right. Ctrl+click to type it. (Shift+T turns it a little)");
}

static void number_row(SandTools *tools) {
    const float width = 34;
    const bool is_channel = tools->aux_use == AUX_CHANNEL;
    if (ui_button("−", width) && tools->aux > 0) tools->aux--;
    ui_same_line();
    if (ui_button("+", width) && tools->aux < UINT8_MAX) tools->aux++;
    ui_same_line();
    double value = tools->aux;
    if (ui_slider("aux", &value, 0, UINT8_MAX, false, is_channel ? "Channel %.0f" : "Aux %.0f"))
        tools->aux = (uint8_t)lround(value);
    ui_help(is_channel ? "What goes in comes out at the cells of the same channel."
                       : "The counter that new cells start with. It sets their colour.");
}

/* The aux comes under the list, so that choosing a material moves no button from under the pointer. */
void palette_panel(Toolbox *toolbox) {
    SandTools *tools = &toolbox->sand;
    char *search = toolbox->search.text;
    if (toolbox->wants_search) ui_focus_next();
    toolbox->wants_search = false;
    ui_field("search", "Search materials (Ctrl+F)", search, sizeof toolbox->search.text);
    if (ui_just_entered()) {
        sand_tools_choose(tools, palette_best_match(toolbox->session->world, search));
        *search = 0;
    }
    Found found = {.world = toolbox->session->world};
    found.count = palette_search(found.world, search, found.ids);
    const size_t first =
        *search || ui_height() < LEAST_HEIGHT_FOR_GROUPS ? found.count : group_buttons(toolbox, &found);
    const AuxUse aux_use = tools->aux_use;
    ui_push((int)first); /* each list keeps its own scroll */
    ui_begin_scroll("palette", aux_use == AUX_UNUSED ? -FOOT_HEIGHT : -2 * FOOT_HEIGHT);
    if (first < found.count)
        chip_rows(tools, found.ids + first, end_of_group(&found, first) - first, 2);
    else
        all_groups(tools, &found, *search != 0);
    ui_end_scroll();
    ui_pop();
    if (aux_is_facing(aux_use))
        facing_row(tools);
    else if (aux_use != AUX_UNUSED)
        number_row(tools);
    char label[2 * SILT_MAX_NAME];
    snprintf(label, sizeof label, "Look up or edit %s…", tools->material_name.text);
    if (ui_button(label, -1)) toolbox->page.open = true;
    ui_help("What it reacts with; and edit, copy or export it.");
}
