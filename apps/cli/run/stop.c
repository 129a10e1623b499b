#include "cli/run/stop.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

/* `timeout` and others send one request twice: to the process, and then to its group. */
enum { ECHO_MILLISECONDS = 200 };

static atomic_int requested;
static _Atomic int64_t requested_at;
static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
static struct sigaction before[sizeof numbers / sizeof *numbers];

static void note(int number) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    int64_t now = (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000, first = 0;
    if (atomic_compare_exchange_strong(&requested_at, &first, now)) {
        requested = number;
    } else if (number != SIGHUP && now - first > ECHO_MILLISECONDS) {
        sigaction(number, &before[number == SIGTERM], NULL);
        raise(number);
    }
}

void stop_install_handlers(void) {
    const struct sigaction action = {.sa_handler = note, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (sigaction(numbers[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
}

int stop_requested(void) { return requested; }

void stop_reraise_signal(void) {
    if (!requested || fflush(stdout) != 0) return;
    signal(requested, SIG_DFL);
    raise(requested);
}
