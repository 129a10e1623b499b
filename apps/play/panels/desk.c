/* The desk's life, its buttons and its keys. */
#include "play/panels/desk.h"

#include <stdio.h>
#include <stdlib.h>

static const double seconds_between_preferences = 2;

const KeyHelp desk_keys[] = {
    {"Ctrl+R", "Reset"},
    {"Ctrl+N", "A new world"},
    {"Ctrl+G", "The gallery of scenes"},
    {"Ctrl+O", "Open a file"},
    {"Ctrl+S", "Save; with Shift, under a new name"},
    {"Ctrl+E", "Save a replay"},
    {"F9", "Start or stop a video"},
    {"F12", "Take a picture"},
    {0},
};

void desk_wake(void) { SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_USER}); }

static void follow_world(Desk *desk) {
    if (desk->chronicled_world != desk->work.worlds) chronicle_clear(&desk->chronicle);
    desk->chronicled_world = desk->work.worlds;
}

static void after_tick(Session *session, void *user) {
    Desk *desk = user;
    follow_world(desk);
    chronicle_note(&desk->chronicle, session);
    film_take(&desk->film, session);
}

Desk *desk_create(Session *session, const Launch *launch, double display_shape, Preferences *preferences, int *status) {
    Desk *desk = calloc(1, sizeof *desk);
    if (!desk) {
        *status = report_error(&(silt_error){SILT_ERROR_MEMORY, "out of memory"});
        return NULL;
    }
    char *found = SDL_GetPrefPath("", "silt");
    const Path folder = path_of(found ? found : "");
    SDL_free(found);
    desk->session = session;
    desk->display_shape = display_shape;
    desk->preferences = preferences;
    desk->written = *preferences = preferences_read(folder.text);
    session->runtime.clock = launch_clock;
    *status = work_begin(&desk->work, session, launch, folder.text);
    if (*status != STATUS_DONE) {
        desk_destroy(desk);
        return NULL;
    }
    session->after_tick = (TickHook){after_tick, desk};
    return desk;
}

static void keep_preferences(Desk *desk) {
    desk->since_written = 0;
    if (preferences_equal(desk->preferences, &desk->written)) return;
    desk->written = *desk->preferences;
    silt_error error;
    if (!preferences_write(desk->work.autosave.folder.text, desk->preferences, &error))
        session_tell(desk->session, true, "Cannot keep the preferences: %s", error.message);
}

void desk_destroy(Desk *desk) {
    if (!desk) return;
    Session *session = desk->session;
    if (desk->film.video && !film_stop(&desk->film, session))
        fprintf(stderr, "%s\n", session->notices[session->notice_count - 1].text);
    keep_preferences(desk);
    work_end(&desk->work);
    chronicle_clear(&desk->chronicle);
    desk_release_gallery(desk);
    session->after_tick = (TickHook){0};
    free(desk);
}

void desk_tend(Desk *desk, SDL_Window *window, const silt_view *view, double seconds) {
    desk->view = *view;
    desk->frame_seconds = seconds;
    SDL_GetWindowSizeInPixels(window, &desk->pixel_width, &desk->pixel_height);
    work_tend(&desk->work, seconds);
    desk_tend_browser(desk, window);
    follow_world(desk);
    desk->since_written += seconds;
    if (desk->since_written >= seconds_between_preferences) keep_preferences(desk);
}

void desk_save(Desk *desk) {
    const Path path = desk->work.save_path;
    if (*path.text && work_save(&desk->work, path.text))
        work_go_on(&desk->work);
    else
        desk_ask_for_path(desk, ERRAND_SAVE);
}

void desk_take_picture(Desk *desk) {
    const char *folder = SDL_GetUserFolder(SDL_FOLDER_PICTURES);
    if (!folder || !disk_exists(folder)) folder = SDL_GetUserFolder(SDL_FOLDER_HOME);
    Path path = capture_fresh_path(folder ? folder : "", ".png");
    capture_picture(desk->session, &desk->view, desk->pixel_width, desk->pixel_height, path.text);
}

void desk_buttons(Desk *desk) {
    if (ui_button("New", 0)) desk->dialog = DIALOG_NEW;
    ui_help("An empty world (Ctrl+N)");
    ui_same_line();
    if (ui_button("Scenes", 0)) desk->dialog = DIALOG_GALLERY;
    ui_help("The built-in scenes and presets (Ctrl+G)");
    ui_same_line();
    if (ui_button("Open", 0)) desk_ask_for_path(desk, ERRAND_OPEN);
    ui_help("A scene, save, replay, file of materials or PNG (Ctrl+O). You can also drop one on the window.");
    ui_same_line();
    if (ui_button("Save", 0)) desk_ask_for_path(desk, ERRAND_SAVE);
    ui_help("The whole world, to go on with later (Ctrl+S)");
    ui_same_line();
    if (!desk->film.video) {
        if (ui_button("Record", 0)) desk->dialog = DIALOG_RECORD;
        ui_help("A picture, a video or a replay");
        return;
    }
    if (ui_primary_button("Stop video", 0)) film_stop(&desk->film, desk->session);
    char help[96];
    snprintf(help, sizeof help, "%.0f seconds so far (F9)", (double)desk->film.ticks / SILT_TICKS_PER_SECOND);
    ui_help(help);
}

static bool control_key(Desk *desk, Key key) {
    switch (key.symbol) {
    case SDLK_N: desk->dialog = DIALOG_NEW; return true;
    case SDLK_R: desk_reset(desk); return true;
    case SDLK_G: desk->dialog = DIALOG_GALLERY; return true;
    case SDLK_O: desk_ask_for_path(desk, ERRAND_OPEN); return true;
    case SDLK_E: desk_ask_for_path(desk, ERRAND_REPLAY); return true;
    case SDLK_S: key.shift ? desk_ask_for_path(desk, ERRAND_SAVE) : desk_save(desk); return true;
    default: return false;
    }
}

/* While one of the desk's dialogs is up, keys answer it, and do nothing to the world behind it. */
static bool answer_key(Desk *desk, Key key) {
    Work *work = &desk->work;
    bool enter = key.symbol == SDLK_RETURN || key.symbol == SDLK_KP_ENTER;
    if (desk->dialog == DIALOG_NONE && work->next != NEXT_NOTHING) {
        if (enter) desk_save(desk);
        if (key.symbol == SDLK_D) work_go_on(work);
    } else if (desk->dialog == DIALOG_NONE && enter) {
        work_recover(work);
    }
    return true;
}

bool desk_key(Desk *desk, Key key) {
    if (desk->dialog != DIALOG_NONE || desk->work.next != NEXT_NOTHING || desk->work.left.is_held)
        return answer_key(desk, key);
    if (key.control) return control_key(desk, key);
    if (key.symbol == SDLK_F12) desk_take_picture(desk);
    if (key.symbol == SDLK_F9 && desk->film.video)
        film_stop(&desk->film, desk->session);
    else if (key.symbol == SDLK_F9)
        desk_ask_for_path(desk, ERRAND_VIDEO);
    return key.symbol == SDLK_F12 || key.symbol == SDLK_F9;
}

void desk_drop(Desk *desk, const char *path) {
    desk->dialog = DIALOG_NONE;
    slot_leave(&desk->work.left);
    work_open(&desk->work, path);
}

void desk_reset(Desk *desk) { work_reset(&desk->work); }

void desk_ask_to_quit(Desk *desk) {
    desk->dialog = DIALOG_NONE;
    work_quit(&desk->work);
}

bool desk_may_quit(const Desk *desk) { return desk->work.may_quit; }
