/* What only the window's frame asks of the widget layer: to start it, feed it, and lay it out. */
#pragma once

#include <SDL3/SDL.h>

#include "play/ui/ui.h"

SILT_BEGIN

void ui_open(SDL_Window *window, SDL_Renderer *renderer);
void ui_close(void); /* does nothing unless it is open */

void ui_handle_event(const SDL_Event *event);

/* `scale` is pixels for each point; `view` is where the world is, in pixels. */
void ui_begin_frame(float scale, silt_rect view);
void ui_end_frame(void);
void ui_draw(void); /* the last frame that ended; may be repeated */

silt_rect ui_last_place(void); /* of the last widget, in pixels */

/* As of the last frame. */
bool ui_is_typing(void);
bool ui_has_dialog(void);
bool ui_has_menu(void);
bool ui_is_behind(void);  /* input waits for further frames */
bool ui_is_grabbed(void); /* a widget is held, or typed in */

/* A fixed part of the window, in pixels. A bar is one line high; a panel holds a column. */
void ui_begin_bar(const char *id, silt_rect place);
void ui_begin_panel(const char *id, silt_rect place);
void ui_end_panel(void); /* ends either */

bool ui_floating_button(const char *label, silt_rect place); /* over the world */

/* Two of equal width. */
void ui_begin_columns(void);
void ui_next_column(void);
void ui_end_columns(void);

bool ui_tabs(int *choice, const char *const *names, int count);
void ui_keep_right(float width); /* goes on along this line, so far from its end if there is room */
float ui_text_width(UiText style, const char *text);
bool ui_quiet_button(const char *label, float width);
bool ui_timeline(double *share, float width);
void ui_key_line(const char *keys, const char *does);

/* Over everything, centred in the view, with its foot `rise` points above the view's. Returns its height. */
float ui_toast(const char *text, bool is_error, float opacity, float rise);
void ui_caption(const char *text, bool at_foot); /* one line, in a left corner of the view */

SILT_END
