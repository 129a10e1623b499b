#include "dots/physics/nbody.h"

enum { MAX_DIRECT_DOTS = 400, MIN_JOB_PAIRS = 100000, MIN_JOB_REGIONS = 2 };

/* Adds the moments of `part`, which are about its own centre, to `whole` (the parallel axis theorem). */
static void add_moments(Multipole *whole, Multipole part) {
    if (part.strength == 0) return;
    Vec2 offset = vec2_sub(part.centre, whole->centre);
    double fraction = part.strength / whole->strength;
    whole->radius += fraction * part.radius;
    whole->radius2 += fraction * part.radius2;
    whole->xx += fraction * (part.xx + offset.x * offset.x);
    whole->xy += fraction * (part.xy + offset.x * offset.y);
    whole->yy += fraction * (part.yy + offset.y * offset.y);
}

static Multipole leaf_multipole(const Point *points, uint32_t count) {
    Multipole whole = {0};
    Vec2 weighted_offset = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        whole.strength += points[i].strength;
        weighted_offset = vec2_add_scaled(weighted_offset, vec2_sub(points[i].at, points->at), points[i].strength);
    }
    if (whole.strength == 0) return whole;
    whole.centre = vec2_add_scaled(points->at, weighted_offset, 1 / whole.strength);
    for (uint32_t i = 0; i < count; i++) {
        Vec2 offset = vec2_sub(points[i].at, whole.centre);
        double radius = points[i].radius;
        add_moments(&whole, (Multipole){.centre = points[i].at,
                                        .strength = points[i].strength,
                                        .radius = radius,
                                        .radius2 = radius * radius});
        whole.extent = max_double(whole.extent, vec2_dot(offset, offset));
    }
    whole.extent = sqrt(whole.extent);
    return whole;
}

static Multipole combine_multipoles(Multipole a, Multipole b, Box box) {
    if (a.strength == 0 || b.strength == 0) return a.strength == 0 ? b : a;
    Multipole whole = {.strength = a.strength + b.strength};
    whole.centre = vec2_add_scaled(a.centre, vec2_sub(b.centre, a.centre), b.strength / whole.strength);
    add_moments(&whole, a);
    add_moments(&whole, b);
    Vec2 corner = {max_double(whole.centre.x - box.left, box.right - whole.centre.x),
                   max_double(whole.centre.y - box.top, box.bottom - whole.centre.y)};
    double by_parts = max_double(a.extent + vec2_length(vec2_sub(a.centre, whole.centre)),
                                 b.extent + vec2_length(vec2_sub(b.centre, whole.centre)));
    whole.extent = min_double(vec2_length(corner), by_parts);
    return whole;
}

/* Children follow their parent, so a backward pass visits them first. */
static void compute_multipoles(Scratch *scratch) {
    const Tree *tree = &scratch->tree;
    Multipole *multipoles = scratch->multipoles.items;
    for (size_t i = tree->nodes.count; i-- > 0;) {
        const TreeNode *node = &tree->nodes.items[i];
        multipoles[i] = node_is_leaf(node)
                            ? leaf_multipole(tree->points.items + node->first, node->count)
                            : combine_multipoles(multipoles[i + 1], multipoles[node[1].after], node->box);
    }
}

static void direct_sum_job(void *context, size_t first, size_t end, int job) {
    (void)job;
    const NbodyProblem *problem = context;
    uint32_t count = (uint32_t)problem->dots->scratch->tree.points.count;
    NbodyDirectSum *direct_sum = SIMD_PICK(problem->dots->runtime.simd, nbody_direct_sum);
    for (uint32_t at = (uint32_t)first * MAX_TARGETS; at < end * MAX_TARGETS; at += MAX_TARGETS)
        direct_sum(problem, at, count - at < MAX_TARGETS ? count - at : MAX_TARGETS);
}

static void barnes_hut_job(void *context, size_t first, size_t end, int job) {
    (void)job;
    const NbodyProblem *problem = context;
    const Tree *tree = &problem->dots->scratch->tree;
    for (size_t i = first; i < end; i++)
        SIMD_PICK(problem->dots->runtime.simd, nbody_barnes_hut)(problem, tree->regions.items[i]);
}

bool nbody_solve(const Dots *dots, double opening, bool with_potential, silt_error *error) {
    CHECK(opening > 0 && opening < 1);
    Scratch *scratch = dots->scratch;
    size_t count = scratch->tree.points.count;
    if (!list_reserve(&dots->runtime.allocator, &scratch->field, count, error)) return false;
    NbodyProblem problem = {dots, opening, with_potential};
    int solver = dots->settings.solver;
    if (solver == SILT_SOLVER_DIRECT || (solver == SILT_SOLVER_AUTO && count <= MAX_DIRECT_DOTS)) {
        size_t batches = (count + MAX_TARGETS - 1) / MAX_TARGETS;
        workers_for(dots->workers, batches, MIN_JOB_PAIRS / (MAX_TARGETS * count + 1) + 1, direct_sum_job, &problem);
        return true;
    }
    if (!list_reserve(&dots->runtime.allocator, &scratch->multipoles, scratch->tree.nodes.count, error)) return false;
    compute_multipoles(scratch);
    workers_for(dots->workers, scratch->tree.regions.count, MIN_JOB_REGIONS, barnes_hut_job, &problem);
    return true;
}
