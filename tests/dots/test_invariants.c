/* The checks of the dots' invariants accept a sound world, and notice each kind of damage. */
#include <math.h>
#include <string.h>

#include "dots/invariants.h"
#include "dots/scratch.h"
#include "support/dots.h"
#include "world/world.h"

enum { COUNT = 1000 };

static silt_world *sorted_world(void) {
    silt_world *world = world_of("dots: {" BARE ", count: %d, size: [4000, 3000]}", COUNT);
    run(world, 3);
    assert_true(dots_sort(world->dots, NULL));
    return world;
}

/* `holds` must be true, turn false when `field` is set to `value`, and is then put right again. */
#define assert_notices(holds, field, value)                                                                            \
    do {                                                                                                               \
        const __typeof__(field) original = (field);                                                                    \
        assert_true(holds);                                                                                            \
        (field) = (value);                                                                                             \
        assert_false(holds);                                                                                           \
        (field) = original;                                                                                            \
    } while (0)

static void the_tree_check_notices_a_dot_that_is_doubled_lost_or_misplaced(void **state) {
    (void)state;
    silt_world *world = sorted_world();
    Dots *dots = world->dots;
    Tree *tree = &dots->scratch->tree;
    Point *points = tree->points.items;
    assert_notices(tree_is_valid(tree, dots), points[1], points[0]);
    assert_notices(tree_is_valid(tree, dots), points[1].dot, COUNT);
    assert_notices(tree_is_valid(tree, dots), tree->points.count, COUNT - 1);
    assert_notices(tree_is_valid(tree, dots), dots->items[7].at.x, dots->items[7].at.x + 1);
    silt_world_destroy(world);
}

static void the_tree_check_notices_damage_to_any_node(void **state) {
    (void)state;
    silt_world *world = sorted_world();
    Dots *dots = world->dots;
    Tree *tree = &dots->scratch->tree;
    assert_true(tree->nodes.count > COUNT / LEAF_POINTS);
    for (size_t i = 0; i < tree->nodes.count; i++) {
        TreeNode *node = &tree->nodes.items[i];
        assert_notices(tree_is_valid(tree, dots), node->box.left, node->box.left + 1);
        assert_notices(tree_is_valid(tree, dots), node->first, node->first + 1);
        assert_notices(tree_is_valid(tree, dots), node->count, node->count - 1);
        assert_notices(tree_is_valid(tree, dots), node->after, node->after + 1);
    }
    assert_notices(tree_is_valid(tree, dots), tree->groups.items[1], tree->groups.items[0]);
    assert_notices(tree_is_valid(tree, dots), tree->regions.count, tree->regions.count - 1);
    silt_world_destroy(world);
}

static void the_checks_notice_a_repeated_id_and_a_number_that_is_not_finite(void **state) {
    (void)state;
    silt_world *world = sorted_world();
    Dots *dots = world->dots;
    Dot *last = &dots->items[COUNT - 1];
    assert_notices(dots_have_unique_ids(dots), last->id, dots->items[0].id);
    assert_notices(dots_are_valid(dots), last->id, dots->next_id);
    assert_notices(dots_are_valid(dots), last->at.y, NAN);
    assert_notices(dots_are_valid(dots), last->velocity.x, INFINITY);
    assert_notices(dots_are_valid(dots), last->mass, -1);
    silt_world_destroy(world);
}

static void the_checksum_ignores_order_but_not_a_mix_up(void **state) {
    (void)state;
    silt_world *world = sorted_world();
    Dots *dots = world->dots;
    const uint64_t checksum = dots_unordered_checksum(dots);
    dots_reorder(dots);
    assert_notices(dots_unordered_checksum(dots) == checksum, dots->items[1], dots->items[0]);
    assert_notices(dots_unordered_checksum(dots) == checksum, dots->lives[1], dots->lives[0]);
    silt_world_destroy(world);
}

static void a_save_with_a_repeated_id_is_refused(void **state) {
    (void)state;
    silt_world *world = sorted_world();
    world->dots->items[COUNT - 1].id = world->dots->items[0].id;
    silt_bytes bytes;
    assert_true(silt_world_save(world, &bytes, NULL));
    silt_error error;
    assert_null(silt_world_load(bytes.data, bytes.size, NULL, &error));
    assert_non_null(strstr(error.message, "a second dot with the same id"));
    silt_bytes_release(&bytes);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_check_notices_a_dot_that_is_doubled_lost_or_misplaced),
        cmocka_unit_test(the_tree_check_notices_damage_to_any_node),
        cmocka_unit_test(the_checks_notice_a_repeated_id_and_a_number_that_is_not_finite),
        cmocka_unit_test(the_checksum_ignores_order_but_not_a_mix_up),
        cmocka_unit_test(a_save_with_a_repeated_id_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
