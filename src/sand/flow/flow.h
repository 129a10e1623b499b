/* The flow of liquids. Air and liquid are one incompressible fluid of varying density, whose flow is a stream function,
 * psi, on the corners of the cells.
 *
 *   - A contour of psi is a closed loop. Moving every cell on it one place along is a permutation, so nothing is made
 *     or lost.
 *   - Psi has one value on each connected wall, an *island*. So no contour crosses a wall, however thin.
 *
 * Both hold for any psi at all. So the solver can be coarse and unfinished, and run in every other step, and the cells
 * are still exact. Momentum rides on the cells, as in FLIP.
 *
 * The flow runs only inside *windows*: boxes of blocks round the liquid that moves, with psi = 0 on the rim. A window
 * opens on request, grows with the motion, and closes when that has died down. The automaton then finishes the job.
 * Windows change the result, so they are saved state. step.simd.c has the order of the work within one. */
#pragma once

#include "sand/sand.h"

typedef struct Flow Flow;

Flow *flow_create(const Sand *sand, silt_error *error);
void flow_destroy(Flow *flow, const silt_allocator *allocator);

/* Returns whether any window is open. */
bool flow_begin_step(Sand *sand);

size_t flow_window_count(const Sand *sand);

typedef enum FlowReason {
    FLOW_FOR_HEAD,  /* pressure acts at a distance, so the window takes in much of the pool */
    FLOW_FOR_SPLASH /* it starts small, and grows with the waves */
} FlowReason;

/* Opens a window round the liquid at or just below a cell, unless that is too little, is a fine mixture, or has only
 * just come to rest. It fails only for want of memory. */
bool flow_request(Sand *sand, int x, int y, FlowReason reason, silt_error *error);

/* Puts the cells of an area, which is not empty, in a window, and keeps that from settling or closing. */
bool flow_stir(Sand *sand, Area area, silt_error *error);

/* Says that a stroke or a blast has changed the grid near a position, which may be outside it. */
void flow_note_edit(Sand *sand, int x, int y);

void flow_close_all(Sand *sand);

void flow_code(Codec *codec, Sand *sand);
