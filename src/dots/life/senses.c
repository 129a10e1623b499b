#include "dots/life/senses.h"

#include "dots/scratch.h"

/* In a dense crowd a dot sees only about the nearest TARGET_SEEN others. Otherwise sight would take quadratic time. */
enum { TARGET_SEEN = 48, MAX_SEEN = 4 * TARGET_SEEN, MIN_CROWDED_GROUP = 12 };

typedef struct Observers {
    const Dots *dots;
    const Point *points;
    uint32_t first;
    const float *reach;
    Senses *senses;
} Observers;

/* The tests here and in `observe` use & rather than &&, because branches on them would be unpredictable. */
static inline void keep_if_nearer(Sighting *kept, Sighting seen, bool counts) {
    if (counts & (seen.gap < kept->gap)) *kept = seen;
}

static inline bool can_eat(const Dots *dots, uint32_t eater, uint32_t prey) {
    bool larger = dots->items[eater].radius >= dots->settings.sight.prey_ratio * dots->items[prey].radius;
    return larger & (dots->lives[eater].abilities >> ABILITY_EAT);
}

static bool observe(void *context, uint32_t own_point, uint32_t other_point) {
    const Observers *observers = context;
    const Dots *dots = observers->dots;
    uint32_t own = observers->points[own_point].dot;
    uint32_t other = observers->points[other_point].dot;
    const Dot *dot = &dots->items[own], *seen = &dots->items[other];
    Senses *senses = &observers->senses[own_point - observers->first];
    Vec2 offset = vec2_sub(seen->at, dot->at);
    double distance_squared = vec2_dot(offset, offset);
    double range = dots->settings.energy.crowd_range;
    double reach = observers->reach[own_point - observers->first] + seen->radius;
    if (distance_squared > reach * reach || dot_is_inert(seen)) return false;

    bool crowds = distance_squared < range * range, is_kin = seen->type == dot->type;
    senses->crowd += crowds;
    senses->rivals += crowds & is_kin;
    double sight = max_double(senses->sight, dot->radius) + seen->radius;
    if (distance_squared > sight * sight) return true;
    if (dots->habitat.blocks_sight &&
        !(dots->attributes[own].is_clear_of_solids & dots->attributes[other].is_clear_of_solids) &&
        dots->habitat.blocks_sight(dots->habitat.context, dot->at, seen->at))
        return true;

    Sighting sighting = {(int32_t)other, (float)(sqrt(distance_squared) - seen->radius - dot->radius), (float)offset.x,
                         (float)offset.y};
    bool may_eat = dots->settings.ability[ABILITY_EAT].enabled && !((dot->flags | seen->flags) & DOT_PHASING);
    keep_if_nearer(&senses->prey, sighting, may_eat & can_eat(dots, own, other));
    keep_if_nearer(&senses->threat, sighting, may_eat & can_eat(dots, other, own));
    keep_if_nearer(&senses->nearest, sighting, true);
    float kinship = is_kin;
    senses->kin += is_kin;
    senses->kin_x += kinship * sighting.x;
    senses->kin_y += kinship * sighting.y;
    senses->kin_vx += kinship * (float)seen->velocity.x;
    senses->kin_vy += kinship * (float)seen->velocity.y;
    return true;
}

/* The radius that holds TARGET_SEEN dots, at the density of this group. */
static double crowded_sight_limit(const Tree *tree, const TreeNode *group) {
    if (group->count < MIN_CROWDED_GROUP || tree->points.count <= MAX_SEEN) return INFINITY;
    Box box = points_box(tree->points.items + group->first, group->count);
    return max_double(box.right - box.left, box.bottom - box.top) * sqrt(TARGET_SEEN / (3.0 * group->count));
}

void sense_group(const Dots *dots, const TreeNode *group, Senses *senses) {
    const Tree *tree = &dots->scratch->tree;
    Search search = {.dots = dots, .tree = tree, .group = group, .max_hits = MAX_SEEN, .visit = observe};
    Observers observers = {dots, tree->points.items, group->first, search.reach, senses};
    search.context = &observers;
    double sight_limit = crowded_sight_limit(tree, group);
    for (uint32_t i = 0; i < group->count; i++) {
        const Point *point = &tree->points.items[group->first + i];
        const Sighting none = {.dot = NO_DOT, .gap = INFINITY};
        senses[i] = (Senses){none, none, none, .sight = (float)sight_of(dots, point->dot)};
        double wanted = max_double(max_double(senses[i].sight, point->radius), dots->settings.energy.crowd_range);
        search.reach[i] = (float)min_double(wanted, point->radius + sight_limit);
    }
    SIMD_PICK(dots->runtime.simd, broadphase_search)(&search);
}
