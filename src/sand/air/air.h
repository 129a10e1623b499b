/* The air: a coarse field of velocities that steers gases and blows light things about. It moves no cell but those, so
 * unlike the flow of liquids it need not keep volumes exactly, and can be cheap.
 *
 * It is a staggered (MAC) grid of *elements*, each 4 x 4 cells. The air is slightly compressible, so there is no
 * system to solve: pressure spreads as sound does, in a few substeps, and all work is local.
 *
 *     activity.c     which blocks have air that moves. All others cost nothing, and are as walls to it.
 *     walls.c        how wide the opening between two elements is
 *     lift.simd.c    the buoyancy of gases and of warm air
 *     fields.c       wind and the other force fields
 *     solve.simd.c   advection, forces and pressure
 *     carry.simd.c   the moves of gases
 *     wind.c         what the air does to grains, drops and leaves
 *
 * Which blocks are active changes the result, so that is saved state, and no part of sleep. */
#pragma once

#include "sand/pass.h"

enum {
    AIR_ELEMENT = 4, /* cells along a side */
    ELEMENTS_ACROSS = TILE / AIR_ELEMENT,
    ELEMENTS_DOWN = BLOCK_ROWS / AIR_ELEMENT,
    STEPS_PER_AIR_UPDATE = 2,
    AIR_TOP_SPEED = 6,  /* cells a step, along either axis */
    MAX_AIR_EXCESS = 2, /* see `excess` */
    GAS_NOISE_LENGTH = 1024,

    /* In updates: for how long a block stays active after it was last stirred, and driven after it last had a cause. */
    AIR_ACTIVE_UPDATES = 12,
    AIR_DRIVEN_UPDATES = 40
};

typedef struct AirBlock {
    /* For each row. `open`: the positions that air could pass at the last update. `steered`: those of them that belong
     * to their element's air. Both are 0 in a block that is not active. */
    uint64_t open[BLOCK_ROWS], steered[BLOCK_ROWS];
    uint8_t active_for; /* updates; 0 if it is not active */
    bool is_surveyed;   /* it has had an update, so `open` is known */
    uint8_t driven_for; /* likewise, for which it counts as near loose gas or a field */

    /* Scratch. */
    bool has_stale_openings, is_stirred;
    uint64_t sinking[BLOCK_ROWS];
} AirBlock;

typedef struct ActiveBlock {
    int16_t column, row;
} ActiveBlock;

/* A plane has a float for each element, and a margin. All are 0 outside the active blocks. */
typedef struct AirPlanes {
    float *u, *v;  /* cells a step through the element's left side, and its top */
    float *excess; /* of air in the element, as a share of its volume. It acts as the pressure. */
    float *warmth; /* from 0 to 1 */

    /* These follow from the grid and from those above. */
    float *left_opening, *top_opening; /* the share of the side that air can pass */
    float *inside;                     /* 1 for an element of the world that has air; else 0 */
    float *lift;                       /* upward acceleration, in cells a step squared */
    float *curl;                       /* at the top left corner */
    float *next_u, *next_v, *scratch;
} AirPlanes;

typedef struct Air {
    /* Blocks reach at least one element past the grid's right and bottom, so that the sides there belong to one. */
    int columns, rows;
    int stride; /* of the planes */

    TileSet loose_gas; /* tiles of the grid in which the automaton saw gas that is free to rise or sink */
    LIST(ActiveBlock) active;

    /* Null until air first moves. */
    AirBlock *blocks; /* with a margin of one block, which is never active */
    AirPlanes planes;
    void *memory;

    bool sides_are_open, ends_are_open; /* whether air passes the world's left and right edges; its top and bottom */
    int16_t noise[GAS_NOISE_LENGTH + TILE];
} Air;

Air *air_create(const Sand *sand, silt_error *error);
void air_destroy(Air *air, const silt_allocator *allocator);

/* Gets the blocks and planes. It must come before air_pressurize and air_stir. */
bool air_prepare(Sand *sand, silt_error *error);

static inline bool air_is_moving(const Sand *sand) { return sand->air->active.count > 0; }

static inline AirBlock *air_block(const Air *air, int column, int row) {
    return air->blocks + (ptrdiff_t)(row + 1) * (air->columns + 2) + column + 1;
}

/* The index in the planes of the element that holds a cell. */
static inline ptrdiff_t air_index(const Air *air, int x, int y) {
    return (ptrdiff_t)(y / AIR_ELEMENT) * air->stride + x / AIR_ELEMENT;
}

/* Takes the cells of the first element that has any out of a tile's mask, and returns its place in the tile. */
static inline int take_element(uint64_t *cells) {
    const int element = trailing_zeros(*cells) / AIR_ELEMENT;
    *cells &= ~((bit_of(AIR_ELEMENT) - 1) << element * AIR_ELEMENT);
    return element;
}

static inline ptrdiff_t air_block_index(const Air *air, ActiveBlock block) {
    return air_index(air, block.column * TILE, block.row * BLOCK_ROWS);
}

/* The positions of a tile of the grid at which moving air has charge of any gas. Elsewhere the automaton has. */
static inline uint64_t air_steered(const Air *air, int column, int y) {
    return air->active.count ? air_block(air, column, y / BLOCK_ROWS)->steered[y % BLOCK_ROWS] : 0;
}

/* Whether a tile's block is active, and has found its walls. */
static inline bool air_is_active(const Air *air, int column, int y) {
    return air->active.count && air_block(air, column, y / BLOCK_ROWS)->is_surveyed;
}

/* The positions of a tile of the grid that air can pass: besides empty ones and gas, clouds, the dots, and whatever is
 * in the air itself. */
static inline uint64_t air_passes(const Sand *sand, int column, int y) {
    const Tile *tile = grid_tile(&sand->grid, column, y);
    if (!tile->is[FILLED]) return UINT64_MAX;
    const uint64_t *obstacles = sand->obstacles.current.cells;
    const uint64_t airy = (tile->is[FLUID] | tile->is[DISPLACEABLE]) & ~tile->is[FALLS];
    return ~tile->is[FILLED] | airy | grid_airborne(&sand->grid, column, y) |
           (obstacles ? obstacles[y * sand->grid.columns + column] : 0);
}

/* In cells a step, at a position of the grid. */
INLINE Vec2 wind_at(const Air *air, int x, int y) {
    if (!(air_steered(air, column_of(x), y) & bit_of(x))) return (Vec2){0, 0};
    const float *u = air->planes.u + air_index(air, x, y), *v = air->planes.v + air_index(air, x, y);
    const double across = (x % AIR_ELEMENT + 0.5) / AIR_ELEMENT, down = (y % AIR_ELEMENT + 0.5) / AIR_ELEMENT;
    return (Vec2){u[0] + (u[1] - u[0]) * across, v[0] + (v[air->stride] - v[0]) * down};
}

/* In atmospheres, at a position of the grid. */
static inline double air_excess(const Air *air, int x, int y) {
    return air_steered(air, column_of(x), y) & bit_of(x) ? air->planes.excess[air_index(air, x, y)] : 0;
}

/* Adds a volume, in cells, at a position that the air steers. It may be negative. */
static inline void air_add_volume(const Air *air, int x, int y, double volume) {
    float *excess = air->planes.excess + air_index(air, x, y);
    *excess = (float)clamp_double(*excess + volume / (AIR_ELEMENT * AIR_ELEMENT), -1, MAX_AIR_EXCESS);
}

/* Sets the air of some cells of a tile moving, with an excess in atmospheres, unless it has a greater one. */
void air_pressurize(Air *air, int column, int y, uint64_t cells, double excess);

void air_code(Codec *codec, Sand *sand);

/* activity.c */

/* Makes a block and those round it active. With `is_driven` gas and heat also lift their air. */
void air_stir(Air *air, int column, int row, bool is_driven);
bool air_wake_loose_gas(Sand *sand, silt_error *error);
void air_review_blocks(Sand *sand);
void air_stop(Sand *sand);

/* walls.c */

void air_find_walls(Sand *sand);

/* Sets `open` for a block, and what follows from it. */
void air_set_open(Sand *sand, ActiveBlock place, const uint64_t open[BLOCK_ROWS]);

/* fields.c */

bool air_wake_fields(Sand *sand, silt_error *error);
void air_apply_fields(Sand *sand);

/* The acceleration of a field at a point, in cells a step squared. Returns whether the field covers the point. */
bool field_acceleration(const silt_field *field, Vec2 at, Vec2 *acceleration);

/* wind.c */

void air_blow(Sand *sand);

/* Each of these takes the Sand, and a range of the active blocks. */
SIMD_DECLARE(RangeJob, find_lift);

typedef void AirSolve(Sand *sand);
SIMD_DECLARE(AirSolve, solve_air);
SIMD_DECLARE(AirSolve, carry_gases);
