/* A copied rectangle of cells. It refers to materials by name, so it can be pasted into any world. */
#pragma once

#include "common/tools/brush.h"

typedef struct Name {
    char text[SILT_MAX_NAME];
} Name;

typedef struct ClipCell {
    uint16_t material; /* 0 for an empty cell, and else 1 more than an index into `names` */
    uint8_t aux;
    uint8_t shade; /* 0, unless its material remembers another, since it keeps a part of that in its shade */
} ClipCell;

/* Zeroed, it holds nothing. */
typedef struct Clip {
    int32_t width, height;
    ClipCell *cells; /* row by row */
    Name *names;
    size_t name_count;
} Clip;

/* These two leave the clip as it was if memory is short. A new one is blank. */
bool clip_create(Clip *clip, int32_t width, int32_t height, size_t name_count);
bool clip_copy(Clip *clip, const silt_world *world, silt_rect region);
void clip_release(Clip *clip);

/* Both also turn the cells of the materials that are directed in `world`. */
bool clip_rotate(Clip *clip, const silt_world *world); /* a quarter turn clockwise; false if memory is short */
void clip_mirror(Clip *clip, const silt_world *world); /* left for right */

bool clip_is_empty(const Clip *clip);

/* The clip as text, for the system clipboard or a stamp. It lasts until the clip changes. */
const char *clip_text(const Clip *clip);

/* Takes a clip from text that nobody vouches for. A failure leaves the clip as it was. */
bool clip_parse(Clip *clip, const char *text, size_t size, silt_error *error);

/* For a preview: whether it has anything at a cell, counted from its corner as it is now turned, and in what colour. */
bool clip_color_at(const Clip *clip, int32_t x, int32_t y, silt_color *color);

bool clip_draw_thumbnail(const Clip *clip, const silt_image *image, silt_error *error);

/* Removes all that a copy of the region would take, as one undoable action: for Cut and Delete. */
bool clip_erase(Session *session, silt_rect region);

/* The cells that it covers with its middle on a cell. */
silt_rect clip_bounds(const Clip *clip, CellPoint middle);

/* Pastes it as one undoable action. Empty cells are skipped, and so are materials that this world lacks, with a notice.
 */
bool clip_paste(const Clip *clip, Session *session, CellPoint middle, bool as_body);
