#include "play/files/capture.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/session/snapshot.h"

enum { VIDEO_WIDTH = 1280, VIDEO_HEIGHT = 720, GIF_WIDTH = 640, GIF_HEIGHT = 480, GIF_TICKS_A_FRAME = 2 };

static bool report_outcome(Session *session, bool done, const char *path, const silt_error *error) {
    session_notify(session, !done, "%s%s", done ? "Saved " : "", done ? path : error->message);
    return done;
}

bool capture_picture(Session *session, const silt_view *view, int width, int height, const char *path) {
    silt_error error;
    Blob png = {0};
    bool done =
        snapshot_make(session, view, width, height, &png, &error) && disk_write(path, png.bytes, png.size, &error);
    free(png.bytes);
    return report_outcome(session, done, path, &error);
}

Path capture_unused_path(const char *folder, const char *ending) {
    time_t now = time(NULL);
    struct tm local;
    char moment[32] = "silt";
    char name[96];
    if (localtime_r(&now, &local)) strftime(moment, sizeof moment, "silt-%Y%m%d-%H%M%S", &local);
    snprintf(name, sizeof name, "%s%s", moment, ending);
    for (int number = 2;; number++) {
        Path path = path_join(folder, name);
        if (!disk_exists(path.text)) return path;
        snprintf(name, sizeof name, "%s-%d%s", moment, number, ending);
    }
}

static void video_recorder_release(VideoRecorder *recorder) {
    silt_video_destroy(recorder->video);
    silt_output_destroy(recorder->output);
    silt_renderer_destroy(recorder->renderer);
    silt_synth_destroy(recorder->synth);
    free(recorder->image.pixels);
    *recorder = (VideoRecorder){0};
}

static bool add_tick(VideoRecorder *recorder, const Session *session, silt_error *error) {
    if (!session_apply_overrides(session, recorder->renderer, recorder->synth, error)) return false;
    if (recorder->synth) {
        float samples[2 * SILT_SAMPLES_PER_TICK];
        silt_synth_listen(recorder->synth, session->world);
        silt_synth_pull(recorder->synth, samples, SILT_SAMPLES_PER_TICK);
        if (!silt_video_add_sound(recorder->video, samples, SILT_SAMPLES_PER_TICK, error)) return false;
    }
    bool is_frame_due = recorder->ticks % recorder->ticks_a_frame == 0;
    recorder->ticks++;
    if (!is_frame_due) return true;
    return silt_draw(recorder->renderer, session->world, NULL, &recorder->image, error) &&
           silt_video_add_frame(recorder->video, &recorder->image, error);
}

static bool video_recorder_open(VideoRecorder *recorder, const Session *session, silt_error *error) {
    silt_video_format format;
    if (!silt_video_format_of(recorder->path.text, &format, error)) return false;
    bool is_gif = format == SILT_VIDEO_GIF;
    recorder->ticks_a_frame = is_gif ? GIF_TICKS_A_FRAME : 1;
    if (!snapshot_make_image(&recorder->image, snapshot_part(session->world, NULL), is_gif ? GIF_WIDTH : VIDEO_WIDTH,
                             is_gif ? GIF_HEIGHT : VIDEO_HEIGHT, error))
        return false;
    if (!is_gif) {
        recorder->synth = silt_synth_create(NULL, error);
        if (!recorder->synth) return false;
    }
    recorder->renderer = silt_renderer_create(&session->runtime, error);
    if (!recorder->renderer) return false;
    recorder->output = silt_output_open(recorder->path.text, NULL, error);
    if (!recorder->output) return false;
    const silt_video_desc desc = {format, recorder->image.width, recorder->image.height,
                                  SILT_TICKS_PER_SECOND / (int32_t)recorder->ticks_a_frame};
    recorder->video = silt_video_open(recorder->output, &desc, error);
    return recorder->video && add_tick(recorder, session, error);
}

bool video_recorder_start(VideoRecorder *recorder, Session *session, const char *path) {
    silt_error error;
    recorder->path = path_of(path);
    if (video_recorder_open(recorder, session, &error)) return true;
    video_recorder_release(recorder);
    return report_outcome(session, false, path, &error);
}

void video_recorder_add_tick(VideoRecorder *recorder, Session *session) {
    silt_error error;
    if (!recorder->video || add_tick(recorder, session, &error)) return;
    session_notify(session, true, "The video has stopped: %s", error.message);
    video_recorder_release(recorder);
}

bool video_recorder_stop(VideoRecorder *recorder, Session *session) {
    if (!recorder->video) return false;
    silt_error error;
    bool done = silt_video_finish(recorder->video, &error) && silt_output_commit(recorder->output, &error);
    report_outcome(session, done, recorder->path.text, &error);
    video_recorder_release(recorder);
    return done;
}
