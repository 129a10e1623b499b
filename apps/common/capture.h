/* Pictures and videos of the session's world, in the user's look, with none of the interface. */
#pragma once

#include "common/disk.h"
#include "common/session.h"

/* The part of `view` (which may be null) that holds any of the world, as large as fits so many pixels. */
bool capture_picture(Session *session, const silt_view *view, int width, int height, const char *path);

/* A name in `folder` that no file has, made of the time. */
Path capture_fresh_path(const char *folder, const char *ending);

/* The whole world, in its own time: a pause adds nothing, and a slow tick no more than any other. Start it zeroed. */
typedef struct Film {
    silt_output *output;
    silt_video *video; /* null unless it is recording */
    silt_renderer *renderer;
    silt_synth *synth;
    silt_image image;
    uint64_t ticks, ticks_a_frame;
    Path path;
} Film;

bool film_start(Film *film, Session *session, const char *path);
void film_take(Film *film, Session *session); /* after each tick */
bool film_stop(Film *film, Session *session);
