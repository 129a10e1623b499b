#include "audio/activity.h"

#include "sand/flight/flight.h"

enum {
    MOST_ROWS = 96,
    MOST_TILES = 8, /* of a row */
    MOST_FLYERS = 512,
    CELL_STRIDE = 4, /* one cell in so many is felt for heat */
    CRACKLES_FROM = 300 * UNITS_PER_DEGREE,
    HISSES_FROM = 90 * UNITS_PER_DEGREE
};

/* A tile that was drawn, and how many it stands for. */
typedef struct Sample {
    int column, y;
    double weight;
    uint64_t bits;
} Sample;

/* Until the sum is complete, `pan` is weighted by the cells. */
static void add(Activity *activity, const Grid *grid, int x, double cells) {
    activity->cells += cells;
    activity->pan += cells * (2 * (x + 0.5) / grid->width - 1);
}

static void add_cells(Activity *activity, const Grid *grid, Sample sample, uint64_t cells) {
    if (!cells) return;
    int middle = (trailing_zeros(cells) + TILE - 1 - leading_zeros(cells)) / 2;
    add(activity, grid, sample.column * TILE + middle, sample.weight * count_bits(cells));
}

static void measure_movement(const Grid *grid, Sample sample, Activity *activities) {
    const Tile *tile = grid_tile(grid, sample.column, sample.y);
    uint64_t moved = tile->moved & tile->is[FALLS];
    add_cells(&activities[POURING], grid, sample, moved & ~tile->is[FLUID]);
    add_cells(&activities[FLOWING], grid, sample, moved & tile->is[FLUID]);
}

static void measure_heat(const Grid *grid, Sample sample, Activity *activities) {
    uint64_t gas = tile_gas(grid_tile(grid, sample.column, sample.y));
    int first = sample.column * TILE, past = min_int(first + TILE, grid->width);
    for (int x = first + (int)random_below(sample.bits, CELL_STRIDE); x < past; x += CELL_STRIDE) {
        ptrdiff_t at = grid_index(grid, x, sample.y);
        if (grid->temperature[at] >= CRACKLES_FROM && grid->data[at].life)
            add(&activities[CRACKLING], grid, x, sample.weight * CELL_STRIDE);
        else if (grid->temperature[at] >= HISSES_FROM && gas & bit_of(x))
            add(&activities[HISSING], grid, x, sample.weight * CELL_STRIDE);
    }
}

/* A cell that waits, unmoving, for a place is silent. */
static void measure_flight(const Sand *sand, uint64_t key, Activity *activities) {
    const size_t stride = sand->flying.count / MOST_FLYERS + 1;
    for (size_t i = random_below(key, (uint32_t)stride); i < sand->flying.count; i += stride) {
        const FlyingCell *flying = &sand->flying.items[i];
        if (!flying->velocity[0] && !flying->velocity[1]) continue;
        const silt_family family = sand->materials.definitions[sand->materials.by_rank[flying->cell.rank].id].family;
        const int x = flying_x(flying);
        if (family == SILT_FAMILY_LIQUID) add(&activities[FLOWING], &sand->grid, x, (double)stride);
        if (flying->cell.temperature >= CRACKLES_FROM && flying->cell.data.life)
            add(&activities[CRACKLING], &sand->grid, x, (double)stride);
    }
}

/* Draws one row from each band of rows, and evenly spaced tiles from those of that row in which something changed. */
void activity_measure(const Sand *sand, uint64_t key, Activity activities[TEXTURE_COUNT]) {
    const Grid *grid = &sand->grid;
    for (int i = 0; i < TEXTURE_COUNT; i++) activities[i] = (Activity){0};
    measure_flight(sand, key, activities);
    int band = (grid->height + MOST_ROWS - 1) / MOST_ROWS;
    for (int top = 0; top < grid->height; top += band) {
        uint64_t bits = random_at(key, (uint64_t)top);
        int y = top + (int)random_below(bits, (uint32_t)band);
        if (y >= grid->height) break;
        Columns columns;
        tileset_list(&grid->dirty, y, &columns);
        int stride = max_int((columns.count + MOST_TILES - 1) / MOST_TILES, 1);
        for (int i = (int)random_below(bits >> 32, (uint32_t)stride); i < columns.count; i += stride) {
            Sample sample = {columns.at[i], y, band * stride, random_at(bits, (uint64_t)i)};
            measure_movement(grid, sample, activities);
            measure_heat(grid, sample, activities);
        }
    }
    for (int i = 0; i < TEXTURE_COUNT; i++)
        if (activities[i].cells > 0) activities[i].pan /= activities[i].cells;
}
