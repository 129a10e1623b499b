#include "core/cpu_quota.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/numbers.h"

enum { LINE_BYTES = 4096, PATH_BYTES = 3 * LINE_BYTES };

/* Where a hierarchy of control groups is mounted. */
typedef struct Mount {
    bool is_version_2;
    const char *group; /* the one that the folder shows; in a container, often not the top one */
    const char *folder;
} Mount;

static FILE *open_in(const char *folder, const char *name) {
    char path[PATH_BYTES];
    int length = snprintf(path, sizeof path, "%s/%s", folder, name);
    return length < (int)sizeof path ? fopen(path, "r") : NULL;
}

/* Reads a line without its newline. Of a line that is too long, the rest is dropped. */
static bool read_line(FILE *file, char line[LINE_BYTES]) {
    if (!fgets(line, LINE_BYTES, file)) return false;
    size_t length = strcspn(line, "\n");
    for (int byte = (unsigned char)line[length]; byte != '\n' && byte != EOF;) byte = getc(file);
    line[length] = '\0';
    return true;
}

/* Ends the first field of `*text` at the separator, returns it, and moves `*text` to the next. */
static char *take_field(char **text, char separator) {
    char *field = *text;
    char *end = strchr(field, separator);
    *text = end ? end + 1 : field + strlen(field);
    if (end) *end = '\0';
    return field;
}

static bool lists_cpu(char *controllers) {
    while (*controllers)
        if (strcmp(take_field(&controllers, ','), "cpu") == 0) return true;
    return false;
}

/* The number in one field of a file's first line. It is 0 if there is no such file, or the field is "max". */
static long long number_in(const char *folder, const char *name, int field) {
    FILE *file = open_in(folder, name);
    if (!file) return 0;
    char line[LINE_BYTES];
    if (!read_line(file, line)) line[0] = '\0';
    fclose(file);
    char *rest = line;
    for (int i = 0; i < field; i++) take_field(&rest, ' ');
    return strtoll(rest, NULL, 10);
}

/* A group may use `quota` microseconds of processor time in each `period`. Version 1 writes -1 for no limit. */
static int quota_in(const char *folder, bool is_version_2) {
    long long quota = number_in(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0) return INT_MAX;
    long long period = is_version_2 ? number_in(folder, "cpu.max", 1) : number_in(folder, "cpu.cfs_period_us", 0);
    if (period <= 0 || quota / period >= INT_MAX) return INT_MAX;
    return (int)((quota - 1) / period + 1);
}

/* The tightest quota from `group` up to the mount's own group. */
static int quota_under(const char *root, const Mount *mount, const char *group) {
    size_t shared = strcmp(mount->group, "/") == 0 ? 0 : strlen(mount->group);
    if (strncmp(group, mount->group, shared) != 0 || (group[shared] && group[shared] != '/')) return INT_MAX;
    char folder[PATH_BYTES];
    if (snprintf(folder, sizeof folder, "%s%s%s", root, mount->folder, group + shared) >= PATH_BYTES) return INT_MAX;
    char *below_mount = folder + strlen(root) + strlen(mount->folder);
    for (int cores = INT_MAX;;) {
        cores = min_int(cores, quota_in(folder, mount->is_version_2));
        char *slash = strrchr(below_mount, '/');
        if (!slash) return cores;
        *slash = '\0';
    }
}

/* A line of mountinfo is "ID PARENT DEVICE GROUP FOLDER ... - TYPE SOURCE OPTIONS". False if it has no CPU quotas. */
static bool parse_mount(char *line, Mount *mount) {
    for (int i = 0; i < 3; i++) take_field(&line, ' ');
    mount->group = take_field(&line, ' ');
    mount->folder = take_field(&line, ' ');
    char *rest = strstr(line, " - ");
    if (!rest) return false;
    rest += strlen(" - ");
    const char *type = take_field(&rest, ' ');
    take_field(&rest, ' ');
    mount->is_version_2 = strcmp(type, "cgroup2") == 0;
    return mount->is_version_2 || (strcmp(type, "cgroup") == 0 && lists_cpu(rest));
}

static int quota_of_group(const char *root, const char *group, bool is_version_2) {
    FILE *mounts = open_in(root, "proc/self/mountinfo");
    if (!mounts) return INT_MAX;
    int cores = INT_MAX;
    char line[LINE_BYTES];
    while (read_line(mounts, line)) {
        Mount mount;
        if (parse_mount(line, &mount) && mount.is_version_2 == is_version_2)
            cores = min_int(cores, quota_under(root, &mount, group));
    }
    fclose(mounts);
    return cores;
}

/* Each line is "0::GROUP" in version 2, and "N:CONTROLLERS:GROUP" in version 1. A system may have both. */
int cpu_quota(const char *root) {
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups) return INT_MAX;
    int cores = INT_MAX;
    char line[LINE_BYTES];
    while (read_line(groups, line)) {
        char *rest = line;
        bool is_version_2 = strcmp(take_field(&rest, ':'), "0") == 0;
        bool has_cpu = lists_cpu(take_field(&rest, ':'));
        if (is_version_2 || has_cpu) cores = min_int(cores, quota_of_group(root, rest, is_version_2));
    }
    fclose(groups);
    return cores;
}
