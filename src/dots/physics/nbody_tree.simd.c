/* The Barnes-Hut kernel. Each lane holds one target and the sources are added one at a time, so no sum depends on the
 * vector width. A batch of sources is summed in floats, and the batches are summed in doubles. */
#include "dots/physics/nbody_lanes.h"

enum { BATCH = 256, MIN_CLUMP_SOURCES = 128, NOT_A_TARGET = -1 };

/* A far node is never really this close, but rounding can make it seem so in a very wide group. */
static const float min_distance_squared = (float)(SILT_MIN_RADIUS * SILT_MIN_RADIUS);

typedef struct NearSource {
    float x, y, radius, strength;
    int32_t target; /* its own index among the targets, if it is in their range */
} NearSource;

typedef struct FarSource {
    float x, y, strength;
    float xx, xy, yy; /* the quadrupole Q = (n + 2) M - trace M, where M is the second moments */
} FarSource;

typedef struct Batch {
    const NbodyProblem *problem;
    FieldSample *field;
    uint32_t first_point; /* the index in the tree of the first target */
    int near_count, far_count;
    Targets targets;
    NearSource near[BATCH];
    FarSource far[BATCH];
} Batch;

/* The monopole and quadrupole terms. With d the offset to the source and w = d / r^2, the potential is
 * strength / r^n * (1 / n + wQw / 2), and its gradient strength / r^(n + 2) * (d (1 + (n + 4) / 2 wQw) - Qw). */
INLINE Sums far_field(Mode mode, Floats x, Floats y, const FarSource *source) {
    const float n = (float)mode.law;
    const Floats dx = source->x - x;
    const Floats dy = source->y - y;
    const Floats distance_squared = floats_max(dx * dx + dy * dy, floats_of(min_distance_squared));
    const Floats inverse2 = 1 / distance_squared;
    const Floats wx = dx * inverse2, wy = dy * inverse2;
    const Floats qx = source->xx * wx + source->xy * wy;
    const Floats qy = source->xy * wx + source->yy * wy;
    const Floats wqw = qx * wx + qy * wy;
    Floats monopole = source->strength * inverse2 * floats_sqrt(distance_squared);
    if (mode.law == LAW_DIPOLE) monopole *= inverse2;
    const Floats factor = monopole * inverse2;
    const Floats radial = 1 + (n + 4) / 2 * wqw;
    const Floats potential = monopole * (1 / n + 0.5F * wqw);
    return (Sums){factor * (dx * radial - qx), factor * (dy * radial - qy), potential, n * potential};
}

INLINE void sum_batch(Mode mode, const Batch *batch) {
    const Targets *targets = &batch->targets;
    for (int i = 0; i < targets->count; i += INTS) {
        const Floats x = floats_load(targets->x + i);
        const Floats y = floats_load(targets->y + i);
        const Floats radius = floats_load(targets->radius + i);
        Sums sums = {0};
        for (const FarSource *far = batch->far; far < batch->far + batch->far_count; far++)
            sums_add(mode, &sums, far_field(mode, x, y, far), ints_of(-1));
        for (const NearSource *near = batch->near; near < batch->near + batch->near_count; near++) {
            const Sums field = softened_field(mode, near->x - x, near->y - y, near->radius + radius, near->strength);
            sums_add(mode, &sums, field, ints_counting_from(i) != near->target);
        }
        samples_add(mode, batch->field + i, targets->count - i, sums);
    }
}

static void flush(Batch *batch) {
    CALL_IN_MODE(&batch->problem->request, sum_batch, batch);
    batch->near_count = batch->far_count = 0;
}

INLINE void gather_leaf(Batch *batch, const TreeNode *leaf) {
    if (batch->near_count + LEAF_POINTS > BATCH) flush(batch);
    const Point *points = batch->problem->tree->points.items;
    const Vec2 origin = batch->targets.origin;
    const float sign = batch->problem->sign;
    const int32_t first_target = (int32_t)batch->first_point;
    NearSource *near = batch->near + batch->near_count;
    for (int32_t i = (int32_t)leaf->first, end = i + (int32_t)leaf->count; i < end; i++) {
        const Vec2 at = vec2_sub(points[i].at, origin);
        *near = (NearSource){(float)at.x, (float)at.y, points[i].radius, points[i].strength, i - first_target};
        near += sign * points[i].strength > 0;
    }
    batch->near_count = (int)(near - batch->near);
}

INLINE void gather_far(Batch *batch, const Multipole *node) {
    if (batch->far_count == BATCH) flush(batch);
    const Vec2 at = vec2_sub(node->centre, batch->targets.origin);
    const double factor = batch->problem->request.law + 2;
    const double trace = node->xx + node->yy;
    batch->far[batch->far_count++] = (FarSource){.x = (float)at.x,
                                                 .y = (float)at.y,
                                                 .strength = batch->problem->sign * (float)node->strength,
                                                 .xx = (float)(factor * node->xx - trace),
                                                 .xy = (float)(factor * node->xy),
                                                 .yy = (float)(factor * node->yy - trace)};
}

/* A clump is many dots whose centres are much closer together than their radii. They overlap every dot near them, so
 * the opening test alone would sum them pair by pair. */
static bool is_clump(const Multipole *multipole) {
    return multipole->sources >= MIN_CLUMP_SOURCES && 4 * multipole->extent < multipole->radius;
}

/* Approximates a clump by two discs at its centre, whose radii have the same mean and variance as its dots'. */
static void gather_clump(Batch *batch, const Multipole *clump) {
    if (batch->near_count + 2 > BATCH) flush(batch);
    const Vec2 at = vec2_sub(clump->centre, batch->targets.origin);
    const float strength = batch->problem->sign * (float)(clump->strength / 2);
    const double spread = sqrt(max_double(clump->radius2 - clump->radius * clump->radius, 0));
    const double radii[] = {max_double(clump->radius - spread, SILT_MIN_RADIUS), clump->radius + spread};
    for (size_t i = 0; i < LENGTH(radii); i++)
        batch->near[batch->near_count++] =
            (NearSource){(float)at.x, (float)at.y, (float)radii[i], strength, NOT_A_TARGET};
}

INLINE double distance_squared_to_box(Vec2 at, Box box) {
    Vec2 gap = {at.x - clamp_double(at.x, box.left, box.right), at.y - clamp_double(at.y, box.top, box.bottom)};
    return vec2_dot(gap, gap);
}

/* The Barnes-Hut criterion: a node is far if it looks small from every target, and none of its discs can overlap a
 * target. */
INLINE bool is_far(const TreeNode *node, const Multipole *multipole, const TreeNode *targets, Box centres,
                   double opening) {
    bool passes_opening_test =
        multipole->extent * multipole->extent < opening * opening * distance_squared_to_box(multipole->centre, centres);
    bool is_apart = !boxes_overlap(targets->box, node->box);
    return passes_opening_test & is_apart;
}

/* Gathers the sources of the subtree at `index`. */
static void gather_by_tree(Batch *batch, const TreeNode *group, Box centres, uint32_t index) {
    const TreeNode *nodes = batch->problem->tree->nodes.items;
    const Multipole *multipoles = batch->problem->multipoles;
    const double opening = batch->problem->request.opening;
    for (uint32_t end = nodes[index].after; index < end;) {
        const TreeNode *node = &nodes[index];
        const Multipole *multipole = &multipoles[index];
        if (!multipole->sources || is_far(node, multipole, group, centres, opening)) {
            if (multipole->sources) gather_far(batch, multipole);
            index = node->after;
        } else if (is_clump(multipole)) {
            gather_clump(batch, multipole);
            index = node->after;
        } else {
            if (node_is_leaf(node)) gather_leaf(batch, node);
            index++;
        }
    }
}

static void begin_batch(Batch *batch, const Point *targets, uint32_t count, FieldSample *field) {
    targets_load(&batch->targets, targets, count);
    batch->field = field;
    batch->near_count = batch->far_count = 0;
}

enum { SAMPLES_PER_AXIS = 4, SAMPLES = SAMPLES_PER_AXIS * SAMPLES_PER_AXIS, MAX_NEARBY = 192 };

/* Chebyshev nodes on [-1, 1], for cubic interpolation. */
static const float chebyshev_nodes[SAMPLES_PER_AXIS] = {-0.92387953F, -0.38268343F, 0.38268343F, 0.92387953F};

/* In a large world most of the field, and so most of the error, is remote. A smaller opening angle there costs little.
 */
static const double remote_opening = 0.6;

typedef struct Region {
    Vec2 middle, half; /* of the box of its centres */
    FieldSample remote[SAMPLES];
    uint32_t nearby[MAX_NEARBY]; /* the subtrees that each group must walk itself */
    int nearby_count;
} Region;

/* How many of its own widths a region must lie from a node for that node's field to be smooth across it. */
static double remote_widths(NbodyLaw law) { return law == LAW_DIPOLE ? 1.5 : 1; }

static void begin_region(Region *region, Batch *batch, Box centres) {
    *region = (Region){.middle = {(centres.left + centres.right) / 2, (centres.top + centres.bottom) / 2},
                       .half = {(centres.right - centres.left) / 2, (centres.bottom - centres.top) / 2}};
    Point samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = (Point){.at = {region->middle.x + region->half.x * chebyshev_nodes[i % SAMPLES_PER_AXIS],
                                    region->middle.y + region->half.y * chebyshev_nodes[i / SAMPLES_PER_AXIS]}};
    begin_batch(batch, samples, SAMPLES, region->remote);
}

/* Samples the field of the remote nodes: those that are far, and whose field is smooth across the region. If the other
 * nodes overflow `nearby`, the groups walk the whole tree instead. */
static void sample_far_field(Region *region, Batch *batch, const TreeNode *own) {
    const NbodyProblem *problem = batch->problem;
    const Box centres = points_box(problem->tree->points.items + own->first, own->count);
    begin_region(region, batch, centres);
    const double width = 2 * max_double(region->half.x, region->half.y);
    const double min_distance = remote_widths(problem->request.law) * width;
    for (uint32_t index = 0; index < problem->tree->nodes.count;) {
        const TreeNode *node = &problem->tree->nodes.items[index];
        const Multipole *multipole = &problem->multipoles[index];
        if (!multipole->sources) {
            index = node->after;
        } else if (is_far(node, multipole, own, centres, remote_opening * problem->request.opening) &&
                   distance_squared_to_box(multipole->centre, centres) > min_distance * min_distance) {
            gather_far(batch, multipole);
            index = node->after;
        } else if (multipole->extent > width / 2 && !node_is_leaf(node) && !is_clump(multipole)) {
            index++;
        } else if (region->nearby_count < MAX_NEARBY) {
            region->nearby[region->nearby_count++] = index;
            index = node->after;
        } else {
            *region = (Region){.nearby = {0}, .nearby_count = 1};
            return;
        }
    }
    flush(batch);
}

/* The Lagrange interpolation weights of the samples, for a coordinate in [-1, 1]. */
INLINE void lagrange_weights(Floats at, Floats weights[SAMPLES_PER_AXIS]) {
    UNROLLED for (int i = 0; i < SAMPLES_PER_AXIS; i++) {
        weights[i] = floats_of(1);
        UNROLLED for (int j = 0; j < SAMPLES_PER_AXIS; j++) {
            if (j != i) weights[i] *= (at - chebyshev_nodes[j]) * (1 / (chebyshev_nodes[i] - chebyshev_nodes[j]));
        }
    }
}

INLINE void interpolate_far_field(Mode mode, const Batch *batch, const Region *region) {
    const Targets *targets = &batch->targets;
    const Vec2 middle = vec2_sub(region->middle, targets->origin);
    const float x_scale = region->half.x > 1e-9 ? (float)(1 / region->half.x) : 0;
    const float y_scale = region->half.y > 1e-9 ? (float)(1 / region->half.y) : 0;
    for (int i = 0; i < targets->count; i += INTS) {
        Floats across[SAMPLES_PER_AXIS], down[SAMPLES_PER_AXIS];
        lagrange_weights((floats_load(targets->x + i) - (float)middle.x) * x_scale, across);
        lagrange_weights((floats_load(targets->y + i) - (float)middle.y) * y_scale, down);
        Sums sums = {0};
        UNROLLED for (int s = 0; s < SAMPLES; s++) {
            const FieldSample *sample = &region->remote[s];
            const Floats weight = across[s % SAMPLES_PER_AXIS] * down[s / SAMPLES_PER_AXIS];
            const Sums share = {weight * (float)sample->vector.x, weight * (float)sample->vector.y,
                                weight * (float)sample->potential, weight * (float)sample->flux};
            sums_add(mode, &sums, share, ints_of(-1));
        }
        samples_add(mode, batch->field + i, targets->count - i, sums);
    }
}

void SIMD_NAME(nbody_barnes_hut)(const NbodyProblem *problem, uint32_t region_node) {
    const TreeNode *nodes = problem->tree->nodes.items;
    Region region;
    Batch batch;
    batch.problem = problem;
    sample_far_field(&region, &batch, &nodes[region_node]);
    for (uint32_t index = region_node; index < nodes[region_node].after;) {
        const TreeNode *group = &nodes[index];
        if (group->count > GROUP_POINTS) {
            index++;
            continue;
        }
        index = group->after;
        const Point *targets = problem->tree->points.items + group->first;
        const Box centres = points_box(targets, group->count);
        begin_batch(&batch, targets, group->count, problem->field + group->first);
        batch.first_point = group->first;
        for (int i = 0; i < region.nearby_count; i++) gather_by_tree(&batch, group, centres, region.nearby[i]);
        flush(&batch);
        CALL_IN_MODE(&problem->request, interpolate_far_field, &batch, &region);
    }
}
