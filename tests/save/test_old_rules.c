/* A rule from a save of format 1 or 2 does today what it did then. */
#include "support/dots.h"
#include "support/worlds.h"
#include "world/encoding/materials.h"

#define STATIC(word, degrees) .name = (word), .family = SILT_FAMILY_STATIC, .fixed = true, .temperature = (degrees)

/* One tick after a cell of "own" at 900 degrees was put beside one of "other" at 500, with the rule on the first. */
static silt_world *after_rule(silt_rule rule, bool other_holds) {
    rule.chance = 1;
    const silt_material old[] = {{.name = "empty"},
                                 {STATIC("own", 20), .rules = &rule, .rule_count = 1},
                                 {STATIC("other", 40)},
                                 {STATIC("product", 300), .holds = other_holds}};
    const silt_setting size = {"sand.size", {2, 1}};
    silt_world_desc desc = {
        .sand = true, .settings = &size, .setting_count = 1, .materials = old, .material_count = LENGTH(old)};
    Codec writer = codec_writer(&(silt_allocator){0}, 2, NULL);
    code_materials(&writer, &desc.materials, &desc.material_count);
    Codec reader = codec_reader(&(silt_allocator){0}, 2, writer.written.items, writer.written.count, NULL);
    code_materials(&reader, &desc.materials, &desc.material_count);
    assert_false(reader.failed);
    silt_world *world = silt_world_create(&desc, &(silt_runtime){.threads = 1}, NULL);
    codec_release(&reader);
    codec_release(&writer);
    assert_non_null(world);
    for (int x = 0; x < 2; x++) {
        const silt_stroke stroke = {.x = x,
                                    .width = 1,
                                    .height = 1,
                                    .material = (silt_material_id)(x + 1),
                                    .has_temperature = true,
                                    .temperature = x ? 500 : 900};
        assert_true(silt_world_paint(world, &stroke, NULL));
    }
    run(world, 1);
    return world;
}

static void assert_temperatures(silt_world *world, double own, double other) {
    assert_near(silt_sand_cell(world, 0, 0).temperature, own, 0.2);
    assert_near(silt_sand_cell(world, 1, 0).temperature, other, 0.2);
    silt_world_destroy(world);
}

static void a_cell_that_became_its_own_material_still_starts_at_its_temperature(void **state) {
    (void)state;
    assert_temperatures(after_rule((silt_rule){.becomes = "own"}, false), 20, 500);
    assert_temperatures(after_rule((silt_rule){.becomes = "own", .has_temperature = true, .temperature = 7}, false), 7,
                        500);
}

static void so_does_a_neighbour(void **state) {
    (void)state;
    assert_temperatures(after_rule((silt_rule){.touching = "static", .other_becomes = "other"}, false), 900, 40);
}

static void two_products_each_still_start_at_their_own(void **state) {
    (void)state;
    const silt_rule rule = {.touching = "other", .becomes = "own", .other_becomes = "product"};
    assert_temperatures(after_rule(rule, false), 20, 300);
    assert_temperatures(after_rule(rule, true), 20, 300);
}

static void add_aux_still_reaches_only_new_cells(void **state) {
    (void)state;
    silt_world *world =
        after_rule((silt_rule){.touching = "other", .swap = true, .has_add_aux = true, .add_aux = 5}, false);
    assert_true(cell_is(world, 1, 0, "own"));
    assert_int_equal(silt_sand_cell(world, 1, 0).aux, 0);
    silt_world_destroy(world);
}

static void a_range_past_the_limits_still_means_the_same(void **state) {
    (void)state;
    assert_temperatures(after_rule((silt_rule){.becomes = "own", .crowd = {"other", .count = {1, 99}}}, false), 20,
                        500);
    assert_temperatures(after_rule((silt_rule){.becomes = "own", .has_aux = true, .aux = {-9, -1}}, false), 900, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_that_became_its_own_material_still_starts_at_its_temperature),
        cmocka_unit_test(so_does_a_neighbour),
        cmocka_unit_test(two_products_each_still_start_at_their_own),
        cmocka_unit_test(add_aux_still_reaches_only_new_cells),
        cmocka_unit_test(a_range_past_the_limits_still_means_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
