#include "core/workers.h"

#include <stdatomic.h>

#include "core/memory.h"
#include "core/pthreads.h"

/* The passes of a tick follow one another within microseconds, and a sleeping thread takes tens of them to wake, so a
 * thread out of work looks this many times, giving way to others in between, before it sleeps. */
enum { LOOKS_BEFORE_SLEEP = 400, JOBS_FOR_EACH_THREAD = 8 };

struct Workers {
    silt_allocator allocator;
    silt_jobs host;
    int wanted, started; /* threads: the caller is one of those wanted, and none of those started */
    bool tried_to_start;
    pthread_t threads[SILT_MAX_THREADS];
    pthread_mutex_t lock;
    pthread_cond_t work_came;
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

static bool called(Workers *workers) { return atomic_load(&workers->unclaimed) || atomic_load(&workers->quit); }

static void await_call(Workers *workers) {
    for (int look = 0; look < LOOKS_BEFORE_SLEEP; look++) {
        if (called(workers)) return;
        sched_yield();
    }
    pthread_mutex_lock(&workers->lock);
    workers->sleepers++;
    while (!called(workers)) pthread_cond_wait(&workers->work_came, &workers->lock);
    workers->sleepers--;
    pthread_mutex_unlock(&workers->lock);
}

static void *serve(void *argument) {
    Workers *workers = argument;
    while (!atomic_load(&workers->quit))
        if (!run_one(workers)) await_call(workers);
    return NULL;
}

static void wake(Workers *workers, int most) {
    pthread_mutex_lock(&workers->lock);
    for (int i = 0; i < workers->sleepers && i < most; i++) pthread_cond_signal(&workers->work_came);
    pthread_mutex_unlock(&workers->lock);
}

/* Threads that the system refuses are done without: they would only have changed the speed. */
static void start_threads(Workers *workers) {
    workers->tried_to_start = true;
    while (workers->started < workers->wanted - 1 &&
           pthread_create(&workers->threads[workers->started], NULL, serve, workers) == 0)
        workers->started++;
}

Workers *workers_create(const silt_runtime *runtime, silt_error *error) {
    Workers *workers = memory_get(&runtime->allocator, 1, sizeof *workers, "the threads", error);
    if (!workers) return NULL;
    workers->allocator = runtime->allocator;
    workers->host = runtime->jobs;
    workers->wanted = runtime->threads;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->work_came, NULL);
    return workers;
}

void workers_destroy(Workers *workers) {
    if (!workers) return;
    atomic_store(&workers->quit, true);
    wake(workers, workers->started);
    for (int i = 0; i < workers->started; i++) pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->work_came);
    pthread_mutex_destroy(&workers->lock);
    silt_allocator allocator = workers->allocator;
    memory_release(&allocator, workers);
}

int workers_job_count(const Workers *workers, size_t work, size_t grain) {
    size_t threads = (size_t)workers->wanted, jobs = work / grain;
    if (threads == 1 || jobs < 2) return 1;
    if (jobs < threads) return (int)jobs;
    return (int)(jobs < JOBS_FOR_EACH_THREAD * threads ? jobs / threads * threads : JOBS_FOR_EACH_THREAD * threads);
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

typedef struct Shares {
    RangeJob *work;
    void *context;
    uint64_t count, shares;
} Shares;

static void run_share(void *context, int share) {
    const Shares *all = context;
    uint64_t index = (uint64_t)share;
    all->work(all->context, (size_t)(all->count * index / all->shares),
              (size_t)(all->count * (index + 1) / all->shares), share);
}

int workers_for(Workers *workers, size_t count, size_t grain, RangeJob *work, void *context) {
    int shares = workers_job_count(workers, count, grain);
    workers_run(workers, shares, run_share, &(Shares){work, context, count, (uint64_t)shares});
    return shares;
}
