#include "peer.h"

#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

static double setting(const silt_world *world, const char *key) { return silt_world_setting(world, key).value[0]; }

/* Returns the dots after `ticks` ticks, in the order of their ids, or null on failure. The caller frees them. */
static silt_dot *dots_after(const Workload *work, const char *override, int ticks, silt_error *error) {
    silt_world *world = trial_world(work, override, error);
    bool ok = world != NULL;
    for (int tick = 0; ok && tick < ticks; tick++) ok = silt_world_step(world, error);
    silt_dot *dots = ok ? calloc(silt_dot_count(world), sizeof *dots) : NULL;
    if (dots) silt_dots_read(world, dots);
    silt_world_destroy(world);
    return dots;
}

/* From rest, the first velocities are in proportion to the accelerations. */
static bool describe_gravity(const Workload *work, Task *task, char *text, size_t size, silt_error *error) {
    (void)task;
    silt_dot *found = dots_after(work, "dots.speed=[0, 0]", 1, error);
    Workload direct = *work;
    direct.scene = scene_direct;
    silt_dot *exact = found ? dots_after(&direct, "dots.speed=[0, 0]", 1, error) : NULL;
    double error_squares = 0;
    double exact_squares = 0;
    for (int i = 0; exact && i < work->width * work->height; i++) {
        error_squares += pow(found[i].vx - exact[i].vx, 2) + pow(found[i].vy - exact[i].vy, 2);
        exact_squares += pow(exact[i].vx, 2) + pow(exact[i].vy, 2);
    }
    if (error_squares > 0) snprintf(text, size, "error %.2f %%", 100 * sqrt(error_squares / exact_squares));
    const bool ok = exact != NULL;
    free(found);
    free(exact);
    return ok;
}

static bool describe_collisions(const Workload *work, Task *task, char *text, size_t size, silt_error *error) {
    (void)task;
    silt_world *world = trial_world(work, NULL, error);
    silt_dot_totals before, after;
    bool ok = world && silt_dots_totals(world, &before, error);
    for (int tick = 0; ok && tick < work->ticks; tick++) ok = silt_world_step(world, error);
    ok = ok && silt_dots_totals(world, &after, error);
    if (ok) {
        const double without_bounces = before.kinetic * pow(setting(world, "dots.damping"), 2 * work->ticks);
        snprintf(text, size, "bounces took %.1f %%", 100 * (1 - after.kinetic / without_bounces));
    }
    silt_world_destroy(world);
    return ok;
}

/* A world of sand gives its rigid bodies, which are square. */
static Disc disc_at(const silt_world *world, size_t index) {
    if (!silt_world_has_sand(world)) {
        const silt_dot dot = silt_dot_at(world, index);
        return (Disc){dot.x, dot.y, dot.vx, dot.vy, dot.mass, dot.radius, 0, 0};
    }
    const silt_body body = silt_body_at(world, index);
    return (Disc){body.x, body.y, body.vx, body.vy, body.mass, sqrt((double)body.cells) / 2, body.angle, body.spin};
}

static size_t disc_count(const silt_world *world) {
    return silt_world_has_sand(world) ? silt_body_count(world) : silt_dot_count(world);
}

static bool describe_pile(const Workload *work, Task *task, char *text, size_t size, silt_error *error) {
    silt_world *world = trial_world(work, NULL, error);
    Disc *discs = calloc(task->count, sizeof *discs);
    bool ok = world && discs;
    for (int tick = 0; ok && tick < work->ticks; tick++) ok = silt_world_step(world, error);
    if (ok && disc_count(world) != task->count) {
        snprintf(error->message, sizeof error->message, "Silt's pile did not stay whole");
        ok = false;
    }
    if (ok) {
        for (size_t i = 0; i < task->count; i++) discs[i] = disc_at(world, i);
        task->max_overlap = task_overlap(task, discs);
        snprintf(text, size, "overlap %.2f %%", 100 * task->max_overlap);
    }
    free(discs);
    silt_world_destroy(world);
    return ok;
}

#ifndef REBOUND_PROGRAM
#define REBOUND_PROGRAM NULL
#endif
#ifndef CHIPMUNK_PROGRAM
#define CHIPMUNK_PROGRAM NULL
#endif

const Peer peer_rebound = {"REBOUND", REBOUND_PROGRAM, describe_gravity};
const Peer peer_chipmunk = {"Chipmunk2D", CHIPMUNK_PROGRAM, describe_collisions};
const Peer peer_chipmunk_pile = {"Chipmunk2D", CHIPMUNK_PROGRAM, describe_pile};

static Task task_of_crates(const silt_world *world, const Workload *work) {
    return (Task){.count = silt_body_count(world),
                  .ticks = work->ticks,
                  .crates = true,
                  .side = setting(world, "sand.size"),
                  .pull = setting(world, "sand.gravity"),
                  .damping = 1,
                  .restitution = setting(world, "sand.bodies.bounce"),
                  .friction = setting(world, "sand.bodies.friction"),
                  .iterations = work->peer_iterations};
}

static Task task_of(const silt_world *world, const Workload *work) {
    if (silt_world_has_sand(world)) return task_of_crates(world, work);
    return (Task){.count = silt_dot_count(world),
                  .ticks = work->ticks,
                  .tree = setting(world, "dots.solver") == SILT_SOLVER_TREE,
                  .side = setting(world, "dots.size"),
                  .gravity = setting(world, "dots.gravity"),
                  .pull = setting(world, "dots.pull"),
                  .damping = setting(world, "dots.damping"),
                  .restitution = setting(world, "dots.restitution"),
                  .friction = setting(world, "dots.friction"),
                  .iterations = work->peer_iterations};
}

static bool write_task(const silt_world *world, const Task *task, FILE *file) {
    fwrite(task, sizeof *task, 1, file);
    for (size_t i = 0; i < task->count; i++) {
        const Disc disc = disc_at(world, i);
        fwrite(&disc, sizeof disc, 1, file);
    }
    return fseek(file, 0, SEEK_SET) == 0 && !ferror(file);
}

static bool run_peer(const char *program, FILE *task, Answer *answer) {
    FILE *reply = tmpfile();
    if (!reply) return false;
    const pid_t child = fork();
    if (child == 0) {
        if (dup2(fileno(task), STDIN_FILENO) >= 0 && dup2(fileno(reply), STDOUT_FILENO) >= 0)
            execl(program, program, (char *)NULL);
        perror(program);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    /* The answer is the end of the reply: a library may have printed a greeting before it. */
    const bool ok = child > 0 && waitpid(child, &status, 0) == child && status == 0 &&
                    fseek(reply, -(long)sizeof *answer, SEEK_END) == 0 && fread(answer, sizeof *answer, 1, reply) == 1;
    fclose(reply);
    return ok;
}

bool peer_time(const Peer *peer, const Workload *work, Trial *trial) {
    silt_error error = {SILT_ERROR_MEMORY, "it gave no answer"};
    silt_world *world = trial_world(work, NULL, &error);
    FILE *file = tmpfile();
    Task task = world ? task_of(world, work) : (Task){0};
    Answer answer = {0};
    const bool ok = world && file &&
                    peer->describe_silt(work, &task, trial->silt_setup, sizeof trial->silt_setup, &error) &&
                    write_task(world, &task, file) && run_peer(peer->program, file, &answer);
    if (!ok) fprintf(stderr, "silt-bench: %s: %s\n", peer->name, error.message);
    trial->seconds = answer.seconds;
    snprintf(trial->setup, sizeof trial->setup, "%s", answer.setup);
    trial->peer_iterations = answer.iterations;
    if (file) fclose(file);
    silt_world_destroy(world);
    return ok;
}
