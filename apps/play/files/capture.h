/* Pictures and videos of the session's world, in the user's look, with none of the interface. */
#pragma once

#include "common/session/session.h"
#include "play/files/disk.h"

/* The part of `view` (which may be null) that holds any of the world, as large as fits so many pixels. */
bool capture_picture(Session *session, const silt_view *view, int width, int height, const char *path);

/* A name in `folder` that no file has, made of the time. */
Path capture_unused_path(const char *folder, const char *ending);

/* The whole world, in its own time: a pause adds nothing, and a slow tick no more than any other. Start it zeroed. */
typedef struct VideoRecorder {
    silt_output *output;
    silt_video *video; /* null unless it is recording */
    silt_renderer *renderer;
    silt_synth *synth;
    silt_image image;
    uint64_t ticks, ticks_a_frame;
    Path path;
} VideoRecorder;

bool video_recorder_start(VideoRecorder *recorder, Session *session, const char *path);
void video_recorder_add_tick(VideoRecorder *recorder, Session *session); /* after each tick */
bool video_recorder_stop(VideoRecorder *recorder, Session *session);
