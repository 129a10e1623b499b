#include "dots/life/senses.h"

#include "dots/scratch.h"

/* In a throng a dot sees no further than the nearest so many, or sight would cost the square of its size. */
enum { SEEN_IN_A_THRONG = 48, MOST_SEEN = 4 * SEEN_IN_A_THRONG, LEAST_THRONG = 12 };

typedef struct Onlookers {
    const Dots *dots;
    const Point *points;
    uint32_t first;
    const float *reach;
    Senses *senses;
} Onlookers;

/* The tests here and in `notice` are joined by & rather than &&: each alone is a toss-up that no processor predicts. */
static inline void keep_if_nearer(Sighting *kept, Sighting seen, bool counts) {
    if (counts & (seen.gap < kept->gap)) *kept = seen;
}

static inline bool can_eat(const Dots *dots, uint32_t eater, uint32_t prey) {
    bool larger = dots->items[eater].radius >= dots->settings.sight.prey_ratio * dots->items[prey].radius;
    return larger & (dots->lives[eater].abilities >> ABILITY_EAT);
}

static bool notice(void *context, uint32_t own_place, uint32_t other_place) {
    const Onlookers *onlookers = context;
    const Dots *dots = onlookers->dots;
    uint32_t own = onlookers->points[own_place].dot;
    uint32_t other = onlookers->points[other_place].dot;
    const Dot *body = &dots->items[own], *seen = &dots->items[other];
    Senses *senses = &onlookers->senses[own_place - onlookers->first];
    Vec2 way = vec2_sub(seen->at, body->at);
    double square = vec2_dot(way, way), range = dots->settings.energy.crowd_range;
    double reach = onlookers->reach[own_place - onlookers->first] + seen->radius;
    if (square > reach * reach || seen->flags & DOT_STATIC) return false;

    bool crowds = square < range * range, is_kin = seen->type == body->type;
    senses->crowd += crowds;
    senses->rivals += crowds & is_kin;
    double sight = max_double(senses->sight, body->radius) + seen->radius;
    if (square > sight * sight) return true;
    if (dots->habitat.hides && !(dots->attributes[own].is_in_the_open & dots->attributes[other].is_in_the_open) &&
        dots->habitat.hides(dots->habitat.context, body->at, seen->at))
        return true;

    Sighting sighting = {(int32_t)other, (float)(sqrt(square) - seen->radius - body->radius), (float)way.x,
                         (float)way.y};
    bool may_eat = dots->settings.ability[ABILITY_EAT].enabled && !((body->flags | seen->flags) & DOT_PHASING);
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

/* The radius that holds SEEN_IN_A_THRONG dots, at the density of this group. */
static double throng_radius(const Tree *tree, const TreeNode *group) {
    if (group->count < LEAST_THRONG || tree->points.count <= MOST_SEEN) return INFINITY;
    Box box = points_box(tree->points.items + group->first, group->count);
    return max_double(box.right - box.left, box.bottom - box.top) * sqrt(SEEN_IN_A_THRONG / (3.0 * group->count));
}

void sense_group(const Dots *dots, const TreeNode *group, Senses *senses) {
    const Tree *tree = &dots->scratch->tree;
    Search search = {.dots = dots, .tree = tree, .group = group, .most = MOST_SEEN, .visit = notice};
    Onlookers onlookers = {dots, tree->points.items, group->first, search.reach, senses};
    search.context = &onlookers;
    double throng = throng_radius(tree, group);
    for (uint32_t i = 0; i < group->count; i++) {
        const Point *point = &tree->points.items[group->first + i];
        const Sighting none = {.dot = NOBODY, .gap = INFINITY};
        senses[i] = (Senses){none, none, none, .sight = (float)sight_of(dots, point->dot)};
        double wanted = max_double(max_double(senses[i].sight, point->radius), dots->settings.energy.crowd_range);
        search.reach[i] = (float)min_double(wanted, point->radius + throng);
    }
    SIMD_PICK(dots->runtime.simd, search_near)(&search);
}
