/* The sidebar's first tab: the tools, the settings of the one in use, and under them its page or the palette. */
#include <math.h>
#include <stdio.h>

#include "common/challenge.h"
#include "play/panels/toolbox.h"

enum { BUTTON_GAP = 4, SMALL_BUTTON = 28 };

static void tool_button(Toolbox *toolbox, Tool tool, float width) {
    const ToolInfo *info = &tool_table[tool];
    const char key[] = {(char)SDL_toupper(info->key), 0};
    Sprite icon;
    tool_icon(tool, &icon);
    const UiTile tile = {&icon, info->name, NULL, tool == tools_current(toolbox->tools), true, !toolbox->is_roomy};
    ui_begin_disabled(!tool_is_allowed(tool, toolbox->session->world));
    if (ui_tile(&tile, width, toolbox->is_roomy ? 45 : 31) && tools_select(toolbox->tools, tool))
        toolbox->page.open = false;
    char help[STATUS_BYTES];
    snprintf(help, sizeof help, "%s (%s)\n%s", info->name, *key ? key : "Ctrl+Delete", info->help);
    ui_help(help);
    ui_end_disabled();
}

/* Those that need another layer are left out. Those that a challenge forbids are greyed. */
static void tool_buttons(Toolbox *toolbox) {
    const int columns = toolbox->is_roomy ? 6 : 9;
    const float width = floorf((ui_width() - (float)((columns - 1) * BUTTON_GAP)) / (float)columns);
    int placed = 0;
    ui_begin_gaps(BUTTON_GAP);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (!tool_applies(tool, toolbox->session->world)) continue;
        if (placed++ % columns) ui_same_line();
        tool_button(toolbox, tool, width);
    }
    ui_end_gaps();
}

static void toggle(const char *label, const char *help, bool *value, float width) {
    if (ui_choice_button(label, *value, width)) *value = !*value;
    ui_help(help);
    ui_same_line();
}

static void size_slider(SandTools *sand, float width) {
    double across = 2 * sand->brush.radius + 1;
    ui_next_width(width);
    ui_begin_disabled(!sand_tools_uses_brush(sand));
    if (ui_slider("size", &across, 1, 2 * BRUSH_MAX_RADIUS + 1, true, "Size %.0f"))
        sand->brush.radius = (int32_t)fmin(fmax(across / 2, 0), BRUSH_MAX_RADIUS);
    ui_help("Cells across. (Wheel, or [ and ])");
    ui_end_disabled();
}

static void shape_buttons(SandTools *sand) {
    ui_begin_disabled(!sand_tools_uses_brush(sand));
    if (toolbox_action(sand->brush.square ? "■" : "●", "A round or a square brush. (Q)", true, SMALL_BUTTON))
        sand->brush.square = !sand->brush.square;
    ui_same_line();
    toggle("╱", "Straight lines, as with Shift.", &sand->draws_lines, SMALL_BUTTON);
    ui_end_disabled();
}

static void paint_settings(Toolbox *toolbox) {
    const float body_width = 50;
    SandTools *sand = &toolbox->tools->sand;
    shape_buttons(sand);
    size_slider(sand, ui_width() - body_width - SMALL_BUTTON - 2 * UI_GAP);
    ui_same_line();
    ui_begin_disabled(!challenge_allows_tool(toolbox->session->world, SILT_TOOL_BODY));
    toggle("Body",
           "What Brush, Box, Fill and Paste make is a rigid body, which falls when you let go. It takes a static "
           "material, such as stone or wood. (O)",
           &sand->draws_bodies, body_width);
    ui_end_disabled();
    const silt_color tint = silt_dye_color(sand->tint);
    if (ui_color_button(sand->tint ? &tint : NULL, toolbox->shows_tints, SMALL_BUTTON))
        toolbox->shows_tints = !toolbox->shows_tints;
    ui_help("Paint this material in another colour.");
}

static void blast_settings(SandTools *sand) {
    double strength = sand_tools_blast_strength(sand);
    if (ui_slider("strength", &strength, BLAST_TIMES_BRUSH, SILT_MAX_BLAST, false, "Strength %.0f"))
        sand->brush.radius =
            (int32_t)lround(fmin(fmax(strength, BLAST_TIMES_BRUSH), SILT_MAX_BLAST) / BLAST_TIMES_BRUSH) - 1;
    ui_help("How many cells the blast reaches. It follows the size of the brush. (Wheel, or [ and ])");
}

static void wind_settings(Tools *tools) {
    size_slider(&tools->sand, ui_share(2));
    ui_same_line();
    ui_slider("speed", &tools->wind.speed, WIND_LEAST_SPEED, WIND_MOST_SPEED, false, "Speed %.0f");
    ui_help("Cells a second.");
}

/* One line for every tool that shows the palette, so that the palette stays where it is. */
static void settings_row(Toolbox *toolbox) {
    Tools *tools = toolbox->tools;
    const Tool tool = tools_current(tools);
    if (sand_tools_paints(&tools->sand)) {
        paint_settings(toolbox);
    } else if (tools_throw_discs(tools)) {
        ui_label(UI_DIM, "Click to add a dot, or drag to throw one.", -1);
    } else if (tool == TOOL_BRUSH) {
        ui_label(UI_DIM, "Click to add one, or drag for a row of them.", -1);
    } else if (tool == TOOL_BLAST) {
        blast_settings(&tools->sand);
    } else if (tool == TOOL_WIND) {
        wind_settings(tools);
    } else if (tool == TOOL_HAND && tools->session->paused && silt_world_has_sand(tools->session->world)) {
        ui_label(UI_ACCENT, "Bodies and cells move only while time runs.", -1);
    } else {
        if (tool != TOOL_HAND && !tool_has(tool, TOOL_PAINTS)) shape_buttons(&tools->sand);
        size_slider(&tools->sand, -1);
    }
}

static void colour_panel(SandTools *sand) {
    toolbox_dyes(&sand->dye, "Wash the dye out");
    ui_text(UI_DIM, "A dyed cell behaves as before. The right button washes, and the middle one picks a colour.");
}

static void tint_panel(Toolbox *toolbox) {
    SandTools *sand = &toolbox->tools->sand;
    ui_print(UI_DIM, "Paint %s in this colour:", sand->material_name.text);
    if (toolbox_dyes(&sand->tint, "Its own")) toolbox->shows_tints = false;
}

/* Returns false for a tool that has none. */
static bool own_page(Toolbox *toolbox) {
    Tools *tools = toolbox->tools;
    switch (tools_current(tools)) {
    case TOOL_COLOUR: colour_panel(&tools->sand); return true;
    case TOOL_SELECT: selection_panel(tools); return true;
    case TOOL_SIGN: sign_panel(&tools->sign); return true;
    case TOOL_JOINT: joint_panel(&tools->joint); return true;
    case TOOL_FIELD: field_panel(tools); return true;
    case TOOL_INSPECT:
        if (toolbox->page.open && !tools->dots.has_selection) return false;
        inspector_panel(toolbox);
        return true;
    default: return false;
    }
}

void toolbox_panel(Toolbox *toolbox) {
    Tools *tools = toolbox->tools;
    tools_refresh(tools);
    if (!tool_applies(TOOL_BRUSH, toolbox->session->world)) {
        ui_text(UI_DIM, "This world has neither sand nor dots.");
        return;
    }
    toolbox->is_roomy = ui_height() >= LEAST_ROOMY_HEIGHT;
    tool_buttons(toolbox);
    const Tool tool = tools_current(tools);
    if (tool_has(tool, TOOL_PAINTS) || tool_has(tool, TOOL_HAS_BRUSH)) settings_row(toolbox);
    ui_rule();
    toolbox->shows_tints &= sand_tools_paints(&tools->sand);
    toolbox->page.open &= silt_world_has_sand(toolbox->session->world) && !tools->sand.paints_dots;
    toolbox->page.unapplied &= toolbox->generation == toolbox->session->generation;
    toolbox->generation = toolbox->session->generation;
    ui_begin_scroll("page", 0);
    if (toolbox->shows_tints) {
        tint_panel(toolbox);
    } else if (!own_page(toolbox)) {
        (toolbox->page.open ? material_page : palette_panel)(toolbox);
    }
    ui_end_scroll();
}
