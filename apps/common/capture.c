#include "common/capture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/refusal.h"

enum { FILM_WIDTH = 1280, FILM_HEIGHT = 720, GIF_WIDTH = 640, GIF_HEIGHT = 480, GIF_TICKS_A_FRAME = 2 };

static silt_view part_in_sight(const silt_world *world, const silt_view *view) {
    silt_view all = {0};
    silt_world_extent(world, &all.width, &all.height);
    if (!view) return all;
    silt_view part = {.x = fmax(view->x, 0), .y = fmax(view->y, 0)};
    part.width = fmin(view->x + view->width, all.width) - part.x;
    part.height = fmin(view->y + view->height, all.height) - part.y;
    return part.width > 0 && part.height > 0 ? part : all;
}

static bool make_image(silt_image *image, silt_view part, int width, int height, silt_error *error) {
    double scale = fmin(width / part.width, height / part.height);
    *image = (silt_image){.width = (int32_t)fmax(1, round(part.width * scale)),
                          .height = (int32_t)fmax(1, round(part.height * scale))};
    image->pixels = malloc(4 * (size_t)image->width * (size_t)image->height);
    return image->pixels || refuse_for_memory(error);
}

static bool follow_user(const Session *session, silt_renderer *renderer, silt_synth *synth, silt_error *error) {
    for (int i = 0; i < session->override_count; i++) {
        const silt_setting *setting = &session->overrides[i];
        bool is_look = strncmp(setting->key, "look.", strlen("look.")) == 0;
        if (is_look ? !silt_renderer_set(renderer, setting, error) : synth && !silt_synth_set(synth, setting, error))
            return false;
    }
    return true;
}

static bool tell_outcome(Session *session, bool done, const char *path, const silt_error *error) {
    session_tell(session, !done, "%s%s", done ? "Saved " : "", done ? path : error->message);
    return done;
}

bool capture_picture(Session *session, const silt_view *view, int width, int height, const char *path) {
    silt_error error;
    silt_view part = part_in_sight(session->world, view);
    silt_image image = {0};
    silt_output *output = silt_output_open(path, NULL, &error);
    silt_renderer *renderer = output ? silt_renderer_create(&session->runtime, &error) : NULL;
    bool done = renderer && follow_user(session, renderer, NULL, &error) &&
                make_image(&image, part, width, height, &error) &&
                silt_draw(renderer, session->world, &part, &image, &error) && silt_write_png(output, &image, &error) &&
                silt_output_commit(output, &error);
    free(image.pixels);
    silt_renderer_destroy(renderer);
    silt_output_destroy(output);
    return tell_outcome(session, done, path, &error);
}

Path capture_fresh_path(const char *folder, const char *ending) {
    time_t now = time(NULL);
    struct tm local;
    char moment[32] = "silt", name[96];
    if (localtime_r(&now, &local)) strftime(moment, sizeof moment, "silt-%Y%m%d-%H%M%S", &local);
    snprintf(name, sizeof name, "%s%s", moment, ending);
    for (int number = 2;; number++) {
        Path path = path_join(folder, name);
        if (!disk_exists(path.text)) return path;
        snprintf(name, sizeof name, "%s-%d%s", moment, number, ending);
    }
}

static void film_release(Film *film) {
    silt_video_destroy(film->video);
    silt_output_destroy(film->output);
    silt_renderer_destroy(film->renderer);
    silt_synth_destroy(film->synth);
    free(film->image.pixels);
    *film = (Film){0};
}

static bool add_tick(Film *film, const Session *session, silt_error *error) {
    if (!follow_user(session, film->renderer, film->synth, error)) return false;
    if (film->synth) {
        float samples[2 * SILT_SAMPLES_PER_TICK];
        silt_synth_listen(film->synth, session->world);
        silt_synth_pull(film->synth, samples, SILT_SAMPLES_PER_TICK);
        if (!silt_video_add_sound(film->video, samples, SILT_SAMPLES_PER_TICK, error)) return false;
    }
    if (film->ticks++ % film->ticks_a_frame) return true;
    return silt_draw(film->renderer, session->world, NULL, &film->image, error) &&
           silt_video_add_frame(film->video, &film->image, error);
}

static bool film_open(Film *film, const Session *session, silt_error *error) {
    silt_video_format format;
    if (!silt_video_format_of(film->path.text, &format, error)) return false;
    bool is_gif = format == SILT_VIDEO_GIF;
    film->ticks_a_frame = is_gif ? GIF_TICKS_A_FRAME : 1;
    if (!make_image(&film->image, part_in_sight(session->world, NULL), is_gif ? GIF_WIDTH : FILM_WIDTH,
                    is_gif ? GIF_HEIGHT : FILM_HEIGHT, error))
        return false;
    film->synth = is_gif ? NULL : silt_synth_create(NULL, error);
    film->renderer = is_gif || film->synth ? silt_renderer_create(&session->runtime, error) : NULL;
    film->output = film->renderer ? silt_output_open(film->path.text, NULL, error) : NULL;
    const silt_video_desc desc = {format, film->image.width, film->image.height,
                                  SILT_TICKS_PER_SECOND / (int32_t)film->ticks_a_frame};
    film->video = film->output ? silt_video_open(film->output, &desc, error) : NULL;
    return film->video && add_tick(film, session, error);
}

bool film_start(Film *film, Session *session, const char *path) {
    silt_error error;
    film->path = path_of(path);
    if (film_open(film, session, &error)) return true;
    film_release(film);
    return tell_outcome(session, false, path, &error);
}

void film_take(Film *film, Session *session) {
    silt_error error;
    if (!film->video || add_tick(film, session, &error)) return;
    session_tell(session, true, "The video has stopped: %s", error.message);
    film_release(film);
}

bool film_stop(Film *film, Session *session) {
    if (!film->video) return false;
    silt_error error;
    bool done = silt_video_finish(film->video, &error) && silt_output_commit(film->output, &error);
    tell_outcome(session, done, film->path.text, &error);
    film_release(film);
    return done;
}
