/* What silt-bench and a peer's program say to each other. A peer is a program of its own, which knows nothing else of
 * Silt: it reads a Task and its discs from standard input, and writes an Answer to standard output. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TICK_SECONDS (1.0 / 60)

/* A crate is the square round its disc. */
typedef struct Disc {
    double x, y, vx, vy, mass, radius;
    double angle, spin; /* of a crate */
} Disc;

typedef struct Task {
    size_t count; /* of discs */
    int ticks;
    bool tree;   /* gravity may be off by 1 % */
    bool crates; /* the discs stand for squares */
    double side; /* of the square world */
    double gravity, damping, restitution, friction;

    /* A task with a downward pull is a pile. The peer takes the fewest iterations that leave at most `max_overlap`
     * after the last tick, unless `iterations` already says how many those are. */
    double pull, max_overlap;
    int iterations;
} Task;

typedef struct Answer {
    double seconds;  /* per tick */
    char setup[160]; /* the peer's version and settings, and what shows that it did the work */
    int iterations;  /* of a pile */
} Answer;

/* Returns the discs, for the caller to free; or null. */
static inline Disc *task_read(Task *task) {
    if (fread(task, sizeof *task, 1, stdin) != 1) return NULL;
    Disc *discs = calloc(task->count, sizeof *discs);
    if (discs && fread(discs, sizeof *discs, task->count, stdin) == task->count) return discs;
    free(discs);
    return NULL;
}

/* Returns the program's exit status. */
static inline int answer_write(const Answer *answer) {
    return fwrite(answer, sizeof *answer, 1, stdout) == 1 && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static inline double peer_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* The sum of the depths by which discs overlap each other and the walls, over the sum of their radii. */
static inline double discs_overlap(const Disc *discs, size_t count, double side) {
    double depths = 0, radii = 0;
    for (const Disc *a = discs; a < discs + count; a++) {
        radii += a->radius;
        depths += fmax(a->radius - fmin(a->x, side - a->x), 0) + fmax(a->radius - fmin(a->y, side - a->y), 0);
        for (const Disc *b = discs; b < a; b++) {
            const double dx = b->x - a->x, dy = b->y - a->y, reach = a->radius + b->radius;
            if (dx * dx + dy * dy < reach * reach) depths += reach - sqrt(dx * dx + dy * dy);
        }
    }
    return depths / radii;
}

/* From its centre, along the direction of an angle. */
static inline double crate_reach(const Disc *crate, double angle) {
    return crate->radius * (fabs(cos(angle - crate->angle)) + fabs(sin(angle - crate->angle)));
}

/* By separating axes. It is negative if they are apart. */
static inline double crates_depth(const Disc *a, const Disc *b) {
    const double quarter_turn = asin(1);
    const double axes[] = {a->angle, a->angle + quarter_turn, b->angle, b->angle + quarter_turn};
    double depth = INFINITY;
    for (int i = 0; i < 4; i++) {
        const double apart = fabs((b->x - a->x) * cos(axes[i]) + (b->y - a->y) * sin(axes[i]));
        depth = fmin(depth, crate_reach(a, axes[i]) + crate_reach(b, axes[i]) - apart);
    }
    return depth;
}

static inline double crates_overlap(const Disc *crates, size_t count, double side) {
    double depths = 0, radii = 0;
    for (const Disc *a = crates; a < crates + count; a++) {
        const double reach = crate_reach(a, 0);
        radii += a->radius;
        depths += fmax(reach - fmin(a->x, side - a->x), 0) + fmax(reach - fmin(a->y, side - a->y), 0);
        for (const Disc *b = crates; b < a; b++) depths += fmax(crates_depth(a, b), 0);
    }
    return depths / radii;
}

static inline double task_overlap(const Task *task, const Disc *discs) {
    return (task->crates ? crates_overlap : discs_overlap)(discs, task->count, task->side);
}

/* For qsort: Morton order, which puts neighbours near each other in memory. */
static inline int disc_compare(const void *first, const void *second) {
    const Disc *a = first, *b = second;
    const unsigned across = (unsigned)a->x ^ (unsigned)b->x;
    const unsigned down = (unsigned)a->y ^ (unsigned)b->y;
    const bool x_differs_sooner = down < across && down < (down ^ across);
    const unsigned of_a = (unsigned)(x_differs_sooner ? a->x : a->y);
    const unsigned of_b = (unsigned)(x_differs_sooner ? b->x : b->y);
    return (of_a > of_b) - (of_a < of_b);
}
