/* The rows that the toolbox's panels are made of. */
#include "play/panels/toolbox.h"

int toolbox_choices(const Choice *choices, int count, int columns, int chosen) {
    int pressed = -1;
    float width = ui_share(columns);
    for (int i = 0; i < count; i++) {
        if (i % columns) ui_same_line();
        if (ui_choice_button(choices[i].name, i == chosen, width)) pressed = i;
        ui_help(choices[i].help);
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

bool toolbox_action(const char *label, const char *help, bool possible, float width) {
    ui_begin_disabled(!possible);
    const bool pressed = ui_button(label, width);
    ui_help(help);
    ui_end_disabled();
    return pressed;
}

bool toolbox_dyes(uint8_t *dye, const char *label_for_none) {
    const int columns = 8;
    const float width = ui_share(columns);
    int pressed = -1;
    for (int each = 1; each <= SILT_DYE_COUNT; each++) {
        const silt_color color = silt_dye_color((uint8_t)each);
        if ((each - 1) % columns) ui_same_line();
        if (ui_color_button(&color, each == *dye, width)) pressed = each;
        ui_help(silt_dye_name((uint8_t)each));
    }
    if (ui_choice_button(label_for_none, *dye == SILT_NO_DYE, -1)) pressed = SILT_NO_DYE;
    if (pressed >= 0) *dye = (uint8_t)pressed;
    return pressed >= 0;
}
