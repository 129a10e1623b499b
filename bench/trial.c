#include "trial.h"

#include "peer.h"
#include "yardstick.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { BYTES_IN_RSS_UNIT = 1 };
#else
enum { BYTES_IN_RSS_UNIT = 1024 };
#endif

silt_world *trial_world(const Workload *work, const char *override, silt_error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream) return NULL;
    work->scene(stream, work->width, work->height);
    const silt_runtime runtime = {.threads = work->threads, .clock = yardstick_clock};
    const silt_scene_options options = {.overrides = &override, .override_count = override != NULL};
    silt_scene *scene = fclose(stream) == 0 ? silt_scene_parse(text, size, &options, error) : NULL;
    silt_world *world = scene ? silt_world_create(silt_scene_desc(scene), &runtime, error) : NULL;
    silt_scene_destroy(scene);
    free(text);
    return world;
}

static void copy_phases(const silt_world *world, int ticks, Trial *trial) {
    size_t count = 0;
    const silt_phase *phases = silt_world_phases(world, &count);
    trial->phase_count = count < MAX_PHASES ? count : MAX_PHASES;
    for (size_t i = 0; i < trial->phase_count; i++) {
        snprintf(trial->phases[i].name, sizeof trial->phases[i].name, "%s", phases[i].name);
        trial->phases[i].seconds = phases[i].seconds / ticks;
    }
}

static bool time_silt(const Workload *work, Trial *trial) {
    silt_error error = {SILT_ERROR_MEMORY, "out of memory"};
    silt_world *world = trial_world(work, NULL, &error);
    bool ok = world != NULL;
    const double start = yardstick_clock();
    for (int i = 0; ok && i < work->ticks; i++) ok = silt_world_step(world, &error);
    trial->seconds = (yardstick_clock() - start) / work->ticks;
    if (ok)
        copy_phases(world, work->ticks, trial);
    else
        fprintf(stderr, "silt-bench: %s\n", error.message);
    silt_world_destroy(world);
    return ok;
}

static bool time_drawing(const Workload *work, Trial *trial) {
    silt_error error = {SILT_ERROR_MEMORY, "out of memory"};
    const silt_image image = {malloc(4 * (size_t)work->width * (size_t)work->height), work->width, work->height, 0};
    silt_world *world = trial_world(work, NULL, &error);
    silt_renderer *renderer = world ? silt_renderer_create(silt_world_runtime(world), &error) : NULL;
    bool ok = renderer && image.pixels;
    const int frames = work->ticks / 2;
    for (int tick = 1; ok && tick <= work->ticks; tick++) {
        ok = silt_world_step(world, &error);
        if (tick % 2) continue;
        const double start = yardstick_clock();
        ok = ok && silt_draw(renderer, world, NULL, &image, &error);
        trial->seconds += (yardstick_clock() - start) / frames;
    }
    if (!ok) fprintf(stderr, "silt-bench: %s\n", error.message);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
    free(image.pixels);
    return ok;
}

static bool time_yardstick(const Workload *work, Trial *trial) {
    trial->seconds = yardstick_run(work->job, work->width, work->height, work->ticks) / work->ticks;
    if (trial->seconds < 0) fprintf(stderr, "silt-bench: the yardstick could not run '%s'\n", work->job);
    return trial->seconds >= 0;
}

static bool time_work(const Workload *work, Trial *trial) {
    if (work->peer) return peer_time(work->peer, work, trial);
    if (work->draws) return time_drawing(work, trial);
    return work->scene ? time_silt(work, trial) : time_yardstick(work, trial);
}

bool trial_run(const Workload *work, Trial *trial) {
    Trial *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        perror("silt-bench: mmap");
        return false;
    }
    const pid_t child = fork();
    if (child == 0) _exit(time_work(work, shared) ? EXIT_SUCCESS : EXIT_FAILURE);

    int status = 0;
    struct rusage usage = {0};
    const bool ended = child > 0 && wait4(child, &status, 0, &usage) == child;
    if (!ended) perror("silt-bench: cannot run a trial");
    if (WIFSIGNALED(status)) fprintf(stderr, "silt-bench: a trial was ended by signal %d\n", WTERMSIG(status));
    *trial = *shared;
    trial->peak_bytes = (double)usage.ru_maxrss * BYTES_IN_RSS_UNIT;
    munmap(shared, sizeof *shared);
    return ended && status == 0;
}
