#include "window/strip.h"

/* All in points, from the strip's top left corner. */
enum {
    LETTER = SDL_DEBUG_TEXT_FONT_CHARACTER_SIZE,
    MARGIN = 10,
    SWATCH = STRIP_HEIGHT - 2 * MARGIN,
    NAME_X = 2 * MARGIN + SWATCH,
    KEYS_X = 200,
    CHIP_Y = 7,
    CHIP_HEIGHT = 20,
    CHIP_PADDING = 6,
    CHIP_LETTERS = 12,
    LOWER_Y = 34,
};

static const silt_color PANEL = {0x1b, 0x1e, 0x26}, RAISED = {0x36, 0x3c, 0x4b}, BRIGHT = {0xec, 0xee, 0xf2},
                        PLAIN = {0xb4, 0xba, 0xc8}, DIM = {0x80, 0x88, 0x9a}, ACCENT = {0xf2, 0xc1, 0x5c};

static int strip_top(const Window *window) { return window->size.height - STRIP_HEIGHT * window->unit; }
static int strip_width(const Window *window) { return window->size.width / window->unit; }
static int letters(const char *text) { return (int)SDL_utf8strlen(text); }

static void fill(const Window *window, SDL_Rect points, silt_color color) {
    int unit = window->unit;
    SDL_FRect pixels = {(float)(points.x * unit), (float)(strip_top(window) + points.y * unit),
                        (float)(points.w * unit), (float)(points.h * unit)};
    SDL_SetRenderDrawColor(window->canvas, color.r, color.g, color.b, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(window->canvas, &pixels);
}

/* Returns the x at which the text ends. */
static int write_text(const Window *window, int x, int y, int size, silt_color color, const char *text) {
    float scale = (float)(size * window->unit);
    SDL_SetRenderDrawColor(window->canvas, color.r, color.g, color.b, SDL_ALPHA_OPAQUE);
    SDL_SetRenderScale(window->canvas, scale, scale);
    SDL_RenderDebugText(window->canvas, (float)(x * window->unit) / scale,
                        (float)(strip_top(window) + y * window->unit) / scale, text);
    SDL_SetRenderScale(window->canvas, 1, 1);
    return x + letters(text) * LETTER * size;
}

/* A name that is longer than `most` letters is cut short, and ends in two dots. */
static void write_name(const Window *window, int x, int y, int size, silt_color color, const char *name, int most) {
    char cut[SILT_MAX_NAME + 3];
    if (letters(name) > most) {
        const char *end = name;
        for (int i = 0; i < most - 2; i++) SDL_StepUTF8(&end, NULL);
        SDL_snprintf(cut, sizeof cut, "%.*s..", (int)(end - name), name);
        name = cut;
    }
    write_text(window, x, y, size, color, name);
}

static void draw_swatch(const Window *window, SDL_Rect place, silt_color color) {
    fill(window, (SDL_Rect){place.x - 1, place.y - 1, place.w + 2, place.h + 2}, RAISED);
    fill(window, place, color);
}

static void draw_choice(const Window *window, const Play *play) {
    Label label = play_label(play, play->slot);
    draw_swatch(window, (SDL_Rect){MARGIN, MARGIN, SWATCH, SWATCH}, label.color);
    const int room = (KEYS_X - NAME_X) / LETTER;
    int size = 2 * letters(label.name) <= room ? 2 : 1;
    write_name(window, NAME_X, CHIP_Y + (CHIP_HEIGHT - size * LETTER) / 2, size, BRIGHT, label.name, room);

    char status[32];
    size_t dots = silt_dot_count(play->world);
    if (play->has_sand)
        SDL_snprintf(status, sizeof status, "brush %d", 2 * play->brush.reach + 1);
    else
        SDL_snprintf(status, sizeof status, "%zu dot%s", dots, dots == 1 ? "" : "s");
    int x = write_text(window, NAME_X, LOWER_Y, 1, DIM, status);
    if (play->paused) write_text(window, x + LETTER, LOWER_Y, 1, ACCENT, "paused");
}

/* A chip is a digit, a swatch and a name. Returns how many fit in the window. */
static int place_chips(const Window *window, const Play *play, SDL_Rect chips[PLAY_MOST_SLOTS]) {
    int x = KEYS_X;
    for (int slot = 0; slot < play->slot_count; slot++) {
        int name = letters(play_label(play, slot).name);
        int width = 4 * CHIP_PADDING + (2 + SDL_min(name, CHIP_LETTERS)) * LETTER;
        if (x + width > strip_width(window)) return slot;
        chips[slot] = (SDL_Rect){x, CHIP_Y, width, CHIP_HEIGHT};
        x += width + CHIP_PADDING;
    }
    return play->slot_count;
}

static void draw_chips(const Window *window, const Play *play) {
    SDL_Rect chips[PLAY_MOST_SLOTS];
    int count = place_chips(window, play, chips);
    for (int slot = 0; slot < count; slot++) {
        Label label = play_label(play, slot);
        bool chosen = slot == play->slot;
        if (chosen) fill(window, chips[slot], RAISED);
        const char digit[] = {(char)('1' + slot), '\0'};
        int y = CHIP_Y + (CHIP_HEIGHT - LETTER) / 2;
        int x = write_text(window, chips[slot].x + CHIP_PADDING, y, 1, chosen ? ACCENT : DIM, digit) + CHIP_PADDING;
        draw_swatch(window, (SDL_Rect){x, y, LETTER, LETTER}, label.color);
        write_name(window, x + LETTER + CHIP_PADDING, y, 1, chosen ? BRIGHT : PLAIN, label.name, CHIP_LETTERS);
    }
}

static void draw_controls(const Window *window, const Play *play) {
    const char *const controls[][2] = {{"Left", play->has_sand ? "paint" : "add"},
                                       {"Right", play->has_sand ? "erase" : "remove"},
                                       {"Wheel", play->has_sand ? "size" : NULL},
                                       {"Space", play->paused ? "resume" : "pause"}};
    int x = KEYS_X + CHIP_PADDING;
    for (size_t i = 0; i < SDL_arraysize(controls); i++) {
        const char *control = controls[i][0], *effect = controls[i][1];
        if (!effect) continue;
        if (x + (letters(control) + 1 + letters(effect)) * LETTER > strip_width(window)) return;
        x = write_text(window, x, LOWER_Y, 1, PLAIN, control) + LETTER;
        x = write_text(window, x, LOWER_Y, 1, DIM, effect) + 3 * LETTER;
    }
}

void strip_draw(const Window *window, const Play *play) {
    int width = strip_width(window) + 1; /* with the last part of a point */
    fill(window, (SDL_Rect){0, 0, width, STRIP_HEIGHT}, PANEL);
    fill(window, (SDL_Rect){0, 0, width, 1}, RAISED);
    draw_choice(window, play);
    draw_chips(window, play);
    draw_controls(window, play);
}

int strip_slot_at(const Window *window, const Play *play, Point pixel) {
    SDL_Rect chips[PLAY_MOST_SLOTS];
    SDL_Point point = {pixel.x / window->unit, (pixel.y - strip_top(window)) / window->unit};
    int count = place_chips(window, play, chips);
    for (int slot = 0; slot < count; slot++)
        if (SDL_PointInRect(&point, &chips[slot])) return slot;
    return -1;
}
