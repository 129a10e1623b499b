/* The sidebar for signs, and the dialog in which one is written. */
#include "play/panels/toolbox.h"

void sign_panel(SignTool *tool) {
    const silt_world *world = tool->session->world;
    const float button_width = ui_share(4);
    int removed = NO_SIGN;
    ui_text(UI_DIM, tool_table[TOOL_SIGN].help);
    if (silt_sign_count(world)) ui_text(UI_HEADING, "In this world");
    for (int i = 0; i < (int)silt_sign_count(world); i++) {
        ui_push(i);
        if (ui_button(silt_sign_at(world, (size_t)i).text, ui_width() - button_width - UI_GAP))
            sign_tool_write(tool, i);
        ui_same_line();
        if (ui_button("Remove", button_width)) removed = i;
        ui_pop();
    }
    sign_tool_remove(tool, removed);
}

void sign_dialog(Toolbox *toolbox) {
    const float width = 420, button_width = 96;
    SignTool *tool = &toolbox->tools->sign;
    const bool is_new = !toolbox->was_writing;
    toolbox->was_writing = tool->writing;
    if (!ui_begin_dialog("Sign", &tool->writing, width, 0)) return;
    if (is_new) ui_focus_next();
    const bool entered = ui_note("text", tool->text, sizeof tool->text);
    ui_text(UI_SMALL, "Shift+Enter begins a new line.");
    if (ui_primary_button("Done", button_width) || entered) sign_tool_commit(tool);
    ui_same_line();
    if (ui_button("Cancel", button_width)) tool->writing = false;
    ui_end_dialog();
}
