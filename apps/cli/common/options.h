/* Command lines, read from tables. The tables give the parser, its messages, `--help`, the man page and completions.
 *
 *     static const Option table[] = {{"--json", NULL, OPTION_SWITCH, offsetof(Mine, json), .help = "as JSON"}, {0}};
 *     static const OptionGroup groups[] = {{"Options", table, 0}, {0}};
 *     static const Usage usage = {.command = "mine", .operands = "", .about = "Do it.", .groups = groups};
 *     if (!options_parse(&usage, &mine, argc - 1, argv + 1, &operands, &status)) return status; */
#pragma once

#include "common/errors.h"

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

/* Appends a word, or returns false if memory runs out. The caller frees `items`. */
bool words_add(Words *words, const char *word);

/* Returns the name of a choice, or null past the last. */
typedef const char *ChoiceList(int index);

/* What a shell should offer for an operand or for the value of an option. */
typedef enum ValueKind { VALUE_OTHER, VALUE_CHOICE, VALUE_FILE, VALUE_SCENE, VALUE_TUNABLE } ValueKind;

/* What an option takes, and the type of the field that it fills. */
typedef enum OptionKind {
    OPTION_SWITCH, /* bool */
    OPTION_NUMBER, /* Number, from `min` to `max` */
    OPTION_SIZE,   /* Size, as WxH, each from `min` to `max` */
    OPTION_CHOICE, /* Number: the index of one of `choice` */
    OPTION_PATH,   /* const char *; refused if given twice, since one of the two files would not be written */
    OPTION_TEXT,   /* const char *, for the command to parse; refused if given twice */
    OPTION_PAIRS   /* Words: one KEY=VALUE for each time that it is given. The caller frees `items`. */
} OptionKind;

/* A table of these ends with a zeroed one. */
typedef struct Option {
    const char *name;
    const char *value; /* what the help calls its value; null for a switch */
    OptionKind kind;
    size_t offset; /* of its field, from the start of the group's struct */
    const char *help;
    uint64_t min, max;
    ChoiceList *choice;
} Option;

/* A list of these ends with a zeroed one. */
typedef struct OptionGroup {
    const char *title;
    const Option *options;
    size_t offset; /* of the struct that these options fill, within the command's values */
} OptionGroup;

typedef struct Usage {
    const char *command;  /* as in "silt run" */
    const char *operands; /* as in "SCENE" */
    ValueKind operand_kind;
    ChoiceList *operand_choice; /* for VALUE_CHOICE */
    size_t min_operands, max_operands;
    const char *about;
    const OptionGroup *groups; /* null if it has no options */
    const char *examples;      /* may be null */
} Usage;

/* Reads the `count` words after the command's name into `values`, and gathers the operands at the start of
 * `words`. Returns false when the program should end with `status`, having printed the help or what was wrong. */
bool options_parse(const Usage *usage, void *values, int count, char **words, Words *operands, int *status);

typedef struct OptionHelp {
    char text[512];
} OptionHelp;

/* The help of an option, followed by its choices if it has any. */
OptionHelp option_help(const Option *option);

/* Says what is wrong with the command line, and where the help is. Returns STATUS_USAGE. */
__attribute__((format(printf, 2, 3))) int usage_error(const Usage *usage, const char *format, ...);

/* Prints an error to standard error. Returns STATUS_FAILED. */
int report_error(const silt_error *error);
int report_no_memory(void);
