/* silt-bench: measures the rows of rows.c, and prints them as a table. */
#include "report.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TURNS = 3, MAX_TURNS = 100, MAX_CHOSEN = 64, COPY_TICKS = 20, EXIT_USAGE = 2 };

typedef struct Options {
    int turns;
    const Report *report;
    size_t count;
    const Row *chosen[MAX_CHOSEN];
} Options;

static bool keep_best(const Workload *work, int turn, Trial *best) {
    Workload other = *work;
    other.scene = work->second_scene;
    Workload first = *work;
    first.peer_iterations = best->peer_iterations;
    Trial trial, added = {0};
    if (!trial_run(&first, &trial) || (other.scene && !trial_run(&other, &added))) return false;
    trial.seconds += added.seconds;
    if (turn == 0 || trial.seconds < best->seconds) *best = trial;
    return true;
}

/* The sides take turns, so that a noisy period affects them all alike. */
static bool measure(int turns, Result *result) {
    const Row *row = result->row;
    const Workload copy = {
        .job = "copy", .width = row->subject.width, .height = row->subject.height, .ticks = COPY_TICKS};
    Workload by_peer = row->subject;
    by_peer.peer = row->peer;
    for (int turn = 0; turn < (row_has_baseline(row) ? turns : 1); turn++) {
        if (row_has_baseline(row) && !keep_best(&row->baseline, turn, &result->baseline)) return false;
        if (!keep_best(&row->subject, turn, &result->subject) || !keep_best(&copy, turn, &result->copy)) return false;
        if (row_needs_peer(row))
            result->peer = result->baseline;
        else if (row->peer && row->peer->program && !keep_best(&by_peer, turn, &result->peer))
            return false;
    }
    return true;
}

static void print_usage(FILE *stream) {
    fprintf(stream, "usage: silt-bench [--turns 1..%d] [--markdown] [ROW...]\nrows:", MAX_TURNS);
    for (size_t i = 0; i < row_count; i++) fprintf(stream, " %s", rows[i].name);
    fputc('\n', stream);
}

static const Row *find_row(const char *name) {
    for (size_t i = 0; i < row_count; i++)
        if (!strcmp(rows[i].name, name)) return &rows[i];
    fprintf(stderr, "silt-bench: no row is named '%s'\n", name);
    return NULL;
}

static bool parse_options(int argc, char **argv, Options *options) {
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--turns")) {
            if (++i == argc) return false;
            char *end = NULL;
            const long turns = strtol(argv[i], &end, 10);
            if (*end || turns < 1 || turns > MAX_TURNS) return false;
            options->turns = (int)turns;
        } else if (!strcmp(argv[i], "--markdown")) {
            options->report = &report_markdown;
        } else {
            const Row *row = find_row(argv[i]);
            if (!row || options->count == MAX_CHOSEN) return false;
            options->chosen[options->count++] = row;
        }
    }
    if (options->count == 0)
        for (size_t i = 0; i < row_count && i < MAX_CHOSEN; i++) options->chosen[options->count++] = &rows[i];
    return true;
}

int main(int argc, char **argv) {
    if (argc == 2 && !strcmp(argv[1], "--help")) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    Options options = {.turns = DEFAULT_TURNS, .report = &report_text};
    if (!parse_options(argc, argv, &options)) {
        print_usage(stderr);
        return EXIT_USAGE;
    }

    static Result results[MAX_CHOSEN];
    options.report->begin(options.turns);
    for (size_t i = 0; i < options.count; i++) {
        fflush(stdout);
        results[i].row = options.chosen[i];
        if (row_needs_peer(results[i].row) && !results[i].row->peer->program) continue; /* the report's end says so */
        if (!measure(options.turns, &results[i])) return EXIT_FAILURE;
        options.report->row(&results[i]);
    }
    options.report->end(results, options.count);
    return EXIT_SUCCESS;
}
