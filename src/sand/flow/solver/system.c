#include "sand/flow/solver/system.h"

/* More islands than one for every four elements, or than this, become part of island 0. That leaks nothing. */
enum { MAX_ISLANDS = 16384 };

static int aligned(int count) { return (count + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT; }

/* A stencil reads a row beyond either end, and a restriction reads two. */
static float *take_floats(Layout *layout, int count, int stride) {
    return layout_take(layout, (size_t)count, sizeof(float), 3 * (size_t)stride + 4 * ROW_ALIGNMENT);
}

static void lay_out_levels(System *system, Layout *layout) {
    int width = system->width + 1, height = system->height + 1;
    system->level_count = 0;
    do {
        MultigridLevel *level = &system->levels[system->level_count++];
        *level = (MultigridLevel){.width = width, .height = height, .stride = aligned(width + 1)};
        float **arrays[] = {&level->right,   &level->down,     &level->ground, &level->diagonal,
                            &level->inverse, &level->solution, &level->target, &level->spare};
        for (size_t i = 0; i < LENGTH(arrays); i++)
            *arrays[i] = take_floats(layout, level->stride * height, level->stride);
        width = width / 2 + 1;
        height = height / 2 + 1;
    } while (system->level_count < 2 || (system->level_count < MAX_LEVELS && min_int(width, height) > 3));
}

void system_lay_out(System *system, int width, int height, Layout *layout) {
    system->width = width;
    system->height = height;
    system->stride = aligned(width + 2);
    system->nodes = system->stride * (height + 2); /* with a row of zeros, so that no stencil reaches the islands */
    system->max_islands = aligned(min_int(width * height / 4, MAX_ISLANDS));
    float **vectors[] = {&system->is_free,  &system->target,    &system->psi,     &system->previous,
                         &system->residual, &system->direction, &system->product, &system->correction};
    float **by_node[] = {&system->regular,       &system->right_mass,  &system->down_mass, &system->right_momentum,
                         &system->down_momentum, &system->change_u,    &system->change_v,  &system->felt_x,
                         &system->felt_y,        &system->in_multigrid};
    const int length = system->nodes + system->max_islands;
    for (size_t i = 0; i < LENGTH(vectors); i++) *vectors[i] = take_floats(layout, length, system->stride);
    for (size_t i = 0; i < LENGTH(by_node); i++) *by_node[i] = take_floats(layout, system->nodes, system->stride);
    for (int i = 0; i < MAX_MODES; i++) {
        system->modes[i] = take_floats(layout, length, system->stride);
        system->conjugates[i] = take_floats(layout, length, system->stride);
    }
    const size_t nodes = (size_t)system->nodes;
    system->element_mass = layout_take(layout, nodes, sizeof(Quad), (size_t)system->stride);
    system->element_momentum = layout_take(layout, nodes, sizeof(Quad), (size_t)system->stride);
    system->solid_island = layout_take(layout, nodes, sizeof(int16_t), 0);
    system->node_island = layout_take(layout, nodes, sizeof(int16_t), 0);
    system->first_cut = layout_take(layout, (size_t)height + 1, sizeof(int32_t), 0);
    lay_out_levels(system, layout);
}

void system_release(System *system, const silt_allocator *allocator) {
    memory_release(allocator, system->cuts.items);
    memory_release(allocator, system->islands.items);
    memory_release(allocator, system->links.items);
}
