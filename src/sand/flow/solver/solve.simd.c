/* Preconditioned conjugate gradients, from the last solution. A lane is one unknown. */
#include "core/vector.h"
#include "sand/flow/solver/system.h"

enum {
    ITERATIONS = 2,
    LARGE_ISLAND = 24 /* in cells: a smaller one is never given a mode */
};

/* Added to a divisor that is 0 when there is nothing to do. */
static const float tiny = 1e-30F;

#define AT(array, offset) floats_load((array) + i + (offset))

static void multiply(const System *system, float *out, const float *x) {
    const float *right = system->right_mass, *down = system->down_mass, *is_free = system->is_free;
    const int stride = system->stride;
    for (int i = 0; i < system->nodes; i += INTS) {
        const Floats own = AT(x, 0);
        const Floats along_row = AT(right, 0) * (own - AT(x, 1)) + AT(right, -1) * (own - AT(x, -1));
        const Floats along_column = AT(down, 0) * (own - AT(x, stride)) + AT(down, -stride) * (own - AT(x, -stride));
        floats_store(out + i, AT(is_free, 0) * (along_row + along_column));
    }
    memset(out + system->nodes, 0, (size_t)(system->length - system->nodes) * sizeof *out);
    for (size_t i = 0; i < system->cuts.count; i++) {
        const Cut *cut = &system->cuts.items[i];
        Quad sums[2] = {0};
        for (int a = 1; a < cut->count; a++) { /* differences, so that a large constant psi costs no precision */
            Quad row[2];
            memcpy(row, cut->matrix[a], sizeof row);
            const float difference = x[cut->unknowns[a]] - x[cut->unknowns[0]];
            sums[0] += row[0] * difference;
            sums[1] += row[1] * difference;
        }
        for (int a = 0; a < cut->count; a++) out[cut->unknowns[a]] += sums[a / 4][a % 4] * is_free[cut->unknowns[a]];
    }
}

/* It keeps ROW_ALIGNMENT running sums, whatever the width of a vector. */
static float dot(const System *system, const float *a, const float *b) {
    Floats sums[ROW_ALIGNMENT / INTS] = {0};
    for (int i = 0; i < system->length; i += ROW_ALIGNMENT)
        UNROLLED for (int part = 0; part < ROW_ALIGNMENT / INTS; part++) sums[part] +=
            AT(a, part * INTS) * AT(b, part * INTS);
    float lanes[ROW_ALIGNMENT], total = 0;
    memcpy(lanes, sums, sizeof lanes);
    for (int i = 0; i < ROW_ALIGNMENT; i++) total += lanes[i];
    return total;
}

/* out = a + factor * b */
static void add_scaled(const System *system, float *out, const float *a, const float *b, float factor) {
    for (int i = 0; i < system->length; i += INTS) floats_store(out + i, AT(a, 0) + factor * AT(b, 0));
}

/* The large islands with the longest wet shores get the modes, in the order of their numbers. */
static void choose_modes(System *system) {
    Island *islands = system->islands.items;
    for (size_t i = 0; i < system->islands.count; i++) {
        islands[i].shore = 0;
        islands[i].has_mode = false;
    }
    for (size_t i = 0; i < system->cuts.count; i++) {
        const Cut *cut = &system->cuts.items[i];
        for (int a = 0; cut->is_wet && a < cut->count; a++)
            if (cut->unknowns[a] > system->nodes) islands[cut->unknowns[a] - system->nodes].shore++;
    }
    for (int mode = 0; mode < MAX_MODES; mode++) {
        size_t best = 0;
        for (size_t i = 1; i < system->islands.count; i++)
            if (!islands[i].has_mode && islands[i].size > LARGE_ISLAND && islands[i].shore > islands[best].shore)
                best = i;
        islands[best].has_mode = best != 0;
    }
    system->mode_count = 0;
    for (size_t i = 1; i < system->islands.count; i++)
        if (islands[i].has_mode) system->mode_islands[system->mode_count++] = (int)i;

    memcpy(system->in_multigrid, system->is_free, (size_t)system->nodes * sizeof(float));
    for (int i = 0; system->islands.count > 1 && i < system->nodes; i++)
        if (system->node_island[i] > 0) system->in_multigrid[i] = !islands[system->node_island[i]].has_mode;
}

/* One step toward the least energy that the flow can have while psi is 1 on the mode's island and 0 on the others. */
static void refresh_mode(const System *system, float *mode) {
    multiply(system, system->residual, mode);
    SIMD_NAME(multigrid_apply)(system, system->correction, system->residual);
    memset(system->correction + system->nodes, 0, (size_t)(system->length - system->nodes) * sizeof(float));
    multiply(system, system->product, system->correction);
    const float step =
        dot(system, system->residual, system->correction) / (dot(system, system->correction, system->product) + tiny);
    add_scaled(system, mode, mode, system->correction, -step);
}

/* Makes the modes conjugate to each other, or the two walls of a pipe could not move together. */
static void prepare_modes(const System *system, uint32_t turn, float inverse_energies[MAX_MODES]) {
    for (int m = 0; m < system->mode_count; m++) {
        float *mode = system->modes[m], *conjugate = system->conjugates[m];
        memset(mode + system->nodes, 0, (size_t)(system->length - system->nodes) * sizeof(float));
        mode[system->nodes + system->mode_islands[m]] = 1;
        for (int i = 0; i < system->nodes; i += INTS) floats_store(mode + i, AT(mode, 0) * AT(system->is_free, 0));
        if (turn % (uint32_t)system->mode_count == (uint32_t)m) refresh_mode(system, mode);

        multiply(system, system->product, mode);
        memcpy(conjugate, mode, (size_t)system->length * sizeof *mode);
        for (int n = 0; n < m; n++)
            add_scaled(system, conjugate, conjugate, system->conjugates[n],
                       -dot(system, system->conjugates[n], system->product) * inverse_energies[n]);
        const float energy = dot(system, conjugate, system->product),
                    least = 1e-4F * dot(system, mode, system->product);
        inverse_energies[m] = 1 / ((energy > least ? energy : least) + tiny);
    }
}

/* Goes to the least energy along `direction`. */
static void descend(const System *system, float slope) {
    multiply(system, system->product, system->direction);
    const float curvature = dot(system, system->direction, system->product);
    if (!(curvature > 1e-20F)) return;
    add_scaled(system, system->psi, system->psi, system->direction, slope / curvature);
    add_scaled(system, system->residual, system->residual, system->product, -slope / curvature);
}

/* An unfinished solve must not make energy, so a psi with more than the cells' momentum pays for is scaled down. */
static void limit_energy(const System *system) {
    const float work = dot(system, system->psi, system->target);
    const float energy = work - dot(system, system->psi, system->residual);
    if (work >= energy && energy < 1e30F) return;
    if (work > 0 && energy < 1e30F) {
        for (int i = 0; i < system->length; i += INTS)
            floats_store(system->psi + i, AT(system->psi, 0) * (work / energy));
    } else {
        for (int i = 0; i < SAVED_VECTORS; i++)
            memset(system_saved_vector(system, i), 0, (size_t)system->length * sizeof(float));
    }
}

void SIMD_NAME(solve_system)(System *system, uint32_t turn) {
    float inverse_energies[MAX_MODES] = {0};
    choose_modes(system);
    SIMD_NAME(multigrid_build)(system);
    prepare_modes(system, turn, inverse_energies);

    /* The flow changes smoothly, so the first direction to try is the change of the last solve. */
    multiply(system, system->residual, system->psi);
    for (int i = 0; i < system->length; i += INTS) {
        floats_store(system->residual + i, AT(system->target, 0) - AT(system->residual, 0));
        floats_store(system->direction + i, (AT(system->psi, 0) - AT(system->previous, 0)) * AT(system->is_free, 0));
        floats_store(system->previous + i, AT(system->psi, 0));
    }
    descend(system, dot(system, system->residual, system->direction));

    float last_slope = 0;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        SIMD_NAME(multigrid_apply)(system, system->correction, system->residual);
        for (int m = 0; m < system->mode_count; m++)
            add_scaled(system, system->correction, system->correction, system->conjugates[m],
                       dot(system, system->conjugates[m], system->residual) * inverse_energies[m]);
        const float slope = dot(system, system->residual, system->correction);
        add_scaled(system, system->direction, system->correction, system->direction,
                   last_slope > tiny ? slope / last_slope : 0);
        descend(system, slope);
        last_slope = slope;
    }
    limit_energy(system);
}
