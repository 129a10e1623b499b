/* The rows that the toolbox's panels are made of. */
#include "play/panels/toolbox.h"

int toolbox_tool_buttons(const ToolLabel *labels, int count, int columns, int chosen) {
    int pressed = -1;
    float width = ui_share(columns);
    for (int i = 0; i < count; i++) {
        if (i % columns) ui_same_line();
        if (ui_choice_button(labels[i].name, i == chosen, width)) pressed = i;
        ui_help(labels[i].help);
    }
    return pressed;
}

void toolbox_name(const char *name) {
    const float width = 96;
    ui_label(UI_DIM, name, width);
    ui_same_line();
}

bool toolbox_slider(const char *name, double *value, double least, double most, bool logarithmic, const char *format) {
    toolbox_name(name);
    return ui_slider(name, value, least, most, logarithmic, format);
}
