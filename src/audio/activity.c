#include "audio/activity.h"

#include "sand/cells.h"

enum {
    MAX_ROWS = 96,
    MAX_TILES = 8, /* of a row */
    MAX_FLYING_CELLS = 512,
    CELL_STRIDE = 4, /* temperature and velocity are read for one cell in this many */
    PLUME_ROWS = 3,
    CRACKLES_FROM = 300 * UNITS_PER_DEGREE,
    HISSES_FROM = 90 * UNITS_PER_DEGREE
};

/* In cells a step. Liquid or air that is slower than the first makes no sound, and air hisses by its speed above the
 * second. */
static const double quietest_speed = 0.08, jet_speed = 1.5;

/* The speed that is heard in liquid that the automaton moves. Under "sand.flow" that is only the last of the levelling.
 */
static double automaton_speed(const Sand *sand) { return sand->settings.flow ? 0.3 : 1; }

/* A tile that was chosen at random. `weight` is how many tiles it stands for. */
typedef struct ChosenTile {
    int column, y;
    double weight;
    uint64_t bits;
} ChosenTile;

/* Until the sum is complete, `pan` is weighted by the cells. */
static void add(Activity *activity, const Sand *sand, int x, double cells) {
    activity->cells += cells;
    activity->pan += cells * (2 * (x + 0.5) / sand_width(sand) - 1);
}

/* Until the sum is complete, `speed` is squared and weighted by the cells. */
static void add_moving(Activity *activity, const Sand *sand, int x, double cells, double speed) {
    if (speed < quietest_speed) return;
    add(activity, sand, x, cells);
    activity->speed += cells * speed * speed;
}

static int middle_of(ChosenTile tile, uint64_t cells) {
    return tile.column * TILE + (trailing_zeros(cells) + TILE - 1 - leading_zeros(cells)) / 2;
}

static void measure_movement(const Sand *sand, ChosenTile tile, Activity *activities) {
    const uint64_t moved = sand_select(sand, tile.column, tile.y, MOVED_CELLS);
    const uint64_t powder = moved & sand_select(sand, tile.column, tile.y, POWDER_CELLS);
    if (powder) add(&activities[POURING], sand, middle_of(tile, powder), tile.weight * count_bits(powder));

    const uint64_t liquid = sand_select(sand, tile.column, tile.y, LIQUID_CELLS);
    const uint64_t with_velocity = liquid & sand_select(sand, tile.column, tile.y, MOVING_CELLS);
    const uint64_t stepped = liquid & moved & ~with_velocity;
    if (stepped)
        add_moving(&activities[FLOWING], sand, middle_of(tile, stepped), tile.weight * count_bits(stepped),
                   automaton_speed(sand));
    for (int i = (int)random_below(tile.bits, CELL_STRIDE); i < TILE; i += CELL_STRIDE) {
        const int x = tile.column * TILE + i;
        if (with_velocity & bit_of(x))
            add_moving(&activities[FLOWING], sand, x, tile.weight * CELL_STRIDE,
                       vec2_length(sand_velocity(sand, x, tile.y)));
    }
}

static void measure_heat(const Sand *sand, ChosenTile tile, Activity *activities) {
    uint64_t gas = sand_select(sand, tile.column, tile.y, GAS_CELLS);
    int first = tile.column * TILE, past = min_int(first + TILE, sand_width(sand));
    for (int x = first + (int)random_below(tile.bits, CELL_STRIDE); x < past; x += CELL_STRIDE) {
        const Cell cell = sand_cell(sand, x, tile.y);
        if (cell.temperature >= CRACKLES_FROM && data_life(cell.data))
            add(&activities[CRACKLING], sand, x, tile.weight * CELL_STRIDE);
        else if (cell.temperature >= HISSES_FROM && gas & bit_of(x))
            add(&activities[HISSING], sand, x, tile.weight * CELL_STRIDE);
    }
}

/* Whether flame or smoke is in a tile, or in those a little above and below it. */
static bool is_in_plume(const Sand *sand, ChosenTile tile) {
    for (int y = max_int(tile.y - PLUME_ROWS, 0); y <= min_int(tile.y + PLUME_ROWS, sand_height(sand) - 1); y++)
        for (uint64_t gas = sand_select(sand, tile.column, y, GAS_CELLS); gas;)
            if (data_life(sand_cell(sand, tile.column * TILE + take_bit(&gas), y).data)) return true;
    return false;
}

/* The draught of a fire is as fast as a jet, but it roars and does not hiss. */
static void measure_air(const Sand *sand, ChosenTile tile, Activity *activities) {
    const int first = tile.column * TILE, past = min_int(first + TILE, sand_width(sand));
    for (int x = first + (int)random_below(tile.bits, CELL_STRIDE); x < past; x += CELL_STRIDE) {
        const double speed = vec2_length(sand_air_velocity(sand, x, tile.y));
        add_moving(&activities[BLOWING], sand, x, tile.weight * CELL_STRIDE, speed);
        if (speed > jet_speed && !is_in_plume(sand, tile))
            add_moving(&activities[JETTING], sand, x, tile.weight * CELL_STRIDE, speed - jet_speed);
    }
}

static void measure_cells(const Sand *sand, ChosenTile tile, Activity *activities) {
    measure_movement(sand, tile, activities);
    measure_heat(sand, tile, activities);
}

typedef void MeasureTile(const Sand *sand, ChosenTile tile, Activity *activities);

/* Measures evenly spaced tiles among some of a row. `row` is all of a ChosenTile but its column. */
static void measure_row(const Sand *sand, ChosenTile row, const Columns *columns, MeasureTile *measure,
                        Activity *activities) {
    const int stride = max_int((columns->count + MAX_TILES - 1) / MAX_TILES, 1);
    for (int i = (int)random_below(row.bits >> 32, (uint32_t)stride); i < columns->count; i += stride)
        measure(sand, (ChosenTile){columns->at[i], row.y, row.weight * stride, random_at(row.bits, (uint64_t)i)},
                activities);
}

static void find_disturbed_air(const Sand *sand, int y, Columns *columns) {
    columns->count = 0;
    for (int column = 0; column < sand_columns(sand); column++)
        if (sand_air_is_disturbed(sand, column, y)) columns->at[columns->count++] = (int16_t)column;
}

/* A cell that waits, unmoving, for a place is silent. */
static void measure_flight(const Sand *sand, uint64_t key, Activity *activities) {
    const size_t stride = sand->flying.count / MAX_FLYING_CELLS + 1;
    for (size_t i = random_below(key, (uint32_t)stride); i < sand->flying.count; i += stride) {
        const FlyingCell *flying = &sand->flying.items[i];
        if (!flying->velocity[0] && !flying->velocity[1]) continue;
        const silt_family family = sand_definition(sand, flying->cell.rank)->family;
        const int x = flying_x(flying);
        const double speed = vec2_length((Vec2){flying->velocity[0], flying->velocity[1]}) / FLIGHT_UNIT;
        if (family == SILT_FAMILY_LIQUID) add_moving(&activities[FLOWING], sand, x, (double)stride, speed);
        if (flying->cell.temperature >= CRACKLES_FROM && data_life(flying->cell.data))
            add(&activities[CRACKLING], sand, x, (double)stride);
    }
}

/* Picks one row from each band of rows, and then some of the tiles in it whose cells changed or whose air moves. */
void activity_measure(const Sand *sand, uint64_t key, Activity activities[TEXTURE_COUNT]) {
    for (int i = 0; i < TEXTURE_COUNT; i++) activities[i] = (Activity){0};
    measure_flight(sand, key, activities);
    int band = (sand_height(sand) + MAX_ROWS - 1) / MAX_ROWS;
    for (int top = 0; top < sand_height(sand); top += band) {
        uint64_t bits = random_at(key, (uint64_t)top);
        int y = top + (int)random_below(bits, (uint32_t)band);
        if (y >= sand_height(sand)) break;
        const ChosenTile row = {.y = y, .weight = band, .bits = bits};
        Columns columns;
        sand_changed_columns(sand, y, &columns);
        measure_row(sand, row, &columns, measure_cells, activities);
        find_disturbed_air(sand, y, &columns);
        measure_row(sand, row, &columns, measure_air, activities);
    }
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        if (activities[i].cells == 0) continue;
        activities[i].pan /= activities[i].cells;
        activities[i].speed = sqrt(activities[i].speed / activities[i].cells);
    }
}
