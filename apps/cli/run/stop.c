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
static struct sigaction previous_actions[sizeof numbers / sizeof *numbers];

static void record_signal(int number) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    int64_t now = (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
    int64_t first = 0;
    if (atomic_compare_exchange_strong(&requested_at, &first, now)) {
        requested = number;
    } else if (number != SIGHUP && now - first > ECHO_MILLISECONDS) {
        sigaction(number, &previous_actions[number == SIGINT ? 0 : 1], NULL);
        raise(number);
    }
}

void stop_install_handlers(void) {
    const struct sigaction action = {.sa_handler = record_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (sigaction(numbers[i], NULL, &previous_actions[i]) == 0 && previous_actions[i].sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
}

int stop_requested(void) { return requested; }

void stop_reraise_signal(void) {
    if (!requested || fflush(stdout) != 0) return;
    signal(requested, SIG_DFL);
    raise(requested);
}
