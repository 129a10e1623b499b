/* What the window's frame asks of the two parts that fill it. Each keeps its own state, and its logic in logic/. */
#pragma once

#include <SDL3/SDL.h>

#include "cli/common/launch.h"
#include "common/camera.h"
#include "common/preferences.h"
#include "common/session.h"

/* A key that went down while no field was being typed in. */
typedef struct Key {
    SDL_Scancode place; /* digits go by this, so that they work on any layout */
    SDL_Keycode symbol;
    bool control, shift;
} Key;

/* One line of the list that `?` shows. A list ends with a null `keys`. */
typedef struct KeyHelp {
    const char *keys, *does;
} KeyHelp;

typedef enum Button { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

/* The toolbox: the pointer's tools for sand and dots, the palette, the material's page and the inspector. */
typedef struct Toolbox Toolbox;
Toolbox *toolbox_create(Session *session); /* sets the session's `before_tick` */
void toolbox_destroy(Toolbox *toolbox);
void toolbox_press(Toolbox *toolbox, Button button, Place place, bool shift);
void toolbox_move(Toolbox *toolbox, Place place);
void toolbox_release(Toolbox *toolbox, Button button);
void toolbox_wheel(Toolbox *toolbox, float notches);
bool toolbox_key(Toolbox *toolbox, Key key); /* whether it was taken */
void toolbox_panel(Toolbox *toolbox);        /* the sidebar's first tab */
void toolbox_overlay(Toolbox *toolbox, Camera *camera,
                     bool hovered);                 /* each frame: marks, tooltip, dialogs; may move the camera */
const char *toolbox_status(const Toolbox *toolbox); /* one line: the tool, and what is under the pointer */
extern const KeyHelp toolbox_keys[];

/* The desk: where worlds come from and go to, their settings, and their plots. */
typedef struct Desk Desk;

/* Reads the preferences, and gives the session its first world; `display_shape` is width over height. Null, with a
 * message on standard error and `*status` set, if the scene that was asked for cannot be opened. Sets the session's
 * `after_tick`. */
Desk *desk_create(Session *session, const Launch *launch, double display_shape, Preferences *preferences, int *status);
void desk_destroy(Desk *desk); /* a clean end: writes the preferences, and clears the autosave */
void desk_tend(Desk *desk, SDL_Window *window, const silt_view *view,
               double seconds); /* each frame, and twice a second when idle */
void desk_buttons(Desk *desk);  /* the left of the top bar, on one line: New, Scenes, Open, Save, ... */
void desk_world_panel(Desk *desk);
void desk_life_panel(Desk *desk);
void desk_look_panel(Desk *desk);
void desk_plots_panel(Desk *desk);
void desk_dialogs(Desk *desk); /* each frame */
bool desk_key(Desk *desk, Key key);
void desk_drop(Desk *desk, const char *path);
void desk_reset(Desk *desk);
void desk_ask_to_quit(Desk *desk);
bool desk_may_quit(const Desk *desk);
extern const KeyHelp desk_keys[];
