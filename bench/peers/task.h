/* What silt-bench and a peer's program say to each other. A peer is a program of its own, which knows nothing else of
 * Silt: it reads a Task and its discs from standard input, and writes an Answer to standard output. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TICK_SECONDS (1.0 / 60)

typedef struct Disc {
    double x, y, vx, vy, mass, radius;
} Disc;

typedef struct Task {
    size_t count; /* of discs */
    int ticks;
    bool tree;   /* gravity may be off by 1 % */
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
