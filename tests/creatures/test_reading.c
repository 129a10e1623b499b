/* The keys `creatures` and `spawn`. */
#include "silt/creature.h"
#include "support/scene_checks.h"

static const silt_dot_type *type_of(const silt_scene *scene, const char *name) {
    const silt_world_desc *desc = silt_scene_desc(scene);
    for (size_t i = 0; i < desc->type_count; i++)
        if (strcmp(desc->types[i].name, name) == 0) return &desc->types[i];
    return NULL;
}

static void a_scene_has_only_the_creatures_that_it_names_and_no_random_dots(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand: {spawn: {creature: Fox, at: [10, 20], count: 2}}");
    assert_true(silt_scene_desc(scene)->dots && type_of(scene, "fox")->creature && !type_of(scene, "rabbit"));
    assert_true(setting_of(scene, "dots.count", 0) == 0);
    assert_int_equal(silt_scene_desc(scene)->start_count, 2);
    assert_true(silt_scene_desc(scene)->start[1].as.place.y == 82);
    silt_scene_destroy(scene);
}

static void a_type_of_disc_may_have_the_name_of_a_creature(void **state) {
    (void)state;
    silt_scene *scene = accepted("{sand: {}, dots: {types: {fish: {diet: -1}}, place: {at: [5, 5], type: fish}}}");
    assert_null(type_of(scene, "fish")->creature);
    silt_scene_destroy(scene);
    refused("{sand: {spawn: {creature: fish, at: [1, 1]}}, types: {fish: {}}}", "scene:1:27", "no creature");
    refused("dots: {place: {at: [5, 5], type: fox}}", "scene:1:34", "unknown type");
}

static void like_copies_a_creature_and_leaves_it_as_it_was(void **state) {
    (void)state;
    silt_scene *scene =
        accepted("creatures: [{name: wolf, like: fox, speed: 50, legend: {o: '#808080'}, eats: [hare, fox]},"
                 "{name: hare, like: rabbit}]");
    const silt_creature *wolf = type_of(scene, "wolf")->creature, *fox = type_of(scene, "fox")->creature;
    assert_true(wolf->speed == 50 && fox->speed != 50 && wolf->width == fox->width);
    assert_true(wolf->colors[0].color.r == 128 && fox->colors[0].color.r != 128);
    silt_scene_destroy(scene);
}

static void a_frame_may_be_one_line_a_block_or_a_list(void **state) {
    (void)state;
    silt_scene *scene = accepted("creatures:\r\n- name: a\r\n  legend: {x: '#ffffff'}\r\n  frames:\r\n"
                                 "  - x. xx\r\n  - |\r\n    x.  \r\n    xx\r\n  - [x., xx]\r\n");
    assert_memory_equal(type_of(scene, "a")->creature->frames, "\1\0\1\1\1\0\1\1\1\0\1\1", 12);
    silt_scene_destroy(scene);
}

static void mistakes_are_named_with_their_places(void **state) {
    (void)state;
    refused("sand: {spawn: {creature: rabit, at: [1, 1]}}", "scene:1:26", "rabbit");
    refused("sand: {spawn: {creature: rabbit}}", "scene:1:16", "'at' or 'rect'");
    refused("sand: {spawn: {creature: ant, at: [1, 1], count: 100001}}", "scene:1:50", "100000");
    refused("{dots: {}, events: [{tick: 1, spawn: {creature: ant, at: [1, 1]}}]}", "scene:1:39", "layer of sand");
    refused("creatures: [{name: a}]", "scene:1:14", "'legend' and 'frames'");
    refused("creatures: [{name: fox, eats: [rabit]}]", "scene:1:32", "rabit");
    refused("creatures: [{name: ant, digs: [fox]}]", "scene:1:32", "fox");
    refused("creatures: [{name: ant, frames: [rr r]}]", "scene:1:34", "row 2");
    refused("creatures: [{name: ant, frames: [rr, rr rr]}]", "scene:1:38", "2 rows");
    refused("creatures: [{name: ant, frames: [rq]}]", "scene:1:34", "not in the legend");
    refused("creatures: [{name: ant, legend: {ab: '#000000'}}]", "scene:1:34", "one ASCII character");
    assert_non_null(strstr(warnings_of("sand: {spawn: {creature: ant, at: [900, 1]}}").text, "outside the grid"));
}

/* The reader does not check these, since a world may have other materials. */
static void the_built_in_creatures_name_only_what_exists(void **state) {
    (void)state;
    silt_scene *scene = silt_builtin_creatures(NULL, NULL);
    const silt_world_desc *desc = silt_scene_desc(scene);
    int count = 0;
    for (const silt_dot_type *type = desc->types; type < desc->types + desc->type_count; type++) {
        const silt_creature *creature = type->creature;
        if (!creature) continue;
        count++;
        Text text = {"creatures:\n- name: copy\n  like: fox\n  eats:\n"};
        const silt_names lists[] = {creature->eats,
                                    creature->digs,
                                    {&creature->lining, creature->lining != NULL},
                                    {&creature->breathes, creature->breathes != NULL}};
        for (size_t list = 0; list < 4; list++)
            for (size_t i = 0; i < lists[list].count; i++) {
                add_line(&text, "  - >-");
                char line[SILT_MAX_NAME + 8];
                snprintf(line, sizeof line, "    %s", lists[list].items[i]);
                add_line(&text, line);
            }
        silt_scene_destroy(accepted(text.text));
    }
    assert_int_equal(count, 8);
    silt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_has_only_the_creatures_that_it_names_and_no_random_dots),
        cmocka_unit_test(a_type_of_disc_may_have_the_name_of_a_creature),
        cmocka_unit_test(like_copies_a_creature_and_leaves_it_as_it_was),
        cmocka_unit_test(a_frame_may_be_one_line_a_block_or_a_list),
        cmocka_unit_test(mistakes_are_named_with_their_places),
        cmocka_unit_test(the_built_in_creatures_name_only_what_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
