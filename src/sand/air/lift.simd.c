/* What lifts the air of each element: the gases in it, and the warmth that it has taken from hot gas and hot ground.
 * Far from loose gas there is no lift: gas that lies packed there is borne by its ceiling or floor.
 *
 * The warmth is only a density. It gives no heat back to cells, and takes none from them. A lane is one cell. */
#include "sand/air/air.h"
#include "sand/grid/tile_kernels.h"

enum {
    BUOYANCY_UNIT = 1024,
    HOTTEST = 500 * UNITS_PER_DEGREE /* above the ambient temperature: anything hotter warms the air no more */
};

/* As shares of gravity: the lift of an element full of the lightest gas, and of one at a warmth of 1. */
static const float gas_lift = 1.5F, warm_lift = 2.0F;

/* So many of the hottest cells give an element a warmth of 1. It closes this share of the gap to that in an update. */
static const float cells_to_warm = 4, warming = 0.3F;

typedef struct Sums {
    int16_t buoyancy[TILE], heat[TILE]; /* over the rows of an element */
} Sums;

INLINE void add_buoyancy(const Sand *sand, int column, int y, uint64_t gas, int16_t *sums) {
    while (gas) {
        DensityRank rank;
        const uint64_t alike = take_rank(grid_ranks(&sand->grid, column, y), &gas, &rank);
        const int16_t buoyancy = (int16_t)(sand_material(sand, rank)->buoyancy * BUOYANCY_UNIT);
        UNROLLED for (int i = 0; i < TILE; i += SHORTS)
            shorts_store(sums + i, shorts_load(sums + i) + (shorts_from_bits(alike, i) & buoyancy));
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
INLINE bool add_row(const Sand *sand, const AirBlock *block, int column, int y, Sums *sums) {
    const Grid *grid = &sand->grid;
    const uint64_t steered = block->steered[y % BLOCK_ROWS];
    if (!steered || !block->driven_for) return false;
    const uint64_t gas = steered & tile_gas(grid_tile(grid, column, y));
    add_buoyancy(sand, column, y, gas, sums->buoyancy);

    if (gas) add_heat(grid, column, y, gas, sums->heat);
    const uint64_t on_ground = y + 1 < grid->height ? steered & ~gas & ~air_passes(sand, column, y + 1) : 0;
    if (on_ground) add_heat(grid, column, y + 1, on_ground & grid_inside(grid, column, y, 0), sums->heat);
    return gas | on_ground;
}

INLINE float sum_of_element(const int16_t *sums, int element) {
    const int16_t *own = sums + element * AIR_ELEMENT;
    return (float)(own[0] + own[1] + own[2] + own[3]);
}

static void lift_row(const Sand *sand, ActiveBlock place, int top) {
    const Air *air = sand->air;
    const AirBlock *block = air_block(air, place.column, place.row);
    float *warmth = air->planes.warmth + air_index(air, place.column * TILE, top);
    float *lift = air->planes.lift + air_index(air, place.column * TILE, top);
    Sums sums = {0};
    bool has_any = false;
    for (int y = top; place.column < sand->grid.columns && y < min_int(top + AIR_ELEMENT, sand->grid.height); y++)
        has_any |= add_row(sand, block, place.column, y, &sums);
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
        for (int top = 0; top < BLOCK_ROWS; top += AIR_ELEMENT) lift_row(sand, place, place.row * BLOCK_ROWS + top);
    }
}
