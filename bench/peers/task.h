/* What silt-bench and a peer's program say to each other. A peer is a program of its own, which knows nothing else of
 * Silt: it reads a Task and its discs from standard input, and writes an Answer to standard output. */
#pragma once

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
    double gravity, damping, restitution;
} Task;

typedef struct Answer {
    double seconds;  /* per tick */
    char setup[160]; /* the peer's version and settings, and what shows that it did the work */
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
