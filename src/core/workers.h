/* A parallel for, on the host's job system or on threads of our own. */
#pragma once

#include "silt/base.h"

typedef struct Workers Workers;
typedef void Job(void *context, int index);

/* `runtime` must have come from runtime_resolve. No thread starts before there is work for it. */
Workers *workers_create(const silt_runtime *runtime, silt_error *error);

/* Accepts null. */
void workers_destroy(Workers *workers);

/* How many jobs to split `work` items into. Each job gets at least `min_per_job` items, which should be enough to be
 * worth waking a thread for. */
int workers_job_count(const Workers *workers, size_t work, size_t min_per_job);

/* Calls `job(context, i)` for each i below `count`, and returns when all are done. A single job runs in the caller. */
void workers_run(Workers *workers, int count, Job *job, void *context);

/* Handles the items from `first` up to, but not including, `end`. */
typedef void RangeJob(void *context, size_t first, size_t end, int job_index);

/* Splits `count` items into workers_job_count ranges, and calls `work` for each. Returns the number of ranges. */
int workers_for(Workers *workers, size_t count, size_t min_per_job, RangeJob *work, void *context);
