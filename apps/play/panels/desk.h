/* What the desk's panels and dialogs share. */
#pragma once

#include "common/capture.h"
#include "common/chronicle.h"
#include "common/thumbnail.h"
#include "common/work.h"
#include "play/panels/panels.h"
#include "play/ui/ui.h"

typedef enum Dialog { DIALOG_NONE, DIALOG_NEW, DIALOG_GALLERY, DIALOG_RECORD, DIALOG_PATH } Dialog;

/* What a path is being asked for. */
typedef enum Errand { ERRAND_OPEN, ERRAND_SAVE, ERRAND_REPLAY, ERRAND_VIDEO } Errand;

typedef struct PathBox {
    Errand errand;
    Path typed;
    Path doomed; /* the file that the user has been warned will be replaced */
    char problem[NOTICE_BYTES];
    bool wants_focus, wants_browser, has_no_browser;
} PathBox;

enum { MOST_EXHIBITS = 128 };

typedef struct Exhibit {
    const char *name;
    bool is_preset;
    char title[TITLE_BYTES], about[512];
    UiImage *image;
} Exhibit;

typedef struct Gallery {
    Exhibit exhibits[MOST_EXHIBITS];
    int count, finished;
    Thumbnail thumbnail; /* of the first that is not finished */
} Gallery;

struct Desk {
    Session *session;
    Work work;
    Chronicle chronicle;
    uint64_t chronicled_world;
    Film film;

    Preferences *preferences, written;
    double since_written; /* seconds */
    double display_shape;
    double frame_seconds; /* how long the last one took */
    silt_view view;
    int pixel_width, pixel_height;

    Dialog dialog;
    PathBox box;
    Gallery gallery;
    int new_size;

    const silt_tunable *dragged; /* whose changes belong to one action, for undo */
    double before_off[2];        /* gravity and damping, for their switches to come back to */
    char seed_text[24];
    uint64_t seed_shown;
};

void desk_ask_for_path(Desk *desk, Errand errand);
void desk_save(Desk *desk);
void desk_take_picture(Desk *desk);

/* Opens the system's dialog if that was asked for, and takes its answer. */
void desk_tend_browser(Desk *desk, SDL_Window *window);
void desk_path_dialog(Desk *desk);
void desk_gallery_dialog(Desk *desk);
void desk_release_gallery(Desk *desk);

/* Asks for another frame, even of a paused window. Any thread may call it. */
void desk_wake(void);
