/* Collisions by Chipmunk2D. */
#include "task.h"

#include <chipmunk/chipmunk.h>
#include <math.h>

/* One pass over the contacts, as in Silt, where the default is ten. This hash was the fastest of those tried, from 2 to
 * 16 radii and 1 to 10 buckets, and faster than the default tree. */
enum { SOLVER_ITERATIONS = 1, CELL_IN_RADII = 12, BUCKETS_PER_DISC = 2 };

/* Chipmunk multiplies the elasticities of the two shapes. */
static void add_shape(cpSpace *space, cpShape *shape, const Task *task) {
    cpShapeSetElasticity(cpSpaceAddShape(space, shape), sqrt(task->restitution));
}

static void add_walls(cpSpace *space, const Task *task) {
    const double thickness = 10;
    const double low = -thickness;
    const double high = task->side + thickness;
    const cpVect corners[] = {{low, low}, {high, low}, {high, high}, {low, high}, {low, low}};
    for (int i = 0; i < 4; i++)
        add_shape(space, cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[i + 1], thickness), task);
}

static cpSpace *space_of(const Task *task, const Disc *discs) {
    double mean_radius = 0;
    for (size_t i = 0; i < task->count; i++) mean_radius += discs[i].radius / (double)task->count;

    cpSpace *space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, CELL_IN_RADII * mean_radius, BUCKETS_PER_DISC * (int)task->count);
    cpSpaceSetIterations(space, SOLVER_ITERATIONS);
    cpSpaceSetDamping(space, pow(task->damping, 1 / TICK_SECONDS));
    add_walls(space, task);
    for (const Disc *disc = discs; disc < discs + task->count; disc++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(disc->mass, INFINITY)); /* dots do not spin */
        cpBodySetPosition(body, cpv(disc->x, disc->y));
        cpBodySetVelocity(body, cpv(disc->vx, disc->vy));
        add_shape(space, cpCircleShapeNew(body, disc->radius, cpvzero), task);
    }
    return space;
}

static void add_energy(cpBody *body, void *sum) {
    *(double *)sum += cpBodyGetMass(body) * cpvlengthsq(cpBodyGetVelocity(body)) / 2;
}

static double kinetic_energy(cpSpace *space) {
    double sum = 0;
    cpSpaceEachBody(space, add_energy, &sum);
    return sum;
}

int main(void) {
    Task task;
    Disc *discs = task_read(&task);
    if (!discs) return EXIT_FAILURE;
    qsort(discs, task.count, sizeof *discs, disc_compare);
    cpSpace *space = space_of(&task, discs); /* left to the end of the process */
    free(discs);

    const double without_bounces = kinetic_energy(space) * pow(task.damping, 2 * task.ticks);
    const double start = peer_clock();
    for (int tick = 0; tick < task.ticks; tick++) cpSpaceStep(space, TICK_SECONDS);
    Answer answer = {.seconds = (peer_clock() - start) / task.ticks};
    snprintf(answer.setup, sizeof answer.setup, "%s, spatial hash, %d iteration; bounces took %.1f %% of the energy",
             cpVersionString, SOLVER_ITERATIONS, 100 * (1 - kinetic_energy(space) / without_bounces));
    return answer_write(&answer);
}
