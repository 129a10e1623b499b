/* Keeps the window alive while the worker has the world.
 *
 * The world and the session belong to one thread at a time, so the widgets stand still meanwhile, and input stays in
 * its queue. But what waits there is shown at once: a pause as a sign, and a stroke as plain ink. */
#pragma once

#include "common/session/camera.h"
#include "play/window/worker.h"
#include "silt/material.h"

typedef struct Window Window;

enum { MAX_INK_POINTS = 1024 };

typedef struct InkPoint {
    SDL_FPoint pixel;
    Uint64 time;    /* of its event */
    bool is_joined; /* to the one before */
} InkPoint;

/* The part of the user's strokes that the picture does not have yet. */
typedef struct Ink {
    InkPoint points[MAX_INK_POINTS];
    int count;
    Uint64 last_time; /* of the events that it has seen */
    bool is_down;
    float width; /* in pixels; 0 if the tool does not paint */
    silt_color color;
} Ink;

/* Runs a job on the worker, and shows frames until it is done. Returns whether it took long. */
bool window_await(Window *window, Job *job, void *user);

/* For work on the window's own thread: shows a frame if one is overdue. Call it only between the widgets' frames. */
void window_keep_alive(Window *window);

/* Whether time will be stopped, once the keys that wait have been read. */
bool window_will_pause(const Window *window);

/* By the widgets as they were last drawn. */
bool window_click_is_on_world(const Window *window, const SDL_MouseButtonEvent *click);

/* Takes in the strokes that wait. */
void ink_follow_queue(Window *window);

/* Drops what the picture now has, but for the point from which the rest goes on. */
void ink_dry(Ink *ink, Uint64 time);
void ink_draw(const Window *window);
