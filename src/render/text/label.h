/* One line of UTF-8 text in a picture, set from left to right. A label may hold any bytes: a character that the font
 * lacks, and each byte that is not valid UTF-8, is drawn as a box. */
#pragma once

#include "render/text/font.h"

/* `size` is the height of a capital letter, in pixels. Text is easy to read from 7 up. */
double label_width(const Font *font, const char *text, double size);

/* `at` is the left end of the baseline. Descenders reach about 0.3 of `size` below it. */
void label_draw(Font *font, const Canvas *canvas, const char *text, Vec2 at, double size, Ink ink);

/* Like label_draw, but a text that is wider than `room` is cut short and ends in an ellipsis. */
void label_draw_within(Font *font, const Canvas *canvas, const char *text, Vec2 at, double size, double room, Ink ink);

/* Copies the first line of a text to `line`, which has room for all of the text, and moves past it. A line ends at a
 * line break, or at the last space that keeps it within `room`. A longer word is cut, after one character at least. */
void label_take_line(const Font *font, const char **text, double size, double room, char *line);
