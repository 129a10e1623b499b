#include "host/memory_limit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PATH_SIZE = 4096 };

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* No file, or the word "max" in it, means no limit. */
static uint64_t limit_in_file(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) return UINT64_MAX;
    char text[32];
    uint64_t limit = fgets(text, sizeof text, file) ? strtoull(text, NULL, 10) : 0;
    fclose(file);
    return limit ? limit : UINT64_MAX;
}

/* A group is also limited by every group above it. In a container only the top one has a folder. Overwrites `group`. */
static uint64_t limit_of_group(const char *root, const char *mount, char *group, const char *name) {
    uint64_t limit = UINT64_MAX;
    for (;;) {
        char path[2 * PATH_SIZE];
        snprintf(path, sizeof path, "%s%s%s/%s", root, mount, group, name);
        limit = least(limit, limit_in_file(path));
        char *slash = strrchr(group, '/');
        if (!slash) return limit;
        *slash = '\0';
    }
}

/* Each line is "0::GROUP" in version 2 of Linux's control groups, and "N:CONTROLLER:GROUP" in version 1. */
static uint64_t limit_of_groups(const char *root) {
    char line[PATH_SIZE];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "r");
    if (!file) return UINT64_MAX;
    uint64_t limit = UINT64_MAX;
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *group = strchr(line, '/');
        if (group && strncmp(line, "0::", 3) == 0)
            limit = least(limit, limit_of_group(root, "/sys/fs/cgroup", group, "memory.max"));
        else if (group && strstr(line, ":memory:"))
            limit = least(limit, limit_of_group(root, "/sys/fs/cgroup/memory", group, "memory.limit_in_bytes"));
    }
    fclose(file);
    return limit;
}

uint64_t memory_limit(const char *root) {
    uint64_t limit = limit_of_groups(root);
    long pages = sysconf(_SC_PHYS_PAGES);
    long page_size = sysconf(_SC_PAGESIZE);
    if (pages > 0 && page_size > 0) limit = least(limit, (uint64_t)pages * (uint64_t)page_size);
    static const int resources[] = {RLIMIT_AS, RLIMIT_DATA, RLIMIT_RSS};
    for (size_t i = 0; i < sizeof resources / sizeof *resources; i++) {
        struct rlimit own;
        if (getrlimit(resources[i], &own) == 0 && own.rlim_cur != RLIM_INFINITY) limit = least(limit, own.rlim_cur);
    }
    return limit;
}
