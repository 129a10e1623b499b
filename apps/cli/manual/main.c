/* The build's tool for the man page and the shell completions. */
#include <stdlib.h>
#include <string.h>

#include "cli/manual/manual.h"

static const struct {
    const char *name;
    void (*write)(FILE *out);
} formats[] = {
    {"man", write_man_page},
    {"bash", write_bash_completion},
    {"zsh", write_zsh_completion},
    {"fish", write_fish_completion},
};

static int write_file(void (*write)(FILE *out), const char *path) {
    FILE *out = fopen(path, "w");
    if (out) {
        write(out);
        bool failed = ferror(out);
        if (fclose(out) == 0 && !failed) return STATUS_DONE;
    }
    perror(path);
    return STATUS_FAILED;
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 3 && i < sizeof formats / sizeof *formats; i++)
        if (strcmp(argv[1], formats[i].name) == 0) return write_file(formats[i].write, argv[2]);
    fprintf(stderr, "Usage: %s man|bash|zsh|fish FILE\n", argv[0]);
    return STATUS_USAGE;
}
