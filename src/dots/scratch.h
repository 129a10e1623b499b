/* The working memory of the passes. */
#pragma once

#include "dots/tree.h"

typedef struct Scratch {
    Tree tree;

    /* By a point's place in the tree. */
    LIST(struct Felt) felt;
    LIST(Vec2) accelerations;

    LIST(struct Multipole) multipoles; /* by node */
    LIST(uint32_t) magnets;
    LIST(struct Intention) intentions; /* by dot */

    /* One list for each share of the work. A job cannot allocate, so `count` may run past `capacity`. */
    struct ContactList {
        _Alignas(CACHE_LINE) uint64_t *items;
        size_t count, capacity;
    } * contacts;
    int contact_lists;

    LIST(uint32_t) by_id; /* a hash table of indices plus 1, made when first needed; `count` is 0 while it is stale */
} Scratch;
