/* Pictures and videos of the session's world, in the user's look, with none of the interface. */
#pragma once

#include "common/session/session.h"
#include "play/files/disk.h"

/* Writes a PNG of the part of `view` that the world covers, scaled to fit `width` x `height`. A null `view` means all
 * of it. The picture carries the whole world. */
bool capture_picture(Session *session, const silt_view *view, int width, int height, const char *path);

/* A path in `folder` that no file has yet, named after the current time. */
Path capture_unused_path(const char *folder, const char *ending);

/* Records the whole world in simulated time, so pauses and slow ticks do not show in the video. Start it zeroed. */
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
