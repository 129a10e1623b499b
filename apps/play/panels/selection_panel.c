/* The sidebar for the selection. */
#include "play/panels/toolbox.h"

static void clipboard_row(Tools *tools, bool selected) {
    const float width = ui_share(3);
    if (toolbox_action("Copy", "Ctrl+C", selected, width)) tools_copy(tools, false);
    ui_same_line();
    if (toolbox_action("Cut", "Ctrl+X", selected, width)) tools_copy(tools, true);
    ui_same_line();
    if (toolbox_action("Paste", "Ctrl+V", true, width)) tools->requests |= REQUEST_PASTE;
}

static void change_rows(SandTools *sand, bool selected) {
    const bool movable = selected || sand->pasting;
    float width = ui_share(3);
    if (toolbox_action("Rotate", "Lifts it, and turns it a quarter clockwise. (T)", movable, width))
        selection_rotate(sand, false);
    ui_same_line();
    if (toolbox_action("Mirror", "Lifts it, and swaps left and right. (X)", movable, width)) selection_mirror(sand);
    ui_same_line();
    if (toolbox_action("Erase", "Delete", selected, width)) selection_delete(sand);
    width = ui_share(2);
    if (toolbox_action("Make body", "Its static cells become a rigid body, or several if they stand apart. (O)",
                       selected, width))
        selection_make_body(sand);
    ui_same_line();
    if (toolbox_action("Fix bodies", "The bodies that reach into it stay where they are from now on.", selected, width))
        selection_fix_bodies(sand);
}

void selection_panel(Tools *tools) {
    SandTools *sand = &tools->sand;
    const bool selected = sand->selection.width > 0;
    if (sand->pasting)
        ui_text(UI_DIM, "Click to put it down; with Shift, again and again.");
    else if (selected)
        ui_print(UI_DIM, "%d × %d cells are selected.", sand->selection.width, sand->selection.height);
    else
        ui_text(UI_DIM, "Drag over the world to select.");
    clipboard_row(tools, selected);
    change_rows(sand, selected);
    ui_switch("Paste as one body", &sand->draws_bodies);
    ui_rule();
    ui_text(UI_DIM, "A copy keeps its heat, bodies, wiring, creatures and signs. It is text, so you can send it to a "
                    "friend. To keep it as a stamp, open the Library (Ctrl+L).");
}
