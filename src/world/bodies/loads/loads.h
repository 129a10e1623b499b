/* What the sand does to a body. Each face of its outline is probed for what lies against it.
 *
 *     loads.c      gravity and fields; the probes; and the watch over bodies that sleep
 *     pressure.c   the pressure of liquid and air on each face, which is what floats a hull
 *     waterline.c  the level beside a body, to less than a cell
 *     drag.c       currents and wind, and the liquid that has to move with the body
 *     bearing.c    powder: its weight on the body, and how much of the body's it bears
 */
#pragma once

#include "world/bodies/parts.h"

typedef enum Medium { MEDIUM_AIR, MEDIUM_LIQUID, MEDIUM_GRAINS, MEDIUM_SOLID } Medium;

typedef struct Probe {
    Medium medium;
    GridPoint at;     /* just outside the face. It lies in the grid, unless the medium is air or solid. */
    Vec2 arm, normal; /* from the centre of mass to the middle of the face, and outward */
    const MaterialInfo *material;
    double pressure; /* in cells of water */
    bool is_known;   /* the pressure is measured, and not worked out from the other faces */
} Probe;

/* The probes of one loop of the outline, in its order. */
typedef struct ProbeLoop {
    Probe *probes;
    Loop loop;
} ProbeLoop;

static inline int loop_length(ProbeLoop loop) { return (int)loop.loop.count; }

/* For any index from one round before the first. */
static inline Probe *probe_at(ProbeLoop loop, int index) {
    while (index >= 2 * loop_length(loop)) index -= loop_length(loop);
    return &loop.probes[loop_wrap(loop.loop, index)];
}

/* Neighbouring faces with one medium. */
typedef struct Run {
    int first, end;
} Run;

/* The first run of a loop, which may begin after its first face; and the one after another. The runs are over once one
 * begins a whole round after the first. */
Run first_run(ProbeLoop loop);
Run next_run(ProbeLoop loop, Run run);

typedef struct Loading {
    Bodies *bodies;
    CellBody *body;
    Loads loads;
    double entrained;
    int freeboards;  /* waterlines with some of the body's side above them */
    double support;  /* the sum of the strengths of the powder under it */
    bool is_trial;   /* nothing may be changed */
    bool is_exposed; /* to liquid, powder or moving air */
    bool air_presses;
    silt_error *error;
} Loading;

/* Ground that pushes back on a face, or on several round it. */
bool loading_add_support(Loading *loading, CellBody *bed, Vec2 arm, Vec2 normal, double strength);

/* The row of a face's middle, as the body truly lies. */
static inline double depth_of(const Loading *loading, const Probe *probe) {
    return loading->body->rigid.position.y + probe->arm.y;
}

/* For a face next to one in open air. It does nothing unless the face is wet. */
void measure_waterline(Loading *loading, Probe *wet, const Probe *dry);

bool apply_pressure(Loading *loading, ProbeLoop loop);
bool apply_bearing(Loading *loading, ProbeLoop loop);

/* It comes last, since it must not overcome the other forces. */
void apply_drag(Loading *loading);
