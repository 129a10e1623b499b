/* Collisions between dots. Contacts are found in parallel, and then resolved one at a time in the order of the tree,
 * because impulses that are applied all at once would add energy. */
#include <stdlib.h>

#include "dots/physics/physics.h"

/* The smaller dot of a pair records the contact, since it can touch only a few larger dots unless they overlap heavily.
 * To bound the cost of that case, MAX_CONTACTS is divided equally among the dots in each tick. Further contacts wait
 * for a later tick. */
enum { MAX_CONTACTS = 1 << 23, MIN_CONTACTS_PER_DOT = 8, MIN_JOB_GROUPS = 48 };

typedef struct ContactList ContactList;

typedef struct Finder {
    const Dots *dots;
    const Point *points;
    ContactList *list;
} Finder;

static bool record_contact(void *context, uint32_t own, uint32_t other) {
    const Finder *finder = context;
    const Point *a = &finder->points[own], *b = &finder->points[other];
    if (a->radius > b->radius || (a->radius == b->radius && own < other)) return false;
    const Dot *first = &finder->dots->items[a->dot];
    const Dot *second = &finder->dots->items[b->dot];
    Vec2 offset = vec2_sub(b->at, a->at);
    double radii = first->radius + second->radius;
    if (vec2_dot(offset, offset) >= radii * radii || first->flags & second->flags & DOT_STATIC) return false;
    ContactList *list = finder->list;
    if (list->count < list->capacity) list->items[list->count] = (uint64_t)own << 32 | other;
    list->count++;
    return true;
}

static int compare_contacts(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* The order in which contacts are found depends on the broadphase, so they are sorted. Most are in order already. */
static void sort_contacts(uint64_t *contacts, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (contacts[i] < contacts[i - 1]) {
            qsort(contacts, count, sizeof *contacts, compare_contacts);
            return;
        }
}

static void find_in_groups(void *context, size_t first, size_t end, int job) {
    const Dots *dots = context;
    const Tree *tree = &dots->scratch->tree;
    Finder finder = {dots, tree->points.items, &dots->scratch->contacts[job]};
    Search search = {.dots = dots, .tree = tree, .visit = record_contact, .context = &finder};
    search.max_hits = (uint32_t)max_int(MAX_CONTACTS / (int)(tree->points.count + 1), MIN_CONTACTS_PER_DOT);
    finder.list->count = 0;
    for (size_t i = first; i < end; i++) {
        search.group = &tree->nodes.items[tree->groups.items[i]];
        for (uint32_t j = 0; j < search.group->count; j++)
            search.reach[j] = finder.points[search.group->first + j].radius;
        size_t before = finder.list->count;
        SIMD_PICK(dots->runtime.simd, broadphase_search)(&search);
        if (finder.list->count > before && finder.list->count <= finder.list->capacity)
            sort_contacts(finder.list->items + before, finder.list->count - before);
    }
}

/* Returns the number of contact lists, or 0 if memory ran out. If a list overflows, it is grown and the search is
 * repeated. */
static int find_contacts(Dots *dots, silt_error *error) {
    for (;;) {
        int lists = workers_for(dots->workers, dots->scratch->tree.groups.count, MIN_JOB_GROUPS, find_in_groups, dots);
        bool all_fit = true;
        for (ContactList *list = dots->scratch->contacts; list < dots->scratch->contacts + lists; list++) {
            if (list->count <= list->capacity) continue;
            all_fit = false;
            if (!list_reserve(&dots->runtime.allocator, list, 2 * list->count + 64, error)) return 0;
        }
        if (all_fit) return lists;
    }
}

static bool is_live_pair(const Dot *a, const Dot *b) { return a != b && !dot_is_removed(a) && !dot_is_removed(b); }

/* The unit vector from `a` to `b`. Dots at the same point get a random one. */
static Vec2 contact_normal(const Dots *dots, const Dot *a, const Dot *b, double distance) {
    if (distance > 1e-9) return vec2_scale(vec2_sub(b->at, a->at), 1 / distance);
    uint64_t key = dots_random_key(dots, DOT_RANDOM_SEPARATION);
    return random_direction(random_at(random_at(key, a->id), b->id));
}

static double inverse_mass(const Dot *dot) { return dot->flags & DOT_STATIC ? 0 : 1 / max_double(dot->mass, 1e-100); }

static bool bounce(Dots *dots, Dot *a, Dot *b, silt_error *error) {
    CHECK(is_live_pair(a, b));
    CHECK(inverse_mass(a) + inverse_mass(b) > 0);
    double distance = vec2_length(vec2_sub(b->at, a->at));
    double overlap = a->radius + b->radius - distance;
    if (overlap <= 0) return true; /* an earlier contact has separated them */
    Vec2 normal = contact_normal(dots, a, b, distance);
    double a_weight = inverse_mass(a) / (inverse_mass(a) + inverse_mass(b));
    double b_weight = inverse_mass(b) / (inverse_mass(a) + inverse_mass(b));
    a->at = vec2_add_scaled(a->at, normal, -overlap * a_weight);
    b->at = vec2_add_scaled(b->at, normal, overlap * b_weight);

    double closing_speed = vec2_dot(vec2_sub(a->velocity, b->velocity), normal);
    double change = (1 + dots->settings.restitution) * closing_speed;
    if (closing_speed <= 0) return true;
    a->velocity = vec2_add_scaled(a->velocity, normal, -change * a_weight);
    b->velocity = vec2_add_scaled(b->velocity, normal, change * b_weight);
    if (!dots->settings.contact_events) return true;
    return dots_log_event(dots, SILT_EVENT_CONTACT, a, b, a, error);
}

/* Whether `a` survives a merge with `b`: a static dot wins, then the heavier, then the older. */
static bool outweighs(const Dot *a, const Dot *b) {
    if ((a->flags ^ b->flags) & DOT_STATIC) return a->flags & DOT_STATIC;
    return a->mass != b->mass ? a->mass > b->mass : a->id < b->id;
}

/* Conserves mass, momentum, the centre of mass, area, charge, magnetic moment and stored energy. */
static bool merge(Dots *dots, uint32_t survivor, uint32_t absorbed, silt_error *error) {
    Dot *a = &dots->items[survivor], *b = &dots->items[absorbed];
    CHECK(is_live_pair(a, b));
    double fraction = a->flags & DOT_STATIC ? 0 : b->mass / (a->mass + b->mass);
    a->at = vec2_add_scaled(a->at, vec2_sub(b->at, a->at), fraction);
    a->velocity = vec2_add_scaled(a->velocity, vec2_sub(b->velocity, a->velocity), fraction);
    a->mass += b->mass;
    if (!dot_is_massless(b)) a->radius = min_double(vec2_length((Vec2){a->radius, b->radius}), SILT_MAX_RADIUS);
    dots->attributes[survivor].charge += dots->attributes[absorbed].charge;
    dots->attributes[survivor].moment += dots->attributes[absorbed].moment;
    dots->lives[survivor].energy += dots->lives[absorbed].energy;
    dots_remove(dots, absorbed);
    return dots_log_event(dots, SILT_EVENT_MERGE, a, b, b, error);
}

/* A contact holds the indices of its two points, in its high and low halves. */
static bool resolve(Dots *dots, uint64_t contact, silt_error *error) {
    const Point *points = dots->scratch->tree.points.items;
    uint32_t first = points[contact >> 32].dot;
    uint32_t second = points[contact & UINT32_MAX].dot;
    CHECK(first < dots->count && second < dots->count && first != second);
    Dot *a = &dots->items[first], *b = &dots->items[second];
    if ((a->flags | b->flags) & (DOT_REMOVED | DOT_PHASING)) return true;
    if (dot_is_massless(a) && dot_is_massless(b)) return true;
    if (!dots->settings.merge) return bounce(dots, a, b, error);
    return outweighs(a, b) ? merge(dots, first, second, error) : merge(dots, second, first, error);
}

bool dots_resolve_contacts(Dots *dots, silt_error *error) {
    if (!dots->settings.collisions && !dots->settings.merge) return true;
    int lists = find_contacts(dots, error);
    for (const ContactList *list = dots->scratch->contacts; list < dots->scratch->contacts + lists; list++)
        for (size_t i = 0; i < list->count; i++)
            if (!resolve(dots, list->items[i], error)) return false;
    return lists > 0;
}
