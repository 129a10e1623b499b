/* What the two transfers between the cells and the linear system share. */
#pragma once

#include "sand/flow/window.h"

/* Forces are found once in this many steps. */
enum { STEPS_PER_SOLVE = 2 };

/* The middle of each cell, as a share of its element's side. */
#define CELL_CENTRES ((Quad){0.125F, 0.375F, 0.625F, 0.875F})

/* The speed that gravity adds between two solves, in cells a step. */
static inline float gravity_kick(const FlowWindow *window) { return (float)window->sand->gravity * STEPS_PER_SOLVE; }

/* The four cells of a row of an element, out of a mask of its tile. */
static inline unsigned element_cells(uint64_t cells, int element) { return cells >> element * ELEMENT & 15; }

static inline const Basis *bases_of(const FlowWindow *window, const Cut *cut) {
    return &window->shapes.bases.items[cut->first_basis];
}

/* The velocities that psi gives one row of the cells of a cut. */
INLINE void cut_velocities(const FlowWindow *window, const Cut *cut, int y, Quad *u, Quad *v) {
    const Basis *bases = bases_of(window, cut);
    const float *psi = window->system.psi;
    *u = (Quad){0};
    *v = (Quad){0};
    for (int a = 1; a < cut->count; a++) {
        const float difference = psi[cut->unknowns[a]] - psi[cut->unknowns[0]];
        *u += bases[a].u[y] * difference;
        *v += bases[a].v[y] * difference;
    }
}
