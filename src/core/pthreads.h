/* POSIX threads. WebAssembly's system interface has none, so there every thread is refused, and the caller, which is
 * then alone, needs no lock. A host can still lend its own threads through silt_jobs. */
#pragma once

#include <sched.h>

#if !defined(__wasi__)
#include <pthread.h>
#else
#include <errno.h>

#define pthread_t char
#define pthread_mutex_t char
#define pthread_cond_t char

#define pthread_create(thread, attributes, start, argument) ((void)(start), EAGAIN)
#define pthread_join(thread, result) ((void)(thread))
#define pthread_mutex_init(mutex, attributes) ((void)(mutex))
#define pthread_mutex_destroy(mutex) ((void)(mutex))
#define pthread_mutex_lock(mutex) ((void)(mutex))
#define pthread_mutex_unlock(mutex) ((void)(mutex))
#define pthread_cond_init(condition, attributes) ((void)(condition))
#define pthread_cond_destroy(condition) ((void)(condition))
#define pthread_cond_wait(condition, mutex) ((void)(condition))
#define pthread_cond_signal(condition) ((void)(condition))
#endif
