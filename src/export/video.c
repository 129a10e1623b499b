/* The public face of video: it checks what it is given, and hands that to the encoder of the format. */
#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/names.h"
#include "export/encoder.h"

bool silt_video_format_of(const char *path, silt_video_format *format, silt_error *error) {
    static const char *const endings[] = {
        [SILT_VIDEO_GIF] = ".gif", [SILT_VIDEO_MP4] = ".mp4", [SILT_VIDEO_WEBM] = ".webm"};
    assert(path && format);
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < LENGTH(endings); i++) {
        if (!names_equal(ending, endings[i])) continue;
        *format = (silt_video_format)i;
        return true;
    }
    return fail(error, SILT_ERROR_INVALID, "%s: the name of a video must end in .gif, .mp4 or .webm", path);
}

silt_video *silt_video_open(silt_output *output, const silt_video_desc *desc, silt_error *error) {
    assert(output && desc);
    const Bounded numbers[] = {{"format", desc->format, SILT_VIDEO_GIF, SILT_VIDEO_WEBM},
                               {"width", desc->width, 1, SILT_MAX_FRAME},
                               {"height", desc->height, 1, SILT_MAX_FRAME},
                               {"fps", desc->fps, 1, SILT_MAX_FPS}};
    if (!stream_ok(output, error) || !check_bounds("a video", NULL, numbers, LENGTH(numbers), error)) return NULL;
    const Encoder *encoder = desc->format == SILT_VIDEO_GIF ? &gif_encoder : &ffmpeg_encoder;
    silt_video *video = memory_get(&output->allocator, 1, encoder->size, "a video", error);
    if (!video) return NULL;
    *video = (silt_video){.encoder = encoder, .output = output, .desc = *desc};
    encoder->begin(video);
    if (stream_ok(output, error)) return video;
    silt_video_destroy(video);
    return NULL;
}

bool silt_video_add_frame(silt_video *video, const silt_image *image, silt_error *error) {
    assert(video && !video->finished && image && image->pixels);
    if (image->width != video->desc.width || image->height != video->desc.height)
        stream_refuse(video->output, SILT_ERROR_INVALID, "a frame is not of the video's size");
    silt_image frame = *image;
    if (!frame.stride) frame.stride = 4 * (size_t)frame.width;
    if (frame.stride / 4 < (size_t)frame.width)
        stream_refuse(video->output, SILT_ERROR_INVALID, "a frame's stride is less than a row, at 4 bytes a pixel");
    if (stream_ok(video->output, NULL)) video->encoder->add_frame(video, &frame);
    video->frames++;
    return stream_ok(video->output, error);
}

bool silt_video_add_sound(silt_video *video, const float *samples, size_t frames, silt_error *error) {
    assert(video && !video->finished && (samples || !frames));
    if (video->encoder->add_sound && stream_ok(video->output, NULL)) video->encoder->add_sound(video, samples, frames);
    return stream_ok(video->output, error);
}

bool silt_video_finish(silt_video *video, silt_error *error) {
    assert(video);
    if (!video->frames) stream_refuse(video->output, SILT_ERROR_INVALID, "a video needs at least one frame");
    if (!video->finished && stream_ok(video->output, NULL)) video->encoder->finish(video);
    video->finished = true;
    return stream_ok(video->output, error);
}

void silt_video_destroy(silt_video *video) {
    if (!video) return;
    if (!video->finished) stream_refuse(video->output, SILT_ERROR_INVALID, "the video was not finished");
    video->encoder->release(video);
    memory_release(&video->output->allocator, video);
}
