/* Contacts are found in parallel, and resolved one after another in the order of the tree. Impulses that were summed at
 * once would make energy. */
#include <stdlib.h>

#include "dots/physics/physics.h"

/* A contact belongs to the smaller of its two dots, which can touch only a few larger ones unless they are heaped on
 * one another. To bound the cost of such a heap, each dot has an equal share of this many in a tick; the rest wait. */
enum { MOST_CONTACTS = 1 << 23, LEAST_CONTACTS_A_DOT = 8, LEAST_JOB_GROUPS = 48 };

typedef struct ContactList ContactList;

typedef struct Finder {
    const Dots *dots;
    const Point *points;
    ContactList *list;
} Finder;

static bool note_contact(void *context, uint32_t own, uint32_t other) {
    const Finder *finder = context;
    const Point *a = &finder->points[own], *b = &finder->points[other];
    if (a->radius > b->radius || (a->radius == b->radius && own < other)) return false;
    const Dot *first = &finder->dots->items[a->dot];
    const Dot *second = &finder->dots->items[b->dot];
    Vec2 apart = vec2_sub(b->at, a->at);
    double touching = first->radius + second->radius;
    if (vec2_dot(apart, apart) >= touching * touching || first->flags & second->flags & DOT_STATIC) return false;
    ContactList *list = finder->list;
    if (list->count < list->capacity) list->items[list->count] = (uint64_t)own << 32 | other;
    list->count++;
    return true;
}

static int in_order(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* A group's contacts come in an order that depends on how they were searched for, though mostly in this one. */
static void sort_contacts(uint64_t *contacts, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (contacts[i] < contacts[i - 1]) {
            qsort(contacts, count, sizeof *contacts, in_order);
            return;
        }
}

static void find_in_groups(void *context, size_t first, size_t end, int share) {
    const Dots *dots = context;
    const Tree *tree = &dots->scratch->tree;
    Finder finder = {dots, tree->points.items, &dots->scratch->contacts[share]};
    Search search = {.dots = dots, .tree = tree, .visit = note_contact, .context = &finder};
    search.most = (uint32_t)max_int(MOST_CONTACTS / (int)(tree->points.count + 1), LEAST_CONTACTS_A_DOT);
    finder.list->count = 0;
    for (size_t i = first; i < end; i++) {
        search.group = &tree->nodes.items[tree->groups.items[i]];
        for (uint32_t j = 0; j < search.group->count; j++)
            search.reach[j] = finder.points[search.group->first + j].radius;
        size_t before = finder.list->count;
        SIMD_PICK(dots->runtime.simd, search_near)(&search);
        if (finder.list->count > before && finder.list->count <= finder.list->capacity)
            sort_contacts(finder.list->items + before, finder.list->count - before);
    }
}

/* Returns how many lists there are; 0 for want of memory. */
static int find_contacts(Dots *dots, silt_error *error) {
    for (;;) {
        int lists =
            workers_for(dots->workers, dots->scratch->tree.groups.count, LEAST_JOB_GROUPS, find_in_groups, dots);
        bool fitted = true;
        for (ContactList *list = dots->scratch->contacts; list < dots->scratch->contacts + lists; list++) {
            if (list->count <= list->capacity) continue;
            fitted = false;
            if (!list_reserve(&dots->runtime.allocator, list, 2 * list->count + 64, error)) return 0;
        }
        if (fitted) return lists;
    }
}

static double inverse_mass(const Dot *body) { return body->flags & DOT_STATIC ? 0 : 1 / body->mass; }

static bool bounce(Dots *dots, Dot *a, Dot *b, silt_error *error) {
    Vec2 apart = vec2_sub(b->at, a->at);
    double distance = vec2_length(apart), overlap = a->radius + b->radius - distance;
    if (overlap <= 0) return true; /* an earlier contact has parted them */
    Vec2 normal = distance > 1e-9
                      ? vec2_scale(apart, 1 / distance)
                      : random_direction(random_at(random_at(dots_key(dots, DOT_DRAW_PARTING), a->id), b->id));
    double a_share = inverse_mass(a) / (inverse_mass(a) + inverse_mass(b));
    double b_share = inverse_mass(b) / (inverse_mass(a) + inverse_mass(b));
    a->at = vec2_add_scaled(a->at, normal, -overlap * a_share);
    b->at = vec2_add_scaled(b->at, normal, overlap * b_share);

    double closing = vec2_dot(vec2_sub(a->velocity, b->velocity), normal);
    double change = (1 + dots->settings.restitution) * closing;
    if (closing <= 0) return true;
    a->velocity = vec2_add_scaled(a->velocity, normal, -change * a_share);
    b->velocity = vec2_add_scaled(b->velocity, normal, change * b_share);
    return !dots->settings.contact_events || dots_report(dots, SILT_EVENT_CONTACT, a, b, a, error);
}

static bool outweighs(const Dot *a, const Dot *b) {
    if ((a->flags ^ b->flags) & DOT_STATIC) return a->flags & DOT_STATIC;
    return a->mass != b->mass ? a->mass > b->mass : a->id < b->id;
}

/* Keeps mass, momentum, the centre of mass, area, charge, moment and energy. */
static bool merge(Dots *dots, uint32_t kept, uint32_t lost, silt_error *error) {
    Dot *a = &dots->items[kept], *b = &dots->items[lost];
    double share = a->flags & DOT_STATIC ? 0 : b->mass / (a->mass + b->mass);
    a->at = vec2_add_scaled(a->at, vec2_sub(b->at, a->at), share);
    a->velocity = vec2_add_scaled(a->velocity, vec2_sub(b->velocity, a->velocity), share);
    a->mass += b->mass;
    a->radius = min_double(vec2_length((Vec2){a->radius, b->radius}), SILT_MAX_RADIUS);
    dots->attributes[kept].charge += dots->attributes[lost].charge;
    dots->attributes[kept].moment += dots->attributes[lost].moment;
    dots->lives[kept].energy += dots->lives[lost].energy;
    dots_remove(dots, lost);
    return dots_report(dots, SILT_EVENT_MERGE, a, b, b, error);
}

static bool resolve(Dots *dots, uint64_t contact, silt_error *error) {
    const Point *points = dots->scratch->tree.points.items;
    uint32_t first = points[contact >> 32].dot;
    uint32_t second = points[contact & UINT32_MAX].dot;
    Dot *a = &dots->items[first], *b = &dots->items[second];
    if ((a->flags | b->flags) & (DOT_REMOVED | DOT_PHASING)) return true;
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
