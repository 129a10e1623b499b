/* The palette: a search, the tabs, their items, and the settings of the one that is chosen. */
#include <math.h>
#include <stdio.h>

#include "common/challenge.h"
#include "play/panels/toolbox.h"

enum { COLUMNS = 4, TILE_GAP = 4, TIP_HEIGHT = 48 };

/* With fewer points of height, the tabs would leave no room for the items, and are a menu. */
enum { LEAST_HEIGHT_FOR_TABS = 280 };

/* What is left of a challenge's supply, or else the key that chooses it. */
static Name corner_of(const Tools *tools, const PaletteItem *item) {
    Name corner = {""};
    const int left =
        item->material ? challenge_cells_left(tools->session->world, (silt_material_id)item->id) : CHALLENGE_UNLIMITED;
    for (int i = 0; i < PALETTE_DIGITS; i++)
        if (tools->palette.digits[i] == item) corner.text[0] = (char)('1' + i);
    if (left != CHALLENGE_UNLIMITED) snprintf(corner.text, sizeof corner.text, "×%d", left);
    return corner;
}

static void item_tiles(Toolbox *toolbox, const PaletteItem *const *items, size_t count) {
    Tools *tools = toolbox->tools;
    const PaletteItem *chosen = tool_has(tools_current(tools), TOOL_PAINTS) ? tools_chosen(tools) : NULL;
    const float width = floorf((ui_width() - (COLUMNS - 1) * TILE_GAP) / COLUMNS);
    const float height = toolbox->is_roomy ? 56 : 48;
    ui_begin_gaps(TILE_GAP);
    for (size_t i = 0; i < count; i++) {
        Sprite sprite;
        palette_swatch(items[i], &sprite);
        const Name corner = corner_of(tools, items[i]);
        if (i % COLUMNS) ui_same_line();
        if (ui_tile(&(UiTile){&sprite, items[i]->name, corner.text, .is_chosen = items[i] == chosen}, width, height))
            tools_choose(tools, items[i]);
        char help[STATUS_BYTES];
        SDL_snprintf(help, sizeof help, "%s%s%s", items[i]->name, *items[i]->help ? ": " : "", items[i]->help);
        ui_help(help);
    }
    ui_end_gaps();
}

/* It ends any search. With -1, the tab stays. */
static void open_tab(Toolbox *toolbox, int tab) {
    if (tab >= 0) snprintf(toolbox->tab.text, sizeof toolbox->tab.text, "%s", toolbox->tools->palette.tabs[tab].title);
    toolbox->search.text[0] = 0;
}

/* Returns the tab that is open. */
static int tab_row(Toolbox *toolbox, bool as_menu) {
    const Palette *palette = &toolbox->tools->palette;
    int open = palette_tab_titled(palette, toolbox->tab.text);
    const bool is_search = *toolbox->search.text;
    bool pressed = false;
    const char *titles[PALETTE_MAX_TABS];
    for (int i = 0; i < palette->tab_count; i++) titles[i] = palette->tabs[i].title;
    if (as_menu) pressed = ui_combo("tab", &open, titles, palette->tab_count);
    for (int i = 0; !as_menu && i < palette->tab_count; i++)
        if (ui_swatch_tab(titles[i], palette->tabs[i].color, i == open && !is_search)) {
            open = i;
            pressed = true;
        }
    if (pressed) open_tab(toolbox, open);
    return open;
}

static void search_field(Toolbox *toolbox, float width) {
    char *search = toolbox->search.text;
    if (toolbox->wants_search) ui_focus_next();
    ui_next_width(width);
    ui_field("search", "Search (Ctrl+F)", search, sizeof toolbox->search.text);
    toolbox->wants_search = false;
    if (!ui_just_entered()) return;
    const PaletteItem *found[PALETTE_MAX_ITEMS];
    if (!palette_search(&toolbox->tools->palette, search, found)) {
        toolbox->wants_search = *search; /* to be put right, with no letter taken for a shortcut */
        return;
    }
    tools_choose(toolbox->tools, found[0]);
    open_tab(toolbox, palette_tab_of(&toolbox->tools->palette, found[0]));
}

static void item_list(Toolbox *toolbox, int tab, float foot_height) {
    const Palette *palette = &toolbox->tools->palette;
    const PaletteItem *found[PALETTE_MAX_ITEMS];
    const size_t count = palette_search(palette, toolbox->search.text, found);
    ui_push(*toolbox->search.text ? -1 : tab); /* each list keeps its own scroll */
    ui_begin_scroll("palette", -foot_height);
    if (count)
        item_tiles(toolbox, found, count);
    else if (*toolbox->search.text)
        ui_text(UI_DIM, "Nothing here matches that.");
    else if (palette->tab_count)
        item_tiles(toolbox, palette->tabs[tab].items, palette->tabs[tab].count);
    else
        ui_text(UI_DIM, "There is nothing to paint with here.");
    ui_end_scroll();
    ui_pop();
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

static void material_foot(Toolbox *toolbox) {
    SandTools *sand = &toolbox->tools->sand;
    if (aux_is_facing(sand->aux_use))
        facing_row(sand);
    else if (sand->aux_use != AUX_UNUSED)
        number_row(sand);
    char label[2 * SILT_MAX_NAME];
    snprintf(label, sizeof label, "All about %s…", sand->material_name.text);
    if (toolbox_action(label, "What to try, and what it reacts with; and edit, copy or export it.", true, -1))
        toolbox->page.open = true;
}

static void disc_foot(DotTools *tools) {
    toolbox_slider("Mass", &tools->mass, fmax(tools->masses[0] / 10, SILT_MIN_MASS),
                   fmin(tools->masses[1] * 1000, SILT_MAX_MASS), true, "%.3g");
    if (silt_world_has_sand(tools->session->world)) {
        toolbox_slider("Density", &tools->density, 0, 4, false, tools->density > 0 ? "%.2f" : "As its mass suits");
        ui_help("Water has 1. Where the world has a pull, a dot that is less dense floats. It sets the radius.");
    }
    toolbox_slider("Charge", &tools->charge, -10, 10, false, "%.1f");
    ui_switch("Fixed in place", &tools->is_static);
    ui_help("It never moves, but it pulls, and others bounce off it.");
}

static int foot_rows(const Tools *tools, const PaletteItem *item) {
    if (!item || item->kind == ITEM_CREATURE) return 0;
    if (item->kind == ITEM_DISC) return silt_world_has_sand(tools->session->world) ? 4 : 3;
    return tools->sand.aux_use == AUX_UNUSED ? 1 : 2;
}

static void tip_lines(const silt_world *world, const PaletteItem *item) {
    ui_begin_scroll("tip", TIP_HEIGHT - UI_GAP);
    if (item->material)
        ui_text(UI_SMALL, palette_tip(world, (silt_material_id)item->id).text);
    else
        ui_text(UI_SMALL, item->help);
    ui_end_scroll();
}

/* The settings come under the list, so that choosing an item moves no button from under the pointer. */
void palette_panel(Toolbox *toolbox) {
    Tools *tools = toolbox->tools;
    const bool has_tabs = tools->palette.tab_count > 1;
    const bool as_menu = has_tabs && ui_height() < LEAST_HEIGHT_FOR_TABS;
    search_field(toolbox, as_menu ? ui_share(2) : -1);
    if (as_menu) ui_same_line();
    const int tab = has_tabs ? tab_row(toolbox, as_menu) : 0;
    if (has_tabs && !as_menu) ui_rule();
    const PaletteItem *item = tools_chosen(tools);
    const bool has_tip = item && (toolbox->is_roomy || !has_tabs || (!as_menu && item->kind == ITEM_CREATURE));
    item_list(toolbox, tab, (float)(foot_rows(tools, item) * FOOT_HEIGHT + (has_tip ? TIP_HEIGHT : 0)));
    if (has_tip) tip_lines(tools->session->world, item);
    if (item && item->kind == ITEM_MATERIAL) material_foot(toolbox);
    if (item && item->kind == ITEM_DISC) disc_foot(&tools->dots);
}
