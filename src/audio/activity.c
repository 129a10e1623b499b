#include "audio/activity.h"

enum {
    MOST_ROWS = 96,
    MOST_TILES = 8,  /* of a row */
    CELL_STRIDE = 4, /* one cell in so many is felt for heat */
    CRACKLES_FROM = 300 * HEAT_STEPS,
    HISSES_FROM = 90 * HEAT_STEPS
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
    int middle = (low_zeros(cells) + TILE - 1 - high_zeros(cells)) / 2;
    add(activity, grid, sample.column * TILE + middle, sample.weight * count_bits(cells));
}

static void measure_movement(const Grid *grid, Sample sample, Activity *activities) {
    const Tile *tile = grid_tile(grid, sample.column, sample.y);
    uint64_t moved = tile->spent & tile->is[FALLS];
    add_cells(&activities[POURING], grid, sample, moved & ~tile->is[FLUID]);
    add_cells(&activities[FLOWING], grid, sample, moved & tile->is[FLUID]);
}

static void measure_heat(const Grid *grid, Sample sample, Activity *activities) {
    uint64_t gas = tile_gas(grid_tile(grid, sample.column, sample.y));
    int first = sample.column * TILE, past = min_int(first + TILE, grid->width);
    for (int x = first + (int)random_below(sample.bits, CELL_STRIDE); x < past; x += CELL_STRIDE) {
        ptrdiff_t at = grid_index(grid, x, sample.y);
        if (grid->heat[at] >= CRACKLES_FROM && grid->grain[at].life)
            add(&activities[CRACKLING], grid, x, sample.weight * CELL_STRIDE);
        else if (grid->heat[at] >= HISSES_FROM && gas & bit_of(x))
            add(&activities[HISSING], grid, x, sample.weight * CELL_STRIDE);
    }
}

/* Draws one row from each band of rows, and evenly spaced tiles from those of that row in which something changed. */
void activity_measure(const Grid *grid, uint64_t key, Activity activities[TEXTURE_COUNT]) {
    for (int i = 0; i < TEXTURE_COUNT; i++) activities[i] = (Activity){0};
    int band = (grid->height + MOST_ROWS - 1) / MOST_ROWS;
    for (int top = 0; top < grid->height; top += band) {
        uint64_t bits = random_at(key, (uint64_t)top);
        int y = top + (int)random_below(bits, (uint32_t)band);
        if (y >= grid->height) break;
        Columns columns;
        tileset_list(&grid->stirred, y, &columns);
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
