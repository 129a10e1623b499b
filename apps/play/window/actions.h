/* What a key and a button both do. */
#pragma once

#include "play/window/window.h"

enum { SPEED_COUNT = 9 };
extern const char *const speed_names[SPEED_COUNT];

int action_speed(const Window *window); /* an index into speed_names */
void action_set_speed(Window *window, int index);

/* These may take long, and so go through the worker. */
void action_step(Window *window);
void action_undo(Window *window);
void action_redo(Window *window);
void action_seek(Window *window); /* to `seek_tick` */

void action_next_look(Window *window);

/* Does what the tools have asked for, and brings the sidebar into sight if that needs it. */
void action_serve_tools(Window *window);

/* In full screen it opens or shuts the sidebar. Otherwise it turns that to the tools. */
void action_show_tools(Window *window);
