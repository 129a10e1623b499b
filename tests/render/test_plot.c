/* Plots: what they keep of a long run, and what they leave out. */
#include <math.h>

#include "render/plot/plot.h"
#include "silt/silt.h"
#include "support/scratch.h"

static void a_peak_of_one_tick_outlasts_a_long_run(void **state) {
    (void)state;
    silt_world *world = silt_world_from_text("sand: {size: [4, 4]}\n"
                                             "events:\n"
                                             "  - {tick: 701, paint: [{rect: [0, 0, 3, 1], material: wall}]}\n"
                                             "  - {tick: 702, paint: [{rect: [0, 0, 3, 1], material: empty}]}\n",
                                             &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    silt_plot *plot = silt_plot_create(world, NULL, NULL);
    silt_image bare, sheet;
    assert_true(silt_plot_draw(plot, NULL, &bare, NULL));
    for (int tick = 0; tick < 5 * PLOT_BUCKETS; tick++)
        assert_true(silt_world_step(world, NULL) && silt_plot_add(plot, world, NULL));

    const Curve *wall = &plot->curves[silt_material_find(world, "wall") - 1];
    assert_int_equal(plot->bucket_count, 5 * PLOT_BUCKETS / 8);
    for (size_t i = 0; i < plot->bucket_count; i++) assert_true(wall->buckets[i].high == (i == 701 / 8 ? 3 : 0));

    /* One row of charts, since every other material stays zero. */
    assert_true(silt_plot_draw(plot, "%s", &sheet, NULL));
    assert_true(sheet.height > bare.height && sheet.height < bare.height + 300);
    silt_plot_destroy(plot);
    silt_world_destroy(world);
}

static void the_genes_of_a_type_end_where_it_dies_out(void **state) {
    (void)state;
    silt_world *world = silt_world_from_text("dots:\n  heredity: true\n"
                                             "  place: {at: [9, 9], type: predator, genes: {speed: 2}, life: 0.05}\n",
                                             &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    silt_plot *plot = silt_plot_create(world, NULL, NULL);
    for (int tick = 0; tick < 10; tick++) assert_true(silt_plot_add(plot, world, NULL) && silt_world_step(world, NULL));

    const Curve *speed = plot->curves;
    while (!*speed->chart) speed++;
    assert_string_equal(speed->chart, "mean speed gene");
    assert_string_equal(speed->name, "predator");
    assert_true(speed->buckets[0].last == 2 && isnan(speed->buckets[9].last));
    silt_image sheet;
    assert_true(silt_plot_draw(plot, NULL, &sheet, NULL));
    silt_plot_destroy(plot);
    silt_world_destroy(world);
}

static void a_plot_keeps_its_curves_when_the_world_gains_a_material(void **state) {
    (void)state;
    silt_world *world = silt_world_from_text("sand: {size: [4, 4]}", NULL, NULL);
    silt_world *richer =
        silt_world_from_text("{materials: [{name: extra, family: gas}], sand: {size: [4, 4]}}", NULL, NULL);
    silt_plot *plot = silt_plot_create(world, NULL, NULL);
    silt_command more = {SILT_COMMAND_MATERIALS,
                         {.materials = {silt_material_get(richer, 0), silt_material_count(richer)}}};
    assert_true(silt_world_apply(world, &more, NULL) && silt_world_blast(world, 1, 1, 3, NULL) &&
                silt_plot_add(plot, world, NULL));
    assert_string_equal(plot->curves[plot->curve_count - 1].name, "blasts");
    assert_true(plot->curves[plot->curve_count - 1].buckets[0].last == 1);
    silt_plot_destroy(plot);
    silt_world_destroy(richer);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peak_of_one_tick_outlasts_a_long_run),
        cmocka_unit_test(a_plot_keeps_its_curves_when_the_world_gains_a_material),
        cmocka_unit_test(the_genes_of_a_type_end_where_it_dies_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
