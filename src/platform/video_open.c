/* Chooses the encoder of a video. The choice is made here because two of the formats need a child process. */
#include <assert.h>

#include "platform/ffmpeg.h"

silt_video *silt_video_open(silt_output *output, const silt_video_desc *desc, silt_error *error) {
    assert(output && desc);
    const VideoEncoder *encoder = desc->format == SILT_VIDEO_GIF ? &gif_encoder : &ffmpeg_encoder;
    return video_open(encoder, output, desc, error);
}
