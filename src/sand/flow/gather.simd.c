/* From the cells to the linear system: their masses, and their momentum with gravity's added. Air carries no velocity
 * of its own, and keeps that of the last solution. */
#include "sand/flow/transfer.h"
#include "sand/grid/tile_kernels.h"

/* Densities are fixed point here. They are held within a range in which the solver converges. */
enum { DENSITY_UNIT = 1024 };
static const double lightest = 0.05, heaviest = 30;

/* The share of its motion that air keeps from one solve to the next. */
static const float air_keeps = 0.98F;

/* The share of the current that a speck or an obstacle lets by, in 256ths. */
enum { POROUS_KEEPS = 240 };

/* The cells of one tile's elements. */
typedef struct TileStrip {
    int16_t densities[ELEMENT][TILE];
    uint64_t weighty; /* the columns in which any is not 0 */
    const int16_t *vx[ELEMENT], *vy[ELEMENT];
} TileStrip;

INLINE int16_t density_of(const Sand *sand, DensityRank rank) {
    return (int16_t)(clamp_double(sand->materials.by_rank[rank].density, lightest, heaviest) * DENSITY_UNIT);
}

INLINE uint64_t porous_cells(const FlowWindow *window, int column, int y) {
    if (column < 0 || column >= window->columns) return 0;
    return window_classes(window, column, y)->porous | window->specks[y * window->columns + column];
}

INLINE bool is_heavy(const FlowWindow *window, int x, int y) {
    return window_classes(window, column_of(x), y)->heavy & bit_of(x);
}

/* To the solver, a porous run of cells is the liquid at its ends. Otherwise it would rise as a bubble does. */
static void fill_porous(const FlowWindow *window, int column, int y, TileStrip *strip) {
    const Grid *grid = &window->sand->grid;
    for (uint64_t cells = porous_cells(window, column, y); cells;) {
        int ends[2] = {column * TILE + trailing_zeros(cells), column * TILE + trailing_zeros(cells)};
        while (porous_cells(window, column_of(ends[0]), y) & bit_of(ends[0])) ends[0]--;
        while (porous_cells(window, column_of(ends[1]), y) & bit_of(ends[1])) ends[1]++;
        uint64_t run = cells_between(column, ends[0] + 1, ends[1] - 1);
        cells &= ~run;
        int wet_ends = 0, density = 0, vx = 0, vy = 0;
        for (int i = 0; i < 2; i++) {
            if (!is_heavy(window, ends[i], y)) continue;
            const ptrdiff_t at = window_grid_index(window, ends[i], y);
            wet_ends++;
            density += density_of(window->sand, grid->planes.rank[at]);
            vx += grid->vx[at] * POROUS_KEEPS / 256;
            vy += grid->vy[at] * POROUS_KEEPS / 256;
        }
        if (wet_ends) strip->weighty |= run;
        wet_ends = max_int(wet_ends, 1);
        while (run) {
            const int i = take_bit(&run);
            const ptrdiff_t at = window_grid_index(window, column * TILE + i, y);
            strip->densities[y % ELEMENT][i] = (int16_t)(density / wet_ends);
            grid->vx[at] = (int16_t)(vx / wet_ends);
            grid->vy[at] = (int16_t)(vy / wet_ends);
        }
    }
}

static void read_row(const FlowWindow *window, int column, int y, TileStrip *strip) {
    static const int16_t at_rest[TILE] = {0};
    int16_t *densities = strip->densities[y % ELEMENT];
    memset(densities, 0, sizeof strip->densities[0]);
    strip->vx[y % ELEMENT] = at_rest;
    strip->vy[y % ELEMENT] = at_rest;
    if (!window_tile_in_grid(window, column, y)) return;
    const Grid *grid = &window->sand->grid;
    const ptrdiff_t at = window_grid_index(window, column * TILE, y);
    strip->vx[y % ELEMENT] = grid->vx + at;
    strip->vy[y % ELEMENT] = grid->vy + at;
    uint64_t cells = window_classes(window, column, y)->heavy;
    strip->weighty |= cells;
    while (cells) {
        DensityRank rank;
        const uint64_t alike = take_rank(grid->planes.rank + at, &cells, &rank);
        const int16_t density = density_of(window->sand, rank);
        UNROLLED for (int i = 0; i < TILE; i += SHORTS)
            shorts_store(densities + i, shorts_load(densities + i) | (shorts_from_bits(alike, i) & density));
    }
    fill_porous(window, column, y, strip);
}

static void read_strip(const FlowWindow *window, int column, int row, TileStrip *strip) {
    uint64_t any = 0;
    for (int y = row * ELEMENT; y < (row + 1) * ELEMENT; y++)
        any |= window_classes(window, column, y)->heavy | porous_cells(window, column, y);
    strip->weighty = 0;
    for (int y = row * ELEMENT; any && y < (row + 1) * ELEMENT; y++) read_row(window, column, y, strip);
}

/* Each cell gives to the two edges that its velocity crosses, in proportion to its nearness. */
INLINE void gather_regular(const FlowWindow *window, const TileStrip *strip, int element, int node) {
    const Quad across = CELL_CENTRES;
    Quad mass = {0}, low_mass = {0}, u = {0}, v = {0}, low_v = {0};
    UNROLLED for (int y = 0; y < ELEMENT; y++) {
        const Quad density = quad_from_shorts(strip->densities[y] + element * ELEMENT);
        const Quad downward = density * quad_from_shorts(strip->vy[y] + element * ELEMENT);
        mass += density;
        low_mass += density * across[y];
        u += density * quad_from_shorts(strip->vx[y] + element * ELEMENT);
        v += downward;
        low_v += downward * across[y];
    }
    const Quad masses = quad_sums(mass * (1 - across), mass * across, mass - low_mass, low_mass) *
                        (1.0F / (DENSITY_UNIT * ELEMENT * ELEMENT));
    const Quad momenta =
        quad_sums(u * (1 - across), u * across, v - low_v, low_v) * (1.0F / (DENSITY_UNIT * VELOCITY_UNIT * ELEMENT));
    const float kick = gravity_kick(window) * ELEMENT;
    window->system.element_mass[node] = masses;
    window->system.element_momentum[node] = momenta + masses * (Quad){0, 0, kick, kick};
}

static void gather_air(const FlowWindow *window, Cut *cut) {
    const Basis *bases = bases_of(window, cut);
    const float *psi = window->system.psi;
    cut->is_wet = false;
    for (int a = 0; a < cut->count; a++) {
        for (int b = 0; b < MAX_UNKNOWNS; b++) cut->matrix[a][b] = bases[a].unit_mass[b] * AIR_DENSITY;
        float momentum = 0;
        for (int b = 1; b < cut->count; b++)
            momentum += cut->matrix[a][b] * (psi[cut->unknowns[b]] - psi[cut->unknowns[0]]);
        cut->momentum[a] = momentum * air_keeps;
    }
}

static void gather_cut(const FlowWindow *window, const TileStrip *strip, int element, Cut *cut) {
    const Basis *bases = bases_of(window, cut);
    Quad densities[ELEMENT], u[ELEMENT], v[ELEMENT];
    for (int y = 0; y < ELEMENT; y++) {
        densities[y] = quad_from_shorts(strip->densities[y] + element * ELEMENT) * (1.0F / DENSITY_UNIT);
        u[y] = densities[y] * quad_from_shorts(strip->vx[y] + element * ELEMENT) * (1.0F / VELOCITY_UNIT);
        v[y] = densities[y] *
               (quad_from_shorts(strip->vy[y] + element * ELEMENT) * (1.0F / VELOCITY_UNIT) + gravity_kick(window));
    }
    shape_weigh(bases, cut->count, densities, cut->matrix);
    for (int a = 0; a < cut->count; a++) {
        Quad sum = {0};
        for (int y = 0; y < ELEMENT; y++) sum += bases[a].u[y] * u[y] + bases[a].v[y] * v[y];
        cut->momentum[a] += quad_sum(sum);
    }
    const float mass = quad_sum((densities[0] + densities[1]) + (densities[2] + densities[3]));
    cut->is_wet = true;
    cut->mean_u = quad_sum((u[0] + u[1]) + (u[2] + u[3])) / mass;
    cut->mean_v = quad_sum((v[0] + v[1]) + (v[2] + v[3])) / mass;
}

static void gather_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const FlowWindow *window = context;
    const System *system = &window->system;
    for (int row = (int)first; row < (int)end; row++) {
        int32_t next_cut = system->first_cut[row];
        for (int column = 0; column < window->columns; column++) {
            TileStrip strip;
            read_strip(window, column, row, &strip);
            const int start = row * system->stride + column * ELEMENTS_PER_TILE;
            memset(system->element_mass + start, 0, ELEMENTS_PER_TILE * sizeof(Quad));
            memset(system->element_momentum + start, 0, ELEMENTS_PER_TILE * sizeof(Quad));
            for (int element = 0; strip.weighty && element < ELEMENTS_PER_TILE; element++)
                if (element_cells(strip.weighty, element) && system->regular[start + element] != 0)
                    gather_regular(window, &strip, element, start + element);
            for (; next_cut < system->first_cut[row + 1]; next_cut++) {
                Cut *cut = &system->cuts.items[next_cut];
                const int element = cut->x - column * ELEMENTS_PER_TILE;
                if (element >= ELEMENTS_PER_TILE) break;
                gather_air(window, cut);
                if (element_cells(strip.weighty, element)) gather_cut(window, &strip, element, cut);
            }
        }
    }
}

#define AT(array, offset) floats_load((array) + i + (offset))

static void sum_edges(const System *system) {
    enum { LEFT, RIGHT, TOP, BOTTOM };
    const int stride = system->stride;
    const Quad *mass = system->element_mass, *momentum = system->element_momentum;
    for (int i = 0; i < system->nodes; i++) {
        system->down_mass[i] = mass[i][LEFT] + mass[i - 1][RIGHT];
        system->right_mass[i] = mass[i][TOP] + mass[i - stride][BOTTOM];
        system->down_momentum[i] = momentum[i][LEFT] + momentum[i - 1][RIGHT];
        system->right_momentum[i] = momentum[i][TOP] + momentum[i - stride][BOTTOM];
    }
    const float *regular = system->regular, *psi = system->psi;
    for (int i = 0; i < system->nodes; i += INTS) {
        const Floats down_air = (AT(regular, 0) + AT(regular, -1)) * (AIR_DENSITY / 2);
        const Floats right_air = (AT(regular, 0) + AT(regular, -stride)) * (AIR_DENSITY / 2);
        floats_store(system->down_mass + i, AT(system->down_mass, 0) + down_air);
        floats_store(system->right_mass + i, AT(system->right_mass, 0) + right_air);
        floats_store(system->down_momentum + i,
                     AT(system->down_momentum, 0) + down_air * air_keeps * (AT(psi, stride) - AT(psi, 0)));
        floats_store(system->right_momentum + i,
                     AT(system->right_momentum, 0) + right_air * air_keeps * (AT(psi, 0) - AT(psi, 1)));
    }
}

/* The right-hand side is the curl of the momentum. */
static void sum_target(const System *system) {
    const float *down = system->down_momentum, *right = system->right_momentum;
    for (int i = 0; i < system->nodes; i += INTS)
        floats_store(system->target + i, AT(system->is_free, 0) * ((AT(down, -system->stride) - AT(down, 0)) +
                                                                   (AT(right, 0) - AT(right, -1))));
    memset(system->target + system->nodes, 0, (size_t)(system->length - system->nodes) * sizeof(float));
    for (size_t i = 0; i < system->cuts.count; i++) {
        const Cut *cut = &system->cuts.items[i];
        for (int a = 0; a < cut->count; a++)
            system->target[cut->unknowns[a]] += cut->momentum[a] * system->is_free[cut->unknowns[a]];
    }
}

void SIMD_NAME(gather_momentum)(FlowWindow *window) {
    window_for_rows(window, gather_rows);
    sum_edges(&window->system);
    sum_target(&window->system);
}
