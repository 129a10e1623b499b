/* From psi at the nodes to psi at every corner of a cell, in contours for each substep. */
#include "sand/flow/advection/advection.h"

/* Cells that several contours cross are slow to move. Substeps are added until at most this many elements have any. */
enum { MAX_CROWDED_ELEMENTS = 60 };

/* Contours across one cell in a substep. Many more would overflow the fine psi. */
static const float steepest = 24;

typedef struct SpeedCounts {
    int needing[MAX_SUBSTEPS + 1]; /* how many elements need more substeps than the index, and no more than one more */
    float fastest;
} SpeedCounts;

INLINE void count_speed(SpeedCounts *counts, float speed) {
    if (speed <= 1) return;
    counts->needing[speed < MAX_SUBSTEPS ? (int)speed : MAX_SUBSTEPS]++;
    if (speed > counts->fastest) counts->fastest = speed;
}

static float cut_speed(const FlowWindow *window, const Cut *cut) {
    Quad fastest = {0};
    for (int y = 0; y < ELEMENT; y++) {
        Quad u, v;
        cut_velocities(window, cut, y, &u, &v);
        fastest = quad_max(fastest, quad_abs(u) + quad_abs(v));
    }
    return (float)max_double(max_double(fastest[0], fastest[1]), max_double(fastest[2], fastest[3]));
}

INLINE Quad quad_load(const float *from) {
    Quad lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

/* The four elements of a chunk. */
INLINE void count_chunk(const System *system, int node, SpeedCounts *counts) {
    const float *psi = system->psi + node;
    const Quad falling = quad_load(psi + system->stride + 1) - quad_load(psi),
               rising = quad_load(psi + system->stride) - quad_load(psi + 1);
    const Quad twist =
        (quad_load(psi) + quad_load(psi + system->stride + 1)) - (quad_load(psi + 1) + quad_load(psi + system->stride));
    const Quad speeds = quad_load(system->regular + node) *
                        quad_max(quad_max(quad_abs(falling), quad_abs(rising)), quad_abs(twist)) * (1.0F / ELEMENT);
    for (int i = 0; i < CHUNK / ELEMENT; i++) count_speed(counts, speeds[i]);
}

void SIMD_NAME(choose_substeps)(FlowWindow *window) {
    const System *system = &window->system;
    SpeedCounts counts = {0};
    for (int row = 0; row < system->height; row++)
        for (int chunk = 0; chunk < window->chunks; chunk++)
            if (window_active_row(window, row)[chunk])
                count_chunk(system, row * system->stride + chunk * (CHUNK / ELEMENT), &counts);
    for (size_t i = 0; i < system->cuts.count; i++) {
        const Cut *cut = &system->cuts.items[i];
        if (chunk_is_active(window, cut->x * ELEMENT, cut->y * ELEMENT)) count_speed(&counts, cut_speed(window, cut));
    }
    window->substeps = MAX_SUBSTEPS;
    int crowded = counts.needing[MAX_SUBSTEPS];
    while (window->substeps > 1 && crowded + counts.needing[window->substeps - 1] <= MAX_CROWDED_ELEMENTS)
        crowded += counts.needing[--window->substeps];
    window->pace = 1;
    if (counts.fastest > steepest * (float)window->substeps)
        window->pace = steepest * (float)window->substeps / counts.fastest;
}

/* The same psi always gives the same number, which is what keeps a wall tight. */
INLINE void store_row(int16_t *to, Quad psi, float scale) {
    short_quad_store(to, quad_narrow(__builtin_convertvector(quad_clamp(psi * scale, 2e9F), IntQuad)));
}

INLINE void refine_element(const FlowWindow *window, int x, int y, float scale) {
    const System *system = &window->system;
    const int node = y * system->stride + x;
    const Quad across = {0, 0.25F, 0.5F, 0.75F};
    Quad top = {0}, step = {0};
    if (system->regular[node] != 0) {
        const float *psi = system->psi + node, *below = psi + system->stride;
        top = psi[0] + (psi[1] - psi[0]) * across;
        step = (below[0] + (below[1] - below[0]) * across - top) * 0.25F;
    } else if (system->solid_island[node] != NO_ISLAND) {
        top += system->psi[system->nodes + system->solid_island[node]];
    }
    int16_t *fine = window->fine_psi + (ptrdiff_t)y * ELEMENT * window->stride + x * ELEMENT;
    UNROLLED for (int row = 0; row < ELEMENT; row++)
        store_row(fine + (ptrdiff_t)row * window->stride, top + step * (float)row, scale);
}

/* On a wall one weight is 1 and the others are 0, so the sum is exactly the island's psi. */
static void refine_cut(const FlowWindow *window, const Cut *cut, float scale) {
    const Basis *bases = bases_of(window, cut);
    int16_t *fine = window->fine_psi + (ptrdiff_t)cut->y * ELEMENT * window->stride + cut->x * ELEMENT;
    for (int y = 0; y < ELEMENT; y++) {
        Quad psi = {0};
        for (int a = 0; a < cut->count; a++) psi += bases[a].psi[y] * window->system.psi[cut->unknowns[a]];
        store_row(fine + (ptrdiff_t)y * window->stride, psi, scale);
    }
}

/* A cell reads the corners to its right and below it too. */
INLINE bool is_needed(const FlowWindow *window, int chunk, int row) {
    const uint8_t *own = window_active_row(window, row) + chunk, *above = window_active_row(window, row - 1) + chunk;
    return own[0] | own[-1] | above[0] | above[-1];
}

static void refine_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const FlowWindow *window = context;
    const System *system = &window->system;
    const float scale = CONTOUR * window->pace / (float)window->substeps;
    for (int row = (int)first; row < (int)end; row++) {
        for (int chunk = 0; chunk < window->chunks; chunk++)
            for (int i = 0; i < CHUNK / ELEMENT && is_needed(window, chunk, row); i++)
                refine_element(window, chunk * (CHUNK / ELEMENT) + i, row, scale);
        for (int32_t i = system->first_cut[row]; i < system->first_cut[row + 1]; i++)
            if (is_needed(window, system->cuts.items[i].x * ELEMENT / CHUNK, row))
                refine_cut(window, &system->cuts.items[i], scale);
    }
}

void SIMD_NAME(refine_psi)(FlowWindow *window) { window_for_rows(window, refine_rows); }
