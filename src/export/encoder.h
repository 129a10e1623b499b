/* What a format of video provides. Each keeps its failures in the output, as the other writers do. */
#pragma once

#include "export/stream.h"

typedef struct Encoder Encoder;

/* The first member of each format's own struct. */
struct silt_video {
    const Encoder *encoder;
    silt_output *output;
    silt_video_desc desc;
    uint64_t frames; /* added before the present one */
    bool finished;
};

struct Encoder {
    size_t size; /* of the format's struct, which starts zeroed */
    void (*begin)(silt_video *video);
    void (*add_frame)(silt_video *video, const silt_image *image);             /* the image has a stride */
    void (*add_sound)(silt_video *video, const float *samples, size_t frames); /* null if the format is silent */
    void (*finish)(silt_video *video);
    void (*release)(silt_video *video); /* at any time after `begin`, even one that failed */
};

extern const Encoder gif_encoder, ffmpeg_encoder;
