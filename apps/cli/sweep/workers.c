/* The threads of a sweep. Each takes the next run; a row that is ready early waits for those before it. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/sweep/sweep.h"
#include "host/memory_limit.h"
#include "silt/dots.h"

#include "host/clock.h"

/* How far the threads may get ahead of the table. */
enum { MAX_ROWS_AHEAD = 4 * SILT_MAX_THREADS };

/* Libraries recurse as they read a scene, and some systems give a new thread very little. */
enum { STACK_BYTES = 8 << 20 };

typedef struct WorkerPool {
    Sweep *sweep;
    int threads_each;
    atomic_bool failed;

    pthread_mutex_t lock; /* of all below, and of the table */
    pthread_cond_t moved;
    size_t next_row, finished;
    size_t capped_runs; /* those in which "dots.max_count" stopped a birth */
    Text waiting[MAX_ROWS_AHEAD];
    Progress progress;
    silt_error error;
} WorkerPool;

static bool make_row(WorkerPool *pool, size_t row, Text *text, bool *is_capped, silt_error *error) {
    size_t run = sweep_run_of_row(pool->sweep, row);
    silt_world *world = sweep_world(pool->sweep, run, pool->threads_each, NULL, error);
    bool done = world != NULL;
    for (uint64_t tick = 0; done && tick < pool->sweep->ticks.value; tick++)
        done = !pool->failed && silt_world_step(world, error);
    done = done && sweep_put_row(pool->sweep, run, world, text, error);
    *is_capped = done && silt_dots_births_refused(world) > 0;
    silt_world_destroy(world);
    return done;
}

/* The first such run is named at once, since the sweep may be stopped before its end. */
static void count_capped_run(WorkerPool *pool, size_t row) {
    if (pool->capped_runs++) return;
    progress_end(&pool->progress);
    fprintf(stderr,
            "silt sweep: warning: run %zu reached dots.max_count, which stopped births; raise it to see how far the "
            "population would grow\n",
            sweep_run_of_row(pool->sweep, row) + 1);
}

static bool write_ready_rows(WorkerPool *pool, silt_error *error) {
    for (;;) {
        Text *row = &pool->waiting[pool->sweep->rows_written % MAX_ROWS_AHEAD];
        if (!row->bytes) return true;
        if (!sweep_write(pool->sweep, row, error)) return false;
        free(row->bytes);
        *row = (Text){0};
        pool->sweep->rows_written++;
    }
}

static void *run_worker(void *user) {
    WorkerPool *pool = user;
    pthread_mutex_lock(&pool->lock);
    while (!pool->failed && pool->next_row < pool->sweep->row_count) {
        if (pool->next_row - pool->sweep->rows_written >= MAX_ROWS_AHEAD) {
            pthread_cond_wait(&pool->moved, &pool->lock);
            continue;
        }
        size_t row = pool->next_row++;
        pthread_mutex_unlock(&pool->lock);
        Text text = {0};
        silt_error error = {0};
        bool is_capped = false;
        bool done = make_row(pool, row, &text, &is_capped, &error);
        pthread_mutex_lock(&pool->lock);
        if (is_capped) count_capped_run(pool, row);
        pool->waiting[row % MAX_ROWS_AHEAD] = text;
        if (!pool->failed && !(done && write_ready_rows(pool, &error))) {
            pool->error = error;
            pool->failed = true;
        }
        progress_update(&pool->progress, ++pool->finished, clock_seconds());
        pthread_cond_broadcast(&pool->moved);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* Running whole worlds in parallel is more efficient than giving one world many threads, but all must fit in memory. */
static int worlds_at_once(const Sweep *sweep, size_t runs) {
    uint64_t most = memory_limit("") / (sweep->world_bytes + 1);
    if (runs < most) most = runs;
    if ((uint64_t)sweep->threads < most) most = (uint64_t)sweep->threads;
    return most ? (int)most : 1;
}

int sweep_run_all(Sweep *sweep) {
    size_t runs = sweep->row_count - sweep->rows_written;
    int wanted = worlds_at_once(sweep, runs);
    int started = 0;
    WorkerPool pool = {.sweep = sweep,
                       .threads_each = sweep->threads / wanted,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .moved = PTHREAD_COND_INITIALIZER,
                       .next_row = sweep->rows_written,
                       .progress = progress_start(runs, "runs")};
    if (isatty(fileno(sweep->table))) pool.progress.enabled = false;

    /* This thread works too, so one that cannot be started costs only time. */
    pthread_t threads[SILT_MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started < wanted - 1 && pthread_create(&threads[started], &attributes, run_worker, &pool) == 0) started++;
    pthread_attr_destroy(&attributes);
    run_worker(&pool);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);

    progress_end(&pool.progress);
    if (pool.capped_runs > 1)
        fprintf(stderr, "silt sweep: warning: %zu of these %zu runs reached dots.max_count\n", pool.capped_runs,
                pool.finished);
    for (size_t i = 0; i < MAX_ROWS_AHEAD; i++) free(pool.waiting[i].bytes);
    return pool.failed ? report_error(&pool.error) : STATUS_DONE;
}
