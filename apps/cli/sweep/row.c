/* The columns of a sweep: run, seed, the varied keys, the results, hash and sweep. The results are the columns of
 * --stats and the totals of events. A varied key may add columns, so they are matched by heading. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/sweep/sweep.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/output.h"

static bool append(void *user, const void *bytes, size_t size) {
    Text *text = user;
    text_add(text, bytes, size);
    return !text->failed;
}

/* Splits a CSV line into fields, which keep their quotes. */
static bool split_line(const char *line, Strings *fields) {
    bool quoted = false;
    for (const char *at = line; at && *at; at++) {
        if (*at == '"') quoted = !quoted;
        if (quoted || (*at != ',' && *at != '\n')) continue;
        if (!strings_add(fields, line, (size_t)(at - line))) return false;
        line = at + 1;
    }
    return true;
}

static bool write_stats(const silt_world *world, bool headings, silt_output *output, silt_error *error) {
    return headings ? silt_write_stats_header(output, world, error) : silt_write_stats_row(output, world, error);
}

static bool read_columns(const silt_world *world, bool headings, Strings *fields, silt_error *error) {
    Text line = {0};
    silt_output *output = silt_output_open_sink(&(silt_sink){append, &line}, NULL, error);
    bool done = output && write_stats(world, headings, output, error) && silt_output_commit(output, error);
    silt_output_destroy(output);
    for (silt_event_kind kind = SILT_EVENT_EAT; silt_world_has_dots(world) && kind <= SILT_EVENT_MERGE; kind++) {
        if (headings) {
            text_put(&line, "events:");
            text_put(&line, silt_event_name(kind));
        } else {
            text_put_integer(&line, silt_world_event_total(world, kind));
        }
        text_put(&line, ",");
    }
    if (done && (line.failed || !split_line(line.bytes, fields))) done = set_no_memory(error);
    free(line.bytes);
    return done;
}

/* `strings->count` if it is not there. The search starts at `guess`. */
static size_t find(const Strings *strings, const char *string, size_t guess) {
    for (size_t i = 0; i < strings->count; i++)
        if (strcmp(strings->items[(guess + i) % strings->count], string) == 0) return (guess + i) % strings->count;
    return strings->count;
}

static bool is_of_heredity(const char *heading) {
    heading += *heading == '"';
    return strncmp(heading, "mean:", strlen("mean:")) == 0 || strncmp(heading, "share:", strlen("share:")) == 0;
}

static bool gather(Sweep *sweep, const Strings *headings, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        if (find(&sweep->columns, headings->items[i], i) == sweep->columns.count &&
            !strings_add(&sweep->columns, headings->items[i], strlen(headings->items[i])))
            return false;
    return true;
}

/* The columns that --stats has after its probes go after the events. */
static bool gather_in_order(Sweep *sweep, const silt_world *world, const Strings *headings) {
    enum { SAND_TOTALS = 2 }; /* flying and blasts */
    size_t events = headings->count - (silt_world_has_dots(world) ? SILT_EVENT_MERGE + 1 : 0);
    size_t last = events;
    while (last && is_of_heredity(headings->items[last - 1])) last--;
    if (silt_world_has_sand(world)) last -= SAND_TOTALS;
    return gather(sweep, headings, 0, last) && gather(sweep, headings, events, headings->count) &&
           gather(sweep, headings, last, events);
}

bool sweep_gather_columns(Sweep *sweep, const silt_world *world, silt_error *error) {
    Strings headings = {0};
    bool done = read_columns(world, true, &headings, error) &&
                (gather_in_order(sweep, world, &headings) || set_no_memory(error));
    strings_release(&headings);
    return done;
}

static bool is_taken(const Sweep *sweep, const char *heading) {
    const char *const own[] = {"run", "seed", "hash", "sweep"};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++)
        if (strcasecmp(heading, own[i]) == 0) return true;
    for (size_t key = 0, length = strlen(heading); key < sweep->varied.count; key++)
        if (strncasecmp(heading, sweep->varied.items[key], length) == 0 && sweep->varied.items[key][length] == '=')
            return true;
    return false;
}

void sweep_put_header(const Sweep *sweep, Text *header) {
    text_put(header, "run,seed,");
    for (size_t key = 0; key < sweep->varied.count; key++) {
        text_put_field(header, sweep->varied.items[key], strcspn(sweep->varied.items[key], "="));
        text_put(header, ",");
    }
    for (size_t i = 0; i < sweep->columns.count; i++) {
        if (is_taken(sweep, sweep->columns.items[i])) text_put(header, "final:");
        text_put(header, sweep->columns.items[i]);
        text_put(header, ",");
    }
    text_put(header, "hash,sweep\n");
}

void sweep_put_settings(const Sweep *sweep, size_t run, Text *row) {
    text_put_integer(row, run + 1);
    text_put(row, ",");
    text_put_integer(row, sweep->seeds ? sweep->seeds[run % sweep->seed_count] : sweep->scene_seed);
    for (size_t key = 0; key < sweep->varied.count; key++) {
        const char *value = strchr(sweep_choice(sweep, run, key), '=') + 1;
        text_put(row, ",");
        text_put_field(row, value, strlen(value));
    }
    text_put(row, ",");
}

bool sweep_put_row(const Sweep *sweep, size_t run, const silt_world *world, Text *row, silt_error *error) {
    Strings headings = {0};
    Strings values = {0};
    bool done = read_columns(world, true, &headings, error) && read_columns(world, false, &values, error);
    sweep_put_settings(sweep, run, row);
    for (size_t i = 0; i < sweep->columns.count; i++) {
        size_t found = find(&headings, sweep->columns.items[i], i);
        if (found < values.count) text_put(row, values.items[found]);
        text_put(row, ",");
    }
    /* Without the letter, a spreadsheet would read a hash such as 0830080400965045 or 12e4567890123456 as a number. */
    char end[48];
    snprintf(end, sizeof end, "h%016" PRIx64 ",%s\n", silt_world_hash(world), sweep->id);
    text_put(row, end);
    strings_release(&headings);
    strings_release(&values);
    return done && (!row->failed || set_no_memory(error));
}
