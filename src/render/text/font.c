#include "render/text/font.h"

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>

#include "core/numbers.h"

enum { BASELINE = 3, CURVE_STEPS = 5, SPACE_WIDTH = 2 };

/* A point is two hexadecimal digits, x and y. Tails end at y = 0, the baseline is 3, small letters reach a, and
 * capitals d. The pen goes from point to point, and is lifted at `|`. A point after `~` is one that it bends toward
 * without touching; between two such points it passes through their middle. */
/* clang-format off */
static const char *const paths[128] = {
    [' '] = "", ['!'] = "0d 06|03 03", ['"'] = "0d 0a|3d 3a", ['#'] = "3d 13|6d 43|0a 7a|06 76",
    ['$'] = "6b ~5c 3c ~0c 0a ~08 38 ~68 66 ~64 34 ~14 05|3e 32",
    ['%'] = "13 8d|0b ~0d ~3d ~39 ~09 0b|65 ~67 ~97 ~93 ~63 65",
    ['&'] = "83 2a ~1b ~1d ~5d ~5a 28 ~07 ~03 33 ~63 78", ['\''] = "0d 0a", ['('] = "2e ~0b ~04 21",
    [')'] = "0e ~2b ~24 01", ['*'] = "2d 28|0c 49|4c 09", ['+'] = "07 67|3a 34", [','] = "14 01", ['-'] = "07 47",
    ['.'] = "03 03", ['/'] = "02 4d",
    ['0'] = "3d ~6d 69 67 ~63 33 ~03 07 09 ~0d 3d", ['1'] = "1b 3d 33|03 63", ['2'] = "0b ~1d 3d ~6d 6a ~68 ~15 03 63",
    ['3'] = "0c ~1d 3d ~6d ~68 28 ~68 ~63 33 ~13 04", ['4'] = "53 5d 06 66",
    ['5'] = "6d 1d 08 ~29 39 ~69 ~63 33 ~13 04", ['6'] = "5d ~0d 07 ~03 33 ~63 ~69 39 ~19 07", ['7'] = "0d 6d 23",
    ['8'] = "38 ~09 ~0d 3d ~6d ~69 38 ~08 ~03 33 ~63 ~68 38", ['9'] = "13 ~63 69 ~6d 3d ~0d ~07 37 ~57 69",
    [':'] = "09 09|03 03", [';'] = "19 19|14 01", ['<'] = "5a 07 54", ['='] = "09 69|05 65", ['>'] = "0a 57 04",
    ['?'] = "0c ~1d ~5d ~59 ~28 26|23 23", ['@'] = "69 ~3a ~35 ~65 69 66 ~75 ~95 ~9d ~0d ~02 62",
    ['A'] = "03 4d 83|26 66", ['B'] = "08 38 ~68 ~6d 3d 0d 03 33 ~73 ~78 38", ['C'] = "7c ~6d 4d ~0d ~03 43 ~63 74",
    ['D'] = "03 0d 2d ~7d ~73 23 03", ['E'] = "6d 0d 03 63|08 58", ['F'] = "6d 0d 03|08 58",
    ['G'] = "7c ~6d 4d ~0d ~03 43 ~63 74 78 48", ['H'] = "0d 03|7d 73|08 78", ['I'] = "0d 03", ['J'] = "4d 46 ~43 ~13 04",
    ['K'] = "0d 03|6d 07|29 63", ['L'] = "0d 03 53", ['M'] = "03 0d 45 8d 83", ['N'] = "03 0d 73 7d",
    ['O'] = "4d ~8d ~83 ~03 ~0d 4d", ['P'] = "03 0d 3d ~6d ~67 37 07", ['Q'] = "4d ~8d ~83 ~03 ~0d 4d|55 82",
    ['R'] = "03 0d 3d ~6d ~68 38 08|38 63", ['S'] = "6c ~5d 3d ~0d ~09 38 ~67 ~63 33 ~13 04", ['T'] = "0d 8d|4d 43",
    ['U'] = "0d 07 ~03 ~73 77 7d", ['V'] = "0d 43 8d", ['W'] = "0d 23 5c 83 ad", ['X'] = "0d 73|7d 03",
    ['Y'] = "0d 47 8d|47 43", ['Z'] = "0d 7d 03 73",
    ['['] = "2e 0e 01 21", ['\\'] = "0d 42", [']'] = "0e 2e 21 01", ['^'] = "0a 2d 4a", ['_'] = "01 61", ['`'] = "0d 2b",
    ['a'] = "1a 3a ~5a 58 53|57 37 ~07 ~03 23 ~43 55", ['b'] = "0d 03|08 ~1a 3a ~6a ~63 33 ~13 05",
    ['c'] = "59 ~4a 3a ~0a ~03 33 ~43 54", ['d'] = "6d 63|68 ~5a 3a ~0a ~03 33 ~53 65",
    ['e'] = "07 67 ~6a 3a ~0a ~03 33 ~43 54", ['f'] = "4d ~1d 1b 13|0a 4a",
    ['g'] = "6a 63 ~60 30 ~20 11|68 ~5a 3a ~0a ~03 33 ~53 65", ['h'] = "0d 03|08 ~1a 3a ~5a 57 53", ['i'] = "0a 03|0d 0d",
    ['j'] = "2a 22 ~20 00|2d 2d", ['k'] = "0d 03|5a 06|27 53", ['l'] = "0d 05 ~03 13",
    ['m'] = "0a 03|08 ~1a ~4a 48 43|48 ~5a ~8a 88 83", ['n'] = "0a 03|08 ~1a 3a ~5a 57 53",
    ['o'] = "3a ~6a ~63 ~03 ~0a 3a", ['p'] = "0a 00|08 ~1a 3a ~6a ~63 33 ~13 05",
    ['q'] = "6a 60|68 ~5a 3a ~0a ~03 33 ~53 65", ['r'] = "0a 03|07 ~1a 3a",
    ['s'] = "59 ~4a ~0a ~07 ~56 ~53 ~13 04", ['t'] = "1c 15 ~13 43|0a 4a", ['u'] = "0a 06 ~03 23 ~43 55|5a 53",
    ['v'] = "0a 33 6a", ['w'] = "0a 23 49 63 8a", ['x'] = "0a 53|5a 03", ['y'] = "0a 33|6a 33 ~20 00",
    ['z'] = "0a 5a 03 53", ['{'] = "3e ~1e ~18 07 ~16 ~11 31", ['|'] = "0e 01", ['}'] = "0e ~2e ~28 37 ~26 ~21 01",
    ['~'] = "07 ~19 ~56 68",
};
/* clang-format on */

static const char degree_path[] = "2d ~4d ~49 ~09 ~0d 2d", box_path[] = "03 0c 5c 53 03";

static int digit_value(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }
static Vec2 point_at(const char *path) { return (Vec2){digit_value(path[0]), BASELINE - digit_value(path[1])}; }
static Vec2 between(Vec2 from, Vec2 to, double share) { return vec2_add_scaled(from, vec2_sub(to, from), share); }

static void draw_to(Glyph *glyph, Vec2 *pen, Vec2 to) {
    assert(glyph->count < GLYPH_MOST_STROKES);
    glyph->strokes[glyph->count++] = (PenStroke){*pen, to};
    glyph->width = max_double(glyph->width, max_double(pen->x, to.x));
    *pen = to;
}

static void bend_to(Glyph *glyph, Vec2 *pen, Vec2 toward, Vec2 to) {
    const Vec2 from = *pen;
    for (int step = 1; step <= CURVE_STEPS; step++) {
        double share = (double)step / CURVE_STEPS;
        draw_to(glyph, pen, between(between(from, toward, share), between(toward, to, share), share));
    }
}

static void trace(const char *path, Glyph *glyph) {
    glyph->count = 0;
    glyph->width = *path ? 0 : SPACE_WIDTH;
    Vec2 pen = {0};
    bool lifted = true;
    while (*path) {
        if (*path == '~') {
            const char *next = path + 4;
            Vec2 toward = point_at(path + 1);
            bend_to(glyph, &pen, toward, *next == '~' ? between(toward, point_at(next + 1), 0.5) : point_at(next));
            path = *next == '~' ? next : next + 2;
        } else if (*path == ' ' || *path == '|') {
            lifted = *path++ == '|';
        } else {
            if (lifted)
                pen = point_at(path);
            else
                draw_to(glyph, &pen, point_at(path));
            path += 2;
        }
    }
}

const char *font_read(const char *text, Glyph *glyph) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = 1;
    while (bytes[0] >= 0xc0 && length < 4 && (bytes[length] & 0xc0) == 0x80) length++;
    const char *path = bytes[0] < 0x80 ? paths[bytes[0]] : bytes[0] == 0xc2 && bytes[1] == 0xb0 ? degree_path : NULL;
    trace(path ? path : box_path, glyph);
    return text + length;
}
