#include "exercise.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "save/package.h"

enum { LARGEST_BLOCK = 400000, TICKS = 4, MAX_DOTS = 300, SIDE = 24 };

static void *allocate_small(void *user, size_t size) {
    (void)user;
    return size > LARGEST_BLOCK ? NULL : malloc(size);
}
static void release(void *user, void *memory) {
    (void)user;
    free(memory);
}

const silt_runtime *low_memory_runtime(void) {
    static const silt_runtime runtime = {.threads = 1, .allocator = {allocate_small, release, NULL}};
    return &runtime;
}

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "broken: %s\n", what);
    abort();
}

static void draw_and_listen(const silt_world *world) {
    static uint8_t pixels[SIDE * SIDE * 4];
    static float samples[2 * 64];
    silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = 1}, NULL);
    silt_synth *synth = silt_synth_create(NULL, NULL);
    require(renderer && synth && silt_draw(renderer, world, NULL, &(silt_image){pixels, SIDE, SIDE, 0}, NULL),
            "drawing");
    silt_synth_listen(synth, world);
    silt_synth_pull(synth, samples, 64);
    for (int i = 0; i < 2 * 64; i++) require(fabsf(samples[i]) <= 1, "a sample within its range");
    silt_synth_destroy(synth);
    silt_renderer_destroy(renderer);
}

static void save_and_load(const silt_world *world) {
    silt_bytes bytes;
    silt_error error = {SILT_OK, ""};
    silt_world *copy =
        silt_world_save(world, &bytes, &error) ? silt_world_load(bytes.data, bytes.size, NULL, &error) : NULL;
    require(copy ? silt_world_hash(copy) == silt_world_hash(world) : error.status == SILT_ERROR_MEMORY, error.message);
    silt_world_destroy(copy);
    silt_bytes_release(&bytes);
}

void exercise(silt_world *world, silt_history *history) {
    bool ok = true;
    for (int tick = 0; ok && tick < TICKS && silt_dot_count(world) <= MAX_DOTS; tick++)
        ok = history ? silt_history_play(history, NULL) : silt_world_step(world, NULL);
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        require(isfinite(dot.x + dot.y + dot.vx + dot.vy + dot.mass + dot.radius + dot.energy),
                "a dot's numbers being finite");
    }
    for (size_t i = 0; i < silt_body_count(world); i++) {
        silt_body body = silt_body_at(world, i);
        require(isfinite(body.x + body.y + body.angle + body.vx + body.vy + body.spin + body.mass + body.inertia),
                "a body's numbers being finite");
    }
    if (silt_dot_count(world) <= MAX_DOTS) draw_and_listen(world);
    save_and_load(world);
    if (history) silt_history_seek(history, 0, NULL);
}

void exercise_scene(const char *text, size_t size) {
    silt_error error = {SILT_OK, ""};
    silt_scene *scene = silt_scene_parse(text, size, NULL, &error);
    require(scene || error.message[0], "a message for a refusal");
    silt_world *world = scene ? silt_world_create(silt_scene_desc(scene), low_memory_runtime(), NULL) : NULL;
    if (world) exercise(world, NULL);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
}

static void load(const uint8_t *data, size_t size, bool with_history) {
    const silt_load_options options = {.runtime = low_memory_runtime()};
    silt_world *world = with_history ? NULL : silt_world_load(data, size, &options, NULL);
    silt_history *history = with_history ? silt_history_load(data, size, &options, 0, &world, NULL) : NULL;
    if (world) exercise(world, history);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

void exercise_file(const uint8_t *data, size_t size, silt_file_kind kind) {
    load(data, size, kind == SILT_FILE_RECORDING);
    Codec codec = codec_writer(&(silt_allocator){0}, SILT_FORMAT_VERSION, NULL);
    uint8_t *contents = codec_bytes(&codec, size);
    silt_bytes bytes = {0};
    if (contents && size) memcpy(contents, data, size);
    if (package_wrap(&codec, kind, true, &bytes, NULL)) load(bytes.data, bytes.size, kind == SILT_FILE_RECORDING);
    silt_bytes_release(&bytes);
    codec_release(&codec);
}
