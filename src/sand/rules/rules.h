/* Lifetimes, contact rules and hooks. Cells age; then rules and hooks all propose from the same state; then the
 * proposals are taken in a random order, and each is carried out if none before it has changed one of its cells.
 * Last come their actions: all that rules do besides writing cells. */
#pragma once

#include "sand/pass.h"
#include "sand/rules/actions.h"

/* A proposal is a run of these, so that the many short ones lie close together. */
typedef struct Write {
    int16_t x, y;
    union {
        Cell cell;
        Deed deed;
    };
    bool is_action;     /* it writes no cell, but has a deed that is done after all are written */
    bool is_deliberate; /* it is how a wall moves or shapes itself, and so no damage */
    uint8_t count;      /* in the first of a run: its length */

    bool is_refused; /* likewise in the first: an earlier proposal has one of its cells */
} Write;

/* The materials of a tile, found once for the three rows that read them. Empty positions count as one. */
typedef struct Census {
    uint64_t stamp; /* the step and row that it is for */
    int count;
    Classes present, known; /* those that it has members of, and those for which `members` has been worked out */
    const MaterialInfo *infos[TILE];
    uint64_t cells[TILE];
    uint64_t members[CLASS_COUNT];
} Census;

/* Room for a run, to be filled in; null if there is none, though it is counted. */
static inline Write *propose(Pass *pass, int count) {
    size_t place = pass->writes.count;
    pass->writes.count += (size_t)count;
    return pass->writes.count <= pass->writes.capacity ? &pass->writes.items[place] : NULL;
}

SIMD_DECLARE(RowPass, age_row);

/* Changes no cell, so it can be run again when the proposals did not fit. */
SIMD_DECLARE(RowPass, propose_row);

/* Takes the passes' proposals in a random order, and carries out each that no earlier one stands in the way of. */
typedef bool Resolve(Sand *sand, uint64_t key, silt_error *error);
SIMD_DECLARE(Resolve, resolve_proposals);
