/* From the solution back to the cells. As in FLIP, a cell keeps most of its own velocity, and gets the change that the
 * solve made. Beside a wall it simply takes the solution's. */
#include "sand/flow/transfer.h"
#include "sand/grid/tile_kernels.h"

/* The share of its own velocity that a cell keeps. The rest is smoothed away, which damps noise. */
static const float flip_share = 0.9F;

/* In cells a step, along either axis. */
static const float top_flow_speed = 7;

/* In each step: the share of the speed that is lost, and the share of gravity that is lost as dry friction. */
static const float drag = 0.0002F, friction = 0.001F;

/* Cells make noise as they jump from place to place, so friction alone never brings rest. Once nothing in a window is
 * fast, its drag rises to this over so many steps of the default gravity. */
static const float settling_drag = 0.03F, settling_steps = 1900;

/* The drag in a step of a liquid whose viscosity is one half. */
static const double viscous_drag = 0.035;

static float kept_share(const FlowWindow *window) {
    const float calm = (float)min_double(window->calm_steps * speed_scale(window->sand) / settling_steps, 1);
    return 1 - (drag + settling_drag * (calm * calm) * (calm * calm)) * STEPS_PER_SOLVE;
}

#define AT(array, offset) floats_load((array) + i + (offset))

static void find_changes(const FlowWindow *window) {
    const System *system = &window->system;
    const float kick = gravity_kick(window), kept = kept_share(window), lost = friction * kick;
    const float per_kick = kick > 0 ? 1 / kick : 0;
    for (int i = 0; i < system->nodes; i += INTS) {
        const Floats u = (AT(system->psi, system->stride) - AT(system->psi, 0)) * (1.0F / ELEMENT);
        const Floats v = (AT(system->psi, 0) - AT(system->psi, 1)) * (1.0F / ELEMENT);
        const Floats old_u = AT(system->down_momentum, 0) / (AT(system->down_mass, 0) * (float)ELEMENT + 1e-20F);
        const Floats old_v = AT(system->right_momentum, 0) / (AT(system->right_mass, 0) * (float)ELEMENT + 1e-20F);
        const Floats change_u = (u * kept - floats_clamp(u, lost)) - flip_share * old_u;
        const Floats change_v = (v * kept - floats_clamp(v, lost)) - flip_share * (old_v - kick);
        floats_store(system->change_u + i, change_u * (float)VELOCITY_UNIT);
        floats_store(system->change_v + i, change_v * (float)VELOCITY_UNIT);
        floats_store(system->felt_x + i, floats_clamp((old_u - u) * per_kick, 1));
        floats_store(system->felt_y + i, floats_clamp((old_v - v) * per_kick, 1));
    }
}

INLINE void store_velocities(int16_t *to, Quad velocities, unsigned cells) {
    const ShortQuad rounded = quad_round(quad_clamp(velocities, top_flow_speed * VELOCITY_UNIT));
    if (cells == 15) {
        short_quad_store(to, rounded);
        return;
    }
    const ShortQuad mask = (((ShortQuad){0} + (int16_t)cells) & (ShortQuad){1, 2, 4, 8}) != 0;
    short_quad_store(to, (rounded & mask) | (short_quad_load(to) & ~mask));
}

INLINE void scatter_regular(const FlowWindow *window, int node, ptrdiff_t at, int element,
                            const uint64_t heavy[ELEMENT]) {
    const System *system = &window->system;
    const Grid *grid = &window->sand->grid;
    const Quad across = CELL_CENTRES;
    const Quad change_u = system->change_u[node] + (system->change_u[node + 1] - system->change_u[node]) * across;
    const Quad change_v =
        system->change_v[node] + (system->change_v[node + system->stride] - system->change_v[node]) * across;
    UNROLLED for (int y = 0; y < ELEMENT; y++) {
        const unsigned cells = element_cells(heavy[y], element);
        if (!cells) continue;
        int16_t *vx = grid->vx + at + (ptrdiff_t)y * grid->stride, *vy = grid->vy + at + (ptrdiff_t)y * grid->stride;
        store_velocities(vx, quad_from_shorts(vx) * flip_share + change_u, cells);
        store_velocities(vy, quad_from_shorts(vy) * flip_share + change_v[y], cells);
    }
}

static void scatter_cut(const FlowWindow *window, const Cut *cut) {
    const Grid *grid = &window->sand->grid;
    const float kick = gravity_kick(window), kept = kept_share(window), lost = friction * kick;
    float sum_u = 0, sum_v = 0, count = 0;
    for (int y = 0; y < ELEMENT; y++) {
        const uint64_t heavy = window_classes(window, cut->x / ELEMENTS_PER_TILE, cut->y * ELEMENT + y)->heavy;
        const unsigned cells = element_cells(heavy, cut->x % ELEMENTS_PER_TILE);
        if (!cells) continue;
        Quad u, v;
        cut_velocities(window, cut, y, &u, &v);
        const ptrdiff_t at = window_grid_index(window, cut->x * ELEMENT, cut->y * ELEMENT + y);
        store_velocities(grid->vx + at, (u * kept - quad_clamp(u, lost)) * (float)VELOCITY_UNIT, cells);
        store_velocities(grid->vy + at, (v * kept - quad_clamp(v, lost)) * (float)VELOCITY_UNIT, cells);
        const IntQuad mask = (((IntQuad){0} + (int32_t)cells) & (IntQuad){1, 2, 4, 8}) != 0;
        sum_u += quad_sum(quad_select(mask, u, (Quad){0}));
        sum_v += quad_sum(quad_select(mask, v, (Quad){0}));
        count += (float)count_bits(cells);
    }
    if (count == 0 || kick == 0) return;
    const int node = cut->y * window->system.stride + cut->x;
    window->system.felt_x[node] = (float)clamp_double((cut->mean_u - sum_u / count) / kick, -1, 1);
    window->system.felt_y[node] = (float)clamp_double((cut->mean_v - sum_v / count) / kick, -1, 1);
}

static void apply_viscosity(const FlowWindow *window, int column, int y) {
    const Sand *sand = window->sand;
    const Tile *tile = grid_tile(&sand->grid, window->box.left + column, window->y0 + y);
    const ptrdiff_t at = window_grid_index(window, column * TILE, y);
    for (uint64_t cells = window_classes(window, column, y)->heavy & tile->is[FLUID] & tile->is[NEEDS_LOOKUP]; cells;) {
        DensityRank rank;
        uint64_t alike = take_rank(sand->grid.planes.rank + at, &cells, &rank);
        const double viscosity = (double)sand->materials.by_rank[rank].viscosity * 0x1p-32;
        const int kept = (int)(65536 * (1 - viscosity) / (1 - viscosity + viscous_drag * STEPS_PER_SOLVE * viscosity));
        while (viscosity > 0 && alike) {
            const ptrdiff_t index = at + take_bit(&alike);
            sand->grid.vx[index] = (int16_t)(sand->grid.vx[index] * kept / 65536);
            sand->grid.vy[index] = (int16_t)(sand->grid.vy[index] * kept / 65536);
        }
    }
}

static void scatter_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const FlowWindow *window = context;
    const System *system = &window->system;
    for (int row = (int)first; row < (int)end; row++) {
        for (int32_t i = system->first_cut[row]; i < system->first_cut[row + 1]; i++)
            if (system->cuts.items[i].is_wet) scatter_cut(window, &system->cuts.items[i]);
        for (int column = 0; column < window->columns; column++) {
            uint64_t heavy[ELEMENT], any = 0;
            for (int y = 0; y < ELEMENT; y++) {
                heavy[y] = window_classes(window, column, row * ELEMENT + y)->heavy;
                any |= heavy[y];
            }
            if (!any) continue;
            const ptrdiff_t at = window_grid_index(window, column * TILE, row * ELEMENT);
            const int start = row * system->stride + column * ELEMENTS_PER_TILE;
            for (int element = 0; element < ELEMENTS_PER_TILE; element++)
                if (element_cells(any, element) && system->regular[start + element] != 0)
                    scatter_regular(window, start + element, at + element * ELEMENT, element, heavy);
            for (int y = 0; y < ELEMENT; y++)
                if (heavy[y]) apply_viscosity(window, column, row * ELEMENT + y);
        }
    }
}

void SIMD_NAME(scatter_velocity)(FlowWindow *window) {
    find_changes(window);
    window_for_rows(window, scatter_rows);
}
