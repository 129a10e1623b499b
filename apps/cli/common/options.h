/* Command lines, read from tables. One table gives the parser, its messages and the page of `--help`.
 *
 *     static const Option table[] = {{"--json", NULL, OPTION_SWITCH, offsetof(Mine, json), .help = "as JSON"}, {0}};
 *     const OptionGroup groups[] = {{"Options", table, &mine}, {0}};
 *     int status;
 *     if (!options_parse(&usage, groups, argc - 1, argv + 1, &operands, &status)) return status; */
#pragma once

#include "silt/base.h"

/* Exit statuses. */
enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

typedef struct Number {
    uint64_t value;
    bool given;
} Number;

typedef struct Size {
    int32_t width, height;
} Size;

/* Points at words of the command line. */
typedef struct Words {
    const char **items;
    size_t count;
} Words;

/* What an option takes, and the type of the field that it fills. */
typedef enum OptionKind {
    OPTION_SWITCH, /* bool */
    OPTION_NUMBER, /* Number, from `min` to `max` */
    OPTION_SIZE,   /* Size, as WxH, each from `min` to `max` */
    OPTION_CHOICE, /* Number: the index of one of `choice` */
    OPTION_PATH,   /* const char *; refused if given twice, since one of the two files would not be written */
    OPTION_PAIRS   /* Words: one KEY=VALUE for each time that it is given. The caller frees `items`. */
} OptionKind;

/* A table of these ends with a zeroed one. */
typedef struct Option {
    const char *name;
    const char *value; /* what the help calls its value; null for a switch */
    OptionKind kind;
    size_t offset; /* of its field in the group's `values` */
    const char *help;
    uint64_t min, max;
    const char *(*choice)(int index); /* null past the last */
} Option;

/* A list of these ends with a zeroed one. */
typedef struct OptionGroup {
    const char *title;
    const Option *options;
    void *values;
} OptionGroup;

typedef struct Usage {
    const char *command;  /* as in "silt run" */
    const char *operands; /* as in "SCENE" */
    size_t min_operands, max_operands;
    const char *about;
    const char *examples; /* may be null */
} Usage;

/* Reads the `count` words after the command's name into the groups' fields, and gathers the operands at the start of
 * `words`. Returns false when the program should end with `status`, having printed the help or what was wrong. */
bool options_parse(const Usage *usage, const OptionGroup *groups, int count, char **words, Words *operands,
                   int *status);

/* Reads a number such as 600 or 6e2, and moves `*text` past it. False if there is none, or it passes 64 bits. */
bool options_scan_whole(const char **text, uint64_t *value);

/* Says what is wrong with the command line, and where the help is. Returns STATUS_USAGE. */
__attribute__((format(printf, 2, 3))) int usage_error(const Usage *usage, const char *format, ...);

/* Prints an error to standard error. Returns STATUS_FAILED. */
int report_error(const silt_error *error);
int report_no_memory(void);

/* These fill an error of the program's own, and return false. */
__attribute__((format(printf, 3, 4))) bool set_error(silt_error *error, silt_status status, const char *format, ...);
bool set_no_memory(silt_error *error);
