#include "cli/run/recorder.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { GIF_FPS = 30, VIDEO_FPS = 60 };

static void warn_if(bool idle, const char *option, const char *dependencies) {
    if (idle) fprintf(stderr, "silt run: warning: %s does nothing without %s\n", option, dependencies);
}

static void warn_if_misnamed(const Results *results, Result picture) {
    const char *const others[] = {".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".svg", ".pdf", ".eps"};
    const char *path = results->paths[picture];
    const char *extension = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; extension && i < sizeof others / sizeof *others; i++)
        if (strcasecmp(extension, others[i]) == 0)
            fprintf(stderr, "silt run: warning: %s writes a PNG, though the name is %s\n", results_option_name(picture),
                    path);
}

int recorder_check(Recorder *recorder, const Results *results, const Usage *usage) {
    const char *video = results->paths[RESULT_VIDEO];
    const bool has_picture = results->paths[RESULT_PNG] || results_is_picture(results, RESULT_SAVE) ||
                             results_is_picture(results, RESULT_RECORD);
    warn_if(recorder->frame.width && !video && !has_picture, "--frame", "--png or --video");
    warn_if(recorder->fps.given && !video, "--fps", "--video");
    warn_if(recorder->speedup.given && !video && !results->paths[RESULT_WAV], "--speedup", "--video or --wav");
    warn_if_misnamed(results, RESULT_PNG);
    warn_if_misnamed(results, RESULT_PLOT);
    silt_error error = {0};
    bool nameless = video && (!strcmp(video, "-") || !strcmp(video, "/dev/stdout") || !strcmp(video, "/dev/null"));
    if (video && !nameless && !silt_video_format_of(video, &recorder->format, &error))
        return usage_error(usage, "--video %s", error.message);
    if (!recorder->fps.given) recorder->fps.value = recorder->format == SILT_VIDEO_GIF ? GIF_FPS : VIDEO_FPS;
    if (!recorder->speedup.given) recorder->speedup.value = 1;
    return STATUS_DONE;
}

/* How many frames or samples, at `rate` a second, have been played after `done` ticks. Saturates on overflow. */
static uint64_t played(const Recorder *recorder, uint64_t done, uint64_t rate) {
    uint64_t product = 0;
    if (__builtin_mul_overflow(done, rate, &product)) return UINT64_MAX;
    return product / (SILT_TICKS_PER_SECOND * recorder->speedup.value);
}

/* A frame shows the tick at which its time is up, and the last tick is always shown. */
static uint64_t frames_due(const Recorder *recorder, uint64_t done) {
    if (!recorder->video) return 0;
    uint64_t fps = recorder->fps.value;
    if (done < recorder->ticks) return played(recorder, done, fps);
    return done ? (done * fps - 1) / (SILT_TICKS_PER_SECOND * recorder->speedup.value) + 1 : 1;
}

bool recorder_open(Recorder *recorder, const Results *results, const silt_world *world, uint64_t ticks,
                   silt_error *error) {
    silt_output *video = results->outputs[RESULT_VIDEO];
    recorder->ticks = ticks;
    recorder->video_output = video;
    recorder->png = results->outputs[RESULT_PNG];
    recorder->wav = results->outputs[RESULT_WAV];
    if ((recorder->png || video) && !frame_buffer_open(&recorder->frame_buffer, world, recorder->frame, error))
        return false;
    if (video) {
        const silt_image *image = &recorder->frame_buffer.image;
        const silt_video_desc desc = {recorder->format, image->width, image->height, (int32_t)recorder->fps.value};
        recorder->video = silt_video_open(video, &desc, error);
        if (!recorder->video) return false;
    }
    if (recorder->wav || (video && recorder->format != SILT_VIDEO_GIF)) {
        recorder->synth = silt_synth_create(NULL, error);
        if (!recorder->synth) return false;
    }
    return !recorder->wav || silt_write_wav_header(recorder->wav, played(recorder, ticks, SILT_SAMPLE_RATE), error);
}

/* A speed-up brings the events closer together, and leaves their pitch alone. */
static void take_sound(Recorder *recorder, const silt_world *world, uint64_t done) {
    float samples[2 * SILT_SAMPLES_PER_TICK];
    size_t count = (size_t)(played(recorder, done, SILT_SAMPLE_RATE) - recorder->samples_added);
    recorder->samples_added += count;
    silt_synth_listen(recorder->synth, world);
    silt_synth_pull(recorder->synth, samples, count);
    if (recorder->wav) silt_write_wav_samples(recorder->wav, samples, count, NULL);
    if (recorder->video) silt_video_add_sound(recorder->video, samples, count, NULL);
}

/* With light trails, the ticks just before a picture must be drawn too. */
static void take_pictures(Recorder *recorder, const silt_world *world, uint64_t done, silt_run_cost *cost) {
    FrameBuffer *frame_buffer = &recorder->frame_buffer;
    uint64_t reach = done + (uint64_t)silt_renderer_memory(frame_buffer->renderer, world);
    if (reach < recorder->ticks && frames_due(recorder, reach) <= recorder->frames_added) return;
    silt_error error = {0};
    if (!frame_buffer_draw(frame_buffer, world, cost, &error)) {
        if (recorder->video) silt_output_fail(recorder->video_output, &error);
        if (recorder->png && reach >= recorder->ticks) silt_output_fail(recorder->png, &error);
        return;
    }
    for (; recorder->frames_added < frames_due(recorder, done); recorder->frames_added++)
        silt_video_add_frame(recorder->video, &frame_buffer->image, NULL);
}

void recorder_take(Recorder *recorder, const silt_world *world, uint64_t done, silt_run_cost *cost) {
    if (recorder->synth) take_sound(recorder, world, done);
    if (recorder->frame_buffer.renderer) take_pictures(recorder, world, done, cost);
    const bool is_last = done == recorder->ticks;
    if (is_last && recorder->wav && recorder->is_cut_short)
        silt_write_wav_early_end(recorder->wav, recorder->samples_added, NULL);
    if (is_last && recorder->png) silt_write_png(recorder->png, &recorder->frame_buffer.image, NULL);
    if (!recorder->video) return;
    if (is_last) silt_video_finish(recorder->video, NULL);

    /* The other results may need the memory and the disk space that the encoder holds. */
    if (is_last || !silt_output_ok(recorder->video_output, NULL)) {
        silt_video_destroy(recorder->video);
        recorder->video = NULL;
    }
}

void recorder_cut_short(Recorder *recorder, uint64_t done) {
    recorder->ticks = done;
    recorder->is_cut_short = true;
}

void recorder_close(Recorder *recorder) {
    silt_video_destroy(recorder->video);
    silt_synth_destroy(recorder->synth);
    frame_buffer_close(&recorder->frame_buffer);
}
