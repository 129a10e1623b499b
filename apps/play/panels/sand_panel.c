/* The sidebar for sand: the tools, and under them the palette, a material's page, or the selection and the stamps. */
#include <math.h>

#include "play/panels/toolbox.h"

const ToolLabel sand_tool_labels[SAND_TOOL_COUNT] = {
    [SAND_BRUSH] = {"Brush", SDLK_B, "Paints, and pours while it is held. With Shift it draws a straight line. (B)"},
    [SAND_SPRAY] = {"Spray", SDLK_Y, "Scatters a few cells at a time. (Y)"},
    [SAND_RECTANGLE] = {"Box", SDLK_U, "Drag out a filled rectangle. (U)"},
    [SAND_FILL] = {"Fill", SDLK_G, "Floods all of one material that is joined to the cell you click. (G)"},
    [SAND_REPLACE] = {"Replace", SDLK_E, "Paints over only the material on which the stroke begins. (E)"},
    [SAND_HEAT] = {"Heat", SDLK_H, "Warms what is under the brush. (H)"},
    [SAND_COOL] = {"Cool", SDLK_C, "Chills what is under the brush. (C)"},
    [SAND_BLAST] = {"Blast", SDLK_K, "Sets off an explosion, which throws what is loose and breaks what is weak. (K)"},
    [SAND_SELECT] = {"Select", SDLK_V, "Drag out a part to copy, rotate, mirror or keep as a stamp. (V)"},
    [SAND_FIELD] = {"Field", SDLK_W, "Drag out a wind or another force field. The right button removes one. (W)"},
    [SAND_HAND] = {"Hand", SDLK_P,
                   "Picks up a rigid body, drags it and throws it. The right button fixes one in place. (P)"},
    [SAND_JOINT] = {"Joint", SDLK_J,
                    "Holds bodies with a hinge, a slider, a spring or a rope. The right button removes one. (J)"},
};

static void brush_settings(SandTools *tools) {
    float shape_width = ui_share(4);
    double across = 2 * tools->brush.radius + 1;
    ui_begin_disabled(!sand_tools_uses_brush(tools));
    if (ui_button(tools->brush.square ? "Square" : "Round", shape_width)) tools->brush.square = !tools->brush.square;
    ui_help("The shape of the brush. (Q)");
    ui_same_line();
    if (ui_slider("size", &across, 1, 2 * BRUSH_MAX_RADIUS + 1, true, "Size %.0f"))
        tools->brush.radius = (int32_t)fmin(fmax(across / 2, 0), BRUSH_MAX_RADIUS);
    ui_help("Cells across. (Wheel, or [ and ])");
    ui_end_disabled();
}

static void blast_settings(SandTools *tools) {
    double strength = sand_tools_blast_strength(tools);
    if (ui_slider("strength", &strength, BLAST_TIMES_BRUSH, SILT_MAX_BLAST, false, "Strength %.0f"))
        tools->brush.radius =
            (int32_t)lround(fmin(fmax(strength, BLAST_TIMES_BRUSH), SILT_MAX_BLAST) / BLAST_TIMES_BRUSH) - 1;
    ui_help("How many cells the blast reaches. It follows the size of the brush. (Wheel, or [ and ])");
}

static bool action(const char *label, const char *help, bool possible, float width) {
    ui_begin_disabled(!possible);
    bool pressed = ui_button(label, width);
    ui_help(help);
    ui_end_disabled();
    return pressed;
}

static void selection_actions(SandTools *tools) {
    bool selected = tools->selection.width > 0;
    bool movable = selected || tools->pasting;
    if (tools->pasting)
        ui_text(UI_DIM, "Click to put it down; with Shift, again and again.");
    else if (selected)
        ui_print(UI_DIM, "%d × %d cells are selected.", tools->selection.width, tools->selection.height);
    else
        ui_text(UI_DIM, "Drag over the world to select.");
    float width = ui_share(3);
    if (action("Copy", "Ctrl+C", selected, width)) sand_tools_copy(tools);
    ui_same_line();
    if (action("Cut", "Ctrl+X", selected, width)) sand_tools_cut(tools);
    ui_same_line();
    if (action("Paste", "Ctrl+V", !clip_is_empty(&tools->clip), width)) sand_tools_paste(tools);
    if (action("Rotate", "Lifts it, and turns it a quarter clockwise. (T)", movable, width))
        sand_tools_rotate(tools, false);
    ui_same_line();
    if (action("Mirror", "Lifts it, and swaps left and right. (X)", movable, width)) sand_tools_mirror(tools);
    ui_same_line();
    if (action("Erase", "Delete", selected, width)) sand_tools_delete(tools);
    width = ui_share(2);
    if (action("Make body", "Its static cells become a rigid body, or several if they stand apart. (O)", selected,
               width))
        sand_tools_make_body(tools);
    ui_same_line();
    if (action("Fix bodies", "The bodies that reach into it stay where they are from now on.", selected, width))
        sand_tools_fix_bodies(tools);
}

static void body_switch(SandTools *tools) {
    const float gap = 48; /* keeps its name nearer to the switch than to the tools */
    ui_same_line();
    ui_label(UI_DIM, "", gap);
    ui_same_line();
    ui_switch("Draw bodies", &tools->draws_bodies);
    ui_help("What Brush, Box, Fill and Paste make is a rigid body, which falls when you let go. It takes a static "
            "material, such as stone or wood. (O)");
}

static void tool_page(Toolbox *toolbox) {
    ui_begin_scroll("tool page", 0);
    if (toolbox->sand.tool == SAND_FIELD) field_panel(&toolbox->field);
    if (toolbox->sand.tool == SAND_HAND) hand_panel(&toolbox->hand);
    if (toolbox->sand.tool == SAND_JOINT) joint_panel(&toolbox->joint);
    ui_end_scroll();
}

void sand_panel(Toolbox *toolbox) {
    SandTools *tools = &toolbox->sand;
    int pressed = toolbox_tool_buttons(sand_tool_labels, SAND_TOOL_COUNT, 5, tools->pasting ? -1 : (int)tools->tool);
    if (pressed >= 0) sand_tools_select_tool(tools, (SandTool)pressed);
    body_switch(tools);
    if (sand_tools_blasts(tools))
        blast_settings(tools);
    else
        brush_settings(tools);
    ui_rule();
    if (tools->tool == SAND_SELECT || tools->pasting) {
        selection_actions(tools);
    } else if (tools->tool >= SAND_FIELD) {
        tool_page(toolbox);
    } else if (toolbox->page.open) {
        material_page(toolbox);
    } else {
        palette_panel(toolbox);
    }
}
