/* Ctrl-C, SIGTERM and SIGHUP as a request to stop when it is safe to. */
#pragma once

/* From now on, the first such signal is only recorded. A second Ctrl-C or SIGTERM does what it did before this call. A
 * second SIGHUP is ignored, because a terminal that closes may send several. */
void stop_install_handlers(void);

/* The signal that was noted, or 0. */
int stop_requested(void);

/* If one was noted, ends the process by it, so that a shell's loop of runs stops too. */
void stop_reraise_signal(void);
