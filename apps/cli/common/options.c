#include "cli/common/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/scan.h"
#include "cli/common/suggestion.h"

enum { HELP_COLUMN = 20 };

int usage_error(const Usage *usage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", usage->command);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nTry '%s --help'.\n", usage->command);
    va_end(arguments);
    return STATUS_USAGE;
}

int report_error(const silt_error *error) {
    fprintf(stderr, "%s\n", error->message);
    return STATUS_FAILED;
}

int report_no_memory(void) {
    silt_error error;
    set_no_memory(&error);
    return report_error(&error);
}

bool words_add(Words *words, const char *word) {
    const char **items = (const char **)realloc((void *)words->items, (words->count + 1) * sizeof *items);
    if (!items) return false;
    items[words->count++] = word;
    words->items = items;
    return true;
}

static bool scan_integer(const char **text, const Option *option, uint64_t *value) {
    return scan_unsigned(text, value) && *value >= option->min && *value <= option->max;
}

static int read_number(const Usage *usage, const Option *option, const char *text, Number *number) {
    const char *rest = text;
    number->given = true;
    if (scan_integer(&rest, option, &number->value) && !*rest) return STATUS_DONE;
    return usage_error(usage, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option->name,
                       option->min, option->max, text);
}

static int read_size(const Usage *usage, const Option *option, const char *text, Size *size) {
    const char *rest = text;
    uint64_t width = 0;
    uint64_t height = 0;
    bool has_width = scan_integer(&rest, option, &width) && tolower((unsigned char)*rest) == 'x';
    if (has_width) rest++;
    if (!has_width || !scan_integer(&rest, option, &height) || *rest)
        return usage_error(usage,
                           "%s takes a width and a height from %" PRIu64 " to %" PRIu64 ", as in 1280x720, not '%s'",
                           option->name, option->min, option->max, text);
    *size = (Size){(int32_t)width, (int32_t)height};
    return STATUS_DONE;
}

static void join_choices(const Option *option, char *text, size_t size) {
    size_t length = 0;
    text[0] = '\0';
    for (int i = 0; option->choice(i) && length < size; i++) {
        const char *separator = option->choice(i + 1) ? ", " : " or ";
        length += (size_t)snprintf(text + length, size - length, "%s%s", i ? separator : "", option->choice(i));
    }
}

static int read_choice(const Usage *usage, const Option *option, const char *text, Number *index) {
    Suggestion nearest = {.typed = text};
    for (int i = 0; option->choice(i); i++) {
        suggestion_offer(&nearest, option->choice(i));
        if (!nearest.name || nearest.distance || text[0] == '-') continue;
        *index = (Number){(uint64_t)i, true};
        return STATUS_DONE;
    }
    char choices[256];
    join_choices(option, choices, sizeof choices);
    if (!nearest.name) return usage_error(usage, "%s takes %s, not '%s'", option->name, choices, text);
    return usage_error(usage, "%s takes %s, not '%s'; did you mean '%s'?", option->name, choices, text, nearest.name);
}

static int read_text(const Usage *usage, const Option *option, const char *text, const char **field) {
    const char *what = option->kind == OPTION_PATH ? "a file name" : "a value";
    if (!*text) return usage_error(usage, "%s takes %s, and this one is empty", option->name, what);
    if (*field) return usage_error(usage, "%s is given twice, as '%s' and as '%s'", option->name, *field, text);
    *field = text;
    return STATUS_DONE;
}

static int read_pair(const Usage *usage, const Option *option, const char *text, Words *pairs) {
    if (text[0] == '=' || !strchr(text, '='))
        return usage_error(usage, "%s takes %s, not '%s'", option->name, option->value, text);
    return words_add(pairs, text) ? STATUS_DONE : report_no_memory();
}

/* `text` is null where the command line gives no value. */
static int read_value(const Usage *usage, const Option *option, const char *text, void *field) {
    if (option->kind == OPTION_SWITCH) {
        *(bool *)field = true;
        return text ? usage_error(usage, "%s takes no value", option->name) : STATUS_DONE;
    }
    if (!text) return usage_error(usage, "%s needs a value: %s %s", option->name, option->name, option->value);
    switch (option->kind) {
    case OPTION_NUMBER: return read_number(usage, option, text, field);
    case OPTION_SIZE: return read_size(usage, option, text, field);
    case OPTION_CHOICE: return read_choice(usage, option, text, field);
    case OPTION_PATH:
    case OPTION_TEXT: return read_text(usage, option, text, (const char **)field);
    default: return read_pair(usage, option, text, field);
    }
}

/* Reads the option at `words[*at]`, and moves `*at` on to its value if that is a word of its own. */
static int read_option(const Usage *usage, void *values, int count, char *const *words, int *at) {
    const char *word = words[*at];
    const char *equals = strchr(word, '=');
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);

    Suggestion nearest = {.typed = name};
    suggestion_offer(&nearest, "--help");
    for (const OptionGroup *group = usage->groups; group && group->options; group++)
        for (const Option *option = group->options; option->name; option++) {
            suggestion_offer(&nearest, option->name);
            if (strcmp(name, option->name) != 0) continue;
            const char *text = equals ? equals + 1 : NULL;
            /* In `--png --json` the file name was forgotten. */
            if (!text && option->value && *at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0) text = words[++*at];
            return read_value(usage, option, text, (char *)values + group->offset + option->offset);
        }
    if (!nearest.name) return usage_error(usage, "unknown option '%s'", name);
    return usage_error(usage, "unknown option '%s'; did you mean '%s'?", name, nearest.name);
}

OptionHelp option_help(const Option *option) {
    char choices[256] = "";
    if (option->choice) join_choices(option, choices, sizeof choices);
    OptionHelp help;
    snprintf(help.text, sizeof help.text, "%s%s%s", option->help, option->choice ? ": " : "", choices);
    return help;
}

static void print_option(const Option *option) {
    int width = printf("  %s %s", option->name, option->value ? option->value : "");
    printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", option_help(option).text);
}

static void print_help(const Usage *usage) {
    printf("Usage: %s %s%s\n\n%s\n", usage->command, usage->operands, usage->groups ? " [OPTION]..." : "",
           usage->about);
    for (const OptionGroup *group = usage->groups; group && group->options; group++) {
        printf("\n%s:\n", group->title);
        for (const Option *option = group->options; option->name; option++) print_option(option);
    }
    if (usage->examples) printf("\nExamples:\n%s\n", usage->examples);
}

static bool asks_for_help(int count, char *const *words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) return true;
    return false;
}

bool options_parse(const Usage *usage, void *values, int count, char **words, Words *operands, int *status) {
    *status = STATUS_DONE;
    *operands = (Words){.items = (const char **)words};
    if (asks_for_help(count, words)) {
        print_help(usage);
        return false;
    }
    bool options_ended = false;
    for (int at = 0; at < count && *status == STATUS_DONE; at++)
        if (options_ended || words[at][0] != '-' || words[at][1] == '\0')
            words[operands->count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            options_ended = true;
        else
            *status = read_option(usage, values, count, words, &at);

    if (*status != STATUS_DONE) return false;
    if (operands->count < usage->min_operands) *status = usage_error(usage, "missing %s", usage->operands);
    if (operands->count > usage->max_operands)
        *status = usage_error(usage, "unexpected '%s' after %s", words[usage->max_operands],
                              usage->max_operands ? usage->operands : usage->command);
    return *status == STATUS_DONE;
}
