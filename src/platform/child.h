/* Child processes, started without a shell, and the temporary files that they work on. On failure, errno says why. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* A child is given the descriptors below this number. */
enum { CHILD_DESCRIPTORS = 5 };

/* Moves a descriptor to a number that no child is given, and keeps children from inheriting it. Returns the new number,
 * or -1 on failure or if it was given -1. */
int child_move_descriptor(int descriptor);

/* Opens a file with no name, so that it goes away however this process ends. It lies in the folder of the path `beside`
 * or, if that is empty, in the system's temporary folder. Returns -1 on failure. */
int child_temporary_file(const char *beside);

/* Looks for `arguments[0]` on the PATH. The descriptors must have come from the two functions above. Returns 0 on
 * failure. */
pid_t child_start(const char *const *arguments, const int descriptors[CHILD_DESCRIPTORS]);

/* Writes to a socket, which unlike a pipe can report that its reader has gone without raising a signal. */
bool child_send(int socket, const void *bytes, size_t size);

/* A host that ignores SIGCHLD is not told how its children ended. */
typedef enum ChildOutcome { CHILD_SUCCEEDED, CHILD_FAILED, CHILD_UNKNOWN } ChildOutcome;

ChildOutcome child_wait(pid_t child);
