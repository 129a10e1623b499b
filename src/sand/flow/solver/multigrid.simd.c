/* The preconditioner: one V-cycle of geometric multigrid, with damped Jacobi smoothing. A lane is one node. */
#include <stdlib.h>

#include "core/vector.h"
#include "sand/flow/solver/system.h"

static const float jacobi_damping = 0.8F;

/* How stiff the fluid is that stands in for an island with no mode, as a share of the island's own weight. */
static const float island_stiffness = 0.25F;

#define AT(array, offset) floats_load((array) + i + (offset))

INLINE int node_count(const MultigridLevel *level) { return level->stride * level->height; }

/* An edge to a node that is held still ties the other end to the ground. */
static void add_edge(const System *system, int from, int to, float weight) {
    const MultigridLevel *top = system->levels;
    const float *is_in = system->in_multigrid;
    if (is_in[from] != 0 && is_in[to] != 0) {
        float *edges = to == from + 1 ? top->right : top->down;
        edges[from] += weight;
    } else {
        top->ground[from] += weight * is_in[from];
        top->ground[to] += weight * is_in[to];
    }
}

/* The levels have only edges along rows and columns. A diagonal coupling is dropped, which keeps the row's sum. */
static void add_cut_node(System *system, const Cut *cut, int a) {
    const int node = cut->unknowns[a];
    float ground = cut->matrix[a][a];
    for (int b = 0; b < cut->count; b++) {
        const int other = cut->unknowns[b], distance = abs(other - node);
        float weight = -cut->matrix[a][b];
        if (b == a) continue;
        if (other >= system->nodes) {
            const int island = other - system->nodes;
            if (!island || system->islands.items[island].has_mode) continue;
            system->links.items[system->links.count++] = (IslandLink){node, island, weight};
        } else if (distance == 1 || distance == system->stride) {
            weight = weight > 0 ? weight : 0;
            if (other > node) add_edge(system, node, other, weight);
        }
        ground -= weight;
    }
    if (ground > 0) system->levels->ground[node] += ground;
}

static void add_cut(System *system, const Cut *cut) {
    float stiffness = 0;
    for (int a = 0; a < cut->count; a++) {
        const int index = cut->unknowns[a] - system->nodes;
        if (index < 0) add_cut_node(system, cut, a);
        if (index <= 0) continue;
        Island *island = &system->islands.items[index];
        island->diagonal += cut->matrix[a][a];
        if (!island->has_mode) stiffness += AIR_DENSITY + cut->matrix[a][a] * island_stiffness;
    }
    if (stiffness == 0) return;
    const int corner = cut->y * system->stride + cut->x, below = corner + system->stride;
    add_edge(system, corner, corner + 1, stiffness);
    add_edge(system, corner, below, stiffness);
    add_edge(system, corner + 1, below + 1, stiffness);
    add_edge(system, below, below + 1, stiffness);
}

static void build_top(System *system) {
    const MultigridLevel *top = system->levels;
    const float *is_in = system->in_multigrid, *right = system->right_mass, *down = system->down_mass;
    const int stride = system->stride;
    for (int i = 0; i < system->nodes; i += INTS) {
        const Floats own = AT(is_in, 0);
        floats_store(top->right + i, AT(right, 0) * own * AT(is_in, 1));
        floats_store(top->down + i, AT(down, 0) * own * AT(is_in, stride));
        const Floats along_row = AT(right, 0) * (1 - AT(is_in, 1)) + AT(right, -1) * (1 - AT(is_in, -1));
        const Floats along_column =
            AT(down, 0) * (1 - AT(is_in, stride)) + AT(down, -stride) * (1 - AT(is_in, -stride));
        floats_store(top->ground + i, own * (along_row + along_column));
    }
    for (size_t i = 0; i < system->islands.count; i++) system->islands.items[i].diagonal = 1e-12F;
    system->links.count = 0;
    for (size_t i = 0; i < system->cuts.count; i++) add_cut(system, &system->cuts.items[i]);
    for (size_t i = 0; i < system->links.count; i++)
        system->links.items[i].share /= system->islands.items[system->links.items[i].island].diagonal;
}

/* Every other value, from `from` on. */
INLINE Floats evens(const float *from) { return floats_evens(floats_load(from), floats_load(from + INTS)); }

INLINE Floats weighted_column(const float *fine, int stride) {
    return floats_load(fine) + 0.5F * (floats_load(fine - stride) + floats_load(fine + stride));
}

INLINE Floats weighted_evens(const float *fine, int stride) {
    return floats_evens(weighted_column(fine, stride), weighted_column(fine + INTS, stride));
}

/* Vectors run past the last node of a row, by an amount that depends on their width. */
INLINE void clear_row_end(const MultigridLevel *level, float *row) {
    const int written = (level->width + INTS - 1) / INTS * INTS;
    for (int x = level->width; x < written; x++) row[x] = 0;
}

/* Full weighting. */
static void restrict_to(const MultigridLevel *fine, const MultigridLevel *coarse, const float *from, float *to) {
    for (int y = 0; y < coarse->height; y++) {
        float *row = to + y * coarse->stride;
        for (int x = 0; x < coarse->width; x += INTS) {
            const float *centre = from + 2 * y * fine->stride + 2 * x;
            const Floats beside = weighted_evens(centre - 1, fine->stride) + weighted_evens(centre + 1, fine->stride);
            floats_store(row + x, weighted_evens(centre, fine->stride) + 0.5F * beside);
        }
        clear_row_end(coarse, row);
    }
}

static void coarsen_edges(const MultigridLevel *fine, const MultigridLevel *coarse) {
    const int stride = fine->stride;
    for (int y = 0; y < coarse->height; y++) {
        float *right = coarse->right + y * coarse->stride, *down = coarse->down + y * coarse->stride;
        for (int x = 0; x < coarse->width; x += INTS) {
            const float *across = fine->right + 2 * y * stride + 2 * x, *along = fine->down + 2 * y * stride + 2 * x;
            const Floats beside =
                (evens(along - 1) + evens(along + 1)) + (evens(along + stride - 1) + evens(along + stride + 1));
            floats_store(right + x, 0.25F * (weighted_evens(across, stride) + weighted_evens(across + 1, stride)));
            floats_store(down + x, 0.25F * (evens(along) + evens(along + stride)) + 0.125F * beside);
        }
        clear_row_end(coarse, right);
        clear_row_end(coarse, down);
    }
}

static void find_diagonal(const MultigridLevel *level) {
    for (int i = 0; i < node_count(level); i += INTS) {
        const Floats edges =
            (AT(level->right, 0) + AT(level->right, -1)) + (AT(level->down, 0) + AT(level->down, -level->stride));
        const Floats diagonal = edges + AT(level->ground, 0);
        floats_store(level->diagonal + i, diagonal);
        floats_store(level->inverse + i, diagonal * jacobi_damping / (diagonal * diagonal + 1e-14F));
    }
}

void SIMD_NAME(multigrid_build)(System *system) {
    build_top(system);
    for (int i = 0; i < system->level_count; i++) {
        const MultigridLevel *level = &system->levels[i];
        find_diagonal(level);
        if (i + 1 == system->level_count) break;
        restrict_to(level, level + 1, level->ground, level[1].ground);
        coarsen_edges(level, level + 1);
    }
}

/* One sweep of Jacobi's method, or just the residual. */
INLINE void smooth(const MultigridLevel *level, float *out, const float *x, const float *target, bool only_residual) {
    const float *right = level->right, *down = level->down, *diagonal = level->diagonal, *inverse = level->inverse;
    const int stride = level->stride, count = node_count(level);
    for (int i = 0; i < count; i += INTS) {
        const Floats along_row = AT(right, 0) * AT(x, 1) + AT(right, -1) * AT(x, -1);
        const Floats along_column = AT(down, 0) * AT(x, stride) + AT(down, -stride) * AT(x, -stride);
        const Floats residual = (AT(target, 0) - AT(diagonal, 0) * AT(x, 0)) + (along_row + along_column);
        floats_store(out + i, only_residual ? residual : AT(x, 0) + AT(inverse, 0) * residual);
    }
}

/* Adds the coarse solution, interpolated bilinearly. */
static void prolong(const MultigridLevel *fine, const MultigridLevel *coarse, float *to) {
    for (int y = 0; y < fine->height; y++) {
        const float *upper = coarse->solution + y / 2 * coarse->stride,
                    *lower = coarse->solution + (y + 1) / 2 * coarse->stride;
        float *row = to + y * fine->stride;
        for (int i = 0; 2 * i < fine->stride; i += INTS) {
            const Floats own = AT(upper, 0) + AT(lower, 0);
            const Floats on = 0.5F * own, between = 0.25F * (own + (AT(upper, 1) + AT(lower, 1)));
            floats_store(row + 2 * i, floats_load(row + 2 * i) + floats_zip_low(on, between));
            floats_store(row + 2 * i + INTS, floats_load(row + 2 * i + INTS) + floats_zip_high(on, between));
        }
    }
}

INLINE void smooth_from_zero(const MultigridLevel *level, float *out, const float *target) {
    for (int i = 0; i < node_count(level); i += INTS) floats_store(out + i, AT(target, 0) * AT(level->inverse, 0));
}

/* One sweep each way on the top level, and two on the others, which are cheap. */
static void v_cycle(const System *system, float *out, const float *target) {
    const MultigridLevel *top = system->levels, *bottom = top + system->level_count - 1;
    smooth_from_zero(top, top->spare, target);
    smooth(top, out, top->spare, target, true);
    restrict_to(top, top + 1, out, top[1].target);
    for (const MultigridLevel *level = top + 1; level <= bottom; level++) {
        smooth_from_zero(level, level->spare, level->target);
        smooth(level, level->solution, level->spare, level->target, false);
        if (level == bottom) break;
        smooth(level, level->spare, level->solution, level->target, true);
        restrict_to(level, level + 1, level->spare, level[1].target);
    }
    for (const MultigridLevel *level = bottom; level > top; level--) {
        if (level < bottom) prolong(level, level + 1, level->solution);
        for (int pair = 0; pair < (level == bottom ? 4 : 1); pair++) {
            smooth(level, level->spare, level->solution, level->target, false);
            smooth(level, level->solution, level->spare, level->target, false);
        }
    }
    prolong(top, top + 1, top->spare);
    smooth(top, out, top->spare, target, false);
}

/* An island with no mode lends its residual to the nodes round it, and then follows them. */
void SIMD_NAME(multigrid_apply)(const System *system, float *out, const float *residual) {
    const IslandLink *links = system->links.items;
    const float *island_residual = residual + system->nodes;
    float *lent = system->levels->target, *island_out = out + system->nodes;
    if (system->links.count) memcpy(lent, residual, (size_t)system->nodes * sizeof *lent);
    for (size_t i = 0; i < system->links.count; i++)
        lent[links[i].node] += links[i].share * island_residual[links[i].island];
    v_cycle(system, out, system->links.count ? lent : residual);
    for (int i = 0; i < system->nodes; i += INTS) floats_store(out + i, AT(out, 0) * AT(system->is_free, 0));
    memset(island_out, 0, (size_t)(system->length - system->nodes) * sizeof *out);
    for (size_t i = 1; i < system->islands.count; i++)
        island_out[i] = island_residual[i] / system->islands.items[i].diagonal;
    for (size_t i = 0; i < system->links.count; i++) island_out[links[i].island] += links[i].share * out[links[i].node];
}
