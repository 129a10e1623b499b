/* What the window asks of the toolbox, and the types of input that it shares with the workspace. */
#pragma once

#include <SDL3/SDL.h>

#include "common/session/camera.h"
#include "common/session/session.h"

/* A key that went down while no field was being typed in. */
typedef struct Key {
    SDL_Scancode
        place; /* digits go by this, so that they work on any layout; unknown if the key typed a shortcut's sign */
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
void toolbox_press(Toolbox *toolbox, Button button, WorldPoint place, bool shift);
void toolbox_move(Toolbox *toolbox, WorldPoint place);
void toolbox_set_throw(Toolbox *toolbox, WorldPoint velocity); /* in units of the world a second */
void toolbox_release(Toolbox *toolbox, Button button);
void toolbox_wheel(Toolbox *toolbox, float notches);
bool toolbox_key(Toolbox *toolbox, Key key); /* whether it was taken */
void toolbox_panel(Toolbox *toolbox);        /* the sidebar's first tab */
void toolbox_overlay(Toolbox *toolbox, Camera *camera,
                     bool hovered);                 /* each frame: marks, tooltip, dialogs; may move the camera */
const char *toolbox_status(const Toolbox *toolbox); /* one line: the tool, and what is under the pointer */
extern const KeyHelp toolbox_keys[];
