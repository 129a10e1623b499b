/* A lane is one target, and the sources come one after another, so no sum depends on the width of a vector. Places are
 * floats measured from the first target; each batch of sources is summed in floats, and the batches in doubles. */
#include "dots/physics/pull.h"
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
    Vec origin;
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
    Floats dx = source.x - x, dy = source.y - y, square = dx * dx + dy * dy, touching = radius + source.radius;
    Floats softened = floats_max(square, touching * touching);
    Floats factor = source.strength / (softened * floats_sqrt(softened));
    sums->x += dx * factor;
    sums->y += dy * factor;
    if (with_depth) sums->depth += floats_where(square > 0, factor * (1.5F * softened - 0.5F * square));
}

/* With u the unit vector to the source and Q its moments over r^2, the pull is
 * strength / r^2 * (u (1 + 15/2 uQu - 3/2 trace Q) - 3 Qu). */
INLINE void add_far(Sums *sums, Floats x, Floats y, FarSource source, bool with_depth) {
    Floats dx = source.x - x, dy = source.y - y, square = floats_max(dx * dx + dy * dy, floats_of(least_square));
    Floats inverse = 1 / floats_sqrt(square), inverse2 = inverse * inverse;
    Floats ux = dx * inverse, uy = dy * inverse;
    Floats qx = source.xx * ux + source.xy * uy, qy = source.xy * ux + source.yy * uy, along = qx * ux + qy * uy;
    Floats plain = source.strength * inverse2, second = plain * inverse2;
    Floats radial = plain + second * (7.5F * along - 1.5F * (source.xx + source.yy)), across = 3 * second;
    sums->x += ux * radial - qx * across;
    sums->y += uy * radial - qy * across;
    if (with_depth)
        sums->depth += source.strength * inverse * (1 + inverse2 * (1.5F * along - 0.5F * (source.xx + source.yy)));
}

INLINE void sum_batch(const Batch *batch, bool with_depth) {
    for (int i = 0; i < batch->targets; i += INTS) {
        Floats x = floats_load(batch->x + i), y = floats_load(batch->y + i), radius = floats_load(batch->radius + i);
        Sums sums = {0};
        for (int j = 0; j < batch->far_count; j++) add_far(&sums, x, y, batch->far[j], with_depth);
        for (int j = 0; j < batch->near_count; j++) add_near(&sums, x, y, radius, batch->near[j], with_depth);
        for (int lane = 0; lane < INTS && i + lane < batch->targets; lane++) {
            Felt *felt = &batch->felt[i + lane];
            *felt = (Felt){vec_add(felt->pull, (Vec){sums.x[lane], sums.y[lane]}), felt->depth + sums.depth[lane]};
        }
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
        Vec at = vec_sub(point->at, batch->origin);
        batch->near[batch->near_count] = (Source){(float)at.x, (float)at.y, point->strength, point->radius};
        batch->near_count += point->strength > 0;
    }
}

INLINE void gather_far(Batch *batch, const Multipole *node) {
    if (batch->far_count == BATCH) flush(batch);
    Vec at = vec_sub(node->centre, batch->origin);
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

/* A node is far if it looks small from all of the group, and none of its discs can overlap one of the group's. */
static void gather_by_tree(Batch *batch, const Dots *dots, const TreeNode *group, double opening) {
    const Tree *tree = &dots->scratch->tree;
    const Box centres = points_box(tree->points.items + group->first, group->count), discs = group->box;

    for (uint32_t index = 0; index < tree->nodes.count;) {
        const TreeNode *node = &tree->nodes.items[index];
        const Multipole *multipole = &dots->scratch->multipoles.items[index];
        Vec gap = {multipole->centre.x - clamp_double(multipole->centre.x, centres.left, centres.right),
                   multipole->centre.y - clamp_double(multipole->centre.y, centres.top, centres.bottom)};
        bool looks_small = multipole->extent * multipole->extent < opening * opening * vec_dot(gap, gap);
        bool is_apart = !boxes_meet(discs, node->box), is_far = looks_small & is_apart;
        if (multipole->strength == 0 || is_far) {
            if (multipole->strength > 0) gather_far(batch, multipole);
            index = node->after;
        } else if (is_a_heap(node, multipole)) {
            gather_heap(batch, multipole);
            index = node->after;
        } else {
            if (node_is_leaf(node)) gather_points(batch, tree->points.items + node->first, node->count);
            index++;
        }
    }
}

void SIMD_NAME(pull_on)(const Solve *solve, uint32_t first, uint32_t count, const TreeNode *group) {
    const Dots *dots = solve->dots;
    const Tree *tree = &dots->scratch->tree;
    const Point *targets = tree->points.items + first;
    Batch batch;
    batch.origin = targets->at;
    batch.felt = memset(dots->scratch->felt.items + first, 0, count * sizeof(Felt));
    batch.targets = (int)count;
    batch.near_count = batch.far_count = 0;
    batch.with_depth = solve->with_depth;
    for (uint32_t i = 0; i < (count + INTS - 1) / INTS * INTS; i++) {
        const Point *target = &targets[i < count ? i : 0];
        batch.x[i] = (float)(target->at.x - batch.origin.x);
        batch.y[i] = (float)(target->at.y - batch.origin.y);
        batch.radius[i] = target->radius;
    }
    if (group)
        gather_by_tree(&batch, dots, group, solve->opening);
    else
        gather_points(&batch, tree->points.items, tree->points.count);
    flush(&batch);
}
