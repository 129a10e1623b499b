/* What happens at a finer scale than the solver sees. Moving whole cells along contours frays a surface, so a cell of
 * liquid changes places with a lighter one beside it when that gains it neighbours, or lets it sink. Liquid that rests
 * on something lighter drips through it, and under a ceiling it seeps sideways, which is how air gets into a closed
 * tank and out of a dead end. Fast liquid throws spray. */
#include <stdlib.h>

#include "sand/flow/transfer.h"
#include "sand/grid/tile_kernels.h"
#include "sand/random.h"

/* What a swap gains: for each neighbour (a wall counts half), for a whole cell's fall under full gravity, and for not
 * being diagonal. */
enum { GAIN_PER_NEIGHBOUR = 16, GAIN_PER_FALL = 24, DIAGONAL_COST = 4 };

/* The share of gravity that a cell must feel in order to drip. In a free fall it feels none. */
static const float dripping_gravity = 0.6F;

/* Cells a step, under the default gravity. No bubble makes way against a faster current. */
static const double bubble_speed = 0.4;

/* Cells a step, under the default gravity, above which an exposed cell can fly off. */
static const double spraying_speed = 1.2;

/* How far along its row slow liquid notices a dip. */
enum { LOOKAHEAD = 12 };

/* The 5 x 5 cells round one, as bits from the top left. */
enum { SIDE = 5, MIDDLE = 12, RING = 0x729C0 };

typedef struct Neighbourhood {
    uint32_t pinned;
    uint32_t firm; /* pinned, or at least as dense as the middle cell, which is left out */
} Neighbourhood;

INLINE uint32_t five_bits(uint64_t before, uint64_t own, uint64_t after, int x) {
    const int first = x % TILE - SIDE / 2;
    if (first < 0) return (uint32_t)(before >> (TILE + first) | own << -first) & 31;
    return (uint32_t)(own >> first | after << 1 << (TILE - 1 - first)) & 31;
}

INLINE Neighbourhood neighbourhood_of(const FlowWindow *window, int x, int y, DensityRank density_class) {
    const Grid *grid = &window->sand->grid;
    Neighbourhood around = {0};
    UNROLLED for (int row = 0; row < SIDE; row++) {
        const int other_y = y + row - SIDE / 2;
        if (!grid_contains(grid, 0, window->y0 + other_y)) {
            around.pinned |= 31U << row * SIDE;
            continue;
        }
        const TileClasses *classes = window_classes(window, column_of(x), other_y);
        around.pinned |= five_bits(classes[-1].pinned, classes->pinned, classes[1].pinned, x) << row * SIDE;
        const DensityRank *ranks = grid->planes.rank + window_grid_index(window, x - SIDE / 2, other_y);
        UNROLLED for (int i = 0; i < SIDE; i++) around.firm |= (uint32_t)(ranks[i] >= density_class)
                                                               << (row * SIDE + i);
    }
    around.firm = (around.firm | around.pinned) & ~(1U << MIDDLE);
    return around;
}

/* Twice the firm cells round a position, less those that are pinned. */
INLINE int company_at(Neighbourhood around, int offset) {
    const uint32_t ring = offset < 0 ? (uint32_t)RING >> -offset : (uint32_t)RING << offset;
    return 2 * count_bits(around.firm & ring) - count_bits(around.pinned & ring);
}

INLINE bool has(uint32_t cells, int dx, int dy) { return cells >> (MIDDLE + dy * SIDE + dx) & 1; }

static void swap_with(const FlowWindow *window, int x, int y, int dx, int dy) {
    Sand *sand = window->sand;
    x += window->x0;
    y += window->y0;
    if (grid_contains(&sand->grid, x + dx, y + dy)) grid_exchange(&sand->grid, &sand->materials, x, y, x + dx, y + dy);
}

/* Returns whether the cell has become a drop of spray. */
static bool throw_spray(const FlowWindow *window, int x, int y, Neighbourhood around, uint64_t bits) {
    Sand *sand = window->sand;
    Grid *grid = &sand->grid;
    if (!sand->settings.jets || count_bits(around.firm & RING) > 5 || has(around.firm, 0, -1)) return false;
    const ptrdiff_t at = window_grid_index(window, x, y);
    const Vec2 velocity = {(double)grid->vx[at] / VELOCITY_UNIT, (double)grid->vy[at] / VELOCITY_UNIT};
    const double speed = vec2_length(velocity), excess = speed - spraying_speed * speed_scale(sand);
    if (random_unit(bits) >= sand->settings.spray * excess / 2 ||
        !grid_is_clear(grid, window->x0 + x, window->y0 + y - 1))
        return false;
    const Vec2 thrown = vec2_add_scaled(velocity, vec2_add(random_direction(bits), (Vec2){0, -1}), 0.2 * speed);
    grid->vx[at] = velocity_from(thrown.x);
    grid->vy[at] = velocity_from(thrown.y);
    grid_make_airborne(grid, window->box.left + column_of(x), window->y0 + y, bit_of(x));
    window_classes(window, column_of(x), y)->pinned |= bit_of(x);
    return true;
}

INLINE bool is_slow(const FlowWindow *window, int x, int y) {
    const Grid *grid = &window->sand->grid;
    const ptrdiff_t at = window_grid_index(window, x, y);
    return abs(grid->vx[at]) + abs(grid->vy[at]) < bubble_speed * speed_scale(window->sand) * VELOCITY_UNIT;
}

/* Whether a cell is free for liquid of this density to move into. */
INLINE bool gives_way(const FlowWindow *window, int x, int y, DensityRank density_class) {
    return !(window_classes(window, column_of(x), y)->pinned & bit_of(x)) &&
           window->sand->grid.planes.rank[window_grid_index(window, x, y)] < density_class;
}

/* Moves a cell along its row, toward `side`, and down into the first dip, as the automaton does. Otherwise returns
 * false, with the number of free cells that it passed. */
static bool run_into_dip(const FlowWindow *window, int x, int y, int side, DensityRank density_class, int *gap) {
    for (*gap = 0; *gap < LOOKAHEAD && gives_way(window, x + (*gap + 1) * side, y, density_class);) {
        ++*gap;
        if (!gives_way(window, x + *gap * side, y + 1, density_class)) continue;
        swap_with(window, x, y, *gap * side, 1);
        return true;
    }
    return false;
}

/* A surface that rises or sinks is left with teeth a cell high, which no single swap mends. So the cell at the end of a
 * tooth slips along its row, into a dip or to a longer tooth. Returns whether it did. */
static bool smooth_tooth(const FlowWindow *window, int x, int y, int side, DensityRank density_class) {
    int length = 1, gap = 0;
    while (length <= LOOKAHEAD && !gives_way(window, x - length * side, y, density_class)) length++;
    if (length > LOOKAHEAD) return false;
    if (run_into_dip(window, x, y, side, density_class, &gap)) return true;
    for (int i = 1; i <= length; i++)
        if (gives_way(window, x + (gap + i) * side, y, density_class)) return false;
    swap_with(window, x, y, gap * side, 0);
    return true;
}

/* What slow liquid does under its own weight. Returns whether the cell has moved. */
static bool trickle(const FlowWindow *window, int x, int y, Neighbourhood around, DensityRank density_class,
                    uint64_t bits) {
    if (!has(around.firm, 0, 1) && bits & 8) {
        swap_with(window, x, y, 0, 1);
        return true;
    }
    const int side = bits & 16 ? 1 : -1;
    if (has(around.firm, side, 0)) return false;
    const bool is_under_ceiling = has(around.pinned, side, -1) || has(around.pinned, 0, -1);
    if (!is_under_ceiling && !has(around.pinned, 0, 1) && !has(around.pinned, 0, 2))
        return !has(around.firm, 0, -1) && has(around.firm, 0, 1) && smooth_tooth(window, x, y, side, density_class);
    int gap = 0;
    if (run_into_dip(window, x, y, side, density_class, &gap)) return true;
    if (is_under_ceiling) swap_with(window, x, y, gap * side, 0);
    return is_under_ceiling;
}

static void cohere(const FlowWindow *window, int x, int y) {
    static const int dxs[] = {-1, 0, 1, -1, 1, -1, 0, 1}, dys[] = {-1, -1, -1, 0, 0, 1, 1, 1};
    const Sand *sand = window->sand;
    const MaterialInfo *info = &sand->materials.by_rank[sand->grid.planes.rank[window_grid_index(window, x, y)]];
    if (info->family != SILT_FAMILY_LIQUID || window_classes(window, column_of(x), y)->pinned & bit_of(x)) return;
    const uint64_t bits =
        random_at(sand_row_key(sand->key, RANDOM_SURFACE, window->y0 + y), (uint32_t)(window->x0 + x));
    const Neighbourhood around = neighbourhood_of(window, x, y, info->density_class);
    if (count_bits(around.firm & RING) > 2 && random_hits(bits, info->viscosity))
        return; /* a mere drop clings to nothing */
    const int node = y / ELEMENT * window->system.stride + x / ELEMENT;
    const float felt_x = window->system.felt_x[node], felt_y = window->system.felt_y[node];
    if (felt_y > dripping_gravity && is_slow(window, x, y) && trickle(window, x, y, around, info->density_class, bits))
        return;
    if (throw_spray(window, x, y, around, random_at(bits, 0))) return;

    const int own_company = company_at(around, 0);
    const int gain_x = (int)(felt_x * GAIN_PER_FALL), gain_y = (int)(felt_y * GAIN_PER_FALL);
    int best = 0; /* the gain, and in the low bits a lot that breaks ties and names the way */
    UNROLLED for (int way = 0; way < 8; way++) {
        const int dx = dxs[way], dy = dys[way];
        if (has(around.firm, dx, dy) || (has(around.pinned, dx, 0) && has(around.pinned, 0, dy))) continue;
        const int gain = (company_at(around, dy * SIDE + dx) - own_company) * (GAIN_PER_NEIGHBOUR / 2) + dx * gain_x +
                         dy * gain_y - (dx && dy) * DIAGONAL_COST;
        best = max_int(best, gain * 8 + (way ^ (int)(bits & 7)));
    }
    const int way = (best ^ (int)(bits & 7)) & 7;
    if (best >= 8) swap_with(window, x, y, dxs[way], dys[way]);
}

/* The liquid of a tile that has something lighter beside it or below it. A level top has nothing to gain. */
INLINE uint64_t exposed_cells(const FlowWindow *window, int column, int y) {
    const Grid *grid = &window->sand->grid;
    const TileClasses *classes = window_classes(window, column, y);
    const uint64_t liquid = tile_liquid(grid_tile(grid, window->box.left + column, window->y0 + y)) & ~classes->pinned;
    if (!liquid) return 0;
    const DensityRank *ranks = grid->planes.rank + window_grid_index(window, column * TILE, y);
    const uint64_t left = shorts_greater(ranks, ranks - 1) & ~mask_beside(classes[-1].pinned, classes->pinned, 0, -1);
    const uint64_t right = shorts_greater(ranks, ranks + 1) & ~mask_beside(0, classes->pinned, classes[1].pinned, 1);
    const uint64_t below = shorts_greater(ranks, ranks + grid->stride) & ~window_classes(window, column, y + 1)->pinned;
    return liquid & (left | right | below);
}

/* Cells of one colour are four apart, so none sees what another does, and the order of the scan favours no side. */
bool SIMD_NAME(sharpen_surface)(FlowWindow *window, silt_error *error) {
    enum { COLOURS = 16 };
    const Sand *sand = window->sand;
    for (int i = 0; i < COLOURS; i++) window->surface[i].count = 0;
    for (int y = 0; y < window->height; y++)
        for (int column = 0; column < window->columns; column++)
            for (uint64_t cells = window_tile_in_grid(window, column, y) ? exposed_cells(window, column, y) : 0;
                 cells;) {
                const int x = column * TILE + take_bit(&cells);
                if (!list_push(&sand->runtime.allocator, &window->surface[y % 4 * 4 + x % 4], y << 16 | x, error))
                    return false;
            }
    const int shuffle = (int)(sand_row_key(sand->key, RANDOM_SURFACE, -1) % COLOURS);
    for (int turn = 0; turn < COLOURS; turn++) {
        const int colour = turn * 7 % COLOURS ^ shuffle;
        for (size_t i = 0; i < window->surface[colour].count; i++)
            cohere(window, window->surface[colour].items[i] & UINT16_MAX, window->surface[colour].items[i] >> 16);
    }
    return true;
}
