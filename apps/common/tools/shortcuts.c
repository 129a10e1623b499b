#include "common/tools/shortcuts.h"

const KeyHelp tool_keys[] = {
    {"Left button", "Use the tool, or flip a switch"},
    {"Right button", "Erase or remove"},
    {"Middle button", "Pick what is there"},
    {"Shift + drag", "Draw a straight line"},
    {"Wheel, [ and ]", "Size of the brush; mass of a dot"},
    {"Q", "Round or square brush"},
    {"1 to 9", "Choose from the palette"},
    {"Ctrl+F", "Search the palette"},
    {"A", "Add dots"},
    {"O", "Draw bodies; make the selection one"},
    {"Ctrl+A, C, X, V", "Select all, copy, cut, paste"},
    {"T, X", "Rotate, mirror"},
    {"Delete", "Erase what is selected"},
    {"Ctrl+Delete", "Clear the world"},
    {"Arrows", "Steer the person, if there is one"},
    {"F", "Follow the person or the selected dot"},
    {NULL, NULL},
};

static void search(Tools *tools) {
    if (!tool_has(tools_current(tools), TOOL_PAINTS) && !tools_select(tools, TOOL_BRUSH)) return;
    tools->requests |= REQUEST_SEARCH;
}

static bool control_key(Tools *tools, uint32_t symbol) {
    switch (symbol) {
    case 'a':
        if (tools_select(tools, TOOL_SELECT)) tools->sand.selection = tools->sand.grid;
        return true;
    case 'c':
    case 'x': tools_copy(tools, symbol == 'x'); return true;
    case 'v': tools->requests |= REQUEST_PASTE; return true;
    case 'f': search(tools); return true;
    case KEY_DELETE: tools_select(tools, TOOL_CLEAR); return true;
    default: return false;
    }
}

/* The last creature or disc that was chosen, or else a disc, or else a creature. */
static void choose_dots(Tools *tools) {
    const Palette *palette = &tools->palette;
    const silt_dot_type *type = silt_dot_type_get(tools->session->world, tools->dots.type);
    const PaletteItem *item = palette_find(palette, tools->dot_brush.kind, tools->dot_brush.name);
    if (!item && type) item = palette_find(palette, ITEM_DISC, type->name);
    for (size_t i = 0; !item && i < palette->count; i++)
        if (palette->items[i].type) item = &palette->items[i];
    if (item && tools_select(tools, TOOL_BRUSH)) tools_choose(tools, item);
}

static void toggle_following(Tools *tools) {
    const bool has_target =
        dot_tools_selected(&tools->dots) != SILT_NO_DOT || steered_dot(tools->session->world) != SILT_NO_DOT;
    tools->follows = !tools->follows && has_target;
    if (!has_target) session_notify(tools->session, false, "To follow a creature or a dot, click it with Inspect. (I)");
}

static void make_bodies(SandTools *sand) {
    if (sand->selection.width)
        selection_make_body(sand);
    else
        sand->draws_bodies = !sand->draws_bodies;
}

static bool plain_key(Tools *tools, Keystroke key) {
    SandTools *sand = &tools->sand;
    switch (key.symbol) {
    case 'a': choose_dots(tools); return true;
    case 'f': toggle_following(tools); return true;
    case 'o': make_bodies(sand); return true;
    case 'q': sand->brush.square = !sand->brush.square; return true;
    case 't': selection_rotate(sand, key.shift); return true;
    case 'x': selection_mirror(sand); return true;
    case KEY_ESCAPE: return tools_cancel(tools);
    case KEY_DELETE:
        if (!selection_delete(sand)) dot_tools_remove_dot(&tools->dots, dot_tools_selected(&tools->dots));
        return true;
    default: return false;
    }
}

bool tools_key(Tools *tools, Keystroke key) {
    tools_refresh(tools);
    if (!key.control && (key.symbol == '[' || key.symbol == ']')) {
        tools_wheel(tools, key.symbol == '[' ? -1 : 1);
        return true;
    }
    if (key.repeats || !key.symbol) return false;
    if (key.control) return control_key(tools, key.symbol);
    if (key.symbol >= '1' && key.symbol <= '9') {
        tools_choose(tools, tools->palette.digits[key.symbol - '1']);
        return true;
    }
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if ((uint32_t)tool_table[tool].key == key.symbol) {
            tools_select(tools, tool);
            return true;
        }
    return plain_key(tools, key);
}
