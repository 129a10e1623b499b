/* The small dialogs: what to record, unsaved work, and recovery after a crash. */
#include "play/workspace/state.h"

static const float dialog_width = 540;
static const float action_width = 150;

/* A button with a sentence beside it. */
static bool offer(const char *label, const char *sentence) {
    bool chosen = ui_primary_button(label, action_width);
    ui_same_line();
    ui_text(UI_DIM, sentence);
    ui_space(4);
    return chosen;
}

static void record_dialog(Workspace *workspace) {
    bool open = true;
    if (ui_begin_dialog("Record", &open, dialog_width, 0)) {
        if (offer("Take a picture", "The view, as a PNG that opens as this world (F12).")) {
            workspace_take_picture(workspace);
            open = false;
        }
        if (offer("Start a video", "From now until you stop it (F9).")) workspace_ask_for_path(workspace, FILE_VIDEO);
        if (offer("Save a replay", "All that has happened so far (Ctrl+E)."))
            workspace_ask_for_path(workspace, FILE_REPLAY);
        if (offer("Write a scene", "The world as YAML, to edit and to run."))
            workspace_ask_for_path(workspace, FILE_SCENE);
        ui_end_dialog();
    }
    if (!open) workspace->dialog = DIALOG_NONE;
}

static const char *pending_verb(PendingAction pending) {
    if (pending == PENDING_QUIT) return "quit";
    return pending == PENDING_RESET ? "reset it" : "go to another world";
}

static void unsaved_dialog(Workspace *workspace) {
    Document *document = &workspace->document;
    bool open = true;
    if (ui_begin_dialog("Save your work?", &open, dialog_width, 0)) {
        ui_print(UI_PLAIN, "%s has changes that will be lost if you %s.", workspace->session->title,
                 pending_verb(document->pending));
        ui_space(UI_GAP);
        float width = ui_share(3);
        if (ui_primary_button("Save (Enter)", width)) workspace_save(workspace);
        ui_same_line();
        if (ui_button("Discard (D)", width)) document_confirm(document);
        ui_same_line();
        if (ui_button("Cancel (Esc)", width)) open = false;
        ui_end_dialog();
    }
    if (!open) document_cancel(document);
}

static void recovery_dialog(Workspace *workspace) {
    Document *document = &workspace->document;
    bool open = true;
    if (ui_begin_dialog("Recover your work?", &open, dialog_width, 0)) {
        char when[64] = "";
        struct tm local;
        if (localtime_r(&document->orphan.written, &local)) strftime(when, sizeof when, " from %H:%M on %d %B", &local);
        ui_print(UI_PLAIN, "Silt ended before your work was saved. There is an autosave%s.", when);
        ui_space(UI_GAP);
        float width = ui_share(3);
        if (ui_primary_button("Recover (Enter)", width)) document_recover(document);
        ui_same_line();
        if (ui_button("Discard", width)) slot_discard(&document->orphan);
        ui_same_line();
        if (ui_button("Later (Esc)", width)) open = false;
        ui_end_dialog();
    }
    if (!open) slot_unlock(&document->orphan);
}

void workspace_dialogs(Workspace *workspace) {
    previews_update(&workspace->previews);
    switch (workspace->dialog) {
    case DIALOG_NEW: workspace_new_dialog(workspace); break;
    case DIALOG_LIBRARY: workspace_library_dialog(workspace); break;
    case DIALOG_GALLERY: workspace_gallery_dialog(workspace); break;
    case DIALOG_RECORD: record_dialog(workspace); break;
    case DIALOG_PATH: workspace_path_dialog(workspace); break;
    case DIALOG_NONE:
        if (workspace->document.pending != PENDING_NONE)
            unsaved_dialog(workspace);
        else if (workspace->document.orphan.is_held)
            recovery_dialog(workspace);
    }
}
