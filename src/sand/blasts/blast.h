/* Explosions. A *charge* is connected explosive that goes off in one step, as one blast.
 *
 *     charge.simd.c   finds a charge, and how strong it is
 *     wave.c          finds the force on each cell round it, and changes nothing
 *     blast.c         burns the charge, and heats, breaks and throws what the wave has reached
 *
 * The gas that a charge leaves then presses on what confines it, as in any pocket. */
#pragma once

#include "core/simd.h"
#include "sand/cells.h"
#include "sand/grid/spans.h"

/* In cells: no charge is stronger. */
#define STRONGEST_CHARGE 256.0

/* In degrees. A blast sets off the explosives whose ignition is below this. */
enum { SHOCK_HEAT = 1500 };

typedef struct Charge {
    silt_blast blast;             /* at its middle. Its strength is how far it reaches from its edge, in the open. */
    int left, top, right, bottom; /* inclusive */
    int cells, perimeter;
    size_t shrapnel;
} Charge;

/* A cell that a wave has come to. */
typedef struct Impact {
    int16_t x, y;
    int16_t from_x, from_y; /* the cell of the charge that the wave set out from */
    float force;            /* while it waits: the shielding of the cell that it came by */
    uint32_t next;          /* while it waits: another at the same distance, counted from 1 */
} Impact;

typedef struct Blasts {
    TileSet primed_tiles;
    uint64_t *primed; /* for each tile, the cells that go off in this step */

    /* Scratch of one step, and of one blast. */
    size_t thrown;
    Spans charge, fronts, edge;
    LIST(Impact) impacts;
    LIST(float) shielding;
} Blasts;

Blasts *blasts_create(const Sand *sand, silt_error *error);
void blasts_destroy(Blasts *blasts, const silt_allocator *allocator);

static inline uint64_t *primed_cells(const Sand *sand, int column, int y) {
    return sand->blasts->primed + (ptrdiff_t)y * sand->grid.columns + column;
}

/* From a primed cell. Leaves the charge's cells in `charge`, and those of them that are on its outside in `edge`. None
 * of them is primed afterwards. */
typedef bool FindCharge(Sand *sand, int x, int y, Charge *charge, silt_error *error);
SIMD_DECLARE(FindCharge, find_charge);

/* Spreads a wave from `edge` for no further than `range`, and fills `impacts`. `confinement` gets the room that it
 * would have had in the open, over the room that it found. */
bool wave_spread(Sand *sand, const Charge *charge, double range, double *confinement, silt_error *error);

static inline bool is_shock_sensitive(const MaterialInfo *info) {
    return info->explosive > 0 && info->ignition < SHOCK_HEAT * UNITS_PER_DEGREE;
}

static inline bool is_unbreakable(const MaterialInfo *info) { return info->toughness >= SILT_MAX_BLAST; }

static inline bool withstands(const MaterialInfo *info, double force) {
    return !is_shock_sensitive(info) && (info->toughness >= force || is_unbreakable(info));
}

/* Whether a cell goes off by its own state. Its neighbours' heat can set it off too. */
static inline bool is_primed(const MaterialInfo *info, Cell cell) {
    return info->explosive > 0 && (cell.temperature > info->ignition || cell.data.life == 1);
}

/* Turns a cell into its rubble, at the temperature that it had. Returns whether anything is left. */
static inline bool shatter(Sand *sand, int x, int y, uint64_t bits) {
    const Cell whole = grid_get(&sand->grid, x, y);
    const DensityRank rubble = sand->materials.by_rank[whole.rank].rubble;
    if (rubble == whole.rank) return rubble != 0;
    Cell piece = cell_spawn(&sand->materials, rubble, bits);
    if (rubble) piece.temperature = whole.temperature;
    grid_set(&sand->grid, &sand->materials, x, y, piece);
    return rubble != 0;
}
