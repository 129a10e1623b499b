#include "core/workers.h"

#include <stdatomic.h>

#include "core/memory.h"
#include "core/pthreads.h"

/* The passes of a tick follow one another within microseconds, and a sleeping thread takes tens of them to wake, so a
 * thread with no work spins this many times, yielding each time, before it sleeps. */
enum { SPINS_BEFORE_SLEEP = 400, JOBS_PER_THREAD = 8 };

struct Workers {
    silt_allocator allocator;
    silt_jobs host;
    int wanted;  /* threads, counting the caller */
    int started; /* threads, not counting the caller */
    bool tried_to_start;
    pthread_t threads[SILT_MAX_THREADS];
    pthread_mutex_t lock;
    pthread_cond_t work_available;
    int sleepers; /* under `lock` */
    atomic_bool quit;

    /* Written before `unclaimed` is, and left alone until `unfinished` is 0. */
    Job *job;
    void *context;
    atomic_int unclaimed, unfinished;
};

static bool run_one(Workers *workers) {
    int left = atomic_load(&workers->unclaimed);
    do {
        if (!left) return false;
    } while (!atomic_compare_exchange_weak(&workers->unclaimed, &left, left - 1));
    workers->job(workers->context, left - 1);
    atomic_fetch_sub(&workers->unfinished, 1);
    return true;
}

static bool should_wake(Workers *workers) { return atomic_load(&workers->unclaimed) || atomic_load(&workers->quit); }

static void wait_for_work(Workers *workers) {
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) {
        if (should_wake(workers)) return;
        sched_yield();
    }
    pthread_mutex_lock(&workers->lock);
    workers->sleepers++;
    while (!should_wake(workers)) pthread_cond_wait(&workers->work_available, &workers->lock);
    workers->sleepers--;
    pthread_mutex_unlock(&workers->lock);
}

static void *worker_main(void *argument) {
    Workers *workers = argument;
    while (!atomic_load(&workers->quit))
        if (!run_one(workers)) wait_for_work(workers);
    return NULL;
}

static void wake(Workers *workers, int max_woken) {
    pthread_mutex_lock(&workers->lock);
    for (int i = 0; i < workers->sleepers && i < max_woken; i++) pthread_cond_signal(&workers->work_available);
    pthread_mutex_unlock(&workers->lock);
}

/* If the system refuses a thread, the work goes on with fewer. That changes only the speed. */
static void start_threads(Workers *workers) {
    workers->tried_to_start = true;
    while (workers->started < workers->wanted - 1 &&
           pthread_create(&workers->threads[workers->started], NULL, worker_main, workers) == 0)
        workers->started++;
}

Workers *workers_create(const silt_runtime *runtime, silt_error *error) {
    Workers *workers = memory_get(&runtime->allocator, 1, sizeof *workers, "the threads", error);
    if (!workers) return NULL;
    workers->allocator = runtime->allocator;
    workers->host = runtime->jobs;
    workers->wanted = runtime->threads;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->work_available, NULL);
    return workers;
}

void workers_destroy(Workers *workers) {
    if (!workers) return;
    atomic_store(&workers->quit, true);
    wake(workers, workers->started);
    for (int i = 0; i < workers->started; i++) pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->work_available);
    pthread_mutex_destroy(&workers->lock);
    silt_allocator allocator = workers->allocator;
    memory_release(&allocator, workers);
}

int workers_job_count(const Workers *workers, size_t work, size_t min_per_job) {
    size_t threads = (size_t)workers->wanted;
    size_t jobs = work / min_per_job;
    if (threads == 1 || jobs < 2) return 1;
    if (jobs < threads) return (int)jobs;
    if (jobs >= JOBS_PER_THREAD * threads) return (int)(JOBS_PER_THREAD * threads);
    return (int)(jobs / threads * threads); /* the same number for each thread */
}

void workers_run(Workers *workers, int count, Job *job, void *context) {
    if (count <= 1 || workers->wanted == 1) {
        for (int i = 0; i < count; i++) job(context, i);
        return;
    }
    if (workers->host.run) {
        workers->host.run(workers->host.user, count, job, context);
        return;
    }
    if (!workers->tried_to_start) start_threads(workers);
    workers->job = job;
    workers->context = context;

    atomic_store(&workers->unfinished, count);
    atomic_store(&workers->unclaimed, count);
    wake(workers, count - 1);
    while (atomic_load(&workers->unfinished))
        if (!run_one(workers)) sched_yield();
}

typedef struct RangeTask {
    RangeJob *work;
    void *context;
    uint64_t count, job_count;
} RangeTask;

static void run_range(void *context, int job_index) {
    const RangeTask *task = context;
    uint64_t index = (uint64_t)job_index;
    task->work(task->context, (size_t)(task->count * index / task->job_count),
               (size_t)(task->count * (index + 1) / task->job_count), job_index);
}

int workers_for(Workers *workers, size_t count, size_t min_per_job, RangeJob *work, void *context) {
    int job_count = workers_job_count(workers, count, min_per_job);
    workers_run(workers, job_count, run_range, &(RangeTask){work, context, count, (uint64_t)job_count});
    return job_count;
}
