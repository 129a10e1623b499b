/* What lifts the air of each element: the gases in it, and the warmth that it has taken from hot gas and hot ground.
 * Gas that lies in a layer under a ceiling, or on a floor, is mostly borne by that. Far from loose gas there is no
 * lift.
 *
 * The warmth is only a density. It gives no heat back to cells, and takes none from them. A lane is one cell. */
#include "sand/air/air.h"
#include "sand/grid/tile_kernels.h"

enum {
    BUOYANCY_UNIT = 1024,
    DEEPEST_LAYER = 64,              /* rows: no ceiling is looked for further off */
    HOTTEST = 500 * UNITS_PER_DEGREE /* above the ambient temperature: anything hotter warms the air no more */
};

/* As shares of gravity: the lift of an element full of the lightest gas, and of one at a warmth of 1. */
static const float gas_lift = 1.5F, warm_lift = 2.0F;

/* The share of its lift that a layer keeps. It spreads by that, and with more would keep itself stirred. */
static const float layer_lift = 0.12F;

/* So many of the hottest cells give an element a warmth of 1. It closes this share of the gap to that in an update. */
static const float cells_to_warm = 4, warming = 0.3F;

typedef struct Sums {
    int16_t buoyancy[TILE], heat[TILE]; /* over the rows of an element */
} Sums;

/* For each row of a block, the gas that is joined to a ceiling, or to a floor, by an unbroken column of gas. */
typedef struct Layers {
    uint64_t under_ceiling[BLOCK_ROWS], on_floor[BLOCK_ROWS];
} Layers;

/* `dy` is the way to the ceiling or the floor. */
INLINE void find_layer(const Grid *grid, int column, int top, int dy, uint64_t *layer) {
    const int rows = min_int(BLOCK_ROWS, grid->height - top), first = dy < 0 ? 0 : rows - 1;
    uint64_t bears = 0, unknown = tile_gas(grid_tile(grid, column, top + first));
    for (int far = 1; unknown && far <= DEEPEST_LAYER; far++) {
        const Tile *tile = grid_tile(grid, column, top + first + far * dy);
        bears |= unknown & tile->is[FILLED] & ~tile_gas(tile);
        unknown &= tile_gas(tile);
    }
    for (int row = first; row >= 0 && row < rows; row -= dy) {
        const Tile *tile = grid_tile(grid, column, top + row);
        layer[row] = bears & tile_gas(tile);
        bears = layer[row] | (tile->is[FILLED] & ~tile_gas(tile));
    }
}

INLINE void add_buoyancy(const Sand *sand, const Layers *layers, int column, int y, uint64_t gas, int16_t *sums) {
    while (gas) {
        DensityRank rank;
        const uint64_t alike = take_rank(grid_ranks(&sand->grid, column, y), &gas, &rank);
        const float buoyancy = sand_material(sand, rank)->buoyancy * BUOYANCY_UNIT;
        const uint64_t borne = (buoyancy < 0 ? layers->on_floor : layers->under_ceiling)[y % BLOCK_ROWS];
        UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
            const Shorts own = shorts_select(shorts_from_bits(borne, i), shorts_of((int)(buoyancy * layer_lift)),
                                             shorts_of((int)buoyancy));
            shorts_store(sums + i, shorts_load(sums + i) + (shorts_from_bits(alike, i) & own));
        }
    }
}

INLINE void add_heat(const Grid *grid, int column, int y, uint64_t cells, int16_t *sums) {
    const Temperature *temperature = grid->planes.temperature + grid_index(grid, column * TILE, y);
    UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
        const Shorts heat =
            shorts_clamp(shorts_load(temperature + i) - grid->ambient, shorts_of(0), shorts_of(HOTTEST));
        shorts_store(sums + i, shorts_load(sums + i) + (shorts_from_bits(cells, i) & heat));
    }
}

/* Returns whether there was anything to add. */
INLINE bool add_row(const Sand *sand, const Layers *layers, int column, int y, Sums *sums) {
    const Grid *grid = &sand->grid;
    const uint64_t steered = air_steered(sand->air, column, y);
    if (!steered) return false;
    const uint64_t gas = steered & tile_gas(grid_tile(grid, column, y));
    add_buoyancy(sand, layers, column, y, gas, sums->buoyancy);

    if (gas) add_heat(grid, column, y, gas, sums->heat);
    const uint64_t on_ground = y + 1 < grid->height ? steered & ~gas & ~air_passes(sand, column, y + 1) : 0;
    if (on_ground) add_heat(grid, column, y + 1, on_ground & grid_inside(grid, column, y, 0), sums->heat);
    return gas | on_ground;
}

INLINE float sum_of_element(const int16_t *sums, int element) {
    const int16_t *own = sums + element * AIR_ELEMENT;
    return (float)(own[0] + own[1] + own[2] + own[3]);
}

/* `layers` is null where nothing lifts the air but the warmth that it has. */
static void lift_row(const Sand *sand, const Layers *layers, ActiveBlock place, int top) {
    const Air *air = sand->air;

    float *warmth = air->planes.warmth + air_index(air, place.column * TILE, top);
    float *lift = air->planes.lift + air_index(air, place.column * TILE, top);
    Sums sums = {0};
    bool has_any = false;
    for (int y = top; layers && y < min_int(top + AIR_ELEMENT, sand->grid.height); y++)
        has_any |= add_row(sand, layers, place.column, y, &sums);
    float buoyancy[ELEMENTS_ACROSS] = {0}, heat[ELEMENTS_ACROSS] = {0};
    for (int i = 0; has_any && i < ELEMENTS_ACROSS; i++) {
        buoyancy[i] = sum_of_element(sums.buoyancy, i);
        heat[i] = sum_of_element(sums.heat, i);
    }
    for (int i = 0; i < ELEMENTS_ACROSS; i += INTS) {
        const Floats source = floats_min(floats_load(heat + i) * (1 / (cells_to_warm * HOTTEST)), floats_of(1));
        const Floats warm =
            floats_load(warmth + i) + floats_max(source - floats_load(warmth + i), floats_of(0)) * warming;
        const Floats light = floats_load(buoyancy + i) * (gas_lift / (BUOYANCY_UNIT * AIR_ELEMENT * AIR_ELEMENT));
        floats_store(warmth + i, warm);
        floats_store(lift + i, (light + warm * warm_lift) * (float)sand->gravity);
    }
}

void SIMD_NAME(find_lift)(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Sand *sand = context;
    for (size_t i = first; i < end; i++) {
        const ActiveBlock place = sand->air->active.items[i];
        const int top = place.row * BLOCK_ROWS;
        const bool is_driven = air_block(sand->air, place.column, place.row)->driven_for &&
                               grid_contains(&sand->grid, place.column * TILE, top);
        Layers layers;
        if (is_driven) {
            find_layer(&sand->grid, place.column, top, -1, layers.under_ceiling);
            find_layer(&sand->grid, place.column, top, 1, layers.on_floor);
        }
        for (int y = top; y < top + BLOCK_ROWS; y += AIR_ELEMENT) lift_row(sand, is_driven ? &layers : NULL, place, y);
    }
}
