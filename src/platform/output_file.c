/* An output that goes to a file. A regular file is written under a temporary name and renamed on commit, so that a
 * failure leaves the old one whole. Pipes, devices and open descriptors are written directly. */
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "export/output.h"
#include "platform/resolved_path.h"

enum { MAX_TEMPORARY_NAMES = 10000 };

typedef struct OutputFile {
    silt_output output;
    int descriptor; /* -1 once finished */
    ResolvedPath target;
    char temporary[PATH_MAX];
} OutputFile;

/* `cause` is a value of errno. Returns false. */
static bool fail_with_errno(OutputFile *file, int cause) {
    char reason[256] = "its folder does not exist";
    if (cause != ENOENT) strerror_r(cause, reason, sizeof reason);
    return output_fail(&file->output, SILT_ERROR_FILE, reason);
}

static void write_all(silt_output *output, const char *bytes, size_t size) {
    OutputFile *file = (OutputFile *)output;
    while (size && output_ok(output, NULL)) {
        ssize_t written = write(file->descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) { /* an inherited pipe may be non-blocking */
            poll(&(struct pollfd){.fd = file->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            fail_with_errno(file, errno);
        }
    }
}

static bool seek_to_start(silt_output *output) {
    OutputFile *file = (OutputFile *)output;
    if (!output->temporary_path) return false;
    return lseek(file->descriptor, 0, SEEK_SET) == 0 || fail_with_errno(file, errno);
}

static void finish(silt_output *output) {
    OutputFile *file = (OutputFile *)output;
    if (file->descriptor < 0) return;
    if (output->temporary_path && fsync(file->descriptor) != 0 && errno != EINVAL) fail_with_errno(file, errno);
    if (close(file->descriptor) != 0) fail_with_errno(file, errno);
    file->descriptor = -1;
}

/* Makes the new name outlast a power cut. A folder that cannot be opened or synced is no reason to fail. */
static void sync_folder(OutputFile *file) {
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)file->target.folder_length, file->target.path);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    if (fsync(descriptor) != 0 && (errno == EIO || errno == ENOSPC)) fail_with_errno(file, errno);
    close(descriptor);
}

static void commit(silt_output *output) {
    OutputFile *file = (OutputFile *)output;
    if (!output->temporary_path) return;
    if (rename(output->temporary_path, file->target.path) != 0) {
        fail_with_errno(file, errno);
        return;
    }
    output->temporary_path = NULL;
    sync_folder(file);
}

static void release(silt_output *output) {
    OutputFile *file = (OutputFile *)output;
    if (file->descriptor >= 0) close(file->descriptor);
    if (output->temporary_path) unlink(output->temporary_path);
}

static const Destination file_destination = {.size = sizeof(OutputFile),
                                             .write = write_all,
                                             .rewind = seek_to_start,
                                             .finish = finish,
                                             .commit = commit,
                                             .release = release};

static bool duplicate_descriptor(OutputFile *file, int descriptor) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) return fail_with_errno(file, EBADF);
    file->descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return file->descriptor >= 0 || fail_with_errno(file, errno);
}

/* The temporary file lies beside its target, since a rename is atomic only within one file system. */
static bool open_temporary(OutputFile *file) {
    const ResolvedPath *target = &file->target;
    if (target->exists && access(target->path, W_OK) != 0) return fail_with_errno(file, errno);
    for (int attempt = 0; file->descriptor < 0; attempt++) {
        int length = snprintf(file->temporary, sizeof file->temporary, "%.*s.silt-%ld-%d.tmp",
                              (int)target->folder_length, target->path, (long)getpid(), attempt);
        if (length >= (int)sizeof file->temporary) return fail_with_errno(file, ENAMETOOLONG);
        file->descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file->descriptor < 0 && (errno != EEXIST || attempt == MAX_TEMPORARY_NAMES))
            return fail_with_errno(file, errno);
    }
    file->output.temporary_path = file->temporary;
    /* A private file stays private. Some file systems have no modes, and that is no reason to fail. */
    if (target->exists) (void)fchmod(file->descriptor, target->status.st_mode & 0777);
    return true;
}

static bool open_path(OutputFile *file, const char *path) {
    ResolvedPath *target = &file->target;
    file->descriptor = -1;
    if (!resolve_path(path, target)) return fail_with_errno(file, errno);
    if (target->descriptor >= 0) return duplicate_descriptor(file, target->descriptor);
    if (!target->exists || S_ISREG(target->status.st_mode)) return open_temporary(file);
    file->descriptor = open(target->path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    return file->descriptor >= 0 || fail_with_errno(file, errno);
}

silt_output *silt_output_open(const char *path, const silt_allocator *allocator, silt_error *error) {
    assert(path);
    const char *name = strcmp(path, "-") == 0 ? "<stdout>" : path;
    silt_output *output = output_create(&file_destination, name, allocator, error);
    if (!output || open_path((OutputFile *)output, path)) return output;
    output_ok(output, error);
    silt_output_destroy(output);
    return NULL;
}
