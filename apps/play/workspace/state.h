/* The state that the workspace's panels and dialogs share. */
#pragma once

#include "common/session/thumbnail.h"
#include "common/session/time_series.h"
#include "play/files/capture.h"
#include "play/files/document.h"
#include "play/ui/ui.h"

#include "play/workspace/workspace.h"

typedef enum Dialog { DIALOG_NONE, DIALOG_NEW, DIALOG_GALLERY, DIALOG_RECORD, DIALOG_PATH } Dialog;

/* What a path is being asked for. */
typedef enum FileAction { FILE_OPEN, FILE_SAVE, FILE_REPLAY, FILE_VIDEO } FileAction;

typedef struct FileDialog {
    FileAction action;
    Path typed;
    Path to_replace; /* the file that the user has been warned will be replaced */
    char problem[NOTICE_BYTES];
    bool wants_focus, wants_system_dialog;
} FileDialog;

enum { MAX_SCENE_CARDS = 128 };

typedef struct SceneCard {
    const char *name;
    bool is_preset;
    char title[TITLE_BYTES], about[512];
    UiImage *image;
} SceneCard;

typedef struct Gallery {
    SceneCard cards[MAX_SCENE_CARDS];
    int count, finished;
    Thumbnail thumbnail; /* of the first that is not finished */
} Gallery;

struct Workspace {
    Session *session;
    Document document;
    TimeSeries series;
    uint64_t plotted_world;
    VideoRecorder recorder;

    Preferences *preferences, written;
    double since_written; /* seconds */
    double display_shape;
    double frame_seconds; /* how long the last one took */
    silt_view view;
    int pixel_width, pixel_height;

    Dialog dialog;
    FileDialog file_dialog;
    Gallery gallery;
    int new_size;

    const silt_tunable *dragged; /* the slider being dragged; all its changes are one undoable action */
    double before_off[2];        /* the gravity and damping to restore when their switches are turned on again */
    char seed_text[24];
    uint64_t seed_shown;
};

void workspace_ask_for_path(Workspace *workspace, FileAction action);
void workspace_save(Workspace *workspace);
void workspace_take_picture(Workspace *workspace);

/* Opens the system's dialog if that was asked for, and takes its answer. */
void workspace_update_system_dialog(Workspace *workspace, SDL_Window *window);
void workspace_path_dialog(Workspace *workspace);
void workspace_gallery_dialog(Workspace *workspace);

/* Asks for another frame, even of a paused window. Any thread may call it. */
void workspace_wake(void);
