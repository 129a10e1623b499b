/* What a release stored opens, whole, in every later one. The samples are never written again. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "sand/cells.h"
#include "sand/flow/flow.h"
#include "support/dots.h"
#include "support/stores.h"
#include "world/world.h"

static FILE *open_sample(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/save/samples/%s", SILT_SOURCE_DIR, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    return file;
}

static silt_bytes sample(const char *name) {
    static uint8_t data[1 << 17];
    FILE *file = open_sample(name);
    silt_bytes bytes = {.data = data, .size = fread(data, 1, sizeof data, file)};
    fclose(file);
    return bytes;
}

static double next_number(void) { return strtod(strtok(NULL, ","), NULL); }

static Vec2 velocity_at(const silt_world *world, int x, int y) {
    Vec2 velocity;
    silt_sand_velocity(world, x, y, &velocity.x, &velocity.y);
    return velocity;
}

/* The tables are the `--cells` and `--dots` that the release wrote for the same sample. Where one has no columns of
 * velocity, its cells are at rest. */
static void assert_has_cells(const silt_world *world, const char *table) {
    FILE *file = open_sample(table);
    char line[512];
    assert_non_null(fgets(line, sizeof line, file));
    const bool has_velocities = strstr(line, ",vx,vy") != NULL;
    int rows = 0;
    size_t rays = 0;
    for (; fgets(line, sizeof line, file); rows++) {
        const int x = (int)strtol(strtok(line, ","), NULL, 10);
        const int y = (int)next_number();
        const char *material = strtok(NULL, ",");
        if (silt_material_get(world, id_of(world, material))->ray) {
            assert_true(rays < silt_sand_flying_count(world));
            const silt_flying_cell ray = silt_sand_flying_at(world, rays++);
            assert_true(ray.cell.material == id_of(world, material) && (int)ray.x == x && (int)ray.y == y);
            continue;
        }
        assert_true(cell_is(world, x, y, material));
        assert_true(silt_sand_cell(world, x, y).temperature == next_number());
        assert_true(velocity_at(world, x, y).x == (has_velocities ? next_number() : 0));
        assert_true(velocity_at(world, x, y).y == (has_velocities ? next_number() : 0));
    }
    fclose(file);
    const silt_rect grid = silt_sand_bounds(world);
    assert_int_equal(census(world, "empty").count, grid.width * grid.height - rows + (int)rays);
}

static void assert_has_dots(const silt_world *world, const char *table) {
    FILE *file = open_sample(table);
    char line[512];
    assert_non_null(fgets(line, sizeof line, file));
    size_t rows = 0;
    for (; fgets(line, sizeof line, file); rows++) {
        const silt_dot dot = dot_by_id(world, strtoull(strtok(line, ","), NULL, 10));
        const double numbers[] = {dot.x, dot.y, dot.vx, dot.vy, dot.mass, dot.radius};
        for (size_t i = 0; i < LENGTH(numbers); i++) assert_true(numbers[i] == next_number());
        assert_string_equal(silt_dot_type_get(world, dot.type)->name, strtok(NULL, ","));
        assert_true(dot.energy == next_number());
    }
    fclose(file);
    assert_int_equal(silt_dot_count(world), rows);
}

/* A recording's world, played from its first state to `tick` under today's physics. */
static silt_world *replayed(const char *name, uint64_t tick, bool *has_parted) {
    const silt_bytes bytes = sample(name);
    silt_world *world;
    silt_history *history = silt_history_load(bytes.data, bytes.size, NULL, 0, &world, NULL);
    assert_true(history && silt_history_seek(history, tick, NULL));
    assert_int_equal(silt_world_tick(world), tick);
    if (has_parted) *has_parted = silt_history_describe(history).has_parted;
    silt_history_destroy(history);
    return world;
}

/* Both samples of version 1 are `busy_scene` at tick 70, with a wall and a pinned dot added at tick 30. */
static void assert_is_whole(silt_world *world) {
    assert_true(silt_world_tick(world) == 70 && silt_world_seed(world) == 12345);
    assert_int_equal(census(world, "wall").count, 12);
    assert_int_equal(census(world, "sand").count, 49); /* the cells within 4 of a centre */
    assert_true(silt_material_get(world, id_of(world, "wax"))->thresholds[0].temperature == 60);
    size_t pinned, probes, fields;
    assert_int_equal(silt_dots_within(world, 250, 20, 0, 0, &pinned, 1), 1);
    assert_true(silt_dot_at(world, pinned).mass == 7 && silt_dot_at(world, pinned).tag == 42);
    assert_string_equal(silt_world_probes(world, &probes)->name, "pot");
    assert_int_equal(silt_world_fields(world, &fields)->kind, SILT_FIELD_VORTEX);
    run(world, 331);
    assert_true(silt_world_setting(world, "dots.gravity").value[0] == 300); /* by an event that was still to come */
}

static void a_save_of_version_1_opens_whole(void **state) {
    (void)state;
    silt_world *world = loaded(sample("save-1.silt"), 1);
    assert_has_cells(world, "cells-1.csv");
    assert_has_dots(world, "dots-1.csv");
    assert_is_whole(world);
    silt_world_destroy(world);
}

static void a_recording_of_version_1_opens_whole_and_plays(void **state) {
    (void)state;
    silt_world *world = loaded(sample("recording-1.silt"), 1);
    assert_has_cells(world, "cells-1.csv");
    assert_has_dots(world, "dots-1.csv");
    assert_is_whole(world);
    silt_world_destroy(world);

    bool has_parted;
    world = replayed("recording-1.silt", 70, &has_parted);
    assert_true(has_parted); /* its sand fell at one cell a tick */
    assert_is_whole(world);
    silt_world_destroy(world);
}

/* They were made from scene-2.yaml. */
static void assert_is_whole_of_version_2(silt_world *world) {
    const silt_material *putty = silt_material_get(world, id_of(world, "putty"));
    assert_true(putty->explosive == 7 && putty->ignition == 310 && putty->shrapnel == 3 && putty->toughness == 9 &&
                putty->nutrition == 5);
    assert_string_equal(putty->rubble, "salt");
    silt_dot kite = dot_by_id(world, 0);
    const silt_dot_type *type = silt_dot_type_get(world, kite.type);
    assert_true(kite.genes.speed == 2 && kite.genes.sight == 0.5 && type->lift == 1.5 && type->shatters == 400);
    assert_string_equal(type->remains, "snow");
    assert_true(type->life_span[1] == 0 && silt_world_setting(world, "dots.energy.hunter_gain").value[0] == 1);
    run(world, 200);
    assert_int_equal(silt_world_event_total(world, SILT_EVENT_BLAST), 2); /* one was still to come */
    assert_int_equal(census(world, "gold").count, 16);
    silt_world_destroy(world);
}

static void a_save_and_a_recording_of_version_2_open_whole(void **state) {
    (void)state;
    static const char *const names[] = {"save-2.silt", "recording-2.silt"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        silt_world *world = loaded(sample(names[i]), 1);
        assert_has_cells(world, "cells-2.csv");
        assert_has_dots(world, "dots-2.csv");
        assert_int_equal(silt_sand_flying_count(world), 162);
        assert_is_whole_of_version_2(world);
    }
    assert_is_whole_of_version_2(replayed("recording-2.silt", 40, NULL));
}

static Vec2 mean_velocity(const silt_world *world, const char *material) {
    const Census cells = census(world, material);
    Vec2 sum = {0, 0};
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++)
            if (cell_is(world, x, y, material)) sum = vec2_add(sum, velocity_at(world, x, y));
    return vec2_scale(sum, 1.0 / cells.count);
}

static void saves_from_before_momentum_go_on_with_it(void **state) {
    (void)state;
    static const char *const names[] = {"save-1.silt", "save-2.silt"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        silt_world *world = loaded(sample(names[i]), 1);
        assert_true(silt_material_get(world, id_of(world, "sand"))->repose == SILT_DEFAULT_REPOSE);
        paint_rect(world, (silt_rect){silt_sand_bounds(world).width - 3, 0, 1, 1}, "salt");
        run(world, 6);
        assert_true(mean_velocity(world, "salt").y > 0);
        silt_world_destroy(world);
    }
}

static const char *const saves_before_air[] = {"save-1.silt", "save-2.silt"};

static void saves_from_before_the_air_keep_their_own_materials(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(saves_before_air); i++) {
        silt_world *world = loaded(sample(saves_before_air[i]), 1);
        assert_int_equal(silt_material_get(world, id_of(world, "fire"))->family, SILT_FAMILY_ORGANIC);
        for (size_t id = 1; id < silt_material_count(world); id++) {
            const silt_material *material = silt_material_get(world, (silt_material_id)id);
            assert_true(material->capacity == 1 && material->expansion == 1);
            for (size_t t = 0; t < material->threshold_count; t++) assert_true(material->thresholds[t].latent == 0);
        }
        size_t count;
        const silt_field *fields = silt_world_fields(world, &count);
        for (size_t f = 0; f < count; f++) assert_false(fields[f].in_cells);
        silt_world_destroy(world);
    }
}

static void old_walls_sources_heaters_and_clouds_are_fixed_and_nothing_else_is(void **state) {
    (void)state;
    static const char *const names[] = {"save-1.silt", "recording-1.silt", "save-2.silt", "recording-2.silt"};
    static const char *const expected[] = {"cloud",  "torch",  "heater", "cryo", "wall",
                                           "spring", "hopper", "well",   "vent", "drain"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        silt_world *world = i % 2 ? replayed(names[i], 0, NULL) : loaded(sample(names[i]), 1);
        size_t fixed = 0;
        for (size_t id = 0; id < silt_material_count(world); id++)
            fixed += silt_material_get(world, (silt_material_id)id)->fixed;
        for (size_t e = 0; e < LENGTH(expected); e++)
            assert_true(silt_material_get(world, id_of(world, expected[e]))->fixed);
        assert_int_equal(fixed, LENGTH(expected));
        silt_world_destroy(world);
    }
}

/* An old world with nothing left in its grid but a floor, whose top row is 39. */
static silt_world *cleared(const char *name) {
    silt_world *world = loaded(sample(name), 1);
    run(world, 70); /* past the blast that one of them has still to come */
    paint_rect(world, silt_sand_bounds(world), "empty");
    paint_rect(world, (silt_rect){0, 39, 70, 1}, "wall");
    while (silt_dot_count(world)) assert_true(silt_world_remove(world, silt_dot_at(world, 0).id, NULL));
    return world;
}

static void old_fire_still_rises_burns_wood_and_smokes(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(saves_before_air); i++) {
        silt_world *world = cleared(saves_before_air[i]);
        paint_rect(world, (silt_rect){30, 35, 10, 4}, "wood");
        paint_rect(world, (silt_rect){30, 34, 10, 1}, "fire");
        run(world, 50);
        assert_true(census(world, "fire").count > 10 && census(world, "fire").top < 28);
        assert_true(census(world, "smoke").count > 0 && census(world, "smoke").mean_y < census(world, "fire").mean_y);
        run(world, 250);
        assert_int_equal(census(world, "wood").count, 0);
        silt_world_destroy(world);
    }
}

static void old_embers_and_cinders_that_heat_lit_still_flare_up(void **state) {
    (void)state;
    static const char *const burning[] = {"ember", "cinder"};
    for (size_t i = 0; i < LENGTH(saves_before_air) * LENGTH(burning); i++) {
        silt_world *world = cleared(saves_before_air[i / 2]);
        const silt_material_id id = id_of(world, burning[i % 2]);
        const silt_stroke stroke = {
            .x = 30, .y = 38, .width = 1, .height = 1, .material = id, .has_temperature = true, .temperature = 300};
        assert_true(silt_world_paint(world, &stroke, NULL));
        run(world, 10);
        assert_true(silt_sand_cell(world, 30, 38).temperature == silt_material_get(world, id)->temperature);
        silt_world_destroy(world);
    }
}

static void old_gases_ride_the_air_of_today(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(saves_before_air); i++) {
        silt_world *world = cleared(saves_before_air[i]);
        const silt_field fan = {SILT_FIELD_WIND, .width = 70, .height = 39, .strength = 150, .in_cells = true};
        assert_true(silt_world_add_field(world, &fan, NULL));
        paint_rect(world, (silt_rect){10, 30, 5, 5}, "helium");
        run(world, 25);
        const Census helium = census(world, "helium");
        assert_int_equal(helium.count, 25);
        assert_true(helium.mean_x > 12 + 5 && helium.mean_y < 32 - 2);
        silt_world_destroy(world);
    }
}

static void an_old_world_that_is_saved_again_goes_on_to_the_same_bits(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(saves_before_air); i++) {
        silt_world *world = loaded(sample(saves_before_air[i]), 1);
        run(world, 20);
        silt_bytes bytes = saved(world);
        silt_world *copy = loaded(bytes, 2);
        run(world, 100);
        run(copy, 100);
        assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
        silt_bytes_release(&bytes);
        silt_world_destroy(copy);
        silt_world_destroy(world);
    }
}

/* They were made from scene-3.yaml. */
static void assert_has_air_and_heat(const silt_world *world) {
    const silt_material *tallow = silt_material_get(world, id_of(world, "tallow"));
    assert_true(tallow->capacity == 2 && tallow->thresholds[0].latent == 1500);
    assert_true(silt_material_get(world, id_of(world, "mist"))->expansion == 4);
    assert_true(cell_is(world, 168, 56, "tallow") && silt_sand_cell(world, 168, 56).temperature == 40);
    assert_true(cell_latent(sand_cell(world->sand, 168, 56)) > 0);
    size_t count;
    const silt_field *wind = silt_world_fields(world, &count);
    assert_true(count == 1 && wind->in_cells && wind->strength == 40);
    assert_true(silt_sand_air(world, 150, 16).vx > 5);
    assert_true(silt_sand_air(world, 165, 50).pressure > 5);
}

static void assert_is_whole_of_version_3(silt_world *world) {
    assert_true(silt_body_count(world) == 2 && silt_joint_count(world) == 1);
    assert_near(silt_body_at(world, 0).angle, 40.0 / 60, 0.02);
    assert_true(silt_material_get(world, id_of(world, "grit"))->repose == 50);
    assert_has_air_and_heat(world);
    run(world, 61);
    assert_near(silt_body_at(world, 0).angle, 101.0 / 60, 0.02);
    assert_true(silt_body_at(world, 1).is_asleep);
    assert_between(mean_velocity(world, "salt").x, -63, -57); /* by an event that was still to come */
    assert_int_equal(census(world, "water").count, 24 * 30);
    assert_between(silt_sand_electricity(world, 2, 2).current, 0.59, 0.6);
    assert_int_equal(census(world, "grit").count, 16);
    silt_world_destroy(world);
}

static void a_save_and_a_recording_of_version_3_open_in_mid_wave(void **state) {
    (void)state;
    static const char *const names[] = {"save-3.silt", "recording-3.silt"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        silt_world *world = loaded(sample(names[i]), 1);
        assert_has_cells(world, "cells-3.csv");
        assert_int_equal(flow_window_count(world->sand), 1);
        assert_string_equal(silt_sign_at(world, 0).text, "Keep clear");
        assert_true(silt_cell_dye(world, silt_sand_cell(world, 110, 23)) != SILT_NO_DYE);
        assert_true(silt_dot_at(world, 0).state == SILT_DOT_CREATURE);
        const Census grit = census(world, "grit");
        assert_true(sand_is(world->sand, (int)grit.mean_x, (int)grit.mean_y, AIRBORNE_CELLS));
        assert_is_whole_of_version_3(world);
    }
    assert_is_whole_of_version_3(replayed("recording-3.silt", 40, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_version_1_opens_whole),
        cmocka_unit_test(a_recording_of_version_1_opens_whole_and_plays),
        cmocka_unit_test(a_save_and_a_recording_of_version_2_open_whole),
        cmocka_unit_test(saves_from_before_momentum_go_on_with_it),
        cmocka_unit_test(saves_from_before_the_air_keep_their_own_materials),
        cmocka_unit_test(old_walls_sources_heaters_and_clouds_are_fixed_and_nothing_else_is),
        cmocka_unit_test(old_fire_still_rises_burns_wood_and_smokes),
        cmocka_unit_test(old_embers_and_cinders_that_heat_lit_still_flare_up),
        cmocka_unit_test(old_gases_ride_the_air_of_today),
        cmocka_unit_test(an_old_world_that_is_saved_again_goes_on_to_the_same_bits),
        cmocka_unit_test(a_save_and_a_recording_of_version_3_open_in_mid_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
