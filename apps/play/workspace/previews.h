/* The pictures on cards. A thread of their own makes them one by one, so a large world never holds up the window. */
#pragma once

#include "common/library/library.h"
#include "common/session/thumbnail.h"
#include "common/source/new_world.h"
#include "play/ui/ui.h"
#include "play/window/worker.h"

typedef enum SubjectKind { SUBJECT_SCENE, SUBJECT_NEW_WORLD, SUBJECT_FILE } SubjectKind;

/* What is pictured. Fields that its kind does not use are zeroed. */
typedef struct Subject {
    SubjectKind kind;
    FileName name;    /* of a built-in scene, or of a file in the library */
    uint64_t version; /* of that file */
    NewWorld new_world;
} Subject;

typedef struct Preview {
    Subject subject;
    UiImage *image;   /* null if there is a problem */
    silt_error error; /* an empty message for none */
    uint64_t last_frame;
} Preview;

/* Start it zeroed, but for `storage`. It must not be moved afterwards. */
typedef struct Previews {
    const Storage *storage;
    Preview *items;
    size_t count;
    uint64_t frame;

    Worker worker;
    bool is_busy; /* and the worker owns the two below */
    Preview next;
    Thumbnail thumbnail;
} Previews;

/* Call it once in each frame of the widgets, before the next. */
void previews_update(Previews *previews);

/* Null until it has been made, which this begins as soon as it can. Valid until the next update. */
const Preview *previews_get(Previews *previews, const Subject *subject);

/* Each is made again when it is next asked for. */
void previews_clear(Previews *previews);
void previews_close(Previews *previews);

/* Cards in rows that fill the width. */
int cards_in_a_row(float least_width);
bool preview_card(const Preview *preview, const char *title, float width, double shape);
