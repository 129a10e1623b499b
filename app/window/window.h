/* The window: it shows a Play, and passes the user's input on to it. */
#pragma once

#include <SDL3/SDL.h>

#include "logic/play.h"
#include "window/speaker.h"

typedef struct Window {
    SDL_Window *frame;
    SDL_Renderer *canvas;
    SDL_Texture *texture;
    silt_renderer *renderer;
    const char *title; /* borrowed */
    int look;          /* among the choices of "look.style" */
    Speaker speaker;
    bool muted;

    Extent size;  /* pixels */
    int32_t unit; /* pixels to each point of the interface: more than 1 on a dense display */
    Camera camera;

    Point pointer; /* pixels */
    bool hovered;  /* whether the pointer is in the window */
    bool stale;    /* something other than the cells needs drawing again */
    bool closing;
} Window;

/* Close it afterwards, whether or not this succeeds. */
bool window_open(Window *window, const Play *play, const char *title, silt_error *error);
void window_close(Window *window);

/* Fits the picture to the window's present size and density. */
void window_lay_out(Window *window, const Play *play);

/* Changes the picture to the next look, and leaves the world as it is. */
bool window_next_look(Window *window, Play *play, silt_error *error);

bool window_draw(Window *window, Play *play, silt_error *error);
