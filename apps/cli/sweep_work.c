/* The threads of a sweep. Each takes the next run; a row that is ready early waits for those before it. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/common/capacity.h"
#include "cli/progress.h"
#include "cli/sweep.h"

/* How far the threads may get ahead of the table. */
enum { WINDOW = 4 * SILT_MAX_THREADS };

/* Libraries recurse as they read a scene, and some systems give a new thread very little. */
enum { STACK_BYTES = 8 << 20 };

typedef struct Crew {
    Sweep *sweep;
    int threads_each;
    atomic_bool failed;

    pthread_mutex_t lock; /* of all below, and of the table */
    pthread_cond_t moved;
    size_t next_row, finished;
    Text waiting[WINDOW];
    Progress progress;
    silt_error error;
} Crew;

static bool make_row(Crew *crew, size_t row, Text *text, silt_error *error) {
    size_t run = sweep_run_of_row(crew->sweep, row);
    silt_world *world = sweep_world(crew->sweep, run, crew->threads_each, error);
    bool done = world != NULL;
    for (uint64_t tick = 0; done && tick < crew->sweep->ticks.value; tick++)
        done = !crew->failed && silt_world_step(world, error);
    done = done && sweep_put_row(crew->sweep, run, world, text, error);
    silt_world_destroy(world);
    return done;
}

static bool write_ready_rows(Crew *crew, silt_error *error) {
    for (;;) {
        Text *row = &crew->waiting[crew->sweep->rows_written % WINDOW];
        if (!row->bytes) return true;
        if (!sweep_write(crew->sweep, row, error)) return false;
        free(row->bytes);
        *row = (Text){0};
        crew->sweep->rows_written++;
    }
}

static void *work(void *user) {
    Crew *crew = user;
    pthread_mutex_lock(&crew->lock);
    while (!crew->failed && crew->next_row < crew->sweep->row_count) {
        if (crew->next_row - crew->sweep->rows_written >= WINDOW) {
            pthread_cond_wait(&crew->moved, &crew->lock);
            continue;
        }
        size_t row = crew->next_row++;
        pthread_mutex_unlock(&crew->lock);
        Text text = {0};
        silt_error error = {0};
        bool done = make_row(crew, row, &text, &error);
        pthread_mutex_lock(&crew->lock);
        crew->waiting[row % WINDOW] = text;
        if (!crew->failed && !(done && write_ready_rows(crew, &error))) {
            crew->error = error;
            crew->failed = true;
        }
        progress_update(&crew->progress, ++crew->finished, launch_clock());
        pthread_cond_broadcast(&crew->moved);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Whole runs side by side waste less than the threads of one world, but they must all fit in memory. */
static int worlds_at_once(const Sweep *sweep, size_t runs) {
    uint64_t most = capacity_limit("") / (sweep->world_bytes + 1);
    if (runs < most) most = runs;
    if ((uint64_t)sweep->threads < most) most = (uint64_t)sweep->threads;
    return most ? (int)most : 1;
}

int sweep_work(Sweep *sweep) {
    size_t runs = sweep->row_count - sweep->rows_written;
    int wanted = worlds_at_once(sweep, runs), started = 0;
    Crew crew = {.sweep = sweep,
                 .threads_each = sweep->threads / wanted,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .moved = PTHREAD_COND_INITIALIZER,
                 .next_row = sweep->rows_written,
                 .progress = progress_start(runs, "runs")};
    if (isatty(fileno(sweep->table))) crew.progress.enabled = false;

    /* This thread works too, so one that cannot be started costs only time. */
    pthread_t threads[SILT_MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started < wanted - 1 && pthread_create(&threads[started], &attributes, work, &crew) == 0) started++;
    pthread_attr_destroy(&attributes);
    work(&crew);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);

    progress_end(&crew.progress);
    for (size_t i = 0; i < WINDOW; i++) free(crew.waiting[i].bytes);
    return crew.failed ? report_error(&crew.error) : STATUS_DONE;
}
