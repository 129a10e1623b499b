/* Command lines as a user types them, run by sh in a scratch folder, with the built `silt` first on the PATH. */
#pragma once

#include <sys/types.h>

#include "support/scratch.h"

typedef struct Outcome {
    int status; /* the exit status, or minus the signal that ended it */
    const char *out, *err;
} Outcome;

Outcome shell(const char *command);

/* The two halves of `shell`, for a test that acts while the command runs. */
pid_t shell_start(const char *command);
Outcome shell_wait(pid_t process);

/* Asserts that the command succeeds with nothing on standard error, and returns its standard output. */
const char *shell_ok(const char *command);

/* Asserts the status, a part of the message, and that nothing went to standard output. */
void shell_fails(const char *command, int status, const char *message);
