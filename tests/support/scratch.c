#define _XOPEN_SOURCE 700
#include "support/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

/* The working folder is root/work, so that what must stay out of its listing can go in `..`. */
static char root[PATH_MAX];
static Arena texts;

int scratch_enter(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    snprintf(root, sizeof root, "%s/silt-test-XXXXXX", temporary ? temporary : "/tmp");
    return mkdtemp(root) && chdir(root) == 0 && mkdir("work", 0700) == 0 && chdir("work") == 0 ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    (void)state;
    arena_release(&texts);
    texts = (Arena){0};
    return chdir("/") == 0 ? nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

void scratch_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *scratch_read(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    char *text = arena_get(&texts, (size_t)status.st_size + 1, 1, NULL);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fread(text, 1, (size_t)status.st_size, file), status.st_size);
    fclose(file);
    return text;
}

const char *scratch_listing(void) {
    struct dirent **entries = NULL;
    int count = scandir(".", &entries, NULL, alphasort);
    assert_true(count >= 0);
    size_t room = (size_t)count * (NAME_MAX + 1) + 1;
    char *listing = arena_get(&texts, room, 1, NULL);
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            length += (size_t)snprintf(listing + length, room - length, "%s%s", length ? " " : "", name);
        free(entries[i]);
    }
    free((void *)entries);
    return listing;
}

void scratch_assert_contains(const char *text, const char *part, int line) {
    if (!strstr(text, part)) fail_msg("line %d: expected \"%s\" in:\n%s", line, part, text);
}
