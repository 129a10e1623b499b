/* Another program, started with no shell, and the nameless files that it works on. On failure, errno says why. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* A child gets descriptors from 0 up to this. */
enum { CHILD_DESCRIPTORS = 5 };

/* The same file under a number that no child is given, and that none inherits. Takes and passes on -1. */
int child_set_aside(int descriptor);

/* A file with no name, so that it goes away however this process ends. It lies in the folder of the path `beside`
 * or, if that is empty, in the system's folder for such files. -1 on failure. */
int child_scratch_file(const char *beside);

/* Looks for `words[0]` on the PATH. The descriptors have been set aside. 0 on failure. */
pid_t child_start(const char *const *words, const int descriptors[CHILD_DESCRIPTORS]);

/* Writes to a socket, which unlike a pipe can report that its reader has gone without raising a signal. */
bool child_send(int socket, const void *bytes, size_t size);

/* Waits for its end, and says whether it succeeded. */
bool child_wait(pid_t child);
