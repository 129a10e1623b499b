/* The inside of a video, and what an encoder provides. An encoder records its failures in the output. */
#pragma once

#include "export/output.h"

typedef struct VideoEncoder VideoEncoder;

/* The first member of each encoder's own struct. */
struct silt_video {
    const VideoEncoder *encoder;
    silt_output *output;
    silt_video_desc desc;
    uint64_t frames; /* added before the current one */
    bool finished;
};

struct VideoEncoder {
    size_t size; /* of the encoder's struct, which starts zeroed */
    void (*begin)(silt_video *video);
    void (*add_frame)(silt_video *video, const silt_image *image);             /* the image's stride is not 0 */
    void (*add_sound)(silt_video *video, const float *samples, size_t frames); /* null if the format is silent */
    void (*finish)(silt_video *video);
    void (*release)(silt_video *video); /* at any time after `begin`, even one that failed */
};

extern const VideoEncoder gif_encoder;

/* silt_video_open, once the encoder has been chosen. */
silt_video *video_open(const VideoEncoder *encoder, silt_output *output, const silt_video_desc *desc,
                       silt_error *error);
