/* The shapes of the characters, as strokes of a round pen. */
#pragma once

#include "core/vec2.h"

enum { FONT_CAPITAL = 10 /* the height of one, in the font's units */, GLYPH_MOST_STROKES = 96 };

typedef struct PenStroke {
    Vec2 from, to; /* from the left end of the baseline, with y downward */
} PenStroke;

typedef struct Glyph {
    PenStroke strokes[GLYPH_MOST_STROKES];
    int count;
    double width;
} Glyph;

/* Reads the first character of a text that is not empty, and returns the rest. */
const char *font_read(const char *text, Glyph *glyph);
