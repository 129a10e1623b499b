/* Gravity by REBOUND. That library is under the GPL, so this program links nothing of Silt and is never installed. */
#include "task.h"

#include <math.h>
#include <rebound.h>
#include <rebound_internal.h> /* for its version */

enum { ERROR_SAMPLES = 2000, HALVINGS = 8 };
static const double allowed_error = 0.01;

typedef struct reb_simulation Simulation;

/* Leapfrog takes one sum of forces a step, as Silt does. Softening stands in for the size of the discs. */
static Simulation *simulation_of(const Task *task, const Disc *discs) {
    Simulation *simulation = reb_simulation_create();
    reb_simulation_set_integrator(simulation, "leapfrog");
    simulation->G = task->gravity;
    simulation->dt = TICK_SECONDS;
    simulation->gravity = task->tree ? REB_GRAVITY_TREE : REB_GRAVITY_BASIC;
    simulation->root_size = 1.02 * task->side; /* there are no walls, so leave room to drift */
    for (const Disc *disc = discs; disc < discs + task->count; disc++) {
        const double x = disc->x - task->side / 2, y = disc->y - task->side / 2;
        reb_simulation_add(simulation,
                           (struct reb_particle){.x = x, .y = y, .vx = disc->vx, .vy = disc->vy, .m = disc->mass});
        simulation->softening += disc->radius / (double)task->count;
    }
    return simulation;
}

static struct reb_vec3d exact_acceleration(const Simulation *simulation, const struct reb_particle *on) {
    struct reb_vec3d acceleration = {0};
    for (const struct reb_particle *by = simulation->particles; by < simulation->particles + simulation->N; by++) {
        const double dx = by->x - on->x, dy = by->y - on->y;
        const double r2 = dx * dx + dy * dy + simulation->softening * simulation->softening;
        const double strength = simulation->G * by->m / (r2 * sqrt(r2));
        acceleration.x += strength * dx;
        acceleration.y += strength * dy;
    }
    return acceleration;
}

/* The root mean square of the errors over that of the accelerations, in an even sample. */
static double error_at(Simulation *simulation, double angle) {
    simulation->opening_angle2 = angle * angle;
    reb_simulation_update_acceleration(simulation);
    double error = 0, size = 0;
    for (size_t i = 0; i < simulation->N; i += 1 + simulation->N / ERROR_SAMPLES) {
        const struct reb_particle *found = &simulation->particles[i];
        const struct reb_vec3d exact = exact_acceleration(simulation, found);
        error += pow(found->ax - exact.x, 2) + pow(found->ay - exact.y, 2);
        size += pow(exact.x, 2) + pow(exact.y, 2);
    }
    return sqrt(error / size);
}

/* Finds by bisection the widest opening angle, and so the fastest, that is within the allowed error. */
static double widest_angle(Simulation *simulation) {
    double good = 0.25, bad = 1.5;
    for (int i = 0; i < HALVINGS; i++) {
        const double angle = (good + bad) / 2;
        if (error_at(simulation, angle) <= allowed_error)
            good = angle;
        else
            bad = angle;
    }
    return good;
}

int main(void) {
    Task task;
    Disc *discs = task_read(&task);
    if (!discs) return EXIT_FAILURE;
    qsort(discs, task.count, sizeof *discs, disc_compare);
    Simulation *simulation = simulation_of(&task, discs);
    free(discs);

    Answer answer = {0};
    const double angle = task.tree ? widest_angle(simulation) : 0;
    const double error = error_at(simulation, angle);
    if (task.tree)
        snprintf(answer.setup, sizeof answer.setup, "%s, leapfrog, opening angle %.3f, error %.2f %%", reb_version_str,
                 angle, 100 * error);
    else
        snprintf(answer.setup, sizeof answer.setup, "%s, leapfrog, basic gravity", reb_version_str);

    const double start = peer_clock();
    reb_simulation_steps(simulation, (size_t)task.ticks);
    answer.seconds = (peer_clock() - start) / task.ticks;

    const bool valid = error <= allowed_error && simulation->N == task.count &&
                       simulation->steps_done == (uint64_t)task.ticks && simulation->status <= REB_STATUS_SUCCESS;
    reb_simulation_free(simulation);
    if (!valid) fputs("REBOUND lost a body, stopped early, or gave wrong forces\n", stderr);
    return valid ? answer_write(&answer) : EXIT_FAILURE;
}
