/* The broadphase. It walks the tree once for a group, and collects the discs that overlap the group's box as
 * candidates, in floats relative to the group. Each point of the group is then tested against them, one candidate in
 * each lane. The visitor makes the exact test. */
#include "core/vector.h"
#include "dots/tree.h"

enum { BATCH = 64, MAX_ALL_PAIRS_DOTS = 64 /* up to here, testing all pairs is as fast as the tree */ };

typedef struct Candidates {
    int count;
    float x[BATCH + INTS], y[BATCH + INTS], radius[BATCH + INTS];
    uint32_t point_index[BATCH + INTS];
} Candidates;

typedef struct Queries {
    Vec2 origin;
    float x[GROUP_POINTS], y[GROUP_POINTS], reach[GROUP_POINTS];
    uint32_t hits_left[GROUP_POINTS];
    uint32_t active_count; /* the queries that still have hits left */
} Queries;

/* Returns one bit for each candidate whose disc is within `reach` of (x, y). */
INLINE uint64_t within_reach(const Candidates *candidates, float x, float y, float reach) {
    uint64_t near = 0;
    for (int i = 0; i < candidates->count; i += INTS) {
        Floats dx = floats_load(candidates->x + i) - x;
        Floats dy = floats_load(candidates->y + i) - y;
        Floats limit = floats_load(candidates->radius + i) + reach;
        near |= ints_to_bits(dx * dx + dy * dy <= limit * limit) << i;
    }
    return candidates->count < BATCH ? near & (((uint64_t)1 << candidates->count) - 1) : near;
}

static void test_candidates(const Search *search, Queries *queries, Candidates *candidates) {
    uint32_t first = search->group->first, count = search->group->count;
    /* Each query's own bit among the candidates. The entry at `count` takes those from outside the group. */
    uint64_t itself[GROUP_POINTS + 1] = {0};
    for (int i = 0; i < candidates->count; i++) {
        uint32_t in_group = candidates->point_index[i] - first;
        itself[in_group < count ? in_group : count] = (uint64_t)1 << i;
    }
    floats_store(candidates->x + candidates->count, floats_of(0)); /* the last vector reads these lanes */
    floats_store(candidates->y + candidates->count, floats_of(0));
    floats_store(candidates->radius + candidates->count, floats_of(0));

    for (uint32_t i = 0; i < count; i++) {
        if (!queries->hits_left[i]) continue;
        uint64_t near = within_reach(candidates, queries->x[i], queries->y[i], queries->reach[i]) & ~itself[i];
        while (near && queries->hits_left[i]) {
            uint32_t other = candidates->point_index[take_bit(&near)];
            if (!search->visit(search->context, first + i, other)) continue;
            queries->hits_left[i]--;
            if (!queries->hits_left[i]) queries->active_count--;
        }
    }
    candidates->count = 0;
}

/* Returns the box that all the queries cover. Each reach is widened by more than the rounding error of floats. */
static Box prepare_queries(const Search *search, Queries *queries) {
    const TreeNode *group = search->group;
    const Point *points = search->tree->points.items + group->first;
    float slack = 1e-6F * (float)(group->box.right - group->box.left + group->box.bottom - group->box.top);
    Box box = box_around(points->at, 0);
    queries->origin = points->at;
    queries->active_count = group->count;
    for (uint32_t i = 0; i < group->count; i++) {
        queries->x[i] = (float)(points[i].at.x - points->at.x);
        queries->y[i] = (float)(points[i].at.y - points->at.y);
        queries->reach[i] = search->reach[i] * 1.001F + slack;
        queries->hits_left[i] = search->max_hits;
        box = box_union(box, box_around(points[i].at, queries->reach[i]));
    }
    return box;
}

void SIMD_NAME(broadphase_search)(const Search *search) {
    CHECK(search->group->count <= GROUP_POINTS && search->max_hits > 0);
    const Tree *tree = search->tree;
    int method = search->dots->settings.broadphase;
    bool all_pairs =
        method == SILT_BROADPHASE_PAIRS || (method == SILT_BROADPHASE_AUTO && tree->points.count <= MAX_ALL_PAIRS_DOTS);
    Queries queries;
    Box box = prepare_queries(search, &queries);
    if (all_pairs) box = (Box){-INFINITY, -INFINITY, INFINITY, INFINITY};
    const Vec2 origin = queries.origin;
    const float left = (float)(box.left - origin.x);
    const float right = (float)(box.right - origin.x);
    const float top = (float)(box.top - origin.y);
    const float bottom = (float)(box.bottom - origin.y);

    Candidates candidates = {.count = 0};
    for (uint32_t index = 0; index < tree->nodes.count && queries.active_count;) {
        const TreeNode *node = &tree->nodes.items[index];
        bool overlaps = boxes_overlap(box, node->box);
        index = overlaps ? index + 1 : node->after;
        if (!overlaps || !node_is_leaf(node)) continue;
        if (candidates.count + (int)node->count > BATCH) test_candidates(search, &queries, &candidates);
        int count = candidates.count;
        for (uint32_t point_index = node->first; point_index < node->first + node->count; point_index++) {
            const Point *point = &tree->points.items[point_index];
            float x = (float)(point->at.x - origin.x);
            float y = (float)(point->at.y - origin.y);
            float radius = point->radius * 1.001F;
            candidates.x[count] = x;
            candidates.y[count] = y;
            candidates.radius[count] = radius;
            candidates.point_index[count] = point_index;
            count += (x + radius >= left) & (x - radius <= right) & (y + radius >= top) & (y - radius <= bottom);
        }
        candidates.count = count;
    }
    test_candidates(search, &queries, &candidates);
}
