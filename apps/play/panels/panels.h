/* What the window asks of the toolbox, and the types of input that it shares with the workspace. */
#pragma once

#include <SDL3/SDL.h>

#include "common/tools/shortcuts.h"

/* A key that went down while no field was being typed in. */
typedef struct Key {
    SDL_Scancode
        place; /* digits go by this, so that they work on any layout; unknown if the key typed a shortcut's sign */
    SDL_Keycode symbol;
    bool control, shift;
} Key;

/* The toolbox: the panels and marks of the tools, the palette, the material's page and the inspector. */
typedef struct Toolbox Toolbox;
Toolbox *toolbox_create(Session *session); /* sets the session's `before_tick` */
void toolbox_destroy(Toolbox *toolbox);

/* Input goes to these. */
Tools *toolbox_tools(const Toolbox *toolbox);

/* Does what the tools have asked for, as with the system's clipboard. Returns whether that needs the panel in sight. */
bool toolbox_serve(Toolbox *toolbox);

void toolbox_panel(Toolbox *toolbox); /* the sidebar's first tab */

/* Each frame: marks, tooltip and dialogs. It may move the camera. */
void toolbox_overlay(Toolbox *toolbox, Camera *camera, bool hovered);
const char *toolbox_status(const Toolbox *toolbox); /* one line: the tool, and what is under the pointer */

/* For stamps. The text is a scene, to be freed; null if nothing is selected, or on a failure, which gives a notice. */
bool toolbox_has_selection(const Toolbox *toolbox);
char *toolbox_selection_text(Toolbox *toolbox);
bool toolbox_paste_text(Toolbox *toolbox, const char *text, size_t size);

/* Whether the left button would paint along its path; and if so how wide, in the world's units, and in what colour. */
bool toolbox_ink(const Toolbox *toolbox, double *width, silt_color *color);
