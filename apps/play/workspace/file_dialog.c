/* Asking for a file: by a typed path, from the recent ones, or in the system's dialog where there is one. */
#include <stdio.h>
#include <string.h>

#include "play/files/saving.h"
#include "play/workspace/state.h"

static const struct {
    const char *title, *verb, *ending, *about;
} file_actions[] = {
    [FILE_OPEN] = {"Open", "Open", "", "A scene, a save, a replay, a stamp, a file of materials, or a PNG."},
    [FILE_SAVE] =
        {"Save", "Save", ".silt",
         "The whole world, to go on exactly from here. End the name with .png for a picture that is the save too."},
    [FILE_SCENE] = {"Write a scene", "Write", ".yaml", "The world as YAML text. A scene keeps less than a save does."},
    [FILE_REPLAY] = {"Save a replay", "Save", ".replay", "All that has happened, to watch here or with silt run."},
    [FILE_VIDEO] = {"Start a video", "Start", ".gif", "A .gif, or with sound an .mp4 or .webm, which need ffmpeg."},
};

/* The system's dialog may answer on any thread, even after the workspace is destroyed. While it is open, it owns
 * `path` and `problem`. */
enum { SYSTEM_DIALOG_IDLE, SYSTEM_DIALOG_OPEN, SYSTEM_DIALOG_ANSWERED, SYSTEM_DIALOG_FAILED };
static struct {
    SDL_AtomicInt state;
    FileAction action;
    Path path;
    char problem[256];
} system_dialog;

static Path folder_of(const Workspace *workspace) {
    const Recent *recent = &workspace->document.recent;
    return recent->count ? path_folder(recent->paths[0].text) : path_absolute("");
}

void workspace_ask_for_path(Workspace *workspace, FileAction action) {
    recent_read(workspace->document.autosave.folder.text, &workspace->document.recent);
    workspace->dialog = DIALOG_PATH;
    workspace->file_dialog = (FileDialog){.action = action, .wants_focus = true};
    if (action == FILE_OPEN) return;
    Path folder = folder_of(workspace);
    Path fresh = capture_unused_path(folder.text, file_actions[action].ending);
    bool has_name = action == FILE_SAVE && *workspace->document.save_path.text;
    workspace->file_dialog.typed = has_name ? workspace->document.save_path : path_of(path_name(fresh.text));
}

static bool perform_file_action(Workspace *workspace, const char *path) {
    FileAction action = workspace->file_dialog.action;
    if (action == FILE_SAVE && (path_has_ending(path, ".yaml") || path_has_ending(path, ".yml"))) action = FILE_SCENE;
    switch (action) {
    case FILE_OPEN: return workspace_open(workspace, path);
    case FILE_SCENE: return document_write_scene(&workspace->document, path);
    case FILE_REPLAY: return document_save_replay(&workspace->document, path);
    case FILE_VIDEO: return video_recorder_start(&workspace->recorder, workspace->session, path);
    case FILE_SAVE: break;
    }
    if (!document_save(&workspace->document, path)) return false;
    document_confirm(&workspace->document);
    return true;
}

/* A failure is moved from the notices into the dialog, where the user can correct the path. */
static void submit(Workspace *workspace, const char *typed, bool may_replace) {
    FileDialog *dialog = &workspace->file_dialog;
    const Path folder = folder_of(workspace);
    const Path path = path_typed(typed, folder.text, file_actions[dialog->action].ending);
    dialog->wants_focus = true;
    *dialog->problem = '\0';
    if (!*path.text) return;
    may_replace |= dialog->action == FILE_OPEN || strcmp(path.text, dialog->to_replace.text) == 0 ||
                   (dialog->action == FILE_SAVE && strcmp(path.text, workspace->document.save_path.text) == 0);
    Session *session = workspace->session;
    if (!may_replace && disk_exists(path.text))
        dialog->to_replace = path;
    else if (perform_file_action(workspace, path.text))
        workspace->dialog = DIALOG_NONE;
    else if (session->notice_count)
        snprintf(dialog->problem, sizeof dialog->problem, "%s", session->notices[--session->notice_count].text);
}

static void SDLCALL take_answer(void *user, const char *const *paths, int filter) {
    (void)user;
    (void)filter;
    if (paths)
        system_dialog.path = path_of(*paths ? *paths : "");
    else
        SDL_utf8strlcpy(system_dialog.problem, SDL_GetError(), sizeof system_dialog.problem);
    SDL_SetAtomicInt(&system_dialog.state, paths ? SYSTEM_DIALOG_ANSWERED : SYSTEM_DIALOG_FAILED);
    workspace_wake();
}

void workspace_update_system_dialog(Workspace *workspace, SDL_Window *window) {
    FileDialog *dialog = &workspace->file_dialog;
    int state = SDL_GetAtomicInt(&system_dialog.state);
    if (state == SYSTEM_DIALOG_IDLE && dialog->wants_system_dialog) {
        static Path start; /* the system may read it later */
        const Path folder = folder_of(workspace);
        start = dialog->action == FILE_OPEN ? folder : path_typed(dialog->typed.text, folder.text, "");
        system_dialog.action = dialog->action;
        *dialog->problem = '\0';
        SDL_SetAtomicInt(&system_dialog.state, SYSTEM_DIALOG_OPEN);
        if (dialog->action == FILE_OPEN)
            SDL_ShowOpenFileDialog(take_answer, NULL, window, NULL, 0, start.text, false);
        else
            SDL_ShowSaveFileDialog(take_answer, NULL, window, NULL, 0, start.text);
    }
    dialog->wants_system_dialog = false;
    if (state != SYSTEM_DIALOG_ANSWERED && state != SYSTEM_DIALOG_FAILED) return;
    dialog->wants_focus = state == SYSTEM_DIALOG_FAILED;
    if (state == SYSTEM_DIALOG_FAILED)
        snprintf(dialog->problem, sizeof dialog->problem,
                 "The system's file dialog did not open. Type the path, or try again.\n%s", system_dialog.problem);
    if (state == SYSTEM_DIALOG_ANSWERED && *system_dialog.path.text && workspace->dialog == DIALOG_PATH &&
        system_dialog.action == dialog->action) {
        dialog->typed = system_dialog.path;
        submit(workspace, dialog->typed.text,
               disk_exists(dialog->typed.text) && strchr(path_name(dialog->typed.text), '.'));
    }
    SDL_SetAtomicInt(&system_dialog.state, SYSTEM_DIALOG_IDLE);
    workspace_wake();
}

static void list_recent(Workspace *workspace) {
    const Recent *recent = &workspace->document.recent;
    if (!recent->count) return;
    ui_space(4);
    ui_text(UI_HEADING, "Recent");
    int chosen = -1;
    for (int i = 0; i < recent->count; i++) {
        ui_push(i);
        if (ui_row(path_name(recent->paths[i].text), false)) chosen = i;
        ui_help(recent->paths[i].text);
        ui_pop();
    }
    if (chosen < 0) return;
    workspace->file_dialog.typed = recent->paths[chosen];
    submit(workspace, workspace->file_dialog.typed.text, false);
}

void workspace_path_dialog(Workspace *workspace) {
    FileDialog *dialog = &workspace->file_dialog;
    bool open = true;
    if (ui_begin_dialog(file_actions[dialog->action].title, &open, 560, 0)) {
        ui_text(UI_DIM, file_actions[dialog->action].about);
        if (dialog->wants_focus) ui_focus_next();
        dialog->wants_focus = false;
        if (ui_field("path", "Type a name or a path", dialog->typed.text, PATH_BYTES)) *dialog->to_replace.text = '\0';
        bool entered = ui_just_entered();
        const Path folder = folder_of(workspace);
        if (*dialog->typed.text != '/' && *dialog->typed.text != '~') ui_print(UI_SMALL, "In %s", folder.text);
        if (*dialog->to_replace.text)
            ui_print(UI_ACCENT, "%s exists. Enter replaces it.", path_name(dialog->to_replace.text));
        if (*dialog->problem) ui_text(UI_ERROR, dialog->problem);
        ui_space(4);
        entered |= ui_primary_button(*dialog->to_replace.text ? "Replace" : file_actions[dialog->action].verb, 110) &&
                   !(*dialog->to_replace.text && ui_is_double_click());
        ui_same_line();
        dialog->wants_system_dialog |= ui_button("Browse…", 110);
        ui_same_line();
        if (ui_button("Cancel", 110)) open = false;
        if (entered) submit(workspace, dialog->typed.text, false);
        if (dialog->action == FILE_OPEN) list_recent(workspace);
        ui_end_dialog();
    }
    if (open) return;
    workspace->dialog = DIALOG_NONE;
    document_cancel(&workspace->document);
}
