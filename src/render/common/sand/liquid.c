#include "render/common/sand/liquid.h"

#include <stdlib.h>

#include "render/common/canvas.h"

/* Foam begins at the first speed, and is whitest from the second. */
enum { FOAM_FROM = VELOCITY_UNIT * 3 / 8, FOAM_FULL = VELOCITY_UNIT * 2 };

/* Out of FULL_COVERAGE: how white the fastest liquid gets beside the air, and a little way from it. Deep
 * liquid stays clear, so the cost follows the length of the surface. */
enum { FOAM_AT_AIR = 240, FOAM_NEAR_AIR = 150 };

/* Likewise: how much of its own colour is added to the top cell and to the one under it, and the white of a glint. */
enum { SHEEN_ON_TOP = 72, SHEEN_BELOW = 28, GLINT = 72 };

/* A liquid never turns white if it has this much viscosity, or this much glow. */
static const double foamless_viscosity = 0.4, foamless_glow = 0.4;

#define FOAM_COLOR ((silt_color){240, 250, 255})

/* How readily a material turns white, from 0 to FULL_COVERAGE. */
static uint32_t foaminess_of(const silt_material *material) {
    return coverage_of(1 - material->viscosity / foamless_viscosity - material->glow / foamless_glow);
}

/* From 0 to 255. It comes from the cell's shade, so that flecks travel with the liquid. */
static uint32_t fleck_of(CellData data) { return (data.shade * 157U + 64) & UINT8_MAX; }

/* From 0 to FULL_COVERAGE. The speed is taken to within 12%, which saves a square root. */
static uint32_t foam_of(int vx, int vy, CellData data) {
    const int speed = max_int(abs(vx), abs(vy)) + min_int(abs(vx), abs(vy)) / 2;
    const int foam = clamp_int(speed - FOAM_FROM, 0, FOAM_FULL - FOAM_FROM) * FULL_COVERAGE / (FOAM_FULL - FOAM_FROM);
    return (uint32_t)min_int(foam * (96 + (int)fleck_of(data)) / 192, FULL_COVERAGE);
}

/* The hollows in which dots lie, and one cell round them, since a dot has moved on after its hollow was noted. */
static uint64_t hollows_in(const Sand *sand, int column, int y) {
    uint64_t hollows = 0;
    for (int row = max_int(y - 1, 0); row <= min_int(y + 1, sand_height(sand) - 1); row++)
        hollows |= sand_last_obstacles(sand, column, row);
    return hollows | hollows << 1 | hollows >> 1;
}

/* A hollow is not air: the picture shows it full. */
static uint64_t air_in(const Sand *sand, int column, int y) {
    if (y < -1) return 0;
    const uint64_t air = ~sand_select(sand, column, y, FILLED_CELLS) | sand_select(sand, column, y, GAS_CELLS);
    return air ? air & ~hollows_in(sand, column, y) : 0;
}

/* The liquid cells of one tile that are lightened. */
typedef struct LitCells {
    uint64_t top, below_top;
    uint64_t foaming; /* moving, and near the air */
    uint64_t at_air;
} LitCells;

static LitCells find_lit_cells(const Sand *sand, int column, int y, uint64_t liquid) {
    const uint64_t above = air_in(sand, column, y - 1), two_above = air_in(sand, column, y - 2);
    LitCells lit = {.top = liquid & above, .foaming = liquid & sand_select(sand, column, y, MOVING_CELLS)};
    lit.below_top = liquid & two_above & sand_select(sand, column, y - 1, LIQUID_CELLS);
    if (!lit.foaming) return lit;
    const uint64_t left = air_in(sand, column - 1, y), own = air_in(sand, column, y);
    const uint64_t right = air_in(sand, column + 1, y);
    lit.at_air = above | air_in(sand, column, y + 1) | own << 1 | left >> (TILE - 1) | own >> 1 | right << (TILE - 1);
    const uint64_t overhead = two_above | air_in(sand, column, y - 3) | air_in(sand, column, y - 4);
    const uint64_t to_left = (own << 2 | left >> (TILE - 2)) & (own << 3 | left >> (TILE - 3));
    const uint64_t to_right = (own >> 2 | right << (TILE - 2)) & (own >> 3 | right << (TILE - 3));
    /* Only air that is more than a cell wide reaches further, or each bubble would be drawn as a cross. */
    const uint64_t near_air = (overhead & (overhead << 1 | overhead >> 1)) | to_left | to_right;
    lit.foaming &= lit.at_air | near_air;
    return lit;
}

static void brighten(uint8_t *pixel, int sheen) {
    for (int c = 0; c < CHANNELS - 1; c++)
        pixel[c] = (uint8_t)min_int(pixel[c] + pixel[c] * sheen / FULL_COVERAGE, UINT8_MAX);
}

/* The foaminess of the liquids that a row has met, by the low bits of their ranks. Start it zeroed. */
typedef struct FoamCache {
    DensityRank ranks[64];
    uint16_t values[64];
} FoamCache;

static uint32_t cached_foaminess(const Sand *sand, FoamCache *cache, DensityRank rank) {
    const size_t slot = (size_t)rank % LENGTH(cache->ranks);
    if (cache->ranks[slot] != rank) {
        cache->ranks[slot] = rank;
        cache->values[slot] = (uint16_t)foaminess_of(sand_definition(sand, rank));
    }
    return cache->values[slot];
}

/* The tile begins `offset` cells into `row` and `out`. That is negative if the picture begins within it. Each effect
 * has a loop of its own, because in spray no branch on a cell could be predicted. */
static void light_tile(const Sand *sand, const CellRow *row, int offset, LitCells lit, FoamCache *cache, uint8_t *out) {
    for (uint64_t cells = lit.top | lit.below_top; cells;) {
        const int bit = take_bit(&cells);
        brighten(out + (size_t)(offset + bit) * CHANNELS, lit.top & bit_of(bit) ? SHEEN_ON_TOP : SHEEN_BELOW);
    }
    for (uint64_t cells = lit.top | lit.foaming; cells;) {
        const int bit = take_bit(&cells), i = offset + bit;
        const uint32_t most =
            (uint32_t)(lit.foaming >> bit & 1) * (lit.at_air & bit_of(bit) ? FOAM_AT_AIR : FOAM_NEAR_AIR);
        const uint32_t foam = foam_of(row->vx[i], row->vy[i], row->data[i]) * most / FULL_COVERAGE;
        const uint32_t glint = (uint32_t)(lit.top >> bit & 1) * (GLINT * (128 + fleck_of(row->data[i])) / 256);
        const uint32_t white = foam + (FULL_COVERAGE - foam) * glint / FULL_COVERAGE;
        pixel_blend(out + (size_t)i * CHANNELS, pixel_of(FOAM_COLOR),
                    white * cached_foaminess(sand, cache, row->rank[i]) / FULL_COVERAGE);
    }
}

void liquid_light_row(const Sand *sand, const OpenAir *air, int first, int y, int count, uint8_t *out) {
    const CellRow row = sand_row(sand, first, y);
    const int last = first + count - 1;
    const uint8_t *near_air = open_air_row(air, y);
    FoamCache cache = {0};
    for (int column = column_of(first); column <= column_of(last); column++) {
        const uint8_t blocks = near_air[column - column_of(first)];
        if (!blocks) continue;
        const uint64_t liquid = cells_of_blocks(blocks) & sand_select(sand, column, y, LIQUID_CELLS);
        if (!liquid) continue;
        const LitCells lit = find_lit_cells(sand, column, y, liquid & cells_between(column, first, last));
        light_tile(sand, &row, column * TILE - first, lit, &cache, out);
    }
}

Pixel liquid_light_drop(const Sand *sand, const FlyingCell *flying, Pixel color) {
    if (sand_material(sand, flying->cell.rank)->family != SILT_FAMILY_LIQUID) return color;
    const int per_unit = FLIGHT_UNIT / VELOCITY_UNIT;
    const uint32_t foam = foam_of(flying->velocity[0] / per_unit, flying->velocity[1] / per_unit, flying->cell.data);
    const uint32_t white = foam * FOAM_AT_AIR / FULL_COVERAGE;
    return pixel_mix(color, pixel_of(FOAM_COLOR),
                     white * foaminess_of(sand_definition(sand, flying->cell.rank)) / FULL_COVERAGE);
}
