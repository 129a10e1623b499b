/* The sand layer: a grid, its materials, and the phases of the step that moves it on. sand/cells.h reads and writes
 * its cells. */
#pragma once

#include "core/bitmap.h"
#include "core/codec.h"
#include "core/vec2.h"
#include "core/workers.h"
#include "sand/grid/grid.h"
#include "sand/grid/obstacles.h"
#include "sand/settings.h"
#include "silt/world.h"

/* An explosive cell that goes off in the air in this step. It is no longer in flight. */
typedef struct Detonation {
    DensityRank rank;
    int16_t x, y;
} Detonation;

/* The impulse of a blast on a wall that has withstood it, and the speed, in cells a step, at which it throws loose
 * cells there. */
typedef struct Shove {
    GridPoint at;
    float speed;
    Vec2 impulse;
} Shove;

typedef struct Sand {
    Grid grid;
    MaterialTable materials;
    SandSettings settings;
    double gravity; /* in cells a step, each step; the world sets it */
    uint64_t seed, steps;
    LIST(FlyingCell) flying;
    LIST(silt_blast) blast_events; /* those that have gone off since the world last took them */
    LIST(Shove) shoves;            /* likewise */
    Obstacles obstacles;
    LIST(silt_field) fields; /* those that act on the air, in cells and seconds; the world sets them before each tick */

    /* For each position, the Heat that was too little to change its cell's temperature. It is a plane, indexed like the
     * grid, and null until something is warm. */
    int32_t *heat_remainder;

    /* The step that is running. */
    uint64_t tick; /* the world sets it */
    uint64_t key;  /* of its random numbers */
    bool is_awake; /* whether anything in the grid can change */
    LIST(Detonation) detonations;

    silt_runtime runtime;
    Workers *workers;    /* the world's */
    struct Pass *passes; /* one for each band of rows */
    int pass_count;
    struct Schedule *schedule;
    struct Leveller *leveller;
    struct Flow *flow;
    struct Air *air;
    struct Pockets *pockets;
    struct Blasts *blasts;
    struct Structure *structure;
    struct Circuits *circuits;
    struct Rays *rays;
    struct Actions *actions;

    /* Scratch. */
    struct Write **write_order; /* a shuffle of the rules' proposals */
    size_t write_order_capacity;
    Temperature *next_temperature; /* a plane, indexed like the grid; null until something is warm */
    LIST(struct Radiated) radiated;

    TileSet chosen;    /* the tiles of a pass */
    TileSet unsettled; /* the tiles that are awake or heating */

    TileSet heating;          /* tiles whose temperatures changed in the last step, or could have */
    uint64_t *changed_before; /* for each block, a tick since which it has not changed, apart from `grid.dirty` */
    uint64_t last_busy_step;  /* the last in which any tile was awake or heating */
} Sand;

/* `runtime` is resolved, and `settings` are valid. */
Sand *sand_create(const silt_world_desc *desc, const SandSettings *settings, const silt_runtime *runtime,
                  Workers *workers, silt_error *error);
void sand_destroy(Sand *sand);

/* Takes new settings, of the same size. */
void sand_configure(Sand *sand, const SandSettings *settings);

/* Makes every pass look at every tile once more, after a change to what the passes go by. */
void sand_wake_all(Sand *sand);

/* The phases of a step, in their order. Those from the pockets to the rules are needed only while `is_awake`. */

bool sand_solve_circuits(Sand *sand, silt_error *error); /* also at the end of a tick; only if `grid.has_electrics` */
bool sand_begin_step(Sand *sand, silt_error *error);
bool sand_press_pockets(Sand *sand, silt_error *error);
bool sand_conduct_heat(Sand *sand, silt_error *error);
bool sand_warm_conductors(Sand *sand, silt_error *error);
bool sand_carry_gases(Sand *sand, silt_error *error);
bool sand_move_airborne(Sand *sand, silt_error *error);
bool sand_flow(Sand *sand, silt_error *error);
bool sand_move_cells(Sand *sand, silt_error *error);
bool sand_level_liquids(Sand *sand, silt_error *error);
bool sand_move_rays(Sand *sand, silt_error *error); /* even if the grid is not awake */
bool sand_switch_parts(Sand *sand, silt_error *error);
bool sand_apply_rules(Sand *sand, silt_error *error);
bool sand_move_flying(Sand *sand, silt_error *error);
bool sand_detonate(Sand *sand, silt_error *error);
bool sand_expand_gases(Sand *sand, silt_error *error);
bool sand_move_air(Sand *sand, silt_error *error);

/* Commands. Each has been checked, and `key` is that of its random numbers. */

bool sand_check_stroke(const Sand *sand, const silt_stroke *stroke, silt_error *error);

/* Whether the shape covers any cell of a grid of this size. */
bool sand_stroke_meets_grid(const silt_stroke *stroke, int width, int height);

/* The cell that a stroke makes at a position of its shape, which need not lie on the grid. */
Cell sand_stroke_cell(const Sand *sand, const silt_stroke *stroke, uint64_t key, int x, int y);

/* It costs no more than the part of the stroke that lies on the grid. */
void sand_paint(Sand *sand, const silt_stroke *stroke, uint64_t key);

/* Calls `visit` for each position that sand_paint would paint, or that a stroke of SILT_KEEP selects, until one fails.
 */
typedef bool PositionVisitor(void *context, int x, int y, silt_error *error);
bool sand_visit_stroke(const Sand *sand, const silt_stroke *stroke, uint64_t key, PositionVisitor *visit, void *context,
                       silt_error *error);

/* Whether a stroke erases a cell that is not in the grid, and is over (x, y). */
bool sand_stroke_erases(const Sand *sand, const silt_stroke *stroke, int x, int y, DensityRank rank);

/* Whether a stroke needs the shades of dyes. Those are set aside by sand_reserve_dyes, once, before it is painted. */
bool sand_stroke_has_dyes(const Sand *sand, const silt_stroke *stroke);
void sand_reserve_dyes(Sand *sand);

/* For a stroke that has `only_dyes`: dyes a cell that is not in the grid, if the stroke would dye it at (x, y). */
void sand_dye_cell(const Sand *sand, const silt_stroke *stroke, uint64_t key, int x, int y, Cell *cell);

/* A blast with no explosive, at a cell of the grid. It is added to `blast_events`. On failure nothing has changed. */
bool sand_blast(Sand *sand, silt_blast blast, uint64_t key, silt_error *error);

/* The position may lie anywhere. */
bool sand_toggle(Sand *sand, int x, int y, silt_error *error);

/* There are at least as many materials as before. On failure nothing has changed. */
bool sand_redefine(Sand *sand, const silt_material *materials, size_t count, silt_error *error);

/* `hook` may be null, which takes a material's hook away. */
bool sand_set_hook(Sand *sand, silt_material_id material, const silt_hook *hook, silt_error *error);

/* Figures about the whole grid. The public functions of the same names describe them. */

void sand_counts(const Sand *sand, uint64_t *counts);
uint64_t sand_awake(const Sand *sand);
size_t sand_changes(const Sand *sand, uint64_t tick, silt_rect *rects, size_t capacity);
uint64_t sand_hash(const Sand *sand, uint64_t hash);

/* The heat in all cells, counted from 0 °C, with the latent heat that they hold but not that of changes that are over.
 * Its unit is that of Heat. */
Heat sand_heat_content(const Sand *sand);
Heat sand_heat_of_cell(const Sand *sand, Cell cell);

/* Writes, reads or hashes all the state that is not in the cells: whether there are dyes, the remainders of heat,
 * velocities, the flow, the air and its pockets, what holds the walls, and the circuits. */
void sand_code_state(Codec *codec, Sand *sand);

/* Likewise for a cell that is not empty, and has no position in the grid. */
void sand_code_cell(Codec *codec, const Sand *sand, Cell *cell);
