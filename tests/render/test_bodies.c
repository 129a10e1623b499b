/* How rigid bodies are drawn. Unless a test says otherwise, a cell is 5 pixels wide. */
#include <math.h>
#include <stdlib.h>

#include "render/camera.h"
#include "sand/solids.h"
#include "support/budget.h"
#include "world/world.h"

enum { ZOOM = 5, RED = 0, GREEN = 1, BLUE = 2 };

/* Materials with no grain: solids that are pure red and green, and a liquid that is pure blue. */
#define MATERIALS                                                                                                      \
    "materials: [{name: a, family: static, density: 1, color: '#c80000', shade: [128, 128]},"                          \
    "{name: b, family: static, density: 1, color: '#00c800', shade: [128, 128]},"                                      \
    "{name: c, family: liquid, density: 1, viscosity: 0.5, color: '#0000c8', shade: [128, 128]},"                      \
    "{name: lamp, like: a, glow: 1}]"

static Picture picture, other;

/* With no daylight, Luminous lights all alike. */
static silt_world *stage(const char *style, int gravity, const char *paint) {
    return world_of("{look: {style: %s, legend: false, glow: 0.25, light_trails: 0}, " MATERIALS
                    ", sand: {size: [40, 40], daylight: 0, gravity: %d, paint: [%s]}}",
                    style, gravity, paint);
}

/* How far a pixel's centre lies outside a rectangular body, in pixels. It is negative inside. */
static double distance_outside(silt_body body, double width, double height, int x, int y) {
    const double dx = (x + 0.5) / ZOOM - body.x, dy = (y + 0.5) / ZOOM - body.y;
    const double along = dx * cos(body.angle) + dy * sin(body.angle),
                 across = dy * cos(body.angle) - dx * sin(body.angle);
    return ZOOM * fmax(fabs(along) - width / 2, fabs(across) - height / 2);
}

/* Within a pixel of the true outline, all is the body inside and what the corner of the picture shows outside. Returns
 * how many pixels are a mixture. The scale of a map lies in the left half. */
static int assert_crisp(const Picture *taken, silt_body body, double width, double height, int first_column) {
    const uint8_t *inside = taken->at[(int)(body.y * ZOOM)][(int)(body.x * ZOOM)], *outside = taken->at[SIDE - 1][0];
    assert_true(abs(inside[RED] - outside[RED]) > 20);
    int mixed = 0;
    for (int y = 3 * ZOOM; y < SIDE; y++)
        for (int x = first_column; x < SIDE; x++) {
            const double distance = distance_outside(body, width, height, x, y);
            const uint8_t *pixel = taken->at[y][x];
            if (fabs(distance) > 0.6) assert_memory_equal(pixel, distance < 0 ? inside : outside, 4);
            assert_int_equal(pixel[3], 255);
            mixed += memcmp(pixel, inside, 4) != 0 && memcmp(pixel, outside, 4) != 0;
        }
    return mixed;
}

static void a_turning_body_has_its_true_outline_at_every_angle_with_a_smooth_edge(void **state) {
    (void)state;
    for (int style = 0; style < 5; style++) {
        if (!strcmp(styles[style], "velocity")) continue;
        silt_world *world = stage(styles[style], 0, "{rect: [10, 17, 20, 6], material: a, body: x, spin: 1}");
        for (int i = 0; i < 12; i++) {
            run(world, 7);
            shoot(world, &picture);
            assert_between(assert_crisp(&picture, silt_body_at(world, 0), 20, 6, style < 2 ? 0 : SIDE / 2),
                           style < 2 ? 150 : 75, 320);
        }
        silt_world_destroy(world);
    }
}

static void a_body_under_water_has_water_right_up_to_it(void **state) {
    (void)state;
    for (int style = 0; style < 2; style++) {
        silt_world *world = stage(styles[style], 0,
                                  "{rect: [0, 0, 40, 40], material: c}, {rect: [10, 18, 20, 3], material: a, body: x}");
        for (int i = 0; i < 10; i++) {
            assert_true(silt_world_push_body(world, 1, 0, 0, 1.5 - silt_body_at(world, 0).spin, NULL));
            run(world, 6);
            assert_true(silt_world_paint(
                world, &(silt_stroke){.width = 40, .height = 40, .material = id_of(world, "c"), .only_empty = true},
                NULL));
            shoot(world, &picture);
            assert_crisp(&picture, silt_body_at(world, 0), 20, 3, 0);
        }
        assert_true(silt_body_at(world, 0).angle > 0.3);
        silt_world_destroy(world);
    }
}

static void the_inside_of_a_tilted_hull_stays_dry(void **state) {
    (void)state;
    silt_world *world = stage("classic", 0,
                              "{rect: [0, 0, 40, 40], material: c}, {rect: [12, 12, 16, 16], material: a, body: x},"
                              "{rect: [14, 14, 12, 12], material: empty}");
    for (int i = 0; i < 8; i++) {
        assert_true(silt_world_push_body(world, 1, 0, 0, 1.5 - silt_body_at(world, 0).spin, NULL));
        run(world, 6);
        shoot(world, &picture);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                if (distance_outside(silt_body_at(world, 0), 14, 14, x, y) < 0)
                    assert_true(picture.at[y][x][BLUE] < 50);
    }
    silt_world_destroy(world);
}

/* The middle of what has more of one primary than the background, in cells. */
static double middle_of(const Picture *taken, int primary, bool is_height) {
    double sum = 0, moment = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const double weight = fmax(taken->at[y][x][primary] - taken->at[0][0][primary], 0);
            sum += weight;
            moment += weight * ((is_height ? y : x) + 0.5);
        }
    return moment / sum / ZOOM;
}

static void a_slow_body_glides_between_cells(void **state) {
    (void)state;
    silt_world *world = stage("classic", 0, "{rect: [10, 10, 8, 8], material: a, body: x, velocity: [4, 0]}");
    for (int tick = 0; tick < 30; tick++) {
        run(world, 1);
        shoot(world, &picture);
        assert_near(middle_of(&picture, RED, false), silt_body_at(world, 0).x, 0.01);
    }
    silt_world_destroy(world);
}

static void the_pattern_of_a_body_turns_with_it(void **state) {
    (void)state;
    silt_world *world =
        stage("classic", 0,
              "{rect: [10, 18, 16, 4], material: a, body: x}, {rect: [26, 18, 4, 4], material: b, body: x, spin: 1}");
    run(world, 40);
    shoot(world, &picture);
    const silt_body body = silt_body_at(world, 0);
    assert_near(middle_of(&picture, GREEN, false), body.x + 8 * cos(body.angle), 0.05);
    assert_near(middle_of(&picture, GREEN, true), body.y + 8 * sin(body.angle), 0.05);
    silt_world_destroy(world);
}

static void cells_that_have_no_position_are_drawn_too(void **state) {
    (void)state;
    silt_world *world = stage(
        "classic", 0, "{rect: [4, 21, 32, 10], material: b, body: x}, {rect: [18, 17, 14, 4], material: a, body: y}");
    const silt_joint hinge = {
        .kind = SILT_JOINT_HINGE, .body = 2, .to = 1, .x = 19, .y = 20, .has_motor = true, .motor = 1};
    silt_joint_id id;
    assert_true(silt_world_add_joint(world, &hinge, &id, NULL));
    run(world, 40);
    assert_true(silt_world_remove_joint(world, id, NULL));
    assert_between(census(world, "a").count, 0, 14 * 4 - 10);
    shoot(world, &picture);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (distance_outside(silt_body_at(world, 1), 14, 4, x, y) < -0.6)
                assert_int_equal(picture.at[y][x][RED], 200);
    silt_world_destroy(world);
}

static void what_is_erased_from_a_turned_body_is_gone_at_once(void **state) {
    (void)state;
    silt_world *world = stage("classic", 0, "{rect: [10, 12, 20, 16], material: a, body: x, spin: 1}");
    run(world, 30);
    paint_rect(world, (silt_rect){17, 17, 6, 6}, "empty");
    shoot(world, &picture);
    assert_memory_equal(picture.at[SIDE / 2][SIDE / 2], picture.at[0][0], 4);
    assert_int_equal(picture.at[SIDE / 2][26 * ZOOM][RED], 200);
    silt_world_destroy(world);
}

static void a_glowing_body_shines_with_the_same_outline(void **state) {
    (void)state;
    silt_world *world = stage("luminous", 0, "{rect: [10, 17, 20, 6], material: lamp, body: x, spin: 1}");
    run(world, 30);
    shoot(world, &picture);
    int dimmest_inside = 255, brightest_outside = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const double distance = distance_outside(silt_body_at(world, 0), 20, 6, x, y);
            if (distance < -0.6) dimmest_inside = (int)fmin(dimmest_inside, picture.at[y][x][RED]);
            if (distance > 0.6) brightest_outside = (int)fmax(brightest_outside, picture.at[y][x][RED]);
        }
    assert_between(dimmest_inside - brightest_outside, 40, 255);
    silt_world_destroy(world);
}

static void a_stack_at_rest_looks_just_like_painted_cells(void **state) {
    (void)state;
    const silt_view view = {-1.3, 2.1, 43.7, 43.7};
    for (int style = 0; style < 2; style++) {
        silt_world *world =
            stage(styles[style], 150,
                  "{rect: [0, 36, 40, 4], material: stone}, {rect: [10, 24, 16, 8], material: wood, body: x},"
                  "{rect: [13, 13, 10, 8], material: iron, body: y}");
        run(world, 300);
        shoot_on(NULL, world, &view, &picture);
        assert_true(cell_is(world, 18, 35, "wood") && cell_is(world, 18, 27, "iron"));
        while (silt_body_count(world)) assert_true(silt_world_fix_body(world, silt_body_at(world, 0).id, NULL));
        shoot_on(NULL, world, &view, &other);
        assert_int_equal(count_differences(&picture, &other), 0);
        silt_world_destroy(world);
    }
}

static void a_sliding_body_lies_flush_with_the_floor(void **state) {
    (void)state;
    silt_world *world =
        stage("classic", 150,
              "{rect: [0, 36, 40, 4], material: b}, {rect: [1, 32, 12, 4], material: a, body: x, velocity: [50, 0]}");
    run(world, 12);
    shoot(world, &picture);
    const silt_body body = silt_body_at(world, 0);
    assert_true(body.vx > 5);
    assert_int_equal(picture.at[36 * ZOOM - 1][(int)(body.x * ZOOM)][RED], 200);
    assert_int_equal(picture.at[36 * ZOOM][(int)(body.x * ZOOM)][RED], 0);
    silt_world_destroy(world);
}

static void at_one_pixel_a_cell_a_thin_line_has_no_gaps_at_its_seals(void **state) {
    (void)state;
    silt_world *world = world_of("{look: {legend: false}, " MATERIALS ", sand: {size: [200, 200], gravity: 0, paint: ["
                                 "{line: [60, 60, 140, 140], radius: 0, material: a, body: x, spin: 1}]}}");
    int seals = 0;
    for (int i = 0; i < 10; i++) {
        run(world, 5);
        shoot(world, &picture);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                const bool is_blocked = sand_is_in_body(world->sand, x, y);
                assert_int_equal(picture.at[y][x][RED] == 200, is_blocked);
                seals += is_blocked && cell_is(world, x, y, "empty");
            }
    }
    assert_true(seals > 20);
    silt_world_destroy(world);
}

static void the_velocity_map_shows_which_way_a_body_goes(void **state) {
    (void)state;
    silt_world *world = stage("velocity", 0, "{rect: [5, 17, 30, 6], material: a, body: x, spin: 8}");
    run(world, 1);
    for (int wide = 40; wide <= 200; wide += 160) { /* as a cutout, and as cells */
        shoot_on(NULL, world, &(silt_view){20 - wide / 2.0, 20 - wide * 0.75, wide, wide}, &picture);
        const int reach = 12 * SIDE / wide;
        const uint8_t *rising = picture.at[SIDE * 3 / 4][SIDE / 2 - reach],
                      *falling = picture.at[SIDE * 3 / 4][SIDE / 2 + reach];
        assert_true(rising[RED] > rising[BLUE] + 30 && falling[BLUE] > falling[RED] + 30);
    }
    silt_world_destroy(world);
}

static void a_hard_blow_raises_dust_in_luminous_that_soon_settles(void **state) {
    (void)state;
    silt_world *world = stage("luminous", 0, "{rect: [0, 30, 40, 10], material: stone}");
    shoot(world, &other);
    const silt_event blow = {.kind = SILT_EVENT_IMPACT,
                             .x = 20,
                             .y = 30,
                             .vy = -200,
                             .mass = 100,
                             .radius = 6,
                             .other_material = id_of(world, "stone")};
    assert_true(events_add(&world->log, blow, NULL));
    run(world, 8);
    shoot(world, &picture);
    assert_true(brightness(picture.at[29 * ZOOM][16 * ZOOM]) > brightness(other.at[29 * ZOOM][16 * ZOOM]) + 10);
    run(world, 30);
    shoot(world, &picture);
    assert_int_equal(count_differences(&picture, &other), 0);
    silt_world_destroy(world);
}

static void blows_do_not_crowd_out_the_marks_of_dots(void **state) {
    (void)state;
    silt_world *world = world_of("{look: {legend: false}, sand: {size: [50, 50]}, dots: {count: 0}}");
    assert_true(events_add(&world->log, (silt_event){.kind = SILT_EVENT_DEATH, .x = 50, .y = 50, .radius = 9}, NULL));
    shoot(world, &other);
    for (int i = 0; i < 20000; i++)
        assert_true(
            events_add(&world->log, (silt_event){.kind = SILT_EVENT_IMPACT, .x = 90, .y = 90, .radius = 9}, NULL));
    shoot(world, &picture);
    assert_int_equal(count_differences(&picture, &other), 0);
    silt_world_destroy(world);
}

static silt_world *busy_world(const char *style, const char *dots) {
    silt_world *world =
        world_of("{look: {style: %s, light_trails: 0}, %s sand: {size: [300, 200], paint: [{rect: [0, 120, 300, 80], "
                 "material: water},"
                 "{rect: [20, 10, 150, 100], material: wood, body: a, spin: 0.6, temperature: 400},"
                 "{rect: [200, 20, 60, 6], material: iron, body: b}, {rect: [270, 60, 28, 28], material: glass, body: "
                 "c, velocity: [300, 0]}],"
                 "joints: [{hinge: [230, 23], body: b, motor: 2}, {rope: [90, 20, 280, 5], body: a, length: 260}]}}",
                 style, dots);
    run(world, 25);
    return world;
}

static void no_pixel_depends_on_the_number_of_threads(void **state) {
    (void)state;
    enum { WIDTH = 1001, HEIGHT = 703 };
    static uint8_t pixels[2][WIDTH * HEIGHT * 4];
    for (int look = 0; look < 6; look++) {
        silt_world *world = look < 5 ? busy_world(styles[look], "") : busy_world("luminous", "dots: {count: 20},");
        for (int i = 0; i < 2; i++) {
            silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = i ? 5 : 1}, NULL);
            assert_true(silt_draw(renderer, world, NULL, &(silt_image){pixels[i], WIDTH, HEIGHT, 0}, NULL));
            silt_renderer_destroy(renderer);
        }
        assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
        silt_world_destroy(world);
    }
}

static void a_view_of_part_of_a_body_shows_what_a_wider_one_does(void **state) {
    (void)state;
    silt_world *world = stage("classic", 0, "{rect: [5, 12, 30, 16], material: wood, body: x, spin: 1}");
    run(world, 30);
    shoot(world, &picture);
    shoot_on(NULL, world, &(silt_view){20, 20, 40, 40}, &other);
    for (int y = 0; y < SIDE / 2; y++)
        for (int x = 0; x < SIDE / 2; x++)
            assert_near(brightness(other.at[y][x]), brightness(picture.at[y + SIDE / 2][x + SIDE / 2]), 3);
    silt_world_destroy(world);
}

static void any_view_can_be_drawn(void **state) {
    (void)state;
    const silt_view views[] = {{90, 60, 1e-9, 1e-9}, {90, 60, 1e-200, 3}, {-1e12, 50, 1e12, 20}, {1e12, 1e12, 5, 5},
                               {229, 22, 2, 190},    {-40, -40, 41, 41},  {295, 55, 30, 30}};
    for (int style = 0; style < 2; style++) {
        silt_world *world = busy_world(styles[style], "");
        for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
            shoot_on(NULL, world, &views[i], &picture);
            for (int y = 0; y < SIDE; y++)
                for (int x = 0; x < SIDE; x++) assert_int_equal(picture.at[y][x][3], 255);
        }
        silt_world_destroy(world);
    }
}

static void running_out_of_memory_is_an_error_and_leaks_nothing(void **state) {
    (void)state;
    silt_world *world = busy_world("luminous", "");
    const silt_view view = {150, 0, 100, 100};
    shoot_on(NULL, world, &view, &other);
    bool has_failed = true;
    for (long left = 0; has_failed; left++) {
        Budget budget = {left, 0};
        const silt_runtime runtime = {
            .threads = 1, .allocator = {.allocate = budget_allocate, .release = budget_release, .user = &budget}};
        silt_renderer *renderer = silt_renderer_create(&runtime, NULL);
        const silt_image image = {(uint8_t *)&picture, SIDE, SIDE, 0};
        has_failed = !renderer || !silt_draw(renderer, world, &view, &image, NULL);
        if (renderer && has_failed) assert_true(silt_draw(renderer, world, &view, &image, NULL));
        if (renderer) assert_int_equal(count_differences(&picture, &other), 0);
        silt_renderer_destroy(renderer);
        assert_int_equal(budget.held, 0);
    }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turning_body_has_its_true_outline_at_every_angle_with_a_smooth_edge),
        cmocka_unit_test(a_body_under_water_has_water_right_up_to_it),
        cmocka_unit_test(the_inside_of_a_tilted_hull_stays_dry),
        cmocka_unit_test(a_slow_body_glides_between_cells),
        cmocka_unit_test(the_pattern_of_a_body_turns_with_it),
        cmocka_unit_test(cells_that_have_no_position_are_drawn_too),
        cmocka_unit_test(what_is_erased_from_a_turned_body_is_gone_at_once),
        cmocka_unit_test(a_glowing_body_shines_with_the_same_outline),
        cmocka_unit_test(a_stack_at_rest_looks_just_like_painted_cells),
        cmocka_unit_test(a_sliding_body_lies_flush_with_the_floor),
        cmocka_unit_test(at_one_pixel_a_cell_a_thin_line_has_no_gaps_at_its_seals),
        cmocka_unit_test(the_velocity_map_shows_which_way_a_body_goes),
        cmocka_unit_test(a_hard_blow_raises_dust_in_luminous_that_soon_settles),
        cmocka_unit_test(blows_do_not_crowd_out_the_marks_of_dots),
        cmocka_unit_test(no_pixel_depends_on_the_number_of_threads),
        cmocka_unit_test(a_view_of_part_of_a_body_shows_what_a_wider_one_does),
        cmocka_unit_test(any_view_can_be_drawn),
        cmocka_unit_test(running_out_of_memory_is_an_error_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
