/* silt-bench: measures the rows of rows.c, and prints them as a table. */
#include "rows.h"

#include "silt/silt.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_TURNS = 3, MAX_TURNS = 100, MAX_CHOSEN = 64, COPY_TICKS = 20, EXIT_USAGE = 2 };

typedef struct Options {
    int turns;
    size_t count;
    const Row *chosen[MAX_CHOSEN];
} Options;

/* The best trials of a row. */
typedef struct Result {
    Trial subject, baseline, copy;
} Result;

static bool has_baseline(const Row *row) { return row->baseline.ticks > 0; }

static bool keep_best(const Work *work, int turn, Trial *best) {
    Work other = *work;
    other.scene = work->also;
    Trial trial, added = {0};
    if (!trial_run(work, &trial) || (other.scene && !trial_run(&other, &added))) return false;
    trial.seconds += added.seconds;
    if (turn == 0 || trial.seconds < best->seconds) *best = trial;
    return true;
}

/* The two sides take turns, so that a spell of noise falls on both. */
static bool measure(const Row *row, int turns, Result *result) {
    const Work copy = {.job = "copy", .width = row->subject.width, .height = row->subject.height, .ticks = COPY_TICKS};
    for (int turn = 0; turn < (has_baseline(row) ? turns : 1); turn++) {
        if (has_baseline(row) && !keep_best(&row->baseline, turn, &result->baseline)) return false;
        if (!keep_best(&row->subject, turn, &result->subject) || !keep_best(&copy, turn, &result->copy)) return false;
    }
    return true;
}

static double figure_of(const Row *row, const Result *result) {
    const double subject = row->figure->of(&row->subject, &result->subject);
    if (!has_baseline(row)) return subject;
    const double baseline = row->figure->of(&row->baseline, &result->baseline);
    return row->figure->higher_is_better ? baseline / subject : subject / baseline;
}

static bool reaches(const Row *row, double figure, double goal) {
    return row->figure->higher_is_better ? figure >= goal : figure <= goal;
}

static void print_row(const Row *row, const Result *result) {
    const double figure = figure_of(row, result);
    const char *verdict = reaches(row, figure, row->stretch)  ? "stretch"
                          : reaches(row, figure, row->target) ? "target"
                                                              : "SHORT";
    const int decimals = row->figure->counts_dots ? 1 : 3;
    printf("%-10s %8.2f  %s %-4g %7g  %-7s %8.*f ", row->name, figure,
           row->figure->higher_is_better ? ">=" : "<=", row->target, row->stretch, verdict, decimals,
           seconds_a_cell(&row->subject, &result->subject) * 1e9);
    if (has_baseline(row))
        printf("%8.*f", decimals, seconds_a_cell(&row->baseline, &result->baseline) * 1e9);
    else
        printf("%8s", "-");
    if (row->figure->counts_dots)
        printf(" %8s  %s\n", "-", row->meaning);
    else
        printf(" %8.2f  %s\n", result->subject.seconds / result->copy.seconds, row->meaning);
}

static void print_phases(const Row *row, const Trial *trial) {
    if (!trial->phase_count) return;
    printf("%-10s %9.1f =", row->name, trial->seconds * 1e6);
    for (size_t i = 0; i < trial->phase_count; i++)
        printf("%s %s %.1f", i ? "," : "", trial->phases[i].name, trial->phases[i].seconds * 1e6);
    putchar('\n');
}

static void print_heading(int turns) {
    silt_simd widest = SILT_SIMD_SCALAR;
    for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
        if (silt_simd_available(simd)) widest = simd;
    printf("Silt %s, %s, %ld cores; best of %d. One thread, and for sand 612 x 384 cells, unless said.\n",
           silt_version(), silt_simd_name(widest), sysconf(_SC_NPROCESSORS_ONLN), turns);
    puts("The yardstick is bench/yardstick.c, a loop over cells or pairs; memcpy moves 8 bytes a cell.\n");
    printf("%46s %17s %8s\n", "", "ns a cell or dot", "times");
    printf("%-10s %8s  %-7s %7s  %-7s %8s %8s %8s  %s\n", "row", "figure", "target", "stretch", "reached", "Silt",
           "baseline", "memcpy", "the figure is");
}

static void print_usage(FILE *stream) {
    fprintf(stream, "usage: silt-bench [--turns 1..%d] [ROW...]\nrows:", MAX_TURNS);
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
    Options options = {.turns = DEFAULT_TURNS};
    if (!parse_options(argc, argv, &options)) {
        print_usage(stderr);
        return EXIT_USAGE;
    }

    static Result results[MAX_CHOSEN];
    print_heading(options.turns);
    for (size_t i = 0; i < options.count; i++) {
        fflush(stdout);
        if (!measure(options.chosen[i], options.turns, &results[i])) return EXIT_FAILURE;
        print_row(options.chosen[i], &results[i]);
    }
    puts("\nMicroseconds a tick, by phase:");
    for (size_t i = 0; i < options.count; i++) print_phases(options.chosen[i], &results[i].subject);
    return EXIT_SUCCESS;
}
