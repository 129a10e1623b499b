/* Checks what a video is given, and passes it on to the encoder. */
#include "export/media/video.h"

#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/names.h"

bool silt_video_format_of(const char *path, silt_video_format *format, silt_error *error) {
    static const char *const extensions[] = {
        [SILT_VIDEO_GIF] = ".gif", [SILT_VIDEO_MP4] = ".mp4", [SILT_VIDEO_WEBM] = ".webm"};
    assert(path && format);
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < LENGTH(extensions); i++) {
        if (!names_equal(extension, extensions[i])) continue;
        *format = (silt_video_format)i;
        return true;
    }
    return fail(error, SILT_ERROR_INVALID, "%s: the name of a video must end in .gif, .mp4 or .webm", path);
}

silt_video *video_open(const VideoEncoder *encoder, silt_output *output, const silt_video_desc *desc,
                       silt_error *error) {
    const Bounded numbers[] = {{"format", desc->format, SILT_VIDEO_GIF, SILT_VIDEO_WEBM},
                               {"width", desc->width, 1, SILT_MAX_FRAME},
                               {"height", desc->height, 1, SILT_MAX_FRAME},
                               {"fps", desc->fps, 1, SILT_MAX_FPS}};
    if (!output_ok(output, error) || !check_bounds("a video", NULL, numbers, LENGTH(numbers), error)) return NULL;
    silt_video *video = memory_get(&output->allocator, 1, encoder->size, "a video", error);
    if (!video) return NULL;
    *video = (silt_video){.encoder = encoder, .output = output, .desc = *desc};
    encoder->begin(video);
    if (output_ok(output, error)) return video;
    silt_video_destroy(video);
    return NULL;
}

bool silt_video_add_frame(silt_video *video, const silt_image *image, silt_error *error) {
    assert(video && !video->finished && image && image->pixels);
    if (image->width != video->desc.width || image->height != video->desc.height)
        output_fail(video->output, SILT_ERROR_INVALID, "a frame is not of the video's size");
    silt_image frame = *image;
    if (!frame.stride) frame.stride = 4 * (size_t)frame.width;
    if (frame.stride / 4 < (size_t)frame.width)
        output_fail(video->output, SILT_ERROR_INVALID, "a frame's stride is less than a row, at 4 bytes a pixel");
    if (output_ok(video->output, NULL)) video->encoder->add_frame(video, &frame);
    video->frames++;
    return output_ok(video->output, error);
}

bool silt_video_add_sound(silt_video *video, const float *samples, size_t frames, silt_error *error) {
    assert(video && !video->finished && (samples || !frames));
    if (video->encoder->add_sound && output_ok(video->output, NULL)) video->encoder->add_sound(video, samples, frames);
    return output_ok(video->output, error);
}

bool silt_video_finish(silt_video *video, silt_error *error) {
    assert(video);
    if (!video->frames) output_fail(video->output, SILT_ERROR_INVALID, "a video needs at least one frame");
    if (!video->finished && output_ok(video->output, NULL)) video->encoder->finish(video);
    video->finished = true;
    return output_ok(video->output, error);
}

void silt_video_destroy(silt_video *video) {
    if (!video) return;
    if (!video->finished) output_fail(video->output, SILT_ERROR_INVALID, "the video was not finished");
    video->encoder->release(video);
    memory_release(&video->output->allocator, video);
}
