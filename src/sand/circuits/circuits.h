/* Electricity. A *network* is conductors and parts that touch, at a side or a corner. One that has a source is *live*,
 * and is solved exactly whenever one of its cells changes. Nothing is done for it in between, but to warm it.
 *
 *     survey.simd.c   compares the tiles that have changed with what they held before
 *     circuits.c      finds the networks round those changes
 *     mesh.c          cuts a network into elements, and links them by conductances
 *     terminals.c     connects wires to its diodes and crossings
 *     network.c       settles its diodes, and gives each cell its voltage and current
 *     dissection.c, nodal.simd.c    solve Kirchhoff's equations
 *     joule.c         the heat of the current
 *     parts.c         turns switches, transistors and sensors on and off
 *
 * A large network that moves is solved only every few steps, so voltages and currents are saved state. */
#pragma once

#include "core/simd.h"
#include "sand/circuits/mesh.h"
#include "sand/grid/flood.h"

typedef struct CircuitTile {
    /* What the last survey found. */
    uint64_t members; /* conductors and parts, and the seals of bodies */
    uint64_t active;  /* those that conduct: all but the parts that are off */
    uint64_t sources; /* those of them that hold a voltage, or are windings */
    uint64_t windings, parts, light_sensors;
    uint64_t alike;         /* active, and the same plain conductor as the cell on the left, in this tile */
    DensityRank rank[TILE]; /* it means something only for members, as do the arrays below */
    uint8_t state[TILE];    /* see conductor_state */

    /* What the last solve found. */
    uint64_t live;
    uint64_t hot; /* the current warms them faster than they cool */
    float voltage[TILE], current[TILE];

    uint64_t stale;   /* at or beside a change that no solve has taken in */
    uint64_t resting; /* in a network that is not solved again before the step `rests_until` */
    uint64_t rests_until;

    /* Scratch of one network, or of one look at the parts. */
    uint64_t marked;
    uint64_t joined_left, joined_up; /* in one element with the cell on that side */
    int32_t element[TILE];
} CircuitTile;

typedef struct PartChange {
    Span span;
    uint8_t aux;
} PartChange;

typedef struct Circuits {
    /* For each tile of the grid and of its margin: a place in `tiles`. Those with no member share the first, which is
     * all zeros. Null until the grid has had a source or a part. */
    int32_t *places;
    LIST(CircuitTile) tiles;
    LIST(int32_t) free_places;
    bool is_blind; /* the next survey looks at every tile */

    /* Each holds the tiles that may have such cells. */
    TileSet stale, hot, parts, light_sensors, windings;
    bool has_stale, has_hot;

    /* Scratch. */
    Flood flood;
    Spans network; /* a tile comes once */
    Mesh mesh;
    LIST(PartChange) changes;
    DensityRank part_rank; /* of the part that is being looked at */
} Circuits;

Circuits *circuits_create(const Sand *sand, silt_error *error);
void circuits_destroy(Circuits *circuits, const silt_allocator *allocator);
bool circuits_prepare(Sand *sand, silt_error *error);

/* Forgets all that it knows, after a change to the materials or to how they cool. */
void circuits_reset(Sand *sand);

/* The next few need `places`. The tile may lie one outside the grid. */

static inline int32_t *circuit_place(const Sand *sand, int column, int y) {
    return sand->circuits->places + (ptrdiff_t)(y + 1) * sand->grid.tile_stride + column + 1;
}

static inline CircuitTile *circuit_tile(const Sand *sand, int column, int y) {
    return sand->circuits->tiles.items + *circuit_place(sand, column, y);
}

/* Gives a tile a record of its own, which may move all the others. Null on failure. */
CircuitTile *circuit_open_tile(Sand *sand, int column, int y, silt_error *error);

/* Works out the masks of a survey from `members`, `rank` and `state`. */
void circuit_classify(Sand *sand, int column, int y);

/* For any position of the grid, and with or without `places`. */
static inline uint64_t circuit_live_cells(const Sand *sand, int column, int y) {
    return sand->circuits->places ? circuit_tile(sand, column, y)->live : 0;
}

/* A winding's aux counts this many to a volt. */
enum { WINDING_STEPS_PER_VOLT = 4 };

/* As much of a cell's aux as matters to the current: whether a part is on, the way that a diode faces, or the voltage
 * of a winding. */
static inline uint8_t conductor_state(const MaterialInfo *info, uint8_t aux) {
    if (info->is_part) return aux >= SILT_AUX_ON;
    return info->is_one_way || info->motor != 0 ? aux : 0;
}

static inline double winding_voltage(uint8_t aux) {
    return (double)(aux < 128 ? aux : aux - 256) / WINDING_STEPS_PER_VOLT;
}

/* Marks what has changed in one tile as stale. */
typedef bool SurveyTile(Sand *sand, int column, int y, silt_error *error);
SIMD_DECLARE(SurveyTile, survey_tile);

void circuit_mark_stale(Sand *sand, Span changed);

/* For the cells of `network`, which are also `marked`. `work` gets about how many multiplications it took. */
bool network_solve(Sand *sand, uint64_t *work, silt_error *error);

/* The least current that warms a cell of this material for good. */
double joule_least_current(const Sand *sand, const MaterialInfo *info);

void circuits_code(Codec *codec, Sand *sand);
