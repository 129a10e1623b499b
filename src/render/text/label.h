/* One line of text in a picture, in a smooth stroke font of any size. A label may hold any bytes: the font has
 * printable ASCII and the degree sign, and each other character of UTF-8 is drawn as a box. */
#pragma once

#include "render/common/canvas.h"

/* `size` is the height of a capital, in pixels; from 7 up it is easy to read. */
double label_width(const char *text, double size);

/* `at` is the left end of the baseline. Tails reach 0.3 of `size` below it. */
void label_draw(const Canvas *canvas, const char *text, Vec2 at, double size, Ink ink);

/* Likewise, but a text wider than `room` is cut short, and ends in dots. */
void label_draw_within(const Canvas *canvas, const char *text, Vec2 at, double size, double room, Ink ink);
