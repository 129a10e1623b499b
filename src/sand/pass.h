/* Running a pass over some of the tiles, on as many threads as the work is worth. */
#pragma once

#include "core/simd.h"
#include "sand/cells.h"
#include "sand/random.h"

enum { MAX_BANDS = MAX_SPARE_ROWS + 1 };

/* What a pass works with. Each band of rows has its own. */
typedef struct Pass {
    _Alignas(CACHE_LINE) Sand *sand;
    Grid *grid;
    const MaterialTable *materials;
    uint64_t key; /* of the step */

    /* Scratch. */
    struct Intent *intents;    /* one for each tile of a row */
    struct Shift *shifts;      /* one for each cell of a row */
    int16_t *distances;        /* likewise */
    struct Thermal *thermal;   /* one for each tile of three rows */
    struct Census *censuses;   /* likewise */
    size_t action_count;       /* among the writes */
    LIST(struct Write) writes; /* a pass cannot allocate, so `count` may run past `capacity` */
} Pass;

typedef void RowPass(Pass *pass, int y);

/* Call passes_destroy even if this fails. */
bool passes_create(Sand *sand, silt_error *error);
void passes_destroy(Sand *sand);

/* Makes `sand->chosen` the tiles that are at most `rows` from a member of `set`, and at most `reach` from one that is
 * awake or heating. Returns how many there are. */
size_t pass_choose(Sand *sand, const TileSet *set, int rows, int reach);

/* Calls `row` for each row that has any of the `count` chosen tiles; within a band, from the top down. */
void pass_run(Sand *sand, size_t count, RowPass *row, uint64_t key);
