/* Movement: every pass of it in one trip through memory. schedule.c says when each row gets which pass; the passes
 * themselves are in fall.simd.c, slide.simd.c, roll.simd.c and spread.simd.c. */
#pragma once

#include "sand/grid/motion.h"
#include "sand/pass.h"

typedef struct Schedule Schedule;

Schedule *schedule_create(Sand *sand, silt_error *error);
void schedule_destroy(Schedule *schedule, const silt_allocator *allocator);
void schedule_run(Schedule *schedule, uint64_t key);

/* The moves that the cells of one tile want to make between two rows. Index 0 is left, and 1 is right. */
typedef struct Intent {
    int column;
    uint64_t able; /* those that have a move, if chance and their rivals allow */
    uint64_t straight, slanted[2];
    uint64_t first_choice; /* those that try the side of the first sub-step before the other */
    uint64_t granted[2];
} Intent;

/* A move along a row. */
typedef struct Shift {
    int16_t from, to;
} Shift;

/* Marks the cells that are in free fall, from the bottom up, so that a column falls as one. It moves nothing.
 * `work` gets the number of tiles that are awake in each row. */
typedef void FindFalling(Grid *grid, int16_t *work);
SIMD_DECLARE(FindFalling, find_falling);

/* Moves the falling cells of row `y` from the row that holds them into a row that has room for them. */
typedef void DropRow(Grid *grid, int y, int from_y, int to_y);
SIMD_DECLARE(DropRow, drop_row);

/* Between rows y and y + 1: sinking, rising and diagonal moves. */
SIMD_DECLARE(RowPass, slide_rows);

/* Lists the grains of row y that roll, in `pass->shifts`, and returns how many there are. */
typedef int PlanRolls(const Pass *pass, const Columns *columns, int y, uint64_t row_key);
SIMD_DECLARE(PlanRolls, plan_rolls);

/* Along row y; it reads the rows on either side. */
SIMD_DECLARE(RowPass, spread_row);
