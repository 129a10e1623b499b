/* The workspace: opening and saving worlds, their settings, and their plots. */
#pragma once

#include "cli/common/launch.h"
#include "play/files/user_data/preferences.h"
#include "play/panels/panels.h"

typedef struct Workspace Workspace;

/* Reads the preferences, gives the session its first world, and sets the session's `after_tick`. `display_shape` is
 * width over height. If the scene cannot be opened, this prints why, sets the exit `*status` and returns null. */
Workspace *workspace_create(Session *session, const Launch *launch, double display_shape, Preferences *preferences,
                            int *status);

/* Also writes the preferences, and removes an autosave that is no longer needed. */
void workspace_destroy(Workspace *workspace);

/* Call it in each frame, and twice a second while the window is idle. */
void workspace_update(Workspace *workspace, SDL_Window *window, const silt_view *view, double seconds);

/* The buttons at the left of the top bar. */
void workspace_buttons(Workspace *workspace);

/* The tabs of the sidebar. */
void workspace_world_panel(Workspace *workspace);
void workspace_life_panel(Workspace *workspace);
void workspace_look_panel(Workspace *workspace);
void workspace_plots_panel(Workspace *workspace);

/* Shows whichever dialog is open. Call it in each frame. */
void workspace_dialogs(Workspace *workspace);

/* The gallery draws its pictures again when it is next shown. */
void workspace_release_gallery(Workspace *workspace);

/* For an end that the user was not asked about. It says on standard error what became of any unsaved work, and returns
 * false if that is lost. */
bool workspace_rescue(Workspace *workspace);

/* Returns whether the key was used. */
bool workspace_key(Workspace *workspace, Key key);
extern const KeyHelp workspace_keys[];

void workspace_drop(Workspace *workspace, const char *path);
void workspace_reset(Workspace *workspace);
void workspace_ask_to_quit(Workspace *workspace);
bool workspace_may_quit(const Workspace *workspace);
