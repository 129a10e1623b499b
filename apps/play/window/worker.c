#include "play/window/worker.h"

static int SDLCALL serve(void *context) {
    Worker *worker = context;
    for (;;) {
        SDL_WaitSemaphore(worker->started);
        if (!worker->job) return 0;
        worker->job(worker->user);
        SDL_SignalSemaphore(worker->finished);
    }
}

bool worker_open(Worker *worker) {
    *worker = (Worker){.started = SDL_CreateSemaphore(0), .finished = SDL_CreateSemaphore(0)};
    if (worker->started && worker->finished) worker->thread = SDL_CreateThread(serve, "silt-worker", worker);
    return worker->thread != NULL;
}

void worker_close(Worker *worker) {
    if (worker->thread) worker_start(worker, NULL, NULL);
    SDL_WaitThread(worker->thread, NULL);
    SDL_DestroySemaphore(worker->started);
    SDL_DestroySemaphore(worker->finished);
    *worker = (Worker){0};
}

void worker_start(Worker *worker, Job *job, void *user) {
    worker->job = job;
    worker->user = user;
    SDL_SignalSemaphore(worker->started);
}

bool worker_wait(Worker *worker, int milliseconds) { return SDL_WaitSemaphoreTimeout(worker->finished, milliseconds); }
