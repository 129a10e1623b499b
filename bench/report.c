#include "report.h"

#include <unistd.h>

/* The figure of the row, if `trial` were its subject's. */
static double figure_of(const Result *result, const Trial *trial) {
    const Row *row = result->row;
    const double subject = row->figure->of(&row->subject, trial);
    if (!row_has_baseline(row)) return subject;
    const double baseline = row->figure->of(&row->baseline, &result->baseline);
    return row->figure->higher_is_better ? baseline / subject : subject / baseline;
}

static bool reaches(const Result *result, double goal) {
    const double figure = figure_of(result, &result->subject);
    return result->row->figure->higher_is_better ? figure >= goal : figure <= goal;
}

/* The higher of the row's two goals that its figure reaches, or `neither`. */
static const char *goal_reached(const Result *result, const char *neither) {
    if (reaches(result, result->row->stretch)) return "stretch";
    return reaches(result, result->row->target) ? "target" : neither;
}

static bool peer_ran(const Result *result) { return result->peer.seconds > 0; }
static double lead_over_peer(const Result *result) { return result->peer.seconds / result->subject.seconds; }

static void print_machine(int turns) {
    silt_simd widest = SILT_SIMD_SCALAR;
    for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
        if (silt_simd_available(simd)) widest = simd;
    printf("Silt %s, %s, %ld cores; best of %d. One thread, and for sand 612 x 384 cells, unless said.\n",
           silt_version(), silt_simd_name(widest), sysconf(_SC_NPROCESSORS_ONLN), turns);
}

static void print_setups(const Trial *peer) {
    printf("%s%s%s", peer->setup, *peer->silt_setup ? "; in Silt, " : "", peer->silt_setup);
}

/* Text */

static void text_begin(int turns) {
    print_machine(turns);
    puts("The yardstick is bench/yardstick.c, a loop over cells or pairs; memcpy moves 8 bytes a cell.\n");
    printf("%46s %17s %8s\n", "", "ns a cell or dot", "times");
    printf("%-10s %8s  %-7s %7s  %-7s %8s %8s %8s  %s\n", "row", "figure", "target", "stretch", "reached", "Silt",
           "baseline", "memcpy", "the figure is");
}

static void text_row(const Result *result) {
    const Row *row = result->row;
    const char *verdict = goal_reached(result, "SHORT");
    const int decimals = row->figure->counts_dots ? 1 : 3;
    printf("%-10s %8.2f  %s %-4g %7g  %-7s %8.*f ", row->name, figure_of(result, &result->subject),
           row->figure->higher_is_better ? ">=" : "<=", row->target, row->stretch, verdict, decimals,
           seconds_per_cell(&row->subject, &result->subject) * 1e9);
    if (row_has_baseline(row))
        printf("%8.*f", decimals, seconds_per_cell(&row->baseline, &result->baseline) * 1e9);
    else
        printf("%8s", "-");
    if (row->figure->counts_dots)
        printf(" %8s  %s\n", "-", row->meaning);
    else
        printf(" %8.2f  %s\n", result->subject.seconds / result->copy.seconds, row->meaning);
}

static void print_phases(const Result *result) {
    const Trial *trial = &result->subject;
    if (!trial->phase_count) return;
    printf("%-10s %9.1f =", result->row->name, trial->seconds * 1e6);
    for (size_t i = 0; i < trial->phase_count; i++)
        printf("%s %s %.1f", i ? "," : "", trial->phases[i].name, trial->phases[i].seconds * 1e6);
    putchar('\n');
}

static void print_peer(const Result *result) {
    printf("%-10s ", result->row->name);
    if (!peer_ran(result)) {
        printf("%s is not installed; `make bench PEERS=1` gets it\n", result->row->peer->name);
        return;
    }
    printf("%8.2f  Silt is %.1f times as fast as %s ", figure_of(result, &result->peer), lead_over_peer(result),
           result->row->peer->name);
    print_setups(&result->peer);
    putchar('\n');
}

static void text_end(const Result *results, size_t count) {
    bool has_heading = false;
    for (size_t i = 0; i < count; i++) {
        if (!results[i].row->peer) continue;
        if (!has_heading) puts("\nThe figures of the peers, from the same start:");
        has_heading = true;
        print_peer(&results[i]);
    }
    puts("\nMicroseconds a tick, by phase:");
    for (size_t i = 0; i < count; i++) print_phases(&results[i]);
}

const Report report_text = {text_begin, text_row, text_end};

/* Markdown */

static int decimals_for_three_digits(double number) {
    if (number >= 100) return 0;
    return number >= 10 ? 1 : 2;
}

static void print_cell(double number, const char *mark) {
    printf(" %s%.*f%s |", mark, decimals_for_three_digits(number), number, mark);
}

static void markdown_begin(int turns) {
    print_machine(turns);
    puts("\n| row | the figure is | figure | target | stretch | reached |\n|---|---|--:|--:|--:|---|");
}

static void markdown_row(const Result *result) {
    const Row *row = result->row;
    const bool short_of_target = !reaches(result, row->target);
    const char *bound = row->figure->higher_is_better ? "≥" : "≤";
    printf("| `%s` | %s |", row->name, row->meaning);
    print_cell(figure_of(result, &result->subject), short_of_target ? "**" : "");
    printf(" %s %g | %s %g | %s |\n", bound, row->target, bound, row->stretch, goal_reached(result, "**neither**"));
}

static void markdown_end(const Result *results, size_t count) {
    bool has_heading = false;
    for (const Result *result = results; result < results + count; result++) {
        const Peer *peer = result->row->peer;
        if (!peer) continue;
        if (!peer_ran(result)) {
            fprintf(stderr, "%s: %s is not installed; `make bench PEERS=1` gets it\n", result->row->name, peer->name);
            continue;
        }
        if (!has_heading) puts("\n| row | peer | its figure | Silt's lead | settings |\n|---|---|--:|--:|---|");
        has_heading = true;
        printf("| `%s` | %s |", result->row->name, peer->name);
        print_cell(figure_of(result, &result->peer), "");
        print_cell(lead_over_peer(result), "");
        putchar(' ');
        print_setups(&result->peer);
        puts(" |");
    }
}

const Report report_markdown = {markdown_begin, markdown_row, markdown_end};
