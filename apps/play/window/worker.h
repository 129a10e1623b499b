/* A thread that runs one job at a time, so that the window can go on answering while the world is busy. */
#pragma once

#include <SDL3/SDL.h>

typedef void Job(void *user);

typedef struct Worker {
    SDL_Thread *thread;
    SDL_Semaphore *started, *finished;
    Job *job; /* null tells the thread to end */
    void *user;
} Worker;

/* It must not be moved afterwards. On failure, SDL has the reason. */
bool worker_open(Worker *worker);

/* Accepts one that is zeroed, or that failed to open. */
void worker_close(Worker *worker);

void worker_start(Worker *worker, Job *job, void *user);

/* Whether the job has finished. Until it has, touch nothing that it does. -1 milliseconds means for as long as it
 * takes. */
bool worker_wait(Worker *worker, int milliseconds);
