/* Finding the pairs that may meet in this move. Each point of the tree becomes a disc round its dot's whole path, so no
 * speed is too great. */
#include <stdlib.h>

#include "dots/contacts/contacts.h"

/* The smaller disc of a pair records it, since it can touch only a few larger ones unless they overlap heavily. To
 * bound the cost of that case, MAX_CONTACTS is divided equally among the dots in each tick. Further pairs wait for a
 * later tick. */
enum { MAX_CONTACTS = 1 << 23, MIN_CONTACTS_PER_DOT = 8, MIN_JOB_GROUPS = 48, MIN_JOB_POINTS = 8000 };

typedef struct ContactList ContactList;

typedef struct Finder {
    const Dots *dots;
    const Point *points;
    ContactList *list;
} Finder;

static void sweep_points(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Dots *dots = context;
    const double half = dots->contacts->seconds / 2;
    for (size_t i = first; i < end; i++) {
        Point *point = &dots->scratch->tree.points.items[i];
        const Dot *dot = &dots->items[point->dot];
        Motion *motion = &dots->contacts->motions.items[point->dot];
        const float speed = sqrtf((float)vec2_dot(motion->path, motion->path));
        motion->point = (uint32_t)i;
        point->at = vec2_add_scaled(motion->origin, motion->path, half);
        point->radius = (float)(dot->radius + motion->margin + speed * half);
    }
}

/* Children follow their parent, so a backward pass visits them first. Radii are floats, so the boxes have some slack.
 */
static void refit_boxes(const Tree *tree) {
    for (size_t index = tree->nodes.count; index-- > 0;) {
        TreeNode *node = &tree->nodes.items[index];
        if (!node_is_leaf(node)) {
            node->box = box_union(node[1].box, tree->nodes.items[node[1].after].box);
            continue;
        }
        const Point *points = tree->points.items + node->first;
        Box box = box_around(points->at, points->radius * 1.001);
        for (uint32_t i = 1; i < node->count; i++)
            box = box_union(box, box_around(points[i].at, points[i].radius * 1.001));
        node->box = box;
    }
}

/* A list holds the indices of the two points, in the high and low halves of a number. */
static bool record_contact(void *context, uint32_t own, uint32_t other) {
    const Finder *finder = context;
    const Point *a = &finder->points[own], *b = &finder->points[other];
    if (a->radius > b->radius || (a->radius == b->radius && own < other)) return false;
    const Dot *first = &finder->dots->items[a->dot], *second = &finder->dots->items[b->dot];
    const Motion *motions = finder->dots->contacts->motions.items;
    const double near = first->radius + second->radius + motions[a->dot].margin + motions[b->dot].margin;
    if (least_distance_squared(&motions[a->dot], &motions[b->dot], finder->dots->contacts->seconds) >= near * near ||
        !can_collide(first, second))
        return false;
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

bool find_pairs(Dots *dots, silt_error *error) {
    Tree *tree = &dots->scratch->tree;
    Contacts *contacts = dots->contacts;
    workers_for(dots->workers, tree->points.count, MIN_JOB_POINTS, sweep_points, dots);
    refit_boxes(tree);
    const int lists = find_contacts(dots, error);
    for (const ContactList *list = dots->scratch->contacts; list < dots->scratch->contacts + lists; list++) {
        if (!list_reserve(&dots->runtime.allocator, &contacts->pairs, contacts->pairs.count + list->count, error))
            return false;
        for (size_t i = 0; i < list->count; i++)
            contacts->pairs.items[contacts->pairs.count++] = (DotPair){
                tree->points.items[list->items[i] >> 32].dot, tree->points.items[list->items[i] & UINT32_MAX].dot};
    }
    return lists > 0;
}
