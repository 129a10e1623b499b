#include "render/text/label.h"

#include "core/utf8.h"

#define SIDE_MARGIN 0.1 /* of the size, at each end of a label, for letters such as J that overhang their place */

static double text_width(const Font *font, const char *text, double size) {
    double width = 0;
    while (*text) {
        const uint32_t character = utf8_take(&text);
        width += font_advance(font, character, utf8_peek(text), size);
    }
    return width;
}

double label_width(const Font *font, const char *text, double size) {
    const double width = text_width(font, text, size);
    return width > 0 ? ceil(width + 2 * SIDE_MARGIN * size) : 0;
}

/* A label that is being drawn. */
typedef struct Cursor {
    Font *font;
    const Canvas *canvas;
    Interval columns; /* that the label may write */
    Vec2 at;          /* the origin of the next character */
    double size;
    Ink ink;
} Cursor;

/* Draws the characters that end at or before the x coordinate `limit`. */
static void draw_until(Cursor *cursor, const char *text, double limit) {
    while (*text && cursor->at.x < cursor->columns.end) {
        const uint32_t character = utf8_take(&text);
        const double advance = font_advance(cursor->font, character, utf8_peek(text), cursor->size);
        if (cursor->at.x + advance > limit) return;
        font_draw(cursor->font, cursor->canvas, cursor->columns, character, cursor->at, cursor->size, cursor->ink);
        cursor->at.x += advance;
    }
}

void label_draw_within(Font *font, const Canvas *canvas, const char *text, Vec2 at, double size, double room, Ink ink) {
    static const char ellipsis[] = "…";
    if (!(size > 0 && room > 0)) return;
    const double right = at.x + room;
    const Interval columns = interval_between(at.x, right, canvas_columns(canvas));
    Cursor cursor = {font, canvas, columns, {round(at.x + SIDE_MARGIN * size), at.y}, size, ink};
    if (label_width(font, text, size) <= room) {
        draw_until(&cursor, text, INFINITY);
        return;
    }
    draw_until(&cursor, text, right - text_width(font, ellipsis, size));
    draw_until(&cursor, ellipsis, right + 0.5);
}

void label_draw(Font *font, const Canvas *canvas, const char *text, Vec2 at, double size, Ink ink) {
    label_draw_within(font, canvas, text, at, size, INFINITY, ink);
}

void label_take_line(const Font *font, const char **text, double size, double room, char *line) {
    const char *start = *text, *end = start, *space = NULL;
    double width = 2 * SIDE_MARGIN * size + 1; /* label_width rounds up */
    while (*end && *end != '\n') {
        const char *next = end;
        const uint32_t character = utf8_take(&next);
        if (character == ' ' && end > start) space = end;
        width += font_advance(font, character, utf8_peek(next), size);
        if (width > room && end > start) {
            end = space ? space : end;
            break;
        }
        end = next;
    }
    for (*text = end; **text == ' ';) ++*text;
    if (**text == '\n') ++*text;
    while (end > start && end[-1] == ' ') end--;
    memcpy(line, start, (size_t)(end - start));
    line[end - start] = 0;
}
