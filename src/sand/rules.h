/* Lifetimes, contact rules and hooks. Cells age; then rules and hooks all propose from the same state; then the
 * proposals are taken in a random order, and each is carried out if none before it has changed one of its cells. */
#pragma once

#include "sand/pass.h"

bool rules_step(Sand *sand, uint64_t key, silt_error *error);

typedef struct Write {
    int16_t x, y;
    Cell cell;
} Write;

typedef struct Proposal {
    int count; /* 0: it is no proposal, but a cell that explodes, at the place of the first write */
    Write writes[SILT_HOOK_WRITES];
} Proposal;

/* Room for one more, to be filled in; null if there is none, though it is counted. */
static inline Proposal *propose(Pass *pass) {
    size_t place = pass->proposals.count++;
    return place < pass->proposals.capacity ? &pass->proposals.items[place] : NULL;
}

SIMD_DECLARE(RowPass, age_row);

/* Changes no cell, so it can be run again when the proposals did not fit. */
SIMD_DECLARE(RowPass, propose_row);
