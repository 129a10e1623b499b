/* A parallel for, on the host's job system or on threads of our own. */
#pragma once

#include "silt/base.h"

typedef struct Workers Workers;
typedef void Job(void *context, int index);

/* `runtime` is resolved. No thread starts before there is work for it. */
Workers *workers_create(const silt_runtime *runtime, silt_error *error);

/* Accepts null. */
void workers_destroy(Workers *workers);

/* Into how many jobs to cut `work`, so that each is at least `grain` and so worth the waking of a thread. */
int workers_job_count(const Workers *workers, size_t work, size_t grain);

/* Calls `job(context, i)` for each i below `count`, and returns when all are done. A single job runs in the caller. */
void workers_run(Workers *workers, int count, Job *job, void *context);

/* Cuts the numbers below `count` into shares, as workers_job_count would, and calls `work` for each. Returns how many.
 */
typedef void RangeJob(void *context, size_t first, size_t end, int share);
int workers_for(Workers *workers, size_t count, size_t grain, RangeJob *work, void *context);
