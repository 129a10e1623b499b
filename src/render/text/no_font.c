/* Takes the place of font.c in a build that needs only libc. Text then has no width and is not drawn, so legends,
 * scales and plots keep their colours and curves but have no words. */
#include "core/memory.h"
#include "render/text/font.h"

struct Font {
    char unused; /* C has no empty struct */
};

Font *font_create(const silt_allocator *allocator, silt_error *error) {
    return memory_get(allocator, 1, sizeof(Font), "a font", error);
}

double font_advance(const Font *font, uint32_t character, uint32_t next, double size) {
    (void)font;
    (void)character;
    (void)next;
    (void)size;
    return 0;
}

void font_draw(Font *font, const Canvas *canvas, Interval columns, uint32_t character, Vec2 at, double size, Ink ink) {
    (void)font;
    (void)canvas;
    (void)columns;
    (void)character;
    (void)at;
    (void)size;
    (void)ink;
}
