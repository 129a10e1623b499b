/* Collisions by Chipmunk2D: a gas, or a pile of discs or of crates. */
#include "task.h"

#include <chipmunk/chipmunk.h>

/* A gas gets one pass over the contacts, where the default is ten. Each spatial hash was the fastest of those tried. */
typedef struct Tuning {
    int iterations;
    double cell_in_radii;
    int buckets_per_disc;
    double wall_thickness; /* px; enough that no disc gets past the middle of a wall */
} Tuning;

static const Tuning for_gas = {1, 12, 2, 10};
static const Tuning for_pile = {0, 3, 4, 40};

enum { MAX_ITERATIONS = 256 };

/* Chipmunk leaves this overlap in every contact, in px. Its default of 0.1 would alone count as 4 % in a pile. Its rate
 * of correction stays the default: at twice that, the pile bursts when it gets the most iterations. */
static const double pile_slop = 0.01;

/* Chipmunk multiplies the elasticities of the two shapes, and their frictions. */
static void add_shape(cpSpace *space, cpShape *shape, const Task *task) {
    cpShapeSetElasticity(cpSpaceAddShape(space, shape), sqrt(task->restitution));
    cpShapeSetFriction(shape, sqrt(task->friction));
}

static void add_walls(cpSpace *space, const Task *task, double thickness) {
    const double low = -thickness;
    const double high = task->side + thickness;
    const cpVect corners[] = {{low, low}, {high, low}, {high, high}, {low, high}, {low, low}};
    for (int i = 0; i < 4; i++)
        add_shape(space, cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[i + 1], thickness), task);
}

static double inertia_of(const Task *task, const Disc *disc) {
    if (task->crates) return cpMomentForBox(disc->mass, 2 * disc->radius, 2 * disc->radius);
    return task->friction > 0 ? cpMomentForCircle(disc->mass, 0, disc->radius, cpvzero) : INFINITY;
}

static cpShape *shape_of(const Task *task, const Disc *disc, cpBody *body) {
    if (task->crates) return cpBoxShapeNew(body, 2 * disc->radius, 2 * disc->radius, 0);
    return cpCircleShapeNew(body, disc->radius, cpvzero);
}

/* The space is left to the end of the process. Each body's user data is its disc. */
static cpSpace *space_of(const Task *task, Disc *discs, Tuning tuning) {
    double mean_radius = 0;
    for (size_t i = 0; i < task->count; i++) mean_radius += discs[i].radius / (double)task->count;

    cpSpace *space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, tuning.cell_in_radii * mean_radius, tuning.buckets_per_disc * (int)task->count);
    cpSpaceSetIterations(space, tuning.iterations);
    cpSpaceSetDamping(space, pow(task->damping, 1 / TICK_SECONDS));
    cpSpaceSetGravity(space, cpv(0, task->pull));
    add_walls(space, task, tuning.wall_thickness);
    for (Disc *disc = discs; disc < discs + task->count; disc++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(disc->mass, inertia_of(task, disc)));
        cpBodySetPosition(body, cpv(disc->x, disc->y));
        cpBodySetVelocity(body, cpv(disc->vx, disc->vy));
        cpBodySetAngularVelocity(body, disc->spin);
        cpBodySetUserData(body, disc);
        add_shape(space, shape_of(task, disc, body), task);
    }
    return space;
}

/* Returns the seconds of one tick. */
static double run(cpSpace *space, const Task *task) {
    const double start = peer_clock();
    for (int tick = 0; tick < task->ticks; tick++) cpSpaceStep(space, TICK_SECONDS);
    return (peer_clock() - start) / task->ticks;
}

static void add_energy(cpBody *body, void *sum) {
    *(double *)sum += cpBodyGetMass(body) * cpvlengthsq(cpBodyGetVelocity(body)) / 2;
}

static double kinetic_energy(cpSpace *space) {
    double sum = 0;
    cpSpaceEachBody(space, add_energy, &sum);
    return sum;
}

static Answer answer_gas(const Task *task, Disc *discs) {
    cpSpace *space = space_of(task, discs, for_gas);
    const double without_bounces = kinetic_energy(space) * pow(task->damping, 2 * task->ticks);
    Answer answer = {.seconds = run(space, task)};
    snprintf(answer.setup, sizeof answer.setup, "%s, spatial hash, %d iteration; bounces took %.1f %% of the energy",
             cpVersionString, for_gas.iterations, 100 * (1 - kinetic_energy(space) / without_bounces));
    return answer;
}

typedef struct Pile {
    int iterations;
    double seconds, overlap;
} Pile;

static void append_disc(cpBody *body, void *cursor) {
    Disc **next = cursor;
    const Disc *disc = cpBodyGetUserData(body);
    const cpVect at = cpBodyGetPosition(body);
    *(*next)++ = (Disc){.x = at.x, .y = at.y, .radius = disc->radius, .angle = cpBodyGetAngle(body)};
}

static Pile run_pile(const Task *task, Disc *discs, int iterations) {
    Tuning tuning = for_pile;
    tuning.iterations = iterations;
    cpSpace *space = space_of(task, discs, tuning);
    cpSpaceSetCollisionSlop(space, pile_slop);
    Pile pile = {.iterations = iterations, .seconds = run(space, task)};
    Disc *after = calloc(task->count, sizeof *after), *next = after;
    if (!after) exit(EXIT_FAILURE);
    cpSpaceEachBody(space, append_disc, (void *)&next);
    pile.overlap = task_overlap(task, after);
    free(after);
    return pile;
}

/* Doubles the iterations until they are enough, and then bisects. */
static Pile pile_with_fewest_iterations(const Task *task, Disc *discs) {
    int too_few = 0;
    Pile enough = run_pile(task, discs, 1);
    while (enough.overlap > task->max_overlap) {
        if (enough.iterations == MAX_ITERATIONS) return enough;
        too_few = enough.iterations;
        enough = run_pile(task, discs, 2 * too_few);
    }
    while (enough.iterations - too_few > 1) {
        const Pile middle = run_pile(task, discs, (too_few + enough.iterations) / 2);
        if (middle.overlap > task->max_overlap)
            too_few = middle.iterations;
        else
            enough = middle;
    }
    return enough;
}

static Answer answer_pile(const Task *task, Disc *discs) {
    const Pile pile =
        task->iterations ? run_pile(task, discs, task->iterations) : pile_with_fewest_iterations(task, discs);
    Answer answer = {.seconds = pile.seconds, .iterations = pile.iterations};
    snprintf(answer.setup, sizeof answer.setup, "%s, spatial hash, iterations %d%s, overlap %.2f %%", cpVersionString,
             pile.iterations, pile.overlap > task->max_overlap ? " (the most tried)" : "", 100 * pile.overlap);
    return answer;
}

int main(void) {
    Task task;
    Disc *discs = task_read(&task);
    if (!discs) return EXIT_FAILURE;
    qsort(discs, task.count, sizeof *discs, disc_compare);
    const Answer answer = task.pull > 0 ? answer_pile(&task, discs) : answer_gas(&task, discs);
    free(discs);
    return answer_write(&answer);
}
