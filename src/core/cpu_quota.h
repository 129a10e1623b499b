/* The share of the processors that Linux's control groups allow this process, as set by `docker run --cpus`. */
#pragma once

/* The tightest quota of the process's groups and those above them, in cores, rounded up. INT_MAX if there is none.
 * `root` is put before every path; "" reads the real ones. */
int cpu_quota(const char *root);
