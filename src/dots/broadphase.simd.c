/* Finding neighbours. The discs that reach a group's box are gathered, as floats measured from the group, and then each
 * of the group is held against them: a lane is one of those gathered. The visitor makes the exact test. */
#include "core/vector.h"
#include "dots/tree.h"

enum { BATCH = 64, FEW_DOTS = 64 /* for which all pairs are as quick as the grid */ };

typedef struct Gathered {
    int count;
    float x[BATCH + INTS], y[BATCH + INTS], radius[BATCH + INTS];
    uint32_t place[BATCH + INTS];
} Gathered;

typedef struct Seekers {
    Vec2 origin;
    float x[GROUP_POINTS], y[GROUP_POINTS], reach[GROUP_POINTS];
    uint32_t room[GROUP_POINTS];
    uint32_t unfilled;
} Seekers;

INLINE uint64_t within_reach(const Gathered *gathered, float x, float y, float reach) {
    uint64_t near = 0;
    for (int i = 0; i < gathered->count; i += INTS) {
        Floats dx = floats_load(gathered->x + i) - x, dy = floats_load(gathered->y + i) - y;
        Floats limit = floats_load(gathered->radius + i) + reach;
        near |= ints_to_bits(dx * dx + dy * dy <= limit * limit) << i;
    }
    return gathered->count < BATCH ? near & (((uint64_t)1 << gathered->count) - 1) : near;
}

static void examine(const Search *search, Seekers *seekers, Gathered *gathered) {
    uint32_t first = search->group->first, count = search->group->count;
    uint64_t itself[GROUP_POINTS + 1] = {0};
    for (int i = 0; i < gathered->count; i++)
        itself[gathered->place[i] - first < count ? gathered->place[i] - first : count] = (uint64_t)1 << i;
    floats_store(gathered->x + gathered->count, floats_of(0)); /* the last vector reads these lanes */
    floats_store(gathered->y + gathered->count, floats_of(0));
    floats_store(gathered->radius + gathered->count, floats_of(0));

    for (uint32_t i = 0; i < count; i++) {
        if (!seekers->room[i]) continue;
        uint64_t near = within_reach(gathered, seekers->x[i], seekers->y[i], seekers->reach[i]) & ~itself[i];
        while (near && seekers->room[i])
            if (search->visit(search->context, first + i, gathered->place[take_bit(&near)]))
                seekers->unfilled -= --seekers->room[i] == 0;
    }
    gathered->count = 0;
}

/* Returns the box that they reach. Each reach is widened by more than floats can be wrong. */
static Box prepare(const Search *search, Seekers *seekers) {
    const TreeNode *group = search->group;
    const Point *points = search->tree->points.items + group->first;
    float slack = 1e-6F * (float)(group->box.right - group->box.left + group->box.bottom - group->box.top);
    Box box = box_around(points->at, 0);
    seekers->origin = points->at;
    seekers->unfilled = group->count;
    for (uint32_t i = 0; i < group->count; i++) {
        seekers->x[i] = (float)(points[i].at.x - points->at.x);
        seekers->y[i] = (float)(points[i].at.y - points->at.y);
        seekers->reach[i] = search->reach[i] * 1.001F + slack;
        seekers->room[i] = search->most;
        box = box_join(box, box_around(points[i].at, seekers->reach[i]));
    }
    return box;
}

void SIMD_NAME(search_near)(const Search *search) {
    const Tree *tree = search->tree;
    int method = search->dots->settings.broadphase;
    bool all_pairs =
        method == SILT_BROADPHASE_PAIRS || (method == SILT_BROADPHASE_AUTO && tree->points.count <= FEW_DOTS);
    Seekers seekers;
    Box box = prepare(search, &seekers);
    if (all_pairs) box = (Box){-INFINITY, -INFINITY, INFINITY, INFINITY};
    const Vec2 origin = seekers.origin;
    const float left = (float)(box.left - origin.x);
    const float right = (float)(box.right - origin.x);
    const float top = (float)(box.top - origin.y);
    const float bottom = (float)(box.bottom - origin.y);

    Gathered gathered = {.count = 0};
    for (uint32_t index = 0; index < tree->nodes.count && seekers.unfilled;) {
        const TreeNode *node = &tree->nodes.items[index];
        bool meets = boxes_meet(box, node->box);
        index = meets ? index + 1 : node->after;
        if (!meets || !node_is_leaf(node)) continue;
        if (gathered.count + (int)node->count > BATCH) examine(search, &seekers, &gathered);
        int count = gathered.count;
        for (uint32_t place = node->first; place < node->first + node->count; place++) {
            const Point *point = &tree->points.items[place];
            float x = (float)(point->at.x - origin.x);
            float y = (float)(point->at.y - origin.y);
            float radius = point->radius * 1.001F;
            gathered.x[count] = x;
            gathered.y[count] = y;
            gathered.radius[count] = radius;
            gathered.place[count] = place;
            count += (x + radius >= left) & (x - radius <= right) & (y + radius >= top) & (y - radius <= bottom);
        }
        gathered.count = count;
    }
    examine(search, &seekers, &gathered);
}
