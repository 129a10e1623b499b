#include "support/shell.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t shell_start(const char *command) {
    static const char script[] = "exec </dev/null >../out 2>../err; PATH=\"${1%/*}:$PATH\"; eval \"$2\"";
    pid_t process = fork();
    assert_true(process >= 0);
    if (process) return process;
    signal(SIGINT, SIG_DFL); /* a test suite in the background inherits SIG_IGN */
    execl("/bin/sh", "sh", "-c", script, "sh", SILT_PROGRAM, command, (char *)NULL);
    _exit(127);
}

Outcome shell_wait(pid_t process) {
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), scratch_read("../out"),
                     scratch_read("../err")};
}

Outcome shell(const char *command) { return shell_wait(shell_start(command)); }

const char *shell_ok(const char *command) {
    Outcome outcome = shell(command);
    if (outcome.status != 0 || *outcome.err) fail_msg("%s\nended with %d:\n%s", command, outcome.status, outcome.err);
    return outcome.out;
}

void shell_fails(const char *command, int status, const char *message) {
    Outcome outcome = shell(command);
    if (outcome.status != status || !strstr(outcome.err, message) || *outcome.out)
        fail_msg("%s\nshould end with %d and \"%s\", but ended with %d:\n%s%s", command, status, message,
                 outcome.status, outcome.err, outcome.out);
}
