#include "audio/activity.h"

#include "sand/cells.h"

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
static void add(Activity *activity, const Sand *sand, int x, double cells) {
    activity->cells += cells;
    activity->pan += cells * (2 * (x + 0.5) / sand_width(sand) - 1);
}

static void add_cells(Activity *activity, const Sand *sand, Sample sample, uint64_t cells) {
    if (!cells) return;
    int middle = (trailing_zeros(cells) + TILE - 1 - leading_zeros(cells)) / 2;
    add(activity, sand, sample.column * TILE + middle, sample.weight * count_bits(cells));
}

static void measure_movement(const Sand *sand, Sample sample, Activity *activities) {
    const uint64_t moved = sand_select(sand, sample.column, sample.y, MOVED_CELLS);
    add_cells(&activities[POURING], sand, sample, moved & sand_select(sand, sample.column, sample.y, POWDER_CELLS));
    add_cells(&activities[FLOWING], sand, sample, moved & sand_select(sand, sample.column, sample.y, LIQUID_CELLS));
}

static void measure_heat(const Sand *sand, Sample sample, Activity *activities) {
    uint64_t gas = sand_select(sand, sample.column, sample.y, GAS_CELLS);
    int first = sample.column * TILE, past = min_int(first + TILE, sand_width(sand));
    for (int x = first + (int)random_below(sample.bits, CELL_STRIDE); x < past; x += CELL_STRIDE) {
        const Cell cell = sand_cell(sand, x, sample.y);
        if (cell.temperature >= CRACKLES_FROM && cell.data.life)
            add(&activities[CRACKLING], sand, x, sample.weight * CELL_STRIDE);
        else if (cell.temperature >= HISSES_FROM && gas & bit_of(x))
            add(&activities[HISSING], sand, x, sample.weight * CELL_STRIDE);
    }
}

/* A cell that waits, unmoving, for a place is silent. */
static void measure_flight(const Sand *sand, uint64_t key, Activity *activities) {
    const size_t stride = sand->flying.count / MOST_FLYERS + 1;
    for (size_t i = random_below(key, (uint32_t)stride); i < sand->flying.count; i += stride) {
        const FlyingCell *flying = &sand->flying.items[i];
        if (!flying->velocity[0] && !flying->velocity[1]) continue;
        const silt_family family = sand_definition(sand, flying->cell.rank)->family;
        const int x = flying_x(flying);
        if (family == SILT_FAMILY_LIQUID) add(&activities[FLOWING], sand, x, (double)stride);
        if (flying->cell.temperature >= CRACKLES_FROM && flying->cell.data.life)
            add(&activities[CRACKLING], sand, x, (double)stride);
    }
}

/* Draws one row from each band of rows, and evenly spaced tiles from those of that row in which something changed. */
void activity_measure(const Sand *sand, uint64_t key, Activity activities[TEXTURE_COUNT]) {
    for (int i = 0; i < TEXTURE_COUNT; i++) activities[i] = (Activity){0};
    measure_flight(sand, key, activities);
    int band = (sand_height(sand) + MOST_ROWS - 1) / MOST_ROWS;
    for (int top = 0; top < sand_height(sand); top += band) {
        uint64_t bits = random_at(key, (uint64_t)top);
        int y = top + (int)random_below(bits, (uint32_t)band);
        if (y >= sand_height(sand)) break;
        Columns columns;
        sand_changed_columns(sand, y, &columns);
        int stride = max_int((columns.count + MOST_TILES - 1) / MOST_TILES, 1);
        for (int i = (int)random_below(bits >> 32, (uint32_t)stride); i < columns.count; i += stride) {
            Sample sample = {columns.at[i], y, band * stride, random_at(bits, (uint64_t)i)};
            measure_movement(sand, sample, activities);
            measure_heat(sand, sample, activities);
        }
    }
    for (int i = 0; i < TEXTURE_COUNT; i++)
        if (activities[i].cells > 0) activities[i].pan /= activities[i].cells;
}
