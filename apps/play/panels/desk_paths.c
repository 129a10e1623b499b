/* Asking for a file: by a typed path, from the recent ones, or in the system's dialog where there is one. */
#include <stdio.h>
#include <string.h>

#include "play/panels/desk.h"

static const struct {
    const char *title, *verb, *ending, *about;
} errands[] = {
    [ERRAND_OPEN] = {"Open", "Open", "", "A scene, a save, a replay, a file of materials, or a PNG to turn into sand."},
    [ERRAND_SAVE] = {"Save", "Save", ".silt", "The whole world, to go on exactly from here."},
    [ERRAND_REPLAY] = {"Save a replay", "Save", ".replay", "All that has happened, to watch here or with silt run."},
    [ERRAND_VIDEO] = {"Start a video", "Start", ".gif", "A .gif, or with sound an .mp4 or .webm, which need ffmpeg."},
};

/* The system answers on any thread, and perhaps after the desk is gone. `path` belongs to it while BROWSER_OPEN. */
enum { BROWSER_IDLE, BROWSER_OPEN, BROWSER_ANSWERED, BROWSER_MISSING };
static struct {
    SDL_AtomicInt state;
    Errand errand;
    Path path;
} browser;

static Path folder_of(const Desk *desk) {
    const Recent *recent = &desk->work.recent;
    return recent->count ? path_folder(recent->paths[0].text) : path_absolute("");
}

void desk_ask_for_path(Desk *desk, Errand errand) {
    recent_read(desk->work.autosave.folder.text, &desk->work.recent);
    desk->dialog = DIALOG_PATH;
    desk->box = (PathBox){.errand = errand, .wants_focus = true, .has_no_browser = desk->box.has_no_browser};
    if (errand == ERRAND_OPEN) return;
    Path folder = folder_of(desk), fresh = capture_fresh_path(folder.text, errands[errand].ending);
    bool has_name = errand == ERRAND_SAVE && *desk->work.save_path.text;
    desk->box.typed = has_name ? desk->work.save_path : path_of(path_name(fresh.text));
}

static bool run_errand(Desk *desk, const char *path) {
    switch (desk->box.errand) {
    case ERRAND_OPEN: return work_open(&desk->work, path);
    case ERRAND_REPLAY: return work_save_replay(&desk->work, path);
    case ERRAND_VIDEO: return film_start(&desk->film, desk->session, path);
    case ERRAND_SAVE: break;
    }
    if (!work_save(&desk->work, path)) return false;
    work_go_on(&desk->work);
    return true;
}

/* A failure moves from the notices into the dialog, where the path can be mended. */
static void submit(Desk *desk, const char *typed, bool may_replace) {
    PathBox *box = &desk->box;
    const Path folder = folder_of(desk), path = path_typed(typed, folder.text, errands[box->errand].ending);
    box->wants_focus = true;
    *box->problem = '\0';
    if (!*path.text) return;
    may_replace |= box->errand == ERRAND_OPEN || strcmp(path.text, box->doomed.text) == 0 ||
                   (box->errand == ERRAND_SAVE && strcmp(path.text, desk->work.save_path.text) == 0);
    Session *session = desk->session;
    if (!may_replace && disk_exists(path.text))
        box->doomed = path;
    else if (run_errand(desk, path.text))
        desk->dialog = DIALOG_NONE;
    else if (session->notice_count)
        snprintf(box->problem, sizeof box->problem, "%s", session->notices[--session->notice_count].text);
}

static void SDLCALL take_answer(void *user, const char *const *paths, int filter) {
    (void)user, (void)filter;
    if (paths) browser.path = path_of(*paths ? *paths : "");
    SDL_SetAtomicInt(&browser.state, paths ? BROWSER_ANSWERED : BROWSER_MISSING);
    desk_wake();
}

void desk_tend_browser(Desk *desk, SDL_Window *window) {
    PathBox *box = &desk->box;
    int state = SDL_GetAtomicInt(&browser.state);
    if (state == BROWSER_IDLE && box->wants_browser) {
        static Path start; /* the system may read it later */
        const Path folder = folder_of(desk);
        start = box->errand == ERRAND_OPEN ? folder : path_typed(box->typed.text, folder.text, "");
        browser.errand = box->errand;
        SDL_SetAtomicInt(&browser.state, BROWSER_OPEN);
        if (box->errand == ERRAND_OPEN)
            SDL_ShowOpenFileDialog(take_answer, NULL, window, NULL, 0, start.text, false);
        else
            SDL_ShowSaveFileDialog(take_answer, NULL, window, NULL, 0, start.text);
    }
    box->wants_browser = false;
    if (state != BROWSER_ANSWERED && state != BROWSER_MISSING) return;
    box->has_no_browser = box->wants_focus = state == BROWSER_MISSING;
    if (state == BROWSER_ANSWERED && *browser.path.text && desk->dialog == DIALOG_PATH &&
        browser.errand == box->errand) {
        box->typed = browser.path;
        submit(desk, box->typed.text, disk_exists(box->typed.text) && strchr(path_name(box->typed.text), '.'));
    }
    SDL_SetAtomicInt(&browser.state, BROWSER_IDLE);
    desk_wake();
}

static void list_recent(Desk *desk) {
    const Recent *recent = &desk->work.recent;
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
    desk->box.typed = recent->paths[chosen];
    submit(desk, desk->box.typed.text, false);
}

void desk_path_dialog(Desk *desk) {
    PathBox *box = &desk->box;
    bool open = true;
    if (ui_begin_dialog(errands[box->errand].title, &open, 560, 0)) {
        ui_text(UI_DIM, errands[box->errand].about);
        if (box->wants_focus) ui_focus_next();
        box->wants_focus = false;
        if (ui_field("path", "Type a name or a path", box->typed.text, PATH_BYTES)) *box->doomed.text = '\0';
        bool entered = ui_just_entered();
        const Path folder = folder_of(desk);
        if (*box->typed.text != '/' && *box->typed.text != '~') ui_print(UI_SMALL, "In %s", folder.text);
        if (*box->doomed.text) ui_print(UI_ACCENT, "%s exists. Enter replaces it.", path_name(box->doomed.text));
        if (*box->problem) ui_text(UI_ERROR, box->problem);
        if (box->has_no_browser) ui_text(UI_DIM, "This system has no file dialog, so please type the path.");
        ui_space(4);
        entered |= ui_primary_button(*box->doomed.text ? "Replace" : errands[box->errand].verb, 110);
        ui_same_line();
        ui_begin_disabled(box->has_no_browser);
        box->wants_browser |= ui_button("Browse…", 110);
        ui_end_disabled();
        ui_same_line();
        if (ui_button("Cancel", 110)) open = false;
        if (entered) submit(desk, box->typed.text, false);
        if (box->errand == ERRAND_OPEN) list_recent(desk);
        ui_end_dialog();
    }
    if (open) return;
    desk->dialog = DIALOG_NONE;
    work_stay(&desk->work);
}
