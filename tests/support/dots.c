#include "support/dots.h"

#include "core/random.h"

silt_dot dot_by_id(const silt_world *world, silt_dot_id id) {
    size_t index = silt_dot_find(world, id);
    assert_true(index != SILT_NO_DOT);
    return silt_dot_at(world, index);
}

silt_dot_id place(silt_world *world, silt_dot_desc desc) {
    silt_dot_id id = 0;
    silt_error error;
    if (!silt_world_place(world, &desc, &id, &error)) fail_msg("%s", error.message);
    return id;
}

silt_dot_totals totals_of(const silt_world *world) {
    silt_dot_totals totals;
    assert_true(silt_dots_totals(world, &totals, NULL));
    return totals;
}

silt_dot *all_dots(const silt_world *world) {
    silt_dot *dots = test_calloc(silt_dot_count(world) + 1, sizeof *dots);
    silt_dots_read(world, dots);
    return dots;
}

double draw_between(uint64_t *state, double least, double most) {
    return least + (most - least) * random_unit(random_at(0, ++*state));
}
