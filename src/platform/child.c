#include "platform/child.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

int child_move_descriptor(int descriptor) {
    if (descriptor < 0) return -1;
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, CHILD_DESCRIPTORS);
    int cause = errno;
    close(descriptor);
    errno = cause;
    return moved;
}

int child_temporary_file(const char *beside) {
    const char *slash = strrchr(beside, '/');
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    if (*beside)
        snprintf(path, sizeof path, "%.*s.silt-XXXXXX", slash ? (int)(slash + 1 - beside) : 0, beside);
    else
        snprintf(path, sizeof path, "%s/.silt-XXXXXX", folder && *folder ? folder : "/tmp");
    int descriptor = mkstemp(path);
    if (descriptor >= 0) unlink(path);
    return child_move_descriptor(descriptor);
}

/* Ctrl-C, a hangup and a scheduler's SIGTERM reach the child too. They are blocked in it, so that it finishes its work
 * and exits when its input ends. */
static int spawn_with_signals_blocked(pid_t *child, const char *const *arguments,
                                      const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes;
    int cause = posix_spawnattr_init(&attributes);
    if (cause) return cause;
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    sigaddset(&blocked, SIGTERM);
    sigaddset(&blocked, SIGHUP);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    cause = posix_spawnp(child, arguments[0], actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    return cause;
}

pid_t child_start(const char *const *arguments, const int descriptors[CHILD_DESCRIPTORS]) {
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    int cause = posix_spawn_file_actions_init(&actions);
    if (!cause) {
        for (int i = 0; i < CHILD_DESCRIPTORS && !cause; i++)
            cause = posix_spawn_file_actions_adddup2(&actions, descriptors[i], i);
        if (!cause) cause = spawn_with_signals_blocked(&child, arguments, &actions);
        posix_spawn_file_actions_destroy(&actions);
    }
    errno = cause;
    return cause ? 0 : child;
}

bool child_send(int socket, const void *bytes, size_t size) {
    for (const char *next = bytes; size;) {
        ssize_t sent = send(socket, next, size, MSG_NOSIGNAL);
        if (sent < 0 && errno == EINTR) continue;
        if (sent < 0) return false;
        next += sent;
        size -= (size_t)sent;
    }
    return true;
}

ChildOutcome child_wait(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) return CHILD_UNKNOWN;
    return status == 0 ? CHILD_SUCCEEDED : CHILD_FAILED;
}
