/* A copied part of a world. It is the text of a scene, so it can go through the system clipboard, be kept as a stamp,
 * and be pasted into any world. */
#pragma once

#include "common/tools/cells/brush.h"

enum { MAX_CLIP_CELLS = 4096 * 4096, MAX_CLIP_DOTS = 100000, MAX_CLIP_BYTES = 32000000 };

typedef struct Name {
    char text[SILT_MAX_NAME];
} Name;

typedef struct ClipColor {
    silt_color color;
    bool is_filled;
} ClipColor;

/* Left for right if it is mirrored, and then so many quarter turns clockwise. */
typedef struct Orientation {
    bool is_mirrored;
    int quarter_turns;
} Orientation;

/* Zeroed, it holds nothing. */
typedef struct Clip {
    int32_t width, height; /* in cells, as it is now turned */
    Orientation orientation;

    /* These are never turned. */
    char *text; /* as silt_write_scene wrote it */
    silt_scene *scene;
    ClipColor *preview; /* row by row */
    double scale;       /* of its dots, in pixels a cell */
} Clip;

/* This and the next leave the clip as it was if they fail. `title` and `error` may be null here. */
bool clip_copy_titled(Clip *clip, const silt_world *world, silt_rect region, const char *title, silt_error *error);

/* Takes a clip from text that nobody vouches for: any scene that has sand and names no file, or a stamp in one of the
 * earlier forms. */
bool clip_parse(Clip *clip, const char *text, size_t size, silt_error *error);

void clip_release(Clip *clip);

bool clip_is_empty(const Clip *clip);

/* Both are "" for an empty clip, and last until it is replaced or released. */
const char *clip_text(const Clip *clip);
const char *clip_title(const Clip *clip);

void clip_rotate(Clip *clip); /* a quarter turn clockwise */
void clip_mirror(Clip *clip); /* left for right */

/* For a preview: whether it has anything at a cell, counted from its corner as it is now turned, and in what colour. */
bool clip_color_at(const Clip *clip, int32_t x, int32_t y, silt_color *color);

/* It is not empty. */
bool clip_draw_thumbnail(const Clip *clip, const silt_image *image, silt_error *error);

/* The cells that it covers with its middle on a cell. */
silt_rect clip_bounds(const Clip *clip, CellPoint middle);

/* Pastes it as one undoable action. Its empty cells cover nothing. Materials and types go by their names, and those
 * that the world lacks are added to it. With `as_body`, the static cells that are in no body become one. */
bool clip_paste(const Clip *clip, Session *session, CellPoint middle, bool as_body);

/* Removes all that a copy of the region would take, as one undoable action: for Cut and Delete. */
bool clip_erase(Session *session, silt_rect region);
