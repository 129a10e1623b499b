/* The desk's small dialogs: a new world, what to record, unsaved work, and work left by a crash. */
#include <stdio.h>

#include "play/panels/desk.h"

static const float dialog_width = 480, action_width = 150;

/* A button with a sentence beside it. */
static bool offer(const char *label, const char *sentence) {
    bool chosen = ui_primary_button(label, action_width);
    ui_same_line();
    ui_text(UI_DIM, sentence);
    ui_space(4);
    return chosen;
}

static void new_dialog(Desk *desk) {
    static const struct {
        const char *label;
        int times;
    } sizes[] = {{"Normal", 1}, {"Large", 2}, {"Huge", 4}, {"Vast", 8}};
    enum { SIZES = sizeof sizes / sizeof *sizes };
    bool open = true;
    if (ui_begin_dialog("New world", &open, dialog_width, 0)) {
        float width = ui_share(SIZES);
        for (int i = 0; i < SIZES; i++) {
            if (i) ui_same_line();
            if (ui_choice_button(sizes[i].label, desk->new_size == i, width)) desk->new_size = i;
        }
        ui_space(UI_GAP);
        int times = sizes[desk->new_size].times;
        const silt_setting grid = origin_default_size("sand.size", desk->display_shape, times);
        const silt_setting field = origin_default_size("dots.size", desk->display_shape, times);
        char sentence[96];
        snprintf(sentence, sizeof sentence, "An empty grid of %.0f × %.0f cells.", grid.value[0], grid.value[1]);
        bool sand = offer("Sand", sentence);
        snprintf(sentence, sizeof sentence, "An ecosystem in %.0f × %.0f pixels.", field.value[0], field.value[1]);
        bool dots = offer("Dots", sentence);
        if (offer("Sand and dots", "That grid, with an ecosystem living in it.")) sand = dots = true;
        ui_text(UI_SMALL, "Each has the shape of your display. The World tab takes any other size.");
        if ((sand || dots) && work_new(&desk->work, sand, dots, desk->display_shape, times)) open = false;
        ui_end_dialog();
    }
    if (!open) desk->dialog = DIALOG_NONE;
}

static void record_dialog(Desk *desk) {
    bool open = true;
    if (ui_begin_dialog("Record", &open, dialog_width, 0)) {
        if (offer("Take a picture", "What is in view, as a PNG (F12).")) {
            desk_take_picture(desk);
            open = false;
        }
        if (offer("Start a video", "From now until you stop it (F9).")) desk_ask_for_path(desk, ERRAND_VIDEO);
        if (offer("Save a replay", "All that has happened so far (Ctrl+E).")) desk_ask_for_path(desk, ERRAND_REPLAY);
        ui_end_dialog();
    }
    if (!open) desk->dialog = DIALOG_NONE;
}

static void unsaved_dialog(Desk *desk) {
    Work *work = &desk->work;
    bool open = true;
    if (ui_begin_dialog("Save your work?", &open, dialog_width, 0)) {
        ui_print(UI_PLAIN, "%s has changes that will be lost if you %s.", desk->session->title,
                 work->next == NEXT_QUIT    ? "quit"
                 : work->next == NEXT_RESET ? "reset it"
                                            : "go to another world");
        ui_space(UI_GAP);
        float width = ui_share(3);
        if (ui_primary_button("Save (Enter)", width)) desk_save(desk);
        ui_same_line();
        if (ui_button("Discard (D)", width)) work_go_on(work);
        ui_same_line();
        if (ui_button("Cancel (Esc)", width)) open = false;
        ui_end_dialog();
    }
    if (!open) work_stay(work);
}

static void recovery_dialog(Desk *desk) {
    Work *work = &desk->work;
    bool open = true;
    if (ui_begin_dialog("Recover your work?", &open, dialog_width, 0)) {
        char when[64] = "";
        struct tm local;
        if (localtime_r(&work->left.written, &local)) strftime(when, sizeof when, " from %H:%M on %d %B", &local);
        ui_print(UI_PLAIN, "Silt ended before your work was saved. There is an autosave%s.", when);
        ui_space(UI_GAP);
        float width = ui_share(3);
        if (ui_primary_button("Recover (Enter)", width)) work_recover(work);
        ui_same_line();
        if (ui_button("Discard", width)) slot_discard(&work->left);
        ui_same_line();
        if (ui_button("Later (Esc)", width)) open = false;
        ui_end_dialog();
    }
    if (!open) slot_leave(&work->left);
}

void desk_dialogs(Desk *desk) {
    switch (desk->dialog) {
    case DIALOG_NEW: new_dialog(desk); break;
    case DIALOG_GALLERY: desk_gallery_dialog(desk); break;
    case DIALOG_RECORD: record_dialog(desk); break;
    case DIALOG_PATH: desk_path_dialog(desk); break;
    case DIALOG_NONE:
        if (desk->work.next != NEXT_NOTHING)
            unsaved_dialog(desk);
        else if (desk->work.left.is_held)
            recovery_dialog(desk);
    }
}
