#include "export/stream.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/error.h"
#include "core/memory.h"
#include "export/place.h"

enum { MAX_TEMPORARY_NAMES = 10000 };

bool stream_refuse(silt_output *output, silt_status status, const char *cause) {
    return stream_ok(output, NULL) && fail(&output->failure, status, "%s: cannot write: %s", output->name, cause);
}

/* Likewise, for a cause that is an errno. */
static bool stream_fail(silt_output *output, int cause) {
    char reason[256] = "its folder does not exist";
    if (cause != ENOENT) strerror_r(cause, reason, sizeof reason);
    return stream_refuse(output, SILT_ERROR_FILE, reason);
}

bool stream_ok(const silt_output *output, silt_error *error) {
    if (output->failure.status == SILT_OK) return true;
    if (error) *error = output->failure;
    return false;
}

static silt_output *create(const char *name, const silt_allocator *allocator, silt_error *error) {
    const silt_allocator chosen = allocator ? *allocator : (silt_allocator){0};
    silt_output *output = memory_get(&chosen, 1, sizeof *output, "an output", error);
    if (!output) return NULL;
    output->allocator = chosen;
    output->descriptor = -1;
    snprintf(output->name, sizeof output->name, "%s", name);
    return output;
}

static bool share_descriptor(silt_output *output, int descriptor) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) return stream_fail(output, EBADF);
    output->descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return output->descriptor >= 0 || stream_fail(output, errno);
}

/* The temporary file lies beside its target, since a rename is atomic only within one file system. */
static bool open_temporary(silt_output *output, const Place *place) {
    if (place->exists && access(place->path, W_OK) != 0) return stream_fail(output, errno);
    char path[PATH_MAX];
    for (int attempt = 0; output->descriptor < 0; attempt++) {
        int length = snprintf(path, sizeof path, "%.*s.silt-%ld-%d.tmp", (int)place->folder_length, place->path,
                              (long)getpid(), attempt);
        if (length >= (int)sizeof path) return stream_fail(output, ENAMETOOLONG);
        output->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (output->descriptor < 0 && (errno != EEXIST || attempt == MAX_TEMPORARY_NAMES))
            return stream_fail(output, errno);
    }
    snprintf(output->temporary, sizeof output->temporary, "%s", path);
    snprintf(output->target, sizeof output->target, "%s", place->path);
    /* A private file stays private. Some file systems have no modes, and that is no reason to fail. */
    if (place->exists) (void)fchmod(output->descriptor, place->status.st_mode & 0777);
    return true;
}

static bool open_path(silt_output *output, const char *path) {
    Place place;
    if (!place_find(path, &place)) return stream_fail(output, errno);
    if (place.descriptor >= 0) return share_descriptor(output, place.descriptor);
    if (!place.exists || S_ISREG(place.status.st_mode)) return open_temporary(output, &place);
    output->descriptor = open(place.path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    return output->descriptor >= 0 || stream_fail(output, errno);
}

silt_output *silt_output_open(const char *path, const silt_allocator *allocator, silt_error *error) {
    assert(path);
    silt_output *output = create(strcmp(path, "-") == 0 ? "<stdout>" : path, allocator, error);
    if (!output || open_path(output, path)) return output;
    stream_ok(output, error);
    silt_output_destroy(output);
    return NULL;
}

silt_output *silt_output_open_sink(const silt_sink *sink, const silt_allocator *allocator, silt_error *error) {
    assert(sink && sink->write);
    silt_output *output = create("<sink>", allocator, error);
    if (output) output->sink = *sink;
    return output;
}

static void write_all(silt_output *output, const char *bytes, size_t size) {
    while (size && stream_ok(output, NULL)) {
        ssize_t written = write(output->descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) { /* an inherited pipe may be non-blocking */
            poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            stream_fail(output, errno);
        }
    }
}

static void drain(silt_output *output) {
    size_t size = output->used;
    output->used = 0;
    if (!size || !stream_ok(output, NULL)) return;
    if (!output->sink.write)
        write_all(output, output->buffer, size);
    else if (!output->sink.write(output->sink.user, output->buffer, size))
        stream_fail(output, EIO);
}

void stream_put(silt_output *output, const void *bytes, size_t size) {
    assert(!output->finished);
    for (const char *next = bytes; size;) {
        size_t room = STREAM_BUFFER - output->used;
        size_t part = size < room ? size : room;
        memcpy(output->buffer + output->used, next, part);
        output->used += part;
        next += part;
        size -= part;
        if (output->used == STREAM_BUFFER) drain(output);
    }
}

bool stream_rewind(silt_output *output) {
    drain(output);
    return output->temporary[0] && (lseek(output->descriptor, 0, SEEK_SET) == 0 || stream_fail(output, errno));
}

bool silt_output_write(silt_output *output, const void *bytes, size_t size, silt_error *error) {
    assert(output && (bytes || !size));
    stream_put(output, bytes, size);
    return stream_ok(output, error);
}

bool silt_output_finish(silt_output *output, silt_error *error) {
    assert(output);
    drain(output);
    output->finished = true;
    if (output->descriptor >= 0) {
        if (output->temporary[0] && fsync(output->descriptor) != 0 && errno != EINVAL) stream_fail(output, errno);
        if (close(output->descriptor) != 0) stream_fail(output, errno);
        output->descriptor = -1;
    }
    return stream_ok(output, error);
}

/* Makes the new name outlast a power cut. A folder that cannot be opened or synced is no reason to fail. */
static void sync_folder(silt_output *output) {
    char folder[PATH_MAX + 1];
    const char *slash = strrchr(output->target, '/');
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - output->target) + 1 : 0, output->target);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    if (fsync(descriptor) != 0 && (errno == EIO || errno == ENOSPC)) stream_fail(output, errno);
    close(descriptor);
}

bool silt_output_commit(silt_output *output, silt_error *error) {
    if (!silt_output_finish(output, error)) return false;
    if (!silt_output_temporary_path(output)) return true;
    output->committed = rename(output->temporary, output->target) == 0 || stream_fail(output, errno);
    if (output->committed) sync_folder(output);
    return stream_ok(output, error);
}

void silt_output_destroy(silt_output *output) {
    if (!output) return;
    if (output->descriptor >= 0) close(output->descriptor);
    if (silt_output_temporary_path(output)) unlink(output->temporary);
    const silt_allocator allocator = output->allocator;
    memory_release(&allocator, output);
}

const char *silt_output_temporary_path(const silt_output *output) {
    assert(output);
    return output->temporary[0] && !output->committed ? output->temporary : NULL;
}
