/* The font that is compiled into the library, one character at a time. Throughout, `size` is the height of a capital
 * letter in pixels. cmake/font.cmake builds either font.c or no_font.c. */
#pragma once

#include "render/common/canvas.h"

/* It holds working memory, so only one thread at a time may draw with it. */
typedef struct Font Font;

/* Free it with memory_release. */
Font *font_create(const silt_allocator *allocator, silt_error *error);

/* The distance in pixels from a character to the next, with kerning. `next` is 0 at the end of a text. */
double font_advance(const Font *font, uint32_t character, uint32_t next, double size);

/* `at` is the character's origin on the baseline. Only the given columns of the canvas are written. */
void font_draw(Font *font, const Canvas *canvas, Interval columns, uint32_t character, Vec2 at, double size, Ink ink);
