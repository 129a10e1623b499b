/* Which pairs need the substeps of substeps.c. */
#include <stdlib.h>

#include "dots/contacts/contacts.h"
#include "dots/physics/pair.h"

enum { MAX_PAIRS_SEEN = 256 /* by one dot, unless it is the heavier by far */ };

/* The angular frequency of a pair's motion, times a tick, up to which Euler follows it. */
static const double stiffest_tick = 0.1;

/* The square of that, from which a pair with no substeps is damped. */
static const double stiffest_undamped = 0.5;

/* A pair is not alone if either dot has another partner with more than this share of its stiffness. */
static const double disturbing_share = 0.15;

/* A dot that takes less than this share of a pair's motion can be in any number of pairs, as a star is. */
static const double negligible_share = 0.02;

/* A pair that touches, and parts slower than this share of a tick's kick, is left to the resting contacts. */
static const double resting_share = 0.05;

static double squared_step(const Dots *dots) { return dots->contacts->seconds * dots->contacts->seconds; }

static bool is_at_rest_together(const Dots *dots, DotPair pair, const Pair *law) {
    const Dot *a = &dots->items[pair.a], *b = &dots->items[pair.b];
    if ((a->flags | b->flags) & DOT_SUPPORTED) return true;
    const Vec2 offset = vec2_sub(b->at, a->at);
    const double squared = vec2_dot(offset, offset), near = 1 + touching_gap;
    if (!dots->settings.collisions || squared > law->radii_squared * near * near) return false;
    const Motion *motions = dots->contacts->motions.items;
    const double parting =
        vec2_dot(vec2_sub(motions[pair.b].kick, motions[pair.a].kick), offset); /* before the forces */
    return squared * near * near < law->radii_squared ||
           fabs(parting) < -resting_share * pair_acceleration(law, squared) * squared * dots->contacts->seconds;
}

typedef struct Finder {
    Dots *dots;
    silt_error *error;
    bool failed;
} Finder;

static bool consider_pair(void *context, uint32_t own, uint32_t other) {
    Finder *finder = context;
    Dots *dots = finder->dots;
    const Point *points = dots->scratch->tree.points.items;
    const bool is_first = points[own].dot < points[other].dot;
    const DotPair pair = {points[is_first ? own : other].dot, points[is_first ? other : own].dot};
    const Dot *a = &dots->items[pair.a], *b = &dots->items[pair.b];
    if ((a->flags | b->flags) & DOT_REMOVED) return false;
    const Pair law = pair_of(dots, pair.a, pair.b);
    const Motion first = {.origin = a->at, .path = a->velocity}, second = {.origin = b->at, .path = b->velocity};
    const ClosePair close = {
        pair, pair_stiffness(&law, least_distance_squared(&first, &second, dots->contacts->seconds)), false};
    if (close.stiffness * squared_step(dots) > stiffest_tick * stiffest_tick)
        finder->failed |= !list_push(&dots->runtime.allocator, &dots->contacts->close_pairs, close, finder->error);
    return law.shares[!is_first] > negligible_share;
}

/* From above, roughly, and with no call that differs between machines. */
static double root_of_degree(double value, int degree) {
    double root = 1, bound = 1;
    while (bound < value) {
        bound *= 1 << degree;
        root *= 2;
    }
    for (int i = 0; i < 4; i++) {
        double power = 1;
        for (int j = 1; j < degree; j++) power *= root;
        root = (root * (degree - 1) + value / power) / degree;
    }
    return root;
}

/* The greatest of each thing that a partner could have. */
typedef struct Extremes {
    double charge_per_mass, moment_per_mass;
} Extremes;

static Extremes find_extremes(const Dots *dots) {
    Extremes most = {0};
    for (size_t i = 0; (dots->any_charge || dots->any_moment) && i < dots->count; i++) {
        if (dot_is_inert(&dots->items[i])) continue;
        most.charge_per_mass = max_double(most.charge_per_mass, fabs(dots->attributes[i].charge) / dots->items[i].mass);
        most.moment_per_mass = max_double(most.moment_per_mass, fabs(dots->attributes[i].moment) / dots->items[i].mass);
    }
    return most;
}

/* How near another must come to be pulled or pushed too stiffly by this dot; or 0 if its own disc keeps others further
 * off. */
static float reach_of(const Dots *dots, uint32_t index, const Extremes *most) {
    const DotsSettings *settings = &dots->settings;
    const Dot *dot = &dots->items[index];
    const double scale = 2 * squared_step(dots) / (stiffest_tick * stiffest_tick), radius = dot->radius;
    double square = fabs(settings->gravity) * dot->mass, fourth = 0;
    if (dots->any_charge) square += fabs(settings->coulomb * dots->attributes[index].charge) * most->charge_per_mass;
    if (dots->any_moment) fourth = fabs(settings->magnetism * dots->attributes[index].moment) * most->moment_per_mass;
    const double cube = 2 * square * scale, fifth = 4 * fourth * scale, near = 1.5 * radius;
    double reach = cube > near * near * near ? root_of_degree(cube, 3) : 0;
    if (fifth > near * near * near * near * near) reach = max_double(reach, root_of_degree(fifth, 5));
    return (float)(reach > 0
                       ? 1.25 * reach + min_double(2 * vec2_length(dot->velocity) * dots->contacts->seconds, reach)
                       : 0);
}

static bool search_tree(Dots *dots, silt_error *error) {
    const Tree *tree = &dots->scratch->tree;
    const Extremes most = find_extremes(dots);
    Finder finder = {dots, error, false};
    Search search = {
        .dots = dots, .tree = tree, .max_hits = MAX_PAIRS_SEEN, .visit = consider_pair, .context = &finder};
    for (size_t i = 0; i < tree->groups.count && !finder.failed; i++) {
        search.group = &tree->nodes.items[tree->groups.items[i]];
        float farthest = 0;
        for (uint32_t j = 0; j < search.group->count; j++) {
            search.reach[j] = reach_of(dots, tree->points.items[search.group->first + j].dot, &most);
            if (search.reach[j] > farthest) farthest = search.reach[j];
        }
        if (farthest > 0) SIMD_PICK(dots->runtime.simd, broadphase_search)(&search);
    }
    return !finder.failed;
}

static int stiffest_first(const void *left, const void *right) {
    const ClosePair *a = left, *b = right;
    if (a->stiffness != b->stiffness) return a->stiffness > b->stiffness ? -1 : 1;
    if (a->pair.a != b->pair.a) return a->pair.a < b->pair.a ? -1 : 1;
    return (a->pair.b > b->pair.b) - (a->pair.b < b->pair.b);
}

/* Takes its substeps from the pair that a dot is in, if another pair of that dot is nearly as stiff. */
static void disturb(const Contacts *contacts, const Mover *mover, double stiffness) {
    ClosePair *first = &contacts->close_pairs.items[mover->claim];
    if (mover->partner != NO_INDEX && stiffness > disturbing_share * first->stiffness) first->is_alone = false;
}

/* A dot is in one pair at most, apart from those in which it hardly moves. Pairs come the stiffest first. */
static void claim(Dots *dots, uint32_t index) {
    ClosePair *close = &dots->contacts->close_pairs.items[index];
    const Pair law = pair_of(dots, close->pair.a, close->pair.b);
    Mover *ends[] = {mover_of(dots->contacts, close->pair.a), mover_of(dots->contacts, close->pair.b)};
    close->is_alone = !is_at_rest_together(dots, close->pair, &law);
    for (int end = 0; end < 2; end++) {
        if (law.shares[end] <= negligible_share) continue;
        disturb(dots->contacts, ends[end], close->stiffness);
        close->is_alone &= ends[end]->partner == NO_INDEX;
        if (ends[end]->partner != NO_INDEX) continue;
        ends[end]->partner = ends[!end]->dot;
        ends[end]->claim = index;
    }
}

/* A pair that is too stiff for Euler, and cannot have substeps, would shake its clump apart. It is damped instead, as
 * an implicit step would damp it. That keeps momentum, and can only take energy. */
static void steady(Dots *dots, const ClosePair *close) {
    const double stiffness = close->stiffness * squared_step(dots);
    if (stiffness <= stiffest_undamped) return;
    Dot *a = &dots->items[close->pair.a], *b = &dots->items[close->pair.b];
    const Pair law = pair_of(dots, close->pair.a, close->pair.b);
    const Vec2 way = vec2_unit(vec2_sub(b->at, a->at));
    const Vec2 loss = vec2_scale(way, vec2_dot(vec2_sub(b->velocity, a->velocity), way) *
                                          (stiffness - stiffest_undamped) / (1 + stiffness));
    a->velocity = vec2_add_scaled(a->velocity, loss, law.shares[0]);
    b->velocity = vec2_add_scaled(b->velocity, loss, -law.shares[1]);
}

bool find_close_pairs(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    contacts->close_pairs.count = 0;
    if (dots->settings.gravity == 0 && !dots->any_charge && !dots->any_moment) return true;
    if (!search_tree(dots, error)) return false;
    ClosePair *found = contacts->close_pairs.items;
    size_t kept = 0;
    if (contacts->close_pairs.count) qsort(found, contacts->close_pairs.count, sizeof *found, stiffest_first);
    for (size_t i = 0; i < contacts->close_pairs.count; i++) {
        if (kept && !stiffest_first(&found[kept - 1], &found[i])) continue; /* each has found the other */
        found[kept] = found[i];
        claim(dots, (uint32_t)kept++);
    }
    contacts->close_pairs.count = kept;
    for (Mover *mover = contacts->movers.items; mover < list_end(&contacts->movers); mover++)
        if (mover->partner != NO_INDEX && !found[mover->claim].is_alone) mover->partner = NO_INDEX;
    return true;
}

bool follow_close_pairs(Dots *dots, silt_error *error) {
    const Contacts *contacts = dots->contacts;
    for (size_t i = 0; i < contacts->close_pairs.count; i++) {
        const ClosePair *close = &contacts->close_pairs.items[i];
        if (!close->is_alone)
            steady(dots, close);
        else if (!substep_pair(dots, close->pair, error))
            return false;
    }
    return true;
}
