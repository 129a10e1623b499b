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

/* Stamps are copied and pasted through it. */
void workspace_use_toolbox(Workspace *workspace, Toolbox *toolbox);

/* Also writes the preferences, and removes an autosave that is no longer needed. */
void workspace_destroy(Workspace *workspace);

/* Call it in each frame, and twice a second while the window is idle. */
void workspace_update(Workspace *workspace, SDL_Window *window, const silt_view *view, double seconds);

/* The buttons at the left of the top bar. */
void workspace_buttons(Workspace *workspace);

/* The strip between the top bar and the view, while the world is a challenge. Its height is in points, and 0 for any
 * other world. */
float workspace_banner_height(const Workspace *workspace);
void workspace_banner(Workspace *workspace, silt_rect place, silt_rect view);

/* The tabs of the sidebar. */
void workspace_world_panel(Workspace *workspace);
void workspace_life_panel(Workspace *workspace);
void workspace_look_panel(Workspace *workspace);
void workspace_plots_panel(Workspace *workspace);

/* Shows whichever dialog is open. Call it in each frame. */
void workspace_dialogs(Workspace *workspace);

/* The cards draw their pictures again when they are next shown. */
void workspace_drop_pictures(Workspace *workspace);

/* The second takes long in a large world, and touches only the workspace's files and the session. */
bool workspace_autosave_is_due(const Workspace *workspace);
void workspace_autosave(Workspace *workspace);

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
