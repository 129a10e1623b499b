/* Creates and updates the workspace, and handles its buttons and keys. */
#include "play/workspace/state.h"

#include <stdio.h>
#include <stdlib.h>

#include "host/clock.h"
#include "host/source_file.h"
#include "play/files/saving.h"

static const double seconds_between_preferences = 2;

enum { FIRST_SEEDS = 10000 /* so that one is short to type */ };

const KeyHelp workspace_keys[] = {
    {"Ctrl+R", "Reset"},
    {"Ctrl+N", "A new world"},
    {"Ctrl+G", "The gallery of scenes and challenges"},
    {"Ctrl+L", "Your library of worlds and stamps"},
    {"Ctrl+O", "Open a file"},
    {"Ctrl+S", "Save; with Shift, under a new name"},
    {"Ctrl+E", "Save a replay"},
    {"F9", "Start or stop a video"},
    {"F12", "Take a picture"},
    {0},
};

void workspace_wake(void) { SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_USER}); }

static void follow_world(Workspace *workspace) {
    if (workspace->plotted_world != workspace->document.worlds) time_series_clear(&workspace->series);
    workspace->plotted_world = workspace->document.worlds;
}

static void after_tick(Session *session, void *user) {
    Workspace *workspace = user;
    follow_world(workspace);
    time_series_record(&workspace->series, session);
    video_recorder_add_tick(&workspace->recorder, session);
}

/* Returns an exit status. */
static int open_first_world(Workspace *workspace, const Launch *launch, const char *data_folder) {
    Document *document = &workspace->document;
    OpenFault fault;
    silt_error error;
    if (!document_begin(document, workspace->session, data_folder, launch->source, launch_changes(launch), &fault,
                        &error))
        return launch_report_failure(fault, &error);
    if (document->draft.warning_count) fprintf(stderr, "%s\n", document->draft.warning);
    if (launch->look.given)
        session_set(workspace->session, &(silt_setting){"look.style", {(double)launch->look.value}});
    return STATUS_DONE;
}

static Path find_data_folder(void) {
    /* An empty value means the same as none, but SDL would take it for the root folder. */
    const char *chosen = SDL_getenv("XDG_DATA_HOME");
    if (chosen && !*chosen) SDL_UnsetEnvironmentVariable(SDL_GetEnvironment(), "XDG_DATA_HOME");
    char *found = SDL_GetPrefPath("", "silt");
    const Path folder = path_of(found ? found : "");
    SDL_free(found);
    return folder;
}

Workspace *workspace_create(Session *session, const Launch *launch, double display_shape, Preferences *preferences,
                            int *status) {
    Workspace *workspace = calloc(1, sizeof *workspace);
    if (!workspace) {
        *status = report_no_memory();
        return NULL;
    }
    const Path folder = find_data_folder();
    workspace->session = session;
    workspace->display_shape = display_shape;
    workspace->new_world = (NewWorld){.shape = display_shape, .seed = (uint64_t)SDL_rand(FIRST_SEEDS)};
    workspace->previews.storage = &workspace->document.library.storage;
    workspace->preferences = preferences;
    workspace->written = *preferences = preferences_read(folder.text);
    solved_read(folder.text, &workspace->solved);
    session->runtime.clock = clock_seconds;
    *status = open_first_world(workspace, launch, folder.text);
    if (*status != STATUS_DONE) {
        workspace_destroy(workspace);
        return NULL;
    }
    session->after_tick = (TickHook){after_tick, workspace};
    return workspace;
}

void workspace_use_toolbox(Workspace *workspace, Toolbox *toolbox) { workspace->toolbox = toolbox; }

static void save_preferences(Workspace *workspace) {
    workspace->since_written = 0;
    if (preferences_equal(workspace->preferences, &workspace->written)) return;
    workspace->written = *workspace->preferences;
    silt_error error;
    if (!preferences_write(workspace->document.autosave.folder.text, workspace->preferences, &error))
        session_notify(workspace->session, true, "Cannot keep the preferences: %s", error.message);
}

void workspace_destroy(Workspace *workspace) {
    if (!workspace) return;
    Session *session = workspace->session;
    if (workspace->recorder.video && !video_recorder_stop(&workspace->recorder, session))
        fprintf(stderr, "%s\n", session->notices[session->notice_count - 1].text);
    save_preferences(workspace);
    previews_close(&workspace->previews);
    document_end(&workspace->document);
    time_series_clear(&workspace->series);
    session->after_tick = (TickHook){0};
    free(workspace);
}

bool workspace_rescue(Workspace *workspace) {
    Document *document = &workspace->document;
    Session *session = workspace->session;
    if (document->may_quit || !document_is_unsaved(document)) return true;
    document->autosave.has_reported_failure = false;
    bool is_kept = autosave_write(&document->autosave, session);
    if (is_kept)
        fprintf(stderr, "silt: the unsaved work is in %s, and the next start offers it\n",
                document->autosave.own.save_path.text);
    else
        fprintf(stderr, "silt: %s\n", session->notices[session->notice_count - 1].text);
    return is_kept;
}

void workspace_update(Workspace *workspace, SDL_Window *window, const silt_view *view, double seconds) {
    workspace->view = *view;
    SDL_GetWindowSizeInPixels(window, &workspace->pixel_width, &workspace->pixel_height);
    document_update(&workspace->document, seconds);
    workspace_update_system_dialog(workspace, window);
    follow_world(workspace);
    workspace_follow_challenge(workspace);
    workspace->since_written += seconds;
    if (workspace->since_written >= seconds_between_preferences) save_preferences(workspace);
}

void workspace_drop_pictures(Workspace *workspace) { previews_clear(&workspace->previews); }

bool workspace_autosave_is_due(const Workspace *workspace) {
    return autosave_is_due(&workspace->document.autosave, workspace->session);
}

void workspace_autosave(Workspace *workspace) { autosave_begin(&workspace->document.autosave, workspace->session); }

static bool paste_stamp(Workspace *workspace, const char *path) {
    WorldSource source;
    silt_error error;
    bool done = source_read_whole(&source, path, &error)
                    ? toolbox_paste_text(workspace->toolbox, source.bytes, source.size)
                    : document_report_failure(&workspace->document, &error);
    world_source_release(&source);
    return done;
}

bool workspace_open(Workspace *workspace, const char *path) {
    if (library_kind_of(path) == ENTRY_STAMP && disk_exists(path)) return paste_stamp(workspace, path);
    return document_open(&workspace->document, path);
}

void workspace_save(Workspace *workspace) {
    const Path path = workspace->document.save_path;
    if (*path.text && document_save(&workspace->document, path.text))
        document_confirm(&workspace->document);
    else
        workspace_ask_for_path(workspace, FILE_SAVE);
}

void workspace_take_picture(Workspace *workspace) {
    const char *folder = SDL_GetUserFolder(SDL_FOLDER_PICTURES);
    if (!folder || !disk_exists(folder)) folder = SDL_GetUserFolder(SDL_FOLDER_HOME);
    Path path = capture_unused_path(folder ? folder : "", ".png");
    capture_picture(workspace->session, &workspace->view, workspace->pixel_width, workspace->pixel_height, path.text);
}

void workspace_buttons(Workspace *workspace) {
    if (ui_button("New", 0)) workspace->dialog = DIALOG_NEW;
    ui_help("A blank world or a landscape (Ctrl+N)");
    ui_same_line();
    if (ui_button("Scenes", 0)) workspace->dialog = DIALOG_GALLERY;
    ui_help("The built-in scenes, challenges and presets (Ctrl+G)");
    ui_same_line();
    if (ui_button("Library", 0)) workspace_show_library(workspace);
    ui_help("Your own worlds and stamps (Ctrl+L)");
    ui_same_line();
    if (ui_button("Open", 0)) workspace_ask_for_path(workspace, FILE_OPEN);
    ui_help("A scene, save, replay, file of materials or PNG (Ctrl+O). You can also drop one on the window.");
    ui_same_line();
    if (ui_button("Save", 0)) workspace_ask_for_path(workspace, FILE_SAVE);
    ui_help("The whole world, to go on with later (Ctrl+S)");
    ui_same_line();
    if (!workspace->recorder.video) {
        if (ui_button("Record", 0)) workspace->dialog = DIALOG_RECORD;
        ui_help("A picture, a video, a replay or a scene");
        return;
    }
    if (ui_primary_button("Stop video", 0)) video_recorder_stop(&workspace->recorder, workspace->session);
    char help[96];
    snprintf(help, sizeof help, "%.0f seconds so far (F9)", (double)workspace->recorder.ticks / SILT_TICKS_PER_SECOND);
    ui_help(help);
}

static bool control_key(Workspace *workspace, Key key) {
    switch (key.symbol) {
    case SDLK_N: workspace->dialog = DIALOG_NEW; return true;
    case SDLK_R: workspace_reset(workspace); return true;
    case SDLK_G: workspace->dialog = DIALOG_GALLERY; return true;
    case SDLK_L: workspace_show_library(workspace); return true;
    case SDLK_O: workspace_ask_for_path(workspace, FILE_OPEN); return true;
    case SDLK_E: workspace_ask_for_path(workspace, FILE_REPLAY); return true;
    case SDLK_S:
        if (key.shift)
            workspace_ask_for_path(workspace, FILE_SAVE);
        else
            workspace_save(workspace);
        return true;
    default: return false;
    }
}

/* While a dialog is open, keys go to it and not to the world behind it. */
static bool answer_key(Workspace *workspace, Key key) {
    Document *document = &workspace->document;
    bool enter = key.symbol == SDLK_RETURN || key.symbol == SDLK_KP_ENTER;
    if (workspace->dialog == DIALOG_NONE && document->pending != PENDING_NONE) {
        if (enter) workspace_save(workspace);
        if (key.symbol == SDLK_D) document_confirm(document);
    } else if (workspace->dialog == DIALOG_NONE && enter) {
        document_recover(document);
    }
    return true;
}

bool workspace_key(Workspace *workspace, Key key) {
    if (workspace->dialog != DIALOG_NONE || workspace->document.pending != PENDING_NONE ||
        workspace->document.orphan.is_held)
        return answer_key(workspace, key);
    if (key.control) return control_key(workspace, key);
    if (key.symbol == SDLK_F12) workspace_take_picture(workspace);
    if (key.symbol == SDLK_F9 && workspace->recorder.video)
        video_recorder_stop(&workspace->recorder, workspace->session);
    else if (key.symbol == SDLK_F9)
        workspace_ask_for_path(workspace, FILE_VIDEO);
    return key.symbol == SDLK_F12 || key.symbol == SDLK_F9;
}

void workspace_drop(Workspace *workspace, const char *path) {
    workspace->dialog = DIALOG_NONE;
    slot_unlock(&workspace->document.orphan);
    workspace_open(workspace, path);
}

void workspace_reset(Workspace *workspace) { document_reset(&workspace->document); }

void workspace_ask_to_quit(Workspace *workspace) {
    workspace->dialog = DIALOG_NONE;
    document_quit(&workspace->document);
}

bool workspace_may_quit(const Workspace *workspace) { return workspace->document.may_quit; }
