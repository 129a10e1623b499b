/* A sweep down the grid carries the pressure from each surface to the liquid below it, and along each row to the liquid
 * under a ledge. Sweeps up and down then follow it round bends, as into the crown of a siphon. */
#include "render/common/maps/liquid_pressure.h"

#include <float.h>

#define UNKNOWN (-FLT_MAX)

/* The pressure falls along a row by at most this share of what it gains with depth. So a wave presses harder than the
 * trough beside it, but a bubble leaves no trail of low pressure below. */
#define STEEPEST 0.3F

enum { MAX_BENDS = 8, DOWN = 1, UP = -1 };

typedef struct Sweep {
    const Sand *sand;
    const LiquidPressure *pressure;
    int direction;
    bool starts_under_lids; /* for a full vessel, which has no surface */
} Sweep;

static bool is_liquid(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && sand_is(sand, x, y, LIQUID_CELLS);
}

/* The hollow in which a dot lies is not. */
static bool is_air(const Sand *sand, int x, int y) {
    if (y < 0 || sand_last_obstacles(sand, column_of(x), y) & bit_of(x)) return false;
    return !sand_is(sand, x, y, FILLED_CELLS) || sand_is(sand, x, y, GAS_CELLS);
}

/* What is in free fall weighs nothing. */
static float weight_of(const Sand *sand, int x, int y) {
    return sand_is(sand, x, y, AIRBORNE_CELLS) ? 0 : (float)sand_material(sand, sand_rank(sand, x, y))->density;
}

/* The pressure of a cell, from the row that the sweep has just left. */
static float carried_to(const Sweep *sweep, int x, int y) {
    const Sand *sand = sweep->sand;
    const int from = y - sweep->direction;
    const float half = weight_of(sand, x, y) / 2;
    if (is_liquid(sand, x, from)) {
        const float known = (float)liquid_pressure_at(sweep->pressure, x, from);
        return known == UNKNOWN ? UNKNOWN : known + (float)sweep->direction * (half + weight_of(sand, x, from) / 2);
    }
    if (sweep->direction == UP) return UNKNOWN;
    if (is_air(sand, x, from)) return (float)sand_air_pressure(sand, x, from) + half;
    return sweep->starts_under_lids ? half : UNKNOWN;
}

/* `row` begins at the first of a run of liquid cells. */
static void level_run(float *row, int count, float drop) {
    for (int pass = 0; pass < 2; pass++) {
        const int step = pass ? -1 : 1;
        for (int i = pass ? count - 2 : 1; i >= 0 && i < count; i += step) {
            const float beside = row[i - step];
            if (beside != UNKNOWN) row[i] = row[i] == UNKNOWN ? beside : (float)max_double(row[i], beside - drop);
        }
    }
}

/* Runs are known whole or not at all. Returns whether this one has just become known. */
static bool solve_run(const Sweep *sweep, int first, int end, int y) {
    float *row = liquid_pressure_row(sweep->pressure, y) + (first - sweep->pressure->left);
    if (row[0] != UNKNOWN) return false;
    for (int x = first; x < end; x++) row[x - first] = carried_to(sweep, x, y);
    level_run(row, end - first,
              STEEPEST * (float)sand_material(sweep->sand, sand_rank(sweep->sand, first, y))->density);
    return row[0] != UNKNOWN;
}

/* The first position from x on that is liquid, or that is not. It is `end` if there is none before that. */
static int next_where(const Sand *sand, int x, int y, bool liquid, int end) {
    for (; x < end; x = (x | (TILE - 1)) + 1) {
        const uint64_t cells = sand_select(sand, column_of(x), y, LIQUID_CELLS);
        const uint64_t ahead = (liquid ? cells : ~cells) >> x % TILE;
        if (ahead) return min_int(x + trailing_zeros(ahead), end);
    }
    return end;
}

/* Returns whether any more has become known. */
static bool run_sweep(Sweep sweep) {
    const LiquidPressure *pressure = sweep.pressure;
    bool has_learnt = false;
    for (int i = 0; i < pressure->bottom - pressure->top; i++) {
        const int y = sweep.direction == DOWN ? pressure->top + i : pressure->bottom - 1 - i;
        for (int x = pressure->left; (x = next_where(sweep.sand, x, y, true, pressure->right)) < pressure->right;) {
            const int end = next_where(sweep.sand, x, y, false, pressure->right);
            has_learnt |= solve_run(&sweep, x, end, y);
            x = end;
        }
    }
    return has_learnt;
}

static void find_bounds(LiquidPressure *pressure, const Sand *sand) {
    pressure->left = sand_width(sand);
    pressure->top = sand_height(sand);
    pressure->right = pressure->bottom = 0;
    for (int y = 0; y < sand_height(sand); y++)
        for (int column = 0; column < sand_columns(sand); column++) {
            if (!sand_select(sand, column, y, LIQUID_CELLS)) continue;
            pressure->left = min_int(pressure->left, column * TILE);
            pressure->right = max_int(pressure->right, min_int((column + 1) * TILE, sand_width(sand)));
            pressure->top = min_int(pressure->top, y);
            pressure->bottom = y + 1;
        }
}

bool liquid_pressure_find(LiquidPressure *pressure, const Sand *sand, const silt_allocator *allocator,
                          silt_error *error) {
    find_bounds(pressure, sand);
    if (!pressure->bottom) return true;
    const size_t count = (size_t)(pressure->right - pressure->left) * (size_t)(pressure->bottom - pressure->top);
    if (!list_reserve(allocator, &pressure->cells, count, error)) return false;
    for (size_t i = 0; i < count; i++) pressure->cells.items[i] = UNKNOWN;
    int bends = 0;
    while (bends < MAX_BENDS && run_sweep((Sweep){sand, pressure, bends % 2 ? UP : DOWN, false})) bends++;
    run_sweep((Sweep){sand, pressure, DOWN, true});
    return true;
}
