/* An output that goes to a file. A regular file is written under a temporary name and renamed on commit, so that a
 * failure leaves the old one whole. Where a rename will not do, the finished bytes are copied into the old file.
 * Pipes, devices and open descriptors are written directly. */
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
    bool must_copy; /* a new file could not be given the old one's owner and group */
    int published;  /* the target, once a checkpoint has written it, or -1. The temporary file has what came after. */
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
            /* On a full disk, other outputs may need the space. */
            if (output->temporary_path && ftruncate(file->descriptor, 0) != 0) return;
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

static const char locked_message[] = "another program, such as a running sweep, is writing it";

static bool is_locked(int descriptor) {
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/* Returns 0, or a value of errno. */
static int copy_range(int source, int target, off_t from, off_t to, off_t shift) {
    while (from < to) {
        char bytes[16384];
        ssize_t size = pread(source, bytes, to - from < (off_t)sizeof bytes ? (size_t)(to - from) : sizeof bytes, from);
        if (size > 0) size = pwrite(target, bytes, (size_t)size, from + shift);
        if (size == 0) return EIO;
        if (size < 0 && errno != EINTR) return errno;
        if (size > 0) from += size;
    }
    return 0;
}

/* Puts all of `source` after the bytes of `target`, or in place of them. The part that makes the target longer goes
 * first, so that a full disk shows while the old bytes are still whole. Returns 0, or a value of errno. */
static int copy_file(int source, int target, bool appends) {
    const off_t size = lseek(source, 0, SEEK_END);
    const off_t old_size = lseek(target, 0, SEEK_END);
    if (size < 0 || old_size < 0) return errno;
    const off_t start = appends ? old_size : 0;
    const off_t overlap = old_size - start < size ? old_size - start : size;
    int cause = copy_range(source, target, overlap, size, start);
    if (cause) return ftruncate(target, old_size) == 0 ? cause : errno;
    cause = copy_range(source, target, 0, overlap, start);
    if (cause) return cause;
    return ftruncate(target, start + size) == 0 && (fsync(target) == 0 || errno == EINVAL) ? 0 : errno;
}

/* Returns 0 once the temporary file is gone and its bytes are in the target, or else a value of errno. */
static int move_by_copying(OutputFile *file, int target, bool appends) {
    int source = open(file->temporary, O_RDONLY | O_CLOEXEC);
    if (source < 0) return errno;
    int cause = copy_file(source, target, appends);
    close(source);
    if (!cause) unlink(file->temporary);
    return cause;
}

/* `old` is the target, or -1 if there is none. A sticky folder and a bind mount refuse the rename. */
static int replace(OutputFile *file, int old) {
    if (old >= 0 && file->must_copy) return move_by_copying(file, old, false);
    if (rename(file->temporary, file->target.path) == 0) return 0;
    return old >= 0 ? move_by_copying(file, old, false) : errno;
}

/* The temporary file is whole, so it is kept even if it cannot take the target's place. */
static void commit(silt_output *output) {
    OutputFile *file = (OutputFile *)output;
    if (!output->temporary_path) return;
    output->temporary_path = NULL;
    const bool appends = file->published >= 0;
    const int old = appends ? file->published : open(file->target.path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    char reason[256] = "";
    if (old >= 0 && is_locked(old)) {
        snprintf(reason, sizeof reason, "%s", locked_message);
    } else {
        int cause = appends ? move_by_copying(file, old, true) : replace(file, old);
        if (cause) strerror_r(cause, reason, sizeof reason);
    }
    if (old >= 0 && !appends) close(old);
    if (!*reason) {
        sync_folder(file);
        return;
    }
    char message[sizeof reason + PATH_MAX + 32];
    snprintf(message, sizeof message, "%s. What was to go there is in %s", reason, file->temporary);
    output_fail(output, SILT_ERROR_FILE, access(file->temporary, F_OK) == 0 ? message : reason);
}

/* Commits, and starts the temporary file afresh under the same name, which a signal handler may hold. */
static void checkpoint(silt_output *output) {
    OutputFile *file = (OutputFile *)output;
    if (!output->temporary_path) return;
    finish(output);
    if (output_ok(output, NULL)) commit(output);
    if (!output_ok(output, NULL)) return;
    if (file->published < 0) file->published = open(file->target.path, O_WRONLY | O_CLOEXEC);
    if (file->published >= 0) file->descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file->descriptor >= 0)
        output->temporary_path = file->temporary;
    else
        fail_with_errno(file, errno);
}

static void release(silt_output *output) {
    OutputFile *file = (OutputFile *)output;
    if (file->descriptor >= 0) close(file->descriptor);
    if (file->published >= 0) close(file->published);
    if (output->temporary_path) unlink(output->temporary_path);
}

static const Destination file_destination = {.size = sizeof(OutputFile),
                                             .write = write_all,
                                             .rewind = seek_to_start,
                                             .checkpoint = checkpoint,
                                             .finish = finish,
                                             .commit = commit,
                                             .release = release};

static bool duplicate_descriptor(OutputFile *file, int descriptor) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) return fail_with_errno(file, EBADF);
    file->descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return file->descriptor >= 0 || fail_with_errno(file, errno);
}

static bool check_replaceable(OutputFile *file) {
    int old = open(file->target.path, O_WRONLY | O_CLOEXEC);
    if (old < 0) return fail_with_errno(file, errno);
    bool locked = is_locked(old);
    close(old);
    return !locked || output_fail(&file->output, SILT_ERROR_FILE, locked_message);
}

/* A private file stays private, and stays its owner's. Some file systems have no modes, which is no reason to fail. */
static void inherit_ownership(OutputFile *file) {
    const struct stat *old = &file->target.status;
    struct stat fresh;
    (void)fchmod(file->descriptor, old->st_mode & 0777);
    if (fstat(file->descriptor, &fresh) == 0 && fresh.st_uid == old->st_uid && fresh.st_gid == old->st_gid) return;
    file->must_copy = fchown(file->descriptor, old->st_uid, old->st_gid) != 0;
    if (file->must_copy) (void)fchmod(file->descriptor, 0600);
}

/* The temporary file lies beside its target, since a rename is atomic only within one file system. */
static bool open_temporary(OutputFile *file) {
    const ResolvedPath *target = &file->target;
    if (target->exists && !check_replaceable(file)) return false;
    for (int attempt = 0; file->descriptor < 0; attempt++) {
        int length = snprintf(file->temporary, sizeof file->temporary, "%.*s.silt-%ld-%d.tmp",
                              (int)target->folder_length, target->path, (long)getpid(), attempt);
        if (length >= (int)sizeof file->temporary) return fail_with_errno(file, ENAMETOOLONG);
        file->descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file->descriptor < 0 && (errno != EEXIST || attempt == MAX_TEMPORARY_NAMES))
            return fail_with_errno(file, errno);
    }
    file->output.temporary_path = file->temporary;
    if (target->exists) inherit_ownership(file);
    return true;
}

static bool open_path(OutputFile *file, const char *path) {
    ResolvedPath *target = &file->target;
    file->descriptor = -1;
    file->published = -1;
    if (!resolve_path(path, target)) return fail_with_errno(file, errno);
    if (target->descriptor >= 0) return duplicate_descriptor(file, target->descriptor);
    bool is_file = !target->exists || S_ISREG(target->status.st_mode);
    if (is_file && !target->is_foreign_descriptor) return open_temporary(file);
    file->descriptor = open(target->path, O_WRONLY | O_NOCTTY | O_CLOEXEC | (is_file ? O_APPEND : 0));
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
