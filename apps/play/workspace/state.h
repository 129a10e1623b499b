/* The state that the workspace's panels and dialogs share. */
#pragma once

#include "common/library/catalogue.h"
#include "common/session/time_series.h"
#include "play/files/capture.h"
#include "play/files/document.h"
#include "play/workspace/previews.h"

#include "play/workspace/workspace.h"

typedef enum Dialog { DIALOG_NONE, DIALOG_NEW, DIALOG_GALLERY, DIALOG_LIBRARY, DIALOG_RECORD, DIALOG_PATH } Dialog;

/* What a path is being asked for. */
typedef enum FileAction { FILE_OPEN, FILE_SAVE, FILE_SCENE, FILE_REPLAY, FILE_VIDEO } FileAction;

typedef struct FileDialog {
    FileAction action;
    Path typed;
    Path to_replace; /* the file that the user has been warned will be replaced */
    char problem[NOTICE_BYTES];
    bool wants_focus, wants_system_dialog;
} FileDialog;

#define CARD_SHAPE ((double)THUMBNAIL_WIDTH / THUMBNAIL_HEIGHT)

typedef struct Gallery {
    Catalogue catalogue;
    Section section;
} Gallery;

typedef enum Question { QUESTION_NONE, QUESTION_REPLACE, QUESTION_RENAME, QUESTION_DELETE } Question;

typedef struct LibraryDialog {
    Question question;
    LibraryEntry entry; /* that it is about */
    FileName typed;
    char problem[NOTICE_BYTES];
    bool wants_focus;
    double next_listing; /* by clock_seconds */
} LibraryDialog;

typedef struct Banner {
    uint64_t world; /* that the rest is about, as the document counts them */
    bool shows_hint, was_won;
    double celebration_end;     /* by clock_seconds */
    uint64_t solution_commands; /* the session's count, until the celebration ends */
    float height;               /* in points, as it was last shown */
} Banner;

struct Workspace {
    Session *session;
    Toolbox *toolbox;
    Document document;
    TimeSeries series;
    uint64_t plotted_world;
    VideoRecorder recorder;

    Preferences *preferences, written;
    double since_written; /* seconds */
    double display_shape;
    silt_view view;
    int pixel_width, pixel_height;

    Dialog dialog;
    FileDialog file_dialog;
    Gallery gallery;
    LibraryDialog library_dialog;
    NewWorld new_world;
    Previews previews;
    Banner banner;
    Solved solved;

    const silt_tunable *dragged; /* the slider being dragged; all its changes are one undoable action */
    double before_off[2];        /* the gravity and damping to restore when their switches are turned on again */
    char seed_text[24];
    uint64_t seed_shown;
};

void workspace_ask_for_path(Workspace *workspace, FileAction action);
void workspace_show_library(Workspace *workspace);

/* Pastes a stamp, and opens any other file. */
bool workspace_open(Workspace *workspace, const char *path);
void workspace_save(Workspace *workspace);
void workspace_take_picture(Workspace *workspace);

/* Notices that a challenge has been solved. Call it in each frame. */
void workspace_follow_challenge(Workspace *workspace);

/* Opens the system's dialog if that was asked for, and takes its answer. */
void workspace_update_system_dialog(Workspace *workspace, SDL_Window *window);
void workspace_path_dialog(Workspace *workspace);
void workspace_new_dialog(Workspace *workspace);
void workspace_gallery_dialog(Workspace *workspace);
void workspace_library_dialog(Workspace *workspace);

/* Asks for another frame, even of a paused window. Any thread may call it. */
void workspace_wake(void);
