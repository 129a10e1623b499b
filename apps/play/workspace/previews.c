#include "play/workspace/previews.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/clock.h"
#include "host/source_file.h"
#include "play/workspace/state.h"

/* Beyond so many, those that are not on show are dropped. */
enum { KEPT_PREVIEWS = 192 };

static const double seconds_to_run_a_scene = 0.1;

static bool same_subject(const Subject *a, const Subject *b) {
    const NewWorld *first = &a->new_world;
    const NewWorld *second = &b->new_world;
    return a->kind == b->kind && a->version == b->version && strcmp(a->name.text, b->name.text) == 0 &&
           first->kind == second->kind && first->size == second->size && first->seed == second->seed;
}

static bool describe(const Previews *previews, WorldSource *source, Tuning *tuning, silt_error *error) {
    const Subject *subject = &previews->next.subject;
    switch (subject->kind) {
    case SUBJECT_NEW_WORLD: return new_world_describe(&subject->new_world, source, tuning, error);
    case SUBJECT_FILE: return previews->storage->read(previews->storage->user, subject->name.text, source, error);
    case SUBJECT_SCENE: break;
    }
    *source = world_source_builtin(subject->name.text);
    return true;
}

/* Runs on the worker. */
static void make_next(void *context) {
    Previews *previews = context;
    const OpenOptions options = source_open_options((silt_runtime){.threads = 1, .clock = clock_seconds});
    const double seconds = previews->next.subject.kind == SUBJECT_SCENE ? seconds_to_run_a_scene : 0;
    WorldSource source;
    Tuning tuning = {0};
    silt_error error;
    if (!describe(previews, &source, &tuning, &error) ||
        !thumbnail_make(&previews->thumbnail, &source, &tuning, seconds, &options, &error))
        previews->next.error = error;
    world_source_release(&source);
    workspace_wake();
}

static void drop_those_not_shown(Previews *previews) {
    size_t kept = 0;
    for (size_t i = 0; i < previews->count; i++) {
        if (previews->items[i].last_frame == previews->frame)
            previews->items[kept++] = previews->items[i];
        else
            ui_image_destroy(previews->items[i].image);
    }
    previews->count = kept;
}

static void take_finished(Previews *previews) {
    if (previews->count >= KEPT_PREVIEWS) drop_those_not_shown(previews);
    Preview *grown = realloc(previews->items, (previews->count + 1) * sizeof *grown);
    if (!grown) return;
    previews->items = grown;
    const Thumbnail *thumbnail = &previews->thumbnail;
    if (!*previews->next.error.message)
        previews->next.image = ui_image_create(thumbnail->pixels, thumbnail->width, thumbnail->height);
    grown[previews->count++] = previews->next;
}

void previews_update(Previews *previews) {
    if (previews->is_busy && worker_wait(&previews->worker, 0)) {
        previews->is_busy = false;
        take_finished(previews);
    }
    previews->frame++;
}

const Preview *previews_get(Previews *previews, const Subject *subject) {
    for (size_t i = 0; i < previews->count; i++) {
        if (!same_subject(&previews->items[i].subject, subject)) continue;
        previews->items[i].last_frame = previews->frame;
        return &previews->items[i];
    }
    if (previews->is_busy) return NULL;
    if (!previews->worker.thread && !worker_open(&previews->worker)) {
        worker_close(&previews->worker);
        return NULL;
    }
    previews->next = (Preview){.subject = *subject};
    previews->is_busy = true;
    worker_start(&previews->worker, make_next, previews);
    return NULL;
}

void previews_clear(Previews *previews) {
    for (size_t i = 0; i < previews->count; i++) ui_image_destroy(previews->items[i].image);
    free(previews->items);
    previews->items = NULL;
    previews->count = 0;
}

void previews_close(Previews *previews) {
    if (previews->is_busy) worker_wait(&previews->worker, -1);
    worker_close(&previews->worker);
    previews_clear(previews);
}

int cards_in_a_row(float least_width) { return (int)fmaxf(1, (ui_width() + UI_GAP) / (least_width + UI_GAP)); }

bool preview_card(const Preview *preview, const char *title, float width, double shape) {
    return ui_card(preview ? preview->image : NULL, title, width, floorf(width / (float)shape));
}
