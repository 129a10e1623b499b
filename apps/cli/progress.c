#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "host/clock.h"

#define WIPE_REST_OF_LINE "\033[K"

enum { BAR_WIDTH = 24, USUAL_COLUMNS = 80 };

/* In seconds. */
static const double first_draw = 0.5;
static const double between_draws = 0.1;

Progress progress_start(uint64_t total, const char *unit) {
    const char *terminal = getenv("TERM");
    double now = clock_seconds();
    return (Progress){.unit = unit,
                      .total = total,
                      .start = now,
                      .next_draw = now + first_draw,
                      .enabled = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0)};
}

static int terminal_columns(void) {
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

/* A job in the background must not scribble on the shell's prompt. */
static bool in_background(void) {
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

static void describe_duration(double seconds, char *text, size_t size) {
    if (seconds < 100)
        snprintf(text, size, "%.0f s", seconds);
    else if (seconds < 100 * 60)
        snprintf(text, size, "%.0f min", seconds / 60);
    else
        snprintf(text, size, "%.1f h", seconds / 3600);
}

void progress_update(Progress *progress, uint64_t done, double now) {
    if (!progress->enabled || now < progress->next_draw || !done) return;
    progress->next_draw = now + between_draws;
    if (in_background()) return;

    double share = (double)done / (double)progress->total;
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) bar[i] = i < (int)(share * BAR_WIDTH) ? '#' : '-';
    char left[32];
    describe_duration((now - progress->start) * (1 - share) / share, left, sizeof left);
    char line[160];
    snprintf(line, sizeof line, "%3d%% [%s] %" PRIu64 "/%" PRIu64 " %s, %s left", (int)(share * 100), bar, done,
             progress->total, progress->unit, left);
    /* A line that wrapped could not be drawn over. */
    fprintf(stderr, "\r%.*s" WIPE_REST_OF_LINE, terminal_columns() - 1, line);
    progress->shown = true;
}

void progress_end(Progress *progress) {
    if (progress->shown) fputs("\r" WIPE_REST_OF_LINE, stderr);
    progress->shown = false;
}
