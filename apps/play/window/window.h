/* The window's frame: the world's view, with a bar above and below it and a sidebar to its right. */
#pragma once

#include "common/tools/cells/throw.h"
#include "play/panels/panels.h"
#include "play/window/speaker.h"
#include "play/window/waiting.h"

#include "play/workspace/workspace.h"

/* In points. */
enum { TOP_BAR_HEIGHT = 44, BOTTOM_BAR_HEIGHT = 66, SIDEBAR_WIDTH = 340 };

enum { TAB_TOOLS, TAB_WORLD, TAB_LIFE, TAB_LOOK, TAB_PLOTS, TAB_COUNT };

/* The sidebar in full screen, where it lies over the world. One that came of itself goes at the next press on that. */
typedef enum Drawer { DRAWER_SHUT, DRAWER_OPEN, DRAWER_BRIEF } Drawer;

/* A click takes a frame; what it opens takes one to appear, one to find its size and one to find its place. */
enum { FRAMES_TO_SETTLE = 4 };

typedef struct Pointer {
    ScreenPoint pixel;
    bool inside;           /* the window */
    unsigned held;         /* a bit for each Button that went down over the world */
    ScreenPoint pan_start; /* where the middle button went down */
    bool panning;          /* and it has since moved too far for a click */
    Uint64 moved_at;       /* by SDL_GetTicks */
    Throw throwing;
} Pointer;

struct Window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *picture;   /* as large as the camera's viewport */
    uint8_t *pixels;        /* the same, for the worker to draw the next one in */
    silt_view picture_view; /* what it shows */
    Uint64 picture_time;    /* of the last event whose effect it shows */
    Uint64 presented_at;    /* by SDL_GetTicksNS */
    Ink ink;
    Speaker speaker;
    Worker worker;

    Session session;
    Preferences preferences;
    Toolbox *toolbox;
    Workspace *workspace;

    silt_rect banner; /* just above the viewport, in pixels; it may have no height */
    Camera camera;
    Pointer pointer;
    int width, height; /* pixels */
    float scale;       /* pixels for each point */
    bool full_screen, keys_shown;
    bool has_lost_device; /* nothing can be drawn any more */
    int tab;
    Drawer drawer;
    silt_rect pause_button; /* in pixels; empty while it is hidden */

    int frames_pending;        /* before the widgets have caught up with the user */
    uint64_t seek_tick;        /* where the timeline was dragged to */
    SDL_AtomicInt interrupted; /* the user is waiting for a batch of ticks to end */
};

/* Opens it hidden. It must not be moved afterwards, and must be closed even if this fails. */
bool window_open(Window *window, silt_error *error);
void window_close(Window *window);

/* Width over height. */
double window_display_shape(void);

/* Once it has its preferences and a world. */
void window_show(Window *window);

void window_set_full_screen(Window *window, bool full_screen);

/* Hides or shows the bars, as when the window manager has changed the window. */
void window_note_full_screen(Window *window, bool full_screen);

/* For when the render device has lost their pixels. Each is made again when it is next needed. */
void window_drop_textures(Window *window);

/* Fits the scale and the camera to the window and the world as they are now. */
void window_lay_out(Window *window);

/* Draws the world into its texture, on the worker, if either it or the view has changed. */
void window_draw_world(Window *window);

/* Paints the texture and the widgets as they were last drawn. The second adds the ink, and shows it all. These three
 * touch nothing of the session. */
void window_paint(const Window *window);
void window_present(Window *window);
void window_show_title(const Window *window, const char *scene, bool paused);
