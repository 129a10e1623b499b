/* The N-body kernels. Each lane holds one target and the sources are added one at a time, so no sum depends on the
 * vector width. Positions are floats relative to the first target. A batch of sources is summed in floats, and the
 * batches are summed in doubles. */
#include "dots/physics/nbody.h"
#include "core/vector.h"

enum { BATCH = 256, MIN_CLUMP_POINTS = 128 };

/* A far node is never really this close, but rounding can make it seem so in a very wide group. */
static const float min_distance_squared = (float)(SILT_MIN_RADIUS * SILT_MIN_RADIUS);

typedef struct NearSource {
    float x, y, strength, radius;
} NearSource;

typedef struct FarSource {
    float x, y, strength;
    float xx, xy, yy;
} FarSource;

typedef struct Batch {
    Vec2 origin;
    FieldSample *field;
    int targets, near_count, far_count;
    bool with_potential;
    float x[MAX_TARGETS], y[MAX_TARGETS], radius[MAX_TARGETS];
    NearSource near[BATCH];
    FarSource far[BATCH];
} Batch;

typedef struct Sums {
    Floats x, y, potential;
} Sums;

INLINE void add_near(Sums *sums, Floats x, Floats y, Floats radius, NearSource source, bool with_potential) {
    Floats dx = source.x - x;
    Floats dy = source.y - y;
    Floats distance_squared = dx * dx + dy * dy;
    Floats radii = radius + source.radius;
    Floats softened = floats_max(distance_squared, radii * radii);
    Floats factor = source.strength / (softened * floats_sqrt(softened));
    sums->x += dx * factor;
    sums->y += dy * factor;
    if (with_potential)
        sums->potential += floats_where(distance_squared > 0, factor * (1.5F * softened - 0.5F * distance_squared));
}

/* The monopole and quadrupole terms. With u the unit vector to the source and Q its second moments over r^2, the field
 * is strength / r^2 * (u (1 + 15/2 uQu - 3/2 trace Q) - 3 Qu). */
INLINE void add_far(Sums *sums, Floats x, Floats y, FarSource source, bool with_potential) {
    Floats dx = source.x - x;
    Floats dy = source.y - y;
    Floats distance_squared = floats_max(dx * dx + dy * dy, floats_of(min_distance_squared));
    Floats inverse = 1 / floats_sqrt(distance_squared), inverse2 = inverse * inverse;
    Floats ux = dx * inverse, uy = dy * inverse;
    Floats qx = source.xx * ux + source.xy * uy;
    Floats qy = source.xy * ux + source.yy * uy;
    Floats uqu = qx * ux + qy * uy;
    Floats monopole = source.strength * inverse2, quadrupole = monopole * inverse2;
    Floats radial = monopole + quadrupole * (7.5F * uqu - 1.5F * (source.xx + source.yy));
    Floats across = 3 * quadrupole;
    sums->x += ux * radial - qx * across;
    sums->y += uy * radial - qy * across;
    if (with_potential)
        sums->potential += source.strength * inverse * (1 + inverse2 * (1.5F * uqu - 0.5F * (source.xx + source.yy)));
}

INLINE void add_sums(const Batch *batch, int first, Sums sums) {
    for (int lane = 0; lane < INTS && first + lane < batch->targets; lane++) {
        FieldSample *field = &batch->field[first + lane];
        *field = (FieldSample){vec2_add(field->vector, (Vec2){sums.x[lane], sums.y[lane]}),
                               field->potential + sums.potential[lane]};
    }
}

INLINE void sum_batch(const Batch *batch, bool with_potential) {
    for (int i = 0; i < batch->targets; i += INTS) {
        Floats x = floats_load(batch->x + i);
        Floats y = floats_load(batch->y + i);
        Floats radius = floats_load(batch->radius + i);
        Sums sums = {0};
        for (int j = 0; j < batch->far_count; j++) add_far(&sums, x, y, batch->far[j], with_potential);
        for (int j = 0; j < batch->near_count; j++) add_near(&sums, x, y, radius, batch->near[j], with_potential);
        add_sums(batch, i, sums);
    }
}

static void flush(Batch *batch) {
    if (batch->with_potential)
        sum_batch(batch, true);
    else
        sum_batch(batch, false);
    batch->near_count = batch->far_count = 0;
}

INLINE void gather_points(Batch *batch, const Point *points, size_t count) {
    for (const Point *point = points; point < points + count; point++) {
        if (batch->near_count == BATCH) flush(batch);
        Vec2 at = vec2_sub(point->at, batch->origin);
        batch->near[batch->near_count] = (NearSource){(float)at.x, (float)at.y, point->strength, point->radius};
        batch->near_count += point->strength > 0;
    }
}

INLINE void gather_far(Batch *batch, const Multipole *node) {
    if (batch->far_count == BATCH) flush(batch);
    Vec2 at = vec2_sub(node->centre, batch->origin);
    batch->far[batch->far_count++] =
        (FarSource){(float)at.x, (float)at.y, (float)node->strength, (float)node->xx, (float)node->xy, (float)node->yy};
}

/* A clump is many dots whose centres are much closer together than their radii. They overlap every dot near them, so
 * the opening test alone would sum them pair by pair. */
static bool is_clump(const TreeNode *node, const Multipole *multipole) {
    return node->count >= MIN_CLUMP_POINTS && 4 * multipole->extent < multipole->radius;
}

/* Approximates a clump by two discs at its centre, whose radii have the same mean and variance as its dots'. */
static void gather_clump(Batch *batch, const Multipole *clump) {
    double spread = sqrt(max_double(clump->radius2 - clump->radius * clump->radius, 0));
    const Point discs[] = {
        {clump->centre, (float)max_double(clump->radius - spread, SILT_MIN_RADIUS),
         .strength = (float)(clump->strength / 2)},
        {clump->centre, (float)(clump->radius + spread), .strength = (float)(clump->strength / 2)},
    };
    gather_points(batch, discs, LENGTH(discs));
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
static void gather_by_tree(Batch *batch, const NbodyProblem *problem, const TreeNode *group, Box centres,
                           uint32_t index) {
    const Scratch *scratch = problem->dots->scratch;
    for (uint32_t end = scratch->tree.nodes.items[index].after; index < end;) {
        const TreeNode *node = &scratch->tree.nodes.items[index];
        const Multipole *multipole = &scratch->multipoles.items[index];
        if (multipole->strength == 0 || is_far(node, multipole, group, centres, problem->opening)) {
            if (multipole->strength > 0) gather_far(batch, multipole);
            index = node->after;
        } else if (is_clump(node, multipole)) {
            gather_clump(batch, multipole);
            index = node->after;
        } else {
            if (node_is_leaf(node)) gather_points(batch, scratch->tree.points.items + node->first, node->count);
            index++;
        }
    }
}

static void begin_batch(Batch *batch, const NbodyProblem *problem, const Point *targets, uint32_t count,
                        FieldSample *field) {
    CHECK(count > 0 && count <= MAX_TARGETS);
    batch->origin = targets->at;
    batch->field = memset(field, 0, count * sizeof *field);
    batch->targets = (int)count;
    batch->near_count = batch->far_count = 0;
    batch->with_potential = problem->with_potential;
    for (uint32_t i = 0; i < (count + INTS - 1) / INTS * INTS; i++) {
        const Point *target = &targets[i < count ? i : 0];
        batch->x[i] = (float)(target->at.x - batch->origin.x);
        batch->y[i] = (float)(target->at.y - batch->origin.y);
        batch->radius[i] = target->radius;
    }
}

void SIMD_NAME(nbody_direct_sum)(const NbodyProblem *problem, uint32_t first, uint32_t count) {
    const Scratch *scratch = problem->dots->scratch;
    Batch batch;
    begin_batch(&batch, problem, scratch->tree.points.items + first, count, scratch->field.items + first);
    gather_points(&batch, scratch->tree.points.items, scratch->tree.points.count);
    flush(&batch);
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

/* Samples the field of the remote nodes. A node is remote if it is far and also further away than the region is wide,
 * so that its field is smooth there. If the other nodes overflow `nearby`, the groups walk the whole tree instead. */
static void sample_far_field(Region *region, Batch *batch, const NbodyProblem *problem, const TreeNode *own) {
    const Scratch *scratch = problem->dots->scratch;
    const Box centres = points_box(scratch->tree.points.items + own->first, own->count);
    region->middle = (Vec2){(centres.left + centres.right) / 2, (centres.top + centres.bottom) / 2};
    region->half = (Vec2){(centres.right - centres.left) / 2, (centres.bottom - centres.top) / 2};
    region->nearby_count = 0;
    Point samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = (Point){.at = {region->middle.x + region->half.x * chebyshev_nodes[i % SAMPLES_PER_AXIS],
                                    region->middle.y + region->half.y * chebyshev_nodes[i / SAMPLES_PER_AXIS]}};
    begin_batch(batch, problem, samples, SAMPLES, region->remote);

    const double width = 2 * max_double(region->half.x, region->half.y);
    for (uint32_t index = 0; index < scratch->tree.nodes.count;) {
        const TreeNode *node = &scratch->tree.nodes.items[index];
        const Multipole *multipole = &scratch->multipoles.items[index];
        bool is_remote = is_far(node, multipole, own, centres, remote_opening * problem->opening) &&
                         distance_squared_to_box(multipole->centre, centres) > width * width;
        bool is_opened =
            !is_remote && multipole->extent > width / 2 && !node_is_leaf(node) && !is_clump(node, multipole);
        if (is_remote && multipole->strength > 0) gather_far(batch, multipole);
        if (!is_remote && !is_opened && region->nearby_count == MAX_NEARBY) {
            region->nearby[0] = 0;
            region->nearby_count = 1;
            begin_batch(batch, problem, samples, SAMPLES, region->remote);
            return;
        }
        if (!is_remote && !is_opened) region->nearby[region->nearby_count++] = index;
        index = is_opened ? index + 1 : node->after;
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

static void interpolate_far_field(const Batch *batch, const Region *region) {
    const Vec2 middle = vec2_sub(region->middle, batch->origin);
    const float x_scale = region->half.x > 1e-9 ? (float)(1 / region->half.x) : 0;
    const float y_scale = region->half.y > 1e-9 ? (float)(1 / region->half.y) : 0;
    for (int i = 0; i < batch->targets; i += INTS) {
        Floats across[SAMPLES_PER_AXIS], down[SAMPLES_PER_AXIS];
        lagrange_weights((floats_load(batch->x + i) - (float)middle.x) * x_scale, across);
        lagrange_weights((floats_load(batch->y + i) - (float)middle.y) * y_scale, down);
        Sums sums = {0};
        UNROLLED for (int s = 0; s < SAMPLES; s++) {
            Floats weight = across[s % SAMPLES_PER_AXIS] * down[s / SAMPLES_PER_AXIS];
            sums.x += weight * (float)region->remote[s].vector.x;
            sums.y += weight * (float)region->remote[s].vector.y;
            sums.potential += weight * (float)region->remote[s].potential;
        }
        add_sums(batch, i, sums);
    }
}

void SIMD_NAME(nbody_barnes_hut)(const NbodyProblem *problem, uint32_t region_node) {
    const Scratch *scratch = problem->dots->scratch;
    const TreeNode *nodes = scratch->tree.nodes.items;
    Region region;
    Batch batch;
    sample_far_field(&region, &batch, problem, &nodes[region_node]);
    for (uint32_t index = region_node; index < nodes[region_node].after;) {
        const TreeNode *group = &nodes[index];
        if (group->count > GROUP_POINTS) {
            index++;
            continue;
        }
        index = group->after;
        const Point *targets = scratch->tree.points.items + group->first;
        const Box centres = points_box(targets, group->count);
        begin_batch(&batch, problem, targets, group->count, scratch->field.items + group->first);
        for (int i = 0; i < region.nearby_count; i++) gather_by_tree(&batch, problem, group, centres, region.nearby[i]);
        flush(&batch);
        interpolate_far_field(&batch, &region);
    }
}
