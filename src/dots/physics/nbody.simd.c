/* A lane is one target, and the sources come one after another, so no sum depends on the width of a vector. Places are
 * floats measured from the first target; each batch of sources is summed in floats, and the batches in doubles. */
#include "dots/physics/nbody.h"
#include "core/vector.h"

enum { BATCH = 256, LEAST_HEAP = 128 };

/* No far node is nearer than this, though in a vast group the floats can say so. */
static const float least_square = (float)(SILT_MIN_RADIUS * SILT_MIN_RADIUS);

typedef struct Source {
    float x, y, strength, radius;
} Source;

typedef struct FarSource {
    float x, y, strength;
    float xx, xy, yy;
} FarSource;

typedef struct Batch {
    Vec2 origin;
    Felt *felt;
    int targets, near_count, far_count;
    bool with_depth;
    float x[MOST_TARGETS], y[MOST_TARGETS], radius[MOST_TARGETS];
    Source near[BATCH];
    FarSource far[BATCH];
} Batch;

typedef struct Sums {
    Floats x, y, depth;
} Sums;

INLINE void add_near(Sums *sums, Floats x, Floats y, Floats radius, Source source, bool with_depth) {
    Floats dx = source.x - x;
    Floats dy = source.y - y;
    Floats square = dx * dx + dy * dy;
    Floats touching = radius + source.radius;
    Floats softened = floats_max(square, touching * touching);
    Floats factor = source.strength / (softened * floats_sqrt(softened));
    sums->x += dx * factor;
    sums->y += dy * factor;
    if (with_depth) sums->depth += floats_where(square > 0, factor * (1.5F * softened - 0.5F * square));
}

/* With u the unit vector to the source and Q its moments over r^2, the pull is
 * strength / r^2 * (u (1 + 15/2 uQu - 3/2 trace Q) - 3 Qu). */
INLINE void add_far(Sums *sums, Floats x, Floats y, FarSource source, bool with_depth) {
    Floats dx = source.x - x;
    Floats dy = source.y - y;
    Floats square = floats_max(dx * dx + dy * dy, floats_of(least_square));
    Floats inverse = 1 / floats_sqrt(square), inverse2 = inverse * inverse;
    Floats ux = dx * inverse, uy = dy * inverse;
    Floats qx = source.xx * ux + source.xy * uy;
    Floats qy = source.xy * ux + source.yy * uy;
    Floats along = qx * ux + qy * uy;
    Floats plain = source.strength * inverse2, second = plain * inverse2;
    Floats radial = plain + second * (7.5F * along - 1.5F * (source.xx + source.yy));
    Floats across = 3 * second;
    sums->x += ux * radial - qx * across;
    sums->y += uy * radial - qy * across;
    if (with_depth)
        sums->depth += source.strength * inverse * (1 + inverse2 * (1.5F * along - 0.5F * (source.xx + source.yy)));
}

INLINE void add_sums(const Batch *batch, int first, Sums sums) {
    for (int lane = 0; lane < INTS && first + lane < batch->targets; lane++) {
        Felt *felt = &batch->felt[first + lane];
        *felt = (Felt){vec2_add(felt->pull, (Vec2){sums.x[lane], sums.y[lane]}), felt->depth + sums.depth[lane]};
    }
}

INLINE void sum_batch(const Batch *batch, bool with_depth) {
    for (int i = 0; i < batch->targets; i += INTS) {
        Floats x = floats_load(batch->x + i);
        Floats y = floats_load(batch->y + i);
        Floats radius = floats_load(batch->radius + i);
        Sums sums = {0};
        for (int j = 0; j < batch->far_count; j++) add_far(&sums, x, y, batch->far[j], with_depth);
        for (int j = 0; j < batch->near_count; j++) add_near(&sums, x, y, radius, batch->near[j], with_depth);
        add_sums(batch, i, sums);
    }
}

static void flush(Batch *batch) {
    if (batch->with_depth)
        sum_batch(batch, true);
    else
        sum_batch(batch, false);
    batch->near_count = batch->far_count = 0;
}

INLINE void gather_points(Batch *batch, const Point *points, size_t count) {
    for (const Point *point = points; point < points + count; point++) {
        if (batch->near_count == BATCH) flush(batch);
        Vec2 at = vec2_sub(point->at, batch->origin);
        batch->near[batch->near_count] = (Source){(float)at.x, (float)at.y, point->strength, point->radius};
        batch->near_count += point->strength > 0;
    }
}

INLINE void gather_far(Batch *batch, const Multipole *node) {
    if (batch->far_count == BATCH) flush(batch);
    Vec2 at = vec2_sub(node->centre, batch->origin);
    batch->far[batch->far_count++] =
        (FarSource){(float)at.x, (float)at.y, (float)node->strength, (float)node->xx, (float)node->xy, (float)node->yy};
}

/* Many dots far closer together than their radii. They overlap all around them, so they would never be far. */
static bool is_a_heap(const TreeNode *node, const Multipole *multipole) {
    return node->count >= LEAST_HEAP && 4 * multipole->extent < multipole->radius;
}

/* A heap pulls as two discs at its centre, whose radii have the mean and the spread of its own. */
static void gather_heap(Batch *batch, const Multipole *heap) {
    double spread = sqrt(max_double(heap->radius2 - heap->radius * heap->radius, 0));
    const Point discs[] = {
        {heap->centre, (float)max_double(heap->radius - spread, SILT_MIN_RADIUS),
         .strength = (float)(heap->strength / 2)},
        {heap->centre, (float)(heap->radius + spread), .strength = (float)(heap->strength / 2)},
    };
    gather_points(batch, discs, LENGTH(discs));
}

INLINE double square_gap(Vec2 at, Box box) {
    Vec2 gap = {at.x - clamp_double(at.x, box.left, box.right), at.y - clamp_double(at.y, box.top, box.bottom)};
    return vec2_dot(gap, gap);
}

/* A node is far if it looks small from all of the targets, and none of its discs can overlap one of theirs. */
INLINE bool is_far(const TreeNode *node, const Multipole *multipole, const TreeNode *targets, Box centres,
                   double opening) {
    bool looks_small =
        multipole->extent * multipole->extent < opening * opening * square_gap(multipole->centre, centres);
    bool is_apart = !boxes_meet(targets->box, node->box);
    return looks_small & is_apart;
}

/* All that lies under the node `index`. */
static void gather_by_tree(Batch *batch, const Solve *solve, const TreeNode *group, Box centres, uint32_t index) {
    const Scratch *scratch = solve->dots->scratch;
    for (uint32_t end = scratch->tree.nodes.items[index].after; index < end;) {
        const TreeNode *node = &scratch->tree.nodes.items[index];
        const Multipole *multipole = &scratch->multipoles.items[index];
        if (multipole->strength == 0 || is_far(node, multipole, group, centres, solve->opening)) {
            if (multipole->strength > 0) gather_far(batch, multipole);
            index = node->after;
        } else if (is_a_heap(node, multipole)) {
            gather_heap(batch, multipole);
            index = node->after;
        } else {
            if (node_is_leaf(node)) gather_points(batch, scratch->tree.points.items + node->first, node->count);
            index++;
        }
    }
}

static void aim(Batch *batch, const Solve *solve, const Point *targets, uint32_t count, Felt *felt) {
    batch->origin = targets->at;
    batch->felt = memset(felt, 0, count * sizeof *felt);
    batch->targets = (int)count;
    batch->near_count = batch->far_count = 0;
    batch->with_depth = solve->with_depth;
    for (uint32_t i = 0; i < (count + INTS - 1) / INTS * INTS; i++) {
        const Point *target = &targets[i < count ? i : 0];
        batch->x[i] = (float)(target->at.x - batch->origin.x);
        batch->y[i] = (float)(target->at.y - batch->origin.y);
        batch->radius[i] = target->radius;
    }
}

void SIMD_NAME(pull_directly)(const Solve *solve, uint32_t first, uint32_t count) {
    const Scratch *scratch = solve->dots->scratch;
    Batch batch;
    aim(&batch, solve, scratch->tree.points.items + first, count, scratch->felt.items + first);
    gather_points(&batch, scratch->tree.points.items, scratch->tree.points.count);
    flush(&batch);
}

enum { SIDE = 4, MOST_NEARBY = 192 };

/* Chebyshev's places from -1 to 1, through which a cubic strays the least. */
static const float sample_at[SIDE] = {-0.92387953F, -0.38268343F, 0.38268343F, 0.92387953F};

/* In a large world most of the pull is remote, and so would most of the error be. A closer look there costs little. */
static const double remote_opening = 0.6;

typedef struct Region {
    Vec2 middle, half; /* of the box of its centres */
    Felt remote[SIDE * SIDE];
    uint32_t nearby[MOST_NEARBY]; /* the nodes that are left to each group */
    int nearby_count;
} Region;

/* Sums what is remote, which is far, and also further off than the region is wide, so that its field there is smooth.
 * If too much is nearby to list, all of it is left to the groups. */
static void survey_region(Region *region, Batch *batch, const Solve *solve, const TreeNode *own) {
    const Scratch *scratch = solve->dots->scratch;
    const Box centres = points_box(scratch->tree.points.items + own->first, own->count);
    region->middle = (Vec2){(centres.left + centres.right) / 2, (centres.top + centres.bottom) / 2};
    region->half = (Vec2){(centres.right - centres.left) / 2, (centres.bottom - centres.top) / 2};
    region->nearby_count = 0;
    Point samples[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        samples[i] = (Point){.at = {region->middle.x + region->half.x * sample_at[i % SIDE],
                                    region->middle.y + region->half.y * sample_at[i / SIDE]}};
    aim(batch, solve, samples, SIDE * SIDE, region->remote);

    const double width = 2 * max_double(region->half.x, region->half.y);
    for (uint32_t index = 0; index < scratch->tree.nodes.count;) {
        const TreeNode *node = &scratch->tree.nodes.items[index];
        const Multipole *multipole = &scratch->multipoles.items[index];
        bool is_remote = is_far(node, multipole, own, centres, remote_opening * solve->opening) &&
                         square_gap(multipole->centre, centres) > width * width;
        bool is_opened =
            !is_remote && multipole->extent > width / 2 && !node_is_leaf(node) && !is_a_heap(node, multipole);
        if (is_remote && multipole->strength > 0) gather_far(batch, multipole);
        if (!is_remote && !is_opened && region->nearby_count == MOST_NEARBY) {
            region->nearby[0] = 0;
            region->nearby_count = 1;
            aim(batch, solve, samples, SIDE * SIDE, region->remote);
            return;
        }
        if (!is_remote && !is_opened) region->nearby[region->nearby_count++] = index;
        index = is_opened ? index + 1 : node->after;
    }
    flush(batch);
}

/* Lagrange's weights of the samples, for places from -1 to 1. */
INLINE void weigh_samples(Floats at, Floats weights[SIDE]) {
    UNROLLED for (int i = 0; i < SIDE; i++) {
        weights[i] = floats_of(1);
        UNROLLED for (int j = 0; j < SIDE; j++) weights[i] *=
            j == i ? floats_of(1) : (at - sample_at[j]) * (1 / (sample_at[i] - sample_at[j]));
    }
}

static void add_remote(const Batch *batch, const Region *region) {
    const Vec2 middle = vec2_sub(region->middle, batch->origin);
    const float x_scale = region->half.x > 1e-9 ? (float)(1 / region->half.x) : 0;
    const float y_scale = region->half.y > 1e-9 ? (float)(1 / region->half.y) : 0;
    for (int i = 0; i < batch->targets; i += INTS) {
        Floats across[SIDE], down[SIDE];
        weigh_samples((floats_load(batch->x + i) - (float)middle.x) * x_scale, across);
        weigh_samples((floats_load(batch->y + i) - (float)middle.y) * y_scale, down);
        Sums sums = {0};
        UNROLLED for (int s = 0; s < SIDE * SIDE; s++) {
            Floats weight = across[s % SIDE] * down[s / SIDE];
            sums.x += weight * (float)region->remote[s].pull.x;
            sums.y += weight * (float)region->remote[s].pull.y;
            sums.depth += weight * (float)region->remote[s].depth;
        }
        add_sums(batch, i, sums);
    }
}

void SIMD_NAME(pull_by_tree)(const Solve *solve, uint32_t region_node) {
    const Scratch *scratch = solve->dots->scratch;
    const TreeNode *nodes = scratch->tree.nodes.items;
    Region region;
    Batch batch;
    survey_region(&region, &batch, solve, &nodes[region_node]);
    for (uint32_t index = region_node; index < nodes[region_node].after;) {
        const TreeNode *group = &nodes[index];
        index = group->count > GROUP_POINTS ? index + 1 : group->after;
        if (group->count > GROUP_POINTS) continue;
        const Point *targets = scratch->tree.points.items + group->first;
        const Box centres = points_box(targets, group->count);
        aim(&batch, solve, targets, group->count, scratch->felt.items + group->first);
        for (int i = 0; i < region.nearby_count; i++) gather_by_tree(&batch, solve, group, centres, region.nearby[i]);
        flush(&batch);
        add_remote(&batch, &region);
    }
}
