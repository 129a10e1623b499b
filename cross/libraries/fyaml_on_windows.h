/* libfyaml calls POSIX to map a file and to ask a terminal for its width, and goes on without either if the call fails.
 * Silt has it parse only text in memory. So on Windows this header comes before each of its files, and makes those
 * calls fail. */
#pragma once

#define MAP_FAILED ((void *)-1)
#define mmap(...) MAP_FAILED
#define munmap(...) (-1)
#define sysconf(name) 4096 /* it asks only for the size of a page */

struct termios {
    char unused;
};
#define tcgetattr(...) (-1)
#define tcsetattr(...) (-1)
#define cfmakeraw(terminal) ((void)0)

typedef char fd_set;
#define FD_ZERO(set) ((void)0)
#define FD_SET(descriptor, set) ((void)0)
#define FD_ISSET(descriptor, set) 0
#define select(...) (-1)
