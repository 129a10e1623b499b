#include "render/text/label.h"

#define SIDE_MARGIN 0.1 /* of the size, at each end of a label, for letters such as J that overhang their place */

static int utf8_length(uint8_t lead) {
    if (lead < 0x80) return 1;
    if (lead < 0xc0) return 0;
    if (lead < 0xe0) return 2;
    if (lead < 0xf0) return 3;
    return lead < 0xf8 ? 4 : 0;
}

/* Returns the first code point of a text and moves past it, or returns 0 at the end. The C library's decoders would
 * depend on the host's locale. */
static uint32_t take_character(const char **text) {
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000}; /* a smaller one is overlong */
    const uint8_t *bytes = (const uint8_t *)*text;
    if (!bytes[0]) return 0;
    *text += 1;
    const int length = utf8_length(bytes[0]);
    if (length == 0) return MISSING_CHARACTER;
    if (length == 1) return bytes[0];

    uint32_t character = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return MISSING_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[length] || character > 0x10ffff || is_surrogate) return MISSING_CHARACTER;
    *text += length - 1;
    return character;
}

static uint32_t peek_character(const char *text) { return take_character(&text); }

static double text_width(const Font *font, const char *text, double size) {
    double width = 0;
    while (*text) {
        const uint32_t character = take_character(&text);
        width += font_advance(font, character, peek_character(text), size);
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
        const uint32_t character = take_character(&text);
        const double advance = font_advance(cursor->font, character, peek_character(text), cursor->size);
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
