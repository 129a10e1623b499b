#include "dots/physics/nbody.h"

enum { MOST_DIRECT_DOTS = 400, LEAST_JOB_PAIRS = 100000, LEAST_JOB_REGIONS = 2 };

/* Adds to `whole` a part whose own moments are about its own centre. */
static void add_moments(Multipole *whole, Multipole part) {
    if (part.strength == 0) return;
    Vec2 offset = vec2_sub(part.centre, whole->centre);
    double share = part.strength / whole->strength;
    whole->radius += share * part.radius;
    whole->radius2 += share * part.radius2;
    whole->xx += share * (part.xx + offset.x * offset.x);
    whole->xy += share * (part.xy + offset.x * offset.y);
    whole->yy += share * (part.yy + offset.y * offset.y);
}

static Multipole leaf_multipole(const Point *points, uint32_t count) {
    Multipole whole = {0};
    Vec2 weighed = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        whole.strength += points[i].strength;
        weighed = vec2_add_scaled(weighed, vec2_sub(points[i].at, points->at), points[i].strength);
    }
    if (whole.strength == 0) return whole;
    whole.centre = vec2_add_scaled(points->at, weighed, 1 / whole.strength);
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

static Multipole joined_multipole(Multipole a, Multipole b, Box box) {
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

static void find_multipoles(Scratch *scratch) {
    const Tree *tree = &scratch->tree;
    Multipole *multipoles = scratch->multipoles.items;
    for (size_t i = tree->nodes.count; i-- > 0;) {
        const TreeNode *node = &tree->nodes.items[i];
        multipoles[i] = node_is_leaf(node) ? leaf_multipole(tree->points.items + node->first, node->count)
                                           : joined_multipole(multipoles[i + 1], multipoles[node[1].after], node->box);
    }
}

static void solve_directly(void *context, size_t first, size_t end, int share) {
    (void)share;
    const Solve *solve = context;
    uint32_t count = (uint32_t)solve->dots->scratch->tree.points.count;
    PullDirectly *pull = SIMD_PICK(solve->dots->runtime.simd, pull_directly);
    for (uint32_t at = (uint32_t)first * MOST_TARGETS; at < end * MOST_TARGETS; at += MOST_TARGETS)
        pull(solve, at, count - at < MOST_TARGETS ? count - at : MOST_TARGETS);
}

static void solve_by_tree(void *context, size_t first, size_t end, int share) {
    (void)share;
    const Solve *solve = context;
    const Tree *tree = &solve->dots->scratch->tree;
    for (size_t i = first; i < end; i++)
        SIMD_PICK(solve->dots->runtime.simd, pull_by_tree)(solve, tree->regions.items[i]);
}

bool pull_solve(const Dots *dots, double opening, bool with_depth, silt_error *error) {
    Scratch *scratch = dots->scratch;
    size_t count = scratch->tree.points.count;
    if (!list_reserve(&dots->runtime.allocator, &scratch->felt, count, error)) return false;
    Solve solve = {dots, opening, with_depth};
    int solver = dots->settings.solver;
    if (solver == SILT_SOLVER_DIRECT || (solver == SILT_SOLVER_AUTO && count <= MOST_DIRECT_DOTS)) {
        size_t batches = (count + MOST_TARGETS - 1) / MOST_TARGETS;
        workers_for(dots->workers, batches, LEAST_JOB_PAIRS / (MOST_TARGETS * count + 1) + 1, solve_directly, &solve);
        return true;
    }
    if (!list_reserve(&dots->runtime.allocator, &scratch->multipoles, scratch->tree.nodes.count, error)) return false;
    find_multipoles(scratch);
    workers_for(dots->workers, scratch->tree.regions.count, LEAST_JOB_REGIONS, solve_by_tree, &solve);
    return true;
}
