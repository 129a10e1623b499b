/* From --seeds, --vary and --shard to a numbered list of runs. */
#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/common/scan.h"
#include "cli/sweep/sweep.h"

typedef struct Range {
    double first, last, step;
} Range;

static const double rounding = 1e-9; /* of a step */

static int too_many_runs(void) {
    return usage_error(&sweep_usage, "that is more than %d runs, the most that one sweep may have", MAX_RUNS);
}

/* A `scan_` function moves `*text` past what it reads, and past the spaces around that. */
static bool scan_mark(const char **text, const char *mark) {
    while (isspace((unsigned char)**text)) ++*text;
    if (strncmp(*text, mark, strlen(mark)) != 0) return false;
    *text += strlen(mark);
    while (isspace((unsigned char)**text)) ++*text;
    return true;
}

static bool scan_integer(const char **text, uint64_t *value) {
    return scan_mark(text, "") && scan_unsigned(text, value) && scan_mark(text, "");
}

static bool scan_real(const char **text, double *value) { return scan_double(text, value) && scan_mark(text, ""); }

static bool same_key(const char *a, const char *b) { return strncasecmp(a, b, strcspn(a, "=") + 1) == 0; }

static bool has_leading_zero(const char *text) { return text[0] == '0' && isdigit((unsigned char)text[1]); }

/* Whether the comma looks like a part of one number, as in 1,000 or 0,05. In 01,02 it does not. */
static bool is_within_number(const char *list, const char *comma) {
    const char *before = comma;
    while (before > list && isdigit((unsigned char)before[-1])) before--;
    return before < comma && !has_leading_zero(before) && has_leading_zero(comma + 1);
}

static int query_comma(const char *option, const char *list) {
    return usage_error(&sweep_usage,
                       "%s %s: is that one number or two? Write one as 1000, 1_000 or 0.05, and two with a space "
                       "after the comma",
                       option, list);
}

static int read_seeds(Sweep *sweep) {
    for (size_t i = 0; i < sweep->launch.overrides.count; i++)
        if (same_key(sweep->launch.overrides.items[i], "seed="))
            return usage_error(&sweep_usage, "the seed is given to both --set and --seeds");
    sweep->seeds = calloc(MAX_RUNS, sizeof *sweep->seeds); /* unwritten pages cost nothing */
    if (!sweep->seeds) return report_no_memory();
    sweep->seed_count = 0;
    const char *at = sweep->seed_list;
    for (uint64_t first, last; scan_integer(&at, &first);) {
        last = first;
        if (scan_mark(&at, "..") && (!scan_integer(&at, &last) || last < first)) break;
        if (last - first >= MAX_RUNS - sweep->seed_count) return too_many_runs();
        for (uint64_t i = 0; i <= last - first; i++) sweep->seeds[sweep->seed_count++] = first + i;
        if (!*at) return STATUS_DONE;
        if (*at == ',' && is_within_number(sweep->seed_list, at)) return query_comma("--seeds", sweep->seed_list);
        if (!scan_mark(&at, ",")) break;
    }
    return usage_error(&sweep_usage,
                       "--seeds takes whole numbers and rising ranges, as in 1..100 or 1,5,10..20, not '%s'",
                       sweep->seed_list);
}

static int read_shard(Sweep *sweep) {
    const char *at = sweep->shard_name;
    uint64_t index, count;
    if (!scan_integer(&at, &index) || !scan_mark(&at, "/") || !scan_integer(&at, &count) || *at || index < 1 ||
        index > count || count > MAX_RUNS)
        return usage_error(&sweep_usage, "--shard takes I/N, with I from 1 to N, as in 2/8, not '%s'",
                           sweep->shard_name);
    sweep->shard = (size_t)index - 1;
    sweep->shard_count = (size_t)count;
    return STATUS_DONE;
}

/* The first comma outside brackets and quotes, or the end. Null if one of those is left open. */
static const char *end_of_value(const char *at) {
    int depth = 0;
    for (char quote = 0, before = ' '; *at || quote || depth; before = *at++) {
        if (!*at) return NULL;
        if (quote)
            quote = (char)(*at == quote && before != '\\' ? 0 : quote);
        else if (strchr("\"'", *at) && !isalnum((unsigned char)before))
            quote = *at;
        else if (*at == ',' && !depth)
            break;
        else
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

static int add_choice(Strings *choices, const char *option, const char *value, size_t length) {
    Text pair = {0};
    text_add(&pair, option, strcspn(option, "=") + 1);
    text_add(&pair, value, length);
    bool added = !pair.failed && strings_add(choices, pair.bytes, pair.length);
    free(pair.bytes);
    return added ? STATUS_DONE : report_no_memory();
}

/* FIRST..LAST, or FIRST..LAST:STEP. */
static bool scan_range(const char **text, Range *range) {
    if (!scan_real(text, &range->first) || !scan_mark(text, "..") || !scan_real(text, &range->last)) return false;
    range->step = 1;
    return !scan_mark(text, ":") || scan_real(text, &range->step);
}

static int add_range(Strings *choices, const char *option, Range range, size_t most) {
    if (range.step == 0) return usage_error(&sweep_usage, "--vary %s: a range cannot have a step of 0", option);
    double step = copysign(range.step, range.last - range.first);
    double count = floor((range.last - range.first) / step + rounding) + 1;
    if (count + (double)choices->count > (double)most) return too_many_runs();
    if (count == 1 && range.last != range.first)
        return usage_error(&sweep_usage, "--vary %s: the step is longer than the range; give one as in 0..0.5:0.1",
                           option);
    int precision = range.first == floor(range.first) && step == floor(step) ? 16 : 12;
    int status = STATUS_DONE;
    for (size_t i = 0; i < (size_t)count && status == STATUS_DONE; i++) {
        /* With fewer digits than a double has, three steps of 0.1 make 0.3. Whole numbers keep all of theirs. */
        double value = range.first + step * (double)i;
        char digits[32];
        snprintf(digits, sizeof digits, "%.*g", precision, fabs(value) < fabs(step) * rounding ? 0 : value);
        status = add_choice(choices, option, digits, strlen(digits));
    }
    return status;
}

static int read_choices(Strings *choices, const char *option, size_t most) {
    for (const char *at = strchr(option, '=') + 1;; at++) {
        scan_mark(&at, "");
        const char *end = end_of_value(at);
        const char *rest = at;
        if (!end) return usage_error(&sweep_usage, "--vary %s: a bracket or a quote has no partner", option);
        size_t length = (size_t)(end - at);
        while (length && isspace((unsigned char)at[length - 1])) length--;
        if (!length) return usage_error(&sweep_usage, "--vary %s: one of the values is empty", option);
        if (*end && is_within_number(at, end)) return query_comma("--vary", option);
        Range range;
        int status = scan_range(&rest, &range) && rest == end ? add_range(choices, option, range, most)
                                                              : add_choice(choices, option, at, length);
        if (status != STATUS_DONE) return status;
        if (choices->count > most) return too_many_runs();
        if (!*end) return STATUS_DONE;
        at = end;
    }
}

static int check_key(const Sweep *sweep, size_t key) {
    const char *option = sweep->varied.items[key];
    int length = (int)strcspn(option, "=");
    if (same_key(option, "seed=")) return usage_error(&sweep_usage, "to vary the seed, use --seeds");
    for (size_t earlier = 0; earlier < key; earlier++)
        if (same_key(option, sweep->varied.items[earlier]))
            return usage_error(&sweep_usage, "%.*s is varied twice; give all its values in one list", length, option);
    for (size_t i = 0; i < sweep->launch.overrides.count; i++)
        if (same_key(option, sweep->launch.overrides.items[i]))
            return usage_error(&sweep_usage, "%.*s is given to both --set and --vary", length, option);
    return STATUS_DONE;
}

int sweep_plan(Sweep *sweep) {
    sweep->seed_count = sweep->shard_count = 1;
    sweep->choices = calloc(sweep->varied.count + 1, sizeof *sweep->choices);
    if (!sweep->choices) return report_no_memory();
    int status = sweep->seed_list ? read_seeds(sweep) : STATUS_DONE;
    if (status == STATUS_DONE && sweep->shard_name) status = read_shard(sweep);
    sweep->run_count = sweep->seed_count;
    for (size_t key = 0; key < sweep->varied.count && status == STATUS_DONE; key++) {
        assert(sweep->run_count > 0); /* no list is empty */
        status = check_key(sweep, key);
        if (status != STATUS_DONE) break;
        status = read_choices(&sweep->choices[key], sweep->varied.items[key], MAX_RUNS / sweep->run_count);
        sweep->run_count *= sweep->choices[key].count;
    }
    sweep->row_count = (sweep->run_count + sweep->shard_count - 1 - sweep->shard) / sweep->shard_count;
    return status;
}

const char *sweep_choice(const Sweep *sweep, size_t run, size_t key) {
    size_t rest = run / sweep->seed_count;
    for (size_t later = key + 1; later < sweep->varied.count; later++) rest /= sweep->choices[later].count;
    return sweep->choices[key].items[rest % sweep->choices[key].count];
}
