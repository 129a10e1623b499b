/* The file of a sweep. It only grows, a row at a time and in order, so it is its own record of what is done. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/sweep/sweep.h"
#include "silt/output.h"

typedef enum Line { LINE_WHOLE, LINE_TORN, LINE_FOREIGN } Line;

static bool cannot(const Sweep *sweep, const char *verb, silt_error *error) {
    return set_error(error, SILT_ERROR_FILE, "%s: cannot %s: %s",
                     strcmp(sweep->path, "-") == 0 ? "<stdout>" : sweep->path, verb, strerror(errno));
}

bool sweep_write(const Sweep *sweep, const Text *line, silt_error *error) {
    if (line->failed) return set_no_memory(error);
    for (size_t done = 0; done < line->length;) {
        ssize_t count = write(fileno(sweep->table), line->bytes + done, line->length - done);
        if (count < 0 && errno != EINTR) return cannot(sweep, "write", error);
        if (count > 0) done += (size_t)count;
    }
    return true;
}

/* Reads a line that should begin with `start` and, unless `id` is null, end with that. An editor may have added a
 * carriage return. The end of the file counts as a torn line. */
static Line read_line(FILE *file, const Text *start, const char *id) {
    char tail[32] = {0}; /* the last bytes read */
    for (size_t at = 0;;) {
        int byte = getc(file);
        if (byte == EOF) return LINE_TORN;
        if (byte == '\r') continue;
        if (at < start->length && (char)byte != start->bytes[at]) return LINE_FOREIGN;
        at++;
        if (at >= start->length && byte == '\n') break;
        memmove(tail, tail + 1, sizeof tail - 2);
        tail[sizeof tail - 2] = (char)byte;
    }
    return !id || strcmp(tail + sizeof tail - 1 - strlen(id), id) == 0 ? LINE_WHOLE : LINE_FOREIGN;
}

static off_t skip_byte_order_mark(FILE *file) {
    char mark[3];
    off_t length = fread(mark, 1, sizeof mark, file) == sizeof mark && memcmp(mark, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    fseeko(file, length, SEEK_SET);
    return length;
}

/* Counts the complete lines, and removes a partly written last one. A file that holds anything else is left unchanged.
 */
static bool resume(Sweep *sweep, const Text *header, size_t *lines, silt_error *error) {
    off_t kept = skip_byte_order_mark(sweep->table);
    Text start = {0};
    Line line = read_line(sweep->table, header, NULL);
    while (line == LINE_WHOLE) {
        kept = ftello(sweep->table);
        size_t row = (*lines)++;
        start.length = 0;
        if (row < sweep->row_count) {
            sweep_put_settings(sweep, sweep_run_of_row(sweep, row), &start);
            line = read_line(sweep->table, &start, sweep->id);
        } else {
            line = getc(sweep->table) == EOF ? LINE_TORN : LINE_FOREIGN;
        }
    }
    free(start.bytes);
    if (start.failed) return set_no_memory(error);
    if (ferror(sweep->table)) return cannot(sweep, "read", error);
    if (line == LINE_TORN) return ftruncate(fileno(sweep->table), kept) == 0 || cannot(sweep, "write", error);
    return set_error(
        error, SILT_ERROR_FILE,
        "%s:%zu:1: this line is not from this sweep, so the file is left as it is. To go on with a sweep, give "
        "the same scene, seeds, values, ticks and shard; to start afresh, remove the file or give another --out",
        sweep->path, *lines + 1);
}

static bool open_file(Sweep *sweep, silt_error *error) {
    struct stat status;
    if (strcmp(sweep->path, "-") == 0 || silt_output_paths_collide(sweep->path, "-")) {
        sweep->table = stdout;
        return true;
    }
    sweep->resumable = stat(sweep->path, &status) != 0 || S_ISREG(status.st_mode);
    sweep->table = fopen(sweep->path, sweep->resumable ? "a+b" : "ab");
    if (!sweep->table) return cannot(sweep, "write", error);
    /* A file system that has no locks fails in some other way, and is used without one. */
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (!sweep->resumable || fcntl(fileno(sweep->table), F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN))
        return !sweep->resumable || fseeko(sweep->table, 0, SEEK_SET) == 0 || cannot(sweep, "read", error);
    return set_error(error, SILT_ERROR_FILE, "%s: another sweep is writing it; give each shard a file of its own",
                     sweep->path);
}

int sweep_open_table(Sweep *sweep) {
    silt_error error = {0};
    Text header = {0};
    size_t lines = 0;
    sweep_put_header(sweep, &header);
    bool done = (!header.failed || set_no_memory(&error)) && open_file(sweep, &error) &&
                (!sweep->resumable || resume(sweep, &header, &lines, &error)) &&
                (lines || sweep_write(sweep, &header, &error));
    free(header.bytes);
    sweep->rows_written = lines ? lines - 1 : 0;
    return done ? STATUS_DONE : report_error(&error);
}
