/* A program as it could be written against the first release, with every small struct filled by position. It must go on
 * compiling and working, so it is never brought up to date. The one warning that it may raise is for the fields that
 * structs have gained at their ends, which it leaves zeroed. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#include <stdlib.h>

#include "silt/silt.h"
#include "support/scratch.h"

enum { WIDTH = 8, HEIGHT = 6, WAX = 1, OIL = 2 };

static void *allocate(void *blocks, size_t size) {
    ++*(int *)blocks;
    return malloc(size);
}

static void release(void *blocks, void *memory) {
    *(int *)blocks -= memory != NULL;
    free(memory);
}

static void run_jobs(void *user, int count, void (*job)(void *context, int index), void *context) {
    (void)user;
    while (count--) job(context, count);
}

static bool rest(silt_site *site, void *user) {
    (void)site;
    (void)user;
    return false;
}

static bool count_bytes(void *total, const void *bytes, size_t size) {
    (void)bytes;
    *(size_t *)total += size;
    return true;
}

/* Hot wax in the top row, which melts and falls. */
static silt_world *make_by_hand(const silt_runtime *runtime) {
    const silt_color yellow = {250, 220, 90};
    const silt_color_stop stop = {20, yellow};
    const silt_ramp ramp = {SILT_RAMP_TEMPERATURE, &stop, 1};
    const silt_threshold melts = {false, 60, "oil", 1};
    const silt_crowd crowd = {"oil", {8, 8}, false};
    const silt_rule drowns = {.chance = 1, .crowd = crowd, .becomes = "oil"};
    const silt_material materials[] = {
        {.name = "empty"},
        {.name = "wax",
         .family = SILT_FAMILY_STATIC,
         .density = 1,
         .temperature = 100,
         .thresholds = &melts,
         .threshold_count = 1,
         .rules = &drowns,
         .rule_count = 1},
        {.name = "oil", .family = SILT_FAMILY_LIQUID, .color = yellow, .density = 1, .spread = 2, .ramp = ramp}};
    const silt_setting size = {"sand.size", {WIDTH, HEIGHT}};
    const silt_probe probe = {"floor", 0, HEIGHT - 1};
    const silt_command paint = {SILT_COMMAND_PAINT, {{.width = WIDTH, .height = 1, .material = WAX}}};
    const silt_timed_command later = {2, paint};
    const silt_world_desc desc = {.sand = true,
                                  .settings = &size,
                                  .setting_count = 1,
                                  .materials = materials,
                                  .material_count = 3,
                                  .timeline = &later,
                                  .timeline_count = 1,
                                  .probes = &probe,
                                  .probe_count = 1};
    silt_world *world = silt_world_create(&desc, runtime, NULL);
    assert_non_null(world);
    return world;
}

static void a_world_made_by_hand_runs_and_is_saved(void **state) {
    (void)state;
    int blocks = 0;
    const silt_allocator allocator = {allocate, release, &blocks};
    const silt_jobs jobs = {run_jobs, NULL};
    const silt_runtime runtime = {.threads = 2, .allocator = allocator, .jobs = jobs};
    const silt_hook hook = {"rest", rest, NULL};
    silt_error error = {SILT_OK, ""};
    silt_world *world = make_by_hand(&runtime);
    assert_true(silt_world_set_hook(world, OIL, &hook, &error));
    for (int tick = 0; tick < 60; tick++) assert_true(silt_world_step(world, &error));

    silt_cell floor[WIDTH] = {{SILT_EMPTY, 0, 0, 0, 0}};
    silt_sand_read(world, (silt_rect){0, HEIGHT - 1, WIDTH, 1}, floor);
    for (int x = 0; x < WIDTH; x++) assert_int_equal(floor[x].material, OIL);

    silt_bytes bytes = {NULL, 0, allocator};
    const silt_load_options options = {"slot", &runtime, &hook, 1};
    assert_true(silt_world_save(world, &bytes, &error));
    silt_world *loaded = silt_world_load(bytes.data, bytes.size, &options, &error);
    assert_non_null(loaded);
    assert_int_equal(silt_world_hash(loaded), silt_world_hash(world));
    silt_bytes_release(&bytes);
    silt_world_destroy(loaded);
    silt_world_destroy(world);
    assert_int_equal(blocks, 0);
}

static void a_dot_is_placed_pushed_and_blown(void **state) {
    (void)state;
    silt_world *world = silt_world_from_text("dots: {count: 0, damping: 1, ecosystem: false}", NULL, NULL);
    silt_dot_id id;
    assert_true(silt_world_place(world, &(silt_dot_desc){.x = 100, .y = 100}, &id, NULL));
    const silt_dot_change push = {id, 30, 0, 0};
    const silt_field wind = {SILT_FIELD_WIND, 0, 0, 0, 800, 600, 60, {0, 1}};
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_PUSH, {.dot = push}}, NULL));
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_ADD_FIELD, {.field = wind}}, NULL));
    assert_true(silt_world_step(world, NULL));
    const silt_dot dot = silt_dot_at(world, silt_dot_find(world, id));
    const silt_point velocity = {dot.vx, dot.vy};
    assert_float_equal(velocity.x, 30, 1e-6);
    assert_float_equal(velocity.y, 1, 1e-6);
    silt_world_destroy(world);
}

static void a_world_is_drawn_and_written(void **state) {
    (void)state;
    silt_world *world = make_by_hand(NULL);
    uint8_t pixels[4 * WIDTH * HEIGHT] = {0};
    const silt_image image = {pixels, WIDTH, HEIGHT, 0};
    const silt_view view = {0, 0, WIDTH, HEIGHT};
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    assert_true(silt_draw(renderer, world, &view, &image, NULL));
    assert_int_equal(pixels[sizeof pixels - 1], 255);

    size_t written = 0;
    const silt_sink sink = {count_bytes, &written};
    const silt_video_desc gif = {SILT_VIDEO_GIF, WIDTH, HEIGHT, 30};
    const silt_run_cost cost = {0.5, 1, 0.25};
    silt_output *output = silt_output_open_sink(&sink, NULL, NULL);
    silt_video *video = silt_video_open(output, &gif, NULL);
    assert_true(silt_video_add_frame(video, &image, NULL) && silt_video_finish(video, NULL));
    assert_true(silt_write_summary(output, world, &cost, NULL) && silt_output_commit(output, NULL));
    assert_true(written > 0);
    silt_video_destroy(video);
    silt_output_destroy(output);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_made_by_hand_runs_and_is_saved),
        cmocka_unit_test(a_dot_is_placed_pushed_and_blown),
        cmocka_unit_test(a_world_is_drawn_and_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
