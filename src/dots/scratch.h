/* The working memory of the dots' phases. */
#pragma once

#include "dots/tree.h"

typedef struct Scratch {
    Tree tree;

    /* Indexed like the points of the tree. */
    LIST(struct FieldSample) field;
    LIST(Vec2) accelerations;
    Vec2 net_acceleration; /* of those: their error */

    /* The N-body solver's own. */
    Tree member_tree; /* of the points that take part, where many do not */
    LIST(struct FieldSample) member_field, stripe_fields;
    LIST(struct Multipole) multipoles; /* by node */

    LIST(struct Decision) decisions; /* by dot */

    /* One list for each job. A job cannot allocate, so it lets `count` pass `capacity` to ask for more. */
    struct ContactList {
        _Alignas(CACHE_LINE) uint64_t *items;
        size_t count, capacity;
    } * contacts;
    int contact_lists;

    struct System *system; /* the adaptive integrator's; null until it first runs */

    LIST(uint32_t) by_id; /* a hash table of indices plus 1; `count` is 0 while it is stale */
} Scratch;
