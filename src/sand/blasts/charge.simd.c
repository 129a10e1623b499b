/* Finding a charge: all the explosive that joins a primed cell, as far as a detonation runs in one step. */
#include "sand/blasts/blast.h"
#include "sand/grid/tile_kernels.h"

/* In cells a step, for each unit of `explosive`. What lies further off is set off by the wave, for the next step. */
static const double detonation_speed = 12;

/* The strengths of cells add as squares, up to this strength. Beyond it the reach goes with the cube root of the
 * energy, as that of a real blast does (Hopkinson's law). */
static const double greatest_square_sum = 32;

/* A thin trail is no stronger for being long: this many times its cells' own strength, for each cell of its area over
 * its perimeter. It does not hold a compact charge back. */
static const double strength_per_thickness = 6;

typedef struct Search {
    Sand *sand;
    silt_error *error;
    int left, top, right, bottom; /* as far as the detonation runs */
} Search;

/* By Newton's method, because the C library's cube root differs from one machine to the next. `value` is at least 1. */
static double cube_root(double value) {
    double root = sqrt(value);
    for (int i = 0; i < 32; i++) root = (2 * root + value / (root * root)) / 3;
    return root;
}

/* The cells of a tile that can join the charge. */
static uint64_t joinable(const Search *search, int column, int y) {
    const Sand *sand = search->sand;
    const Tile *tile = grid_tile(&sand->grid, column, y);
    uint64_t cells = *primed_cells(sand, column, y), sensitive = 0;
    if (y >= search->top && y <= search->bottom && column >= column_of(search->left) &&
        column <= column_of(search->right))
        cells |= cells_between(column, search->left, search->right);
    for (cells &= tile->is[FILLED] & ~tile->taken; cells;) {
        DensityRank rank;
        const uint64_t alike = take_rank(grid_ranks(&sand->grid, column, y), &cells, &rank);
        if (is_shock_sensitive(sand_material(sand, rank))) sensitive |= alike;
    }
    return sensitive;
}

static bool reach(const Search *search, int column, int y, uint64_t cells) {
    Sand *sand = search->sand;
    if (!cells || !sand_contains(sand, column * TILE, y)) return true;
    const Tile *tile = grid_tile(&sand->grid, column, y);
    return spans_add(sand, &sand->blasts->fronts, column, y, cells & tile->is[FILLED] & ~tile->taken, search->error);
}

/* Takes cells into the charge. It goes on by their sides, and by their corners where no wall is in the way. */
static bool join(const Search *search, int column, int y, uint64_t cells) {
    Sand *sand = search->sand;
    Tile *tile = grid_tile(&sand->grid, column, y);
    if (!spans_add(sand, &sand->blasts->charge, column, y, cells, search->error)) return false;
    tile->taken |= cells;
    *primed_cells(sand, column, y) &= ~cells;
    bool done = true;
    for (int dy = -1; dy <= 1 && done; dy++) {
        const uint64_t walled = dy ? tile_wall(grid_tile(&sand->grid, column, y + dy)) : 0;
        const uint64_t left = cells & ~(walled & tile_wall_beside(tile, -1));
        const uint64_t right = cells & ~(walled & tile_wall_beside(tile, 1));
        done = reach(search, column, y + dy, cells | left >> 1 | right << 1) &&
               reach(search, column - 1, y + dy, left << 63) && reach(search, column + 1, y + dy, right >> 63);
    }
    return done;
}

static bool flood(Sand *sand, int x, int y, silt_error *error) {
    const int range = (int)(detonation_speed * sand_material(sand, sand_rank(sand, x, y))->explosive) + 1;
    const Search search = {sand, error, max_int(x - range, 0), y - range, x + range, y + range};
    Spans *fronts = &sand->blasts->fronts;
    fronts->count = 0;
    bool done = join(&search, column_of(x), y, bit_of(x));
    while (done && fronts->count) {
        const Span front = fronts->items[--fronts->count];
        if (!(front.cells & ~grid_tile(&sand->grid, front.column, front.y)->taken)) continue;
        const uint64_t within = joinable(&search, front.column, front.y);
        if (front.cells & within) done = join(&search, front.column, front.y, whole_runs(front.cells & within, within));
    }
    return done;
}

/* Returns the cells of a span that are on the outside of the charge. */
static uint64_t measure_edge(const Grid *grid, Span span, Charge *charge) {
    const Tile *tile = grid_tile(grid, span.column, span.y);
    const uint64_t beside[SIDES] = {grid_tile(grid, span.column, span.y - 1)->taken,
                                    grid_tile(grid, span.column, span.y + 1)->taken,
                                    mask_beside(tile[-1].taken, tile->taken, tile[1].taken, -1),
                                    mask_beside(tile[-1].taken, tile->taken, tile[1].taken, 1)};
    for (int side = 0; side < SIDES; side++) charge->perimeter += count_bits(span.cells & ~beside[side]);
    return span.cells & ~(beside[0] & beside[1] & beside[2] & beside[3]);
}

/* Returns the sum of the squares of the cells' strengths. */
static double measure_span(const Sand *sand, Span span, Charge *charge) {
    double energy = 0;
    charge->cells += count_bits(span.cells);
    charge->left = min_int(charge->left, span.column * TILE + trailing_zeros(span.cells));
    charge->right = max_int(charge->right, span.column * TILE + 63 - leading_zeros(span.cells));
    charge->top = min_int(charge->top, span.y);
    charge->bottom = max_int(charge->bottom, span.y);
    while (span.cells) {
        DensityRank rank;
        const int count = count_bits(take_rank(grid_ranks(&sand->grid, span.column, span.y), &span.cells, &rank));
        const MaterialInfo *info = sand_material(sand, rank);
        energy += count * info->explosive * info->explosive;
        charge->shrapnel += (size_t)count * (size_t)info->shrapnel;
    }
    return energy;
}

static double strength_of(const Charge *charge, double energy) {
    const double knee = greatest_square_sum * greatest_square_sum, of_a_cell = sqrt(energy / charge->cells);
    const double whole = energy <= knee ? sqrt(energy) : greatest_square_sum * cube_root(energy / knee);
    const double by_thickness = strength_per_thickness * of_a_cell * charge->cells / charge->perimeter;
    return min_double(max_double(min_double(whole, by_thickness), of_a_cell), STRONGEST_CHARGE);
}

bool SIMD_NAME(find_charge)(Sand *sand, int x, int y, Charge *charge, silt_error *error) {
    Blasts *blasts = sand->blasts;
    blasts->charge.count = 0;
    blasts->edge.count = 0;
    bool done = flood(sand, x, y, error);
    const Span *first = blasts->charge.items, *end = list_end(&blasts->charge);
    double energy = 0;
    *charge = (Charge){.left = x, .top = y, .right = x, .bottom = y};
    for (const Span *span = first; span < end && done; span++) {
        energy += measure_span(sand, *span, charge);
        done = spans_add(sand, &blasts->edge, span->column, span->y, measure_edge(&sand->grid, *span, charge), error);
    }
    for (const Span *span = first; span < end; span++) grid_tile(&sand->grid, span->column, span->y)->taken = 0;
    if (!done) return false;
    charge->blast = (silt_blast){(charge->left + charge->right) / 2, (charge->top + charge->bottom) / 2,
                                 strength_of(charge, energy)};
    return true;
}
