/* The thin C layer over Dear ImGui and ImPlot, in Silt's theme. Sizes are points, which the layer scales for the
 * display and the user. Text is always shown as it is: never as a format, and `##` in it means nothing. A widget's `id`
 * is never shown, and is unique within its parent and ui_push. Widgets return whether the user changed or chose
 * something in this frame. */
#pragma once

#include "common/tools/sprite.h"
#include "silt/material.h"

SILT_BEGIN

typedef struct UiPoint {
    float x, y;
} UiPoint;

typedef struct UiColor {
    uint8_t r, g, b, a;
} UiColor;

typedef enum UiText { UI_PLAIN, UI_DIM, UI_SMALL, UI_HEADING, UI_TITLE, UI_ACCENT, UI_ERROR } UiText;

enum { UI_GAP = 6 }; /* between two widgets */

/* Layout. Widgets stack downward and, but for buttons and text, fill the width. */
float ui_width(void);      /* what is left of this line */
float ui_height(void);     /* what is left of this panel */
float ui_share(int count); /* the width of each of so many widgets that share that */
void ui_same_line(void);
void ui_flow(float next_width); /* stays on this line if so much still fits */
void ui_next_width(float width);
void ui_space(float height);
void ui_rule(void);
void ui_begin_gaps(float gap); /* between widgets, in place of UI_GAP */
void ui_end_gaps(void);
void ui_push(int id);
void ui_pop(void);
void ui_begin_disabled(bool disabled);
void ui_end_disabled(void);
bool ui_section(const char *title, bool starts_open); /* a heading that folds; returns whether it is open */
void ui_begin_scroll(const char *id, float height);   /* 0: the rest; negative: the rest less so much */
void ui_end_scroll(void);

/* Text wraps. */
void ui_text(UiText style, const char *text);
__attribute__((format(printf, 2, 3))) void ui_print(UiText style, const char *format, ...);
void ui_label(UiText style, const char *text, float width); /* one line, cut to fit; as tall as a button */
void ui_fact(const char *name, const char *value);          /* a dim name on the left, its value on the right */
void ui_help(const char *text);                             /* a tooltip for the last widget */
void ui_begin_tooltip(void);                                /* at the pointer, now */
void ui_end_tooltip(void);

bool ui_button(const char *label, float width); /* 0: to fit; negative: the whole line */
bool ui_primary_button(const char *label, float width);
bool ui_choice_button(const char *label, bool chosen, float width);
bool ui_tag(const char *label, bool chosen); /* a small choice button, which stays on this line if it fits */
bool ui_row(const char *label, bool chosen); /* one line of a list */
bool ui_switch(const char *label, bool *value);
bool ui_slider(const char *id, double *value, double least, double most, bool logarithmic, const char *format);
bool ui_number(const char *id, double *value, const char *format); /* typed; true when it is entered or left */
bool ui_combo(const char *id, int *choice, const char *const *choices, int count);
bool ui_field(const char *id, const char *hint, char *text, size_t capacity); /* true on each edit */
bool ui_text_area(const char *id, char *text, size_t capacity, float height);
bool ui_note(const char *id, char *text, size_t capacity); /* a few lines; true on Enter, but for Shift+Enter */
bool ui_color(const char *id, silt_color *color);
void ui_meter(double share, UiColor color, const char *label);

/* A button with a picture, and its name under that. */
typedef struct UiTile {
    const Sprite *sprite;
    const char *name;
    const char *corner; /* may be null */
    bool is_chosen, is_tool, hides_name;
} UiTile;
bool ui_tile(const UiTile *tile, float width, float height);
void ui_sprite(const Sprite *sprite, float width, float height);
bool ui_swatch_tab(const char *label, silt_color color, bool chosen);    /* stays on this line if it fits */
bool ui_color_button(const silt_color *color, bool chosen, float width); /* null: it offers colours */

/* About the last widget. */
bool ui_is_active(void);       /* it is being dragged or typed in */
bool ui_just_released(void);   /* an edit ended */
bool ui_just_entered(void);    /* Enter was pressed in it */
bool ui_is_double_click(void); /* the click that has just ended was the second of two, which confirms nothing */
void ui_focus_next(void);

/* A dialog in the middle of the window, over a dimmed rest. Call ui_end_dialog only after true. Esc and its cross clear
 * `open`. A `height` of 0 fits the contents. */
bool ui_begin_dialog(const char *title, bool *open, float width, float height);
void ui_end_dialog(void);

/* Pictures, from RGBA rows. Null on failure. */
typedef struct UiImage UiImage;
UiImage *ui_image_create(const uint8_t *pixels, int width, int height);
void ui_image_destroy(UiImage *image);
bool ui_card(const UiImage *image, const char *title, float width, float image_height); /* `image` may be null */

/* Curves over time. Call ui_end_plot only after true. */
bool ui_begin_plot(const char *id, float height);
void ui_plot_line(const char *name, silt_color color, const float *x, const float *y, int count);
void ui_end_plot(void);

/* Marks over the world, clipped to its view. Places are in the window's pixels, as the camera gives them. */
void ui_mark_line(UiPoint from, UiPoint to, UiColor color);
void ui_mark_circle(UiPoint centre, float radius, UiColor color, bool filled);
void ui_mark_rect(UiPoint from, UiPoint to, UiColor color, bool filled);
void ui_show_hand_cursor(void); /* for this frame */

SILT_END
