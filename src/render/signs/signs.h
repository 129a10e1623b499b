/* Signs in a picture. Each is a plate with a pointer to its place. Its size follows the picture's and not the zoom. */
#pragma once

#include "render/common/frame.h"
#include "render/text/font.h"

/* Lengths are in the picture's pixels, and those of the box are whole. */
typedef struct Plate {
    size_t sign;
    Vec2 tip; /* the place that it points at */
    Vec2 corner, size;
    int lines; /* 0 for a marker: a small plate with no text, where there is no room for more */
} Plate;

/* Start one zeroed. */
typedef struct Plates {
    LIST(Plate) list;   /* the later over the earlier */
    double em;          /* the height of a capital letter */
    double line_width;  /* at which text wraps */
    Vec2 origin, scale; /* of the frame */
} Plates;

static inline double plates_line_pitch(const Plates *plates) { return round(1.75 * plates->em); }
static inline double plates_padding(const Plates *plates) { return round(0.65 * plates->em); }

/* arrange.c */

/* Adds a plate for each sign whose place is in the picture. */
bool plates_arrange(Plates *plates, const Frame *frame, const Font *font, silt_error *error);

/* `place` is in the world's units. */
size_t plates_sign_at(const Plates *plates, Vec2 place);

/* paint.c */

void plates_paint(const Plates *plates, const Frame *frame, Font *font);
