/* The sand layer: a grid, its materials, and the step that moves it on. */
#pragma once

#include "core/stopwatch.h"
#include "core/vec2.h"
#include "core/workers.h"
#include "sand/grid/grid.h"
#include "sand/settings.h"

enum { FLIGHT_BITS = 16, FLIGHT_UNIT = 1 << FLIGHT_BITS };

/* A cell in flight. Its place is within the grid, in parts of FLIGHT_UNIT of a cell, and its velocity is in those a
 * step. */
typedef struct FlyingCell {
    Cell cell;
    int32_t at[2], velocity[2];
} FlyingCell;

/* An explosive cell that goes off in this step. One that was flying is in neither the grid nor the list. */
typedef struct Charge {
    DensityRank rank;
    int16_t x, y;
    bool is_flying;
} Charge;

typedef struct Sand {
    Grid grid;
    MaterialTable materials;
    SandSettings settings;
    uint64_t seed, steps;
    bool has_obstacles; /* whether the world may hold places for them */
    LIST(FlyingCell) flying;
    LIST(silt_blast) blasts; /* those that have gone off since the world last took them */

    silt_runtime runtime;
    Workers *workers;    /* the world's */
    struct Pass *passes; /* one for each band of rows */
    int pass_count;
    struct Sweep *sweep;
    struct Pressure *pressure;
    struct Write **order; /* scratch: a shuffle */
    size_t order_capacity;
    Temperature *next_heat; /* a scratch plane, indexed like the grid; null until something is warm */
    float *shelter;         /* scratch: the square round a blast; null until the first */
    LIST(Charge) charges;

    TileSet heating;          /* tiles whose heat changed in the last step, or could have */
    TileSet chosen, restless; /* scratch: the tiles of a pass, and those that are awake or heating */
    uint64_t *changed_before; /* for each block, a tick since which it has not changed, but for `grid.stirred` */
} Sand;

/* `runtime` is resolved, and `settings` are valid. */
Sand *sand_create(const silt_world_desc *desc, const SandSettings *settings, const silt_runtime *runtime,
                  Workers *workers, silt_error *error);
void sand_destroy(Sand *sand);

/* Takes new settings, of the same size. */
void sand_configure(Sand *sand, const SandSettings *settings);

/* There are at least as many as before. On failure nothing has changed. */
bool sand_redefine(Sand *sand, const silt_material *materials, size_t count, silt_error *error);

/* Makes every pass look at every tile once more, after a change to what the passes go by. */
void sand_wake_all(Sand *sand);

/* The steps that leave `tick`. */
bool sand_tick(Sand *sand, uint64_t tick, Stopwatch *watch, silt_error *error);

/* Fills in the number of cells of each material, by id. */
void sand_count(const Sand *sand, uint64_t *counts);

uint64_t sand_hash(const Sand *sand, uint64_t hash);

/* What a random draw of a step is for. */
typedef enum Draw {
    DRAW_PARITY,
    DRAW_SINK,
    DRAW_RISE,
    DRAW_SPREAD,
    DRAW_PUSH,
    DRAW_THRESHOLD,
    DRAW_LEAVES,
    DRAW_RULES,
    DRAW_ORDER,
    DRAW_PRESSURE,
    DRAW_FLIGHT,
    DRAW_BLAST
} Draw;

/* The key for the draws of one purpose in one row of this step. */
static inline uint64_t sand_row_key(uint64_t step_key, Draw draw, int y) {
    return random_at(step_key, (uint64_t)draw << 32 | (uint32_t)y);
}
