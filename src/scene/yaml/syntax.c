#include "scene/yaml/syntax.h"

#include <string.h>

#include "silt/sand.h"

#define NO_BREAK_SPACE "\xc2\xa0"
#define DIGITS "0123456789"

static int column_of(const char *line, const char *at) {
    int column = 1;
    for (; line < at; line++) column += ((unsigned char)*line & 0xc0) != 0x80;
    return column;
}

/* Finds the # of an unquoted colour inside brackets. It starts a comment, which hides the closing bracket. */
static const char *find_unquoted_color(const char *line, const char *end) {
    bool in_brackets = false;
    char open_quote = '\0';
    for (const char *c = line; c < end; c++) {
        if (open_quote) {
            if (*c == open_quote) open_quote = '\0';
        } else if (*c == '"' || *c == '\'') {
            open_quote = *c;
        } else if (*c == '#') {
            size_t digits = strspn(c + 1, DIGITS "abcdefABCDEF");
            const char *next = c + 1 + digits;
            next += strspn(next, " ");
            bool closed = *next && strchr(",]}", *next);
            return in_brackets && closed && (digits == 3 || digits == 6) ? c : NULL;
        }
        in_brackets |= *c == '{' || *c == '[';
    }
    return NULL;
}

/* Describes what pasting from a web page or another language left on a line, or returns null. `start` is after the
 * indentation. */
static const char *describe_pasted_text(const char *start, const char *end) {
    const char *colon = memchr(start, ':', (size_t)(end - start));
    if (!strncmp(start, "```", 3)) return "this line is a Markdown fence; take it out, and the closing one too";
    if (!strncmp(start, "//", 2) || !strncmp(start, "/*", 2)) return "a comment begins with #";
    if (!strncmp(start, NO_BREAK_SPACE, 2) || (colon && *start != '#' && !strncmp(colon + 1, NO_BREAK_SPACE, 2)))
        return "this line has a no-break space where YAML needs a plain one";
    return NULL;
}

/* As in `size:[9, 9]`, which YAML reads as one word that runs on into the next line. */
static bool lacks_space_after_key(const char *start) {
    const char *colon = start + strspn(start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return colon > start && *colon == ':' && colon[1] && !strchr(" \t\n/", colon[1]);
}

bool syntax_explain(Reader *reader, SourceLocation location, const char *message) {
    const char *line = location.source->text;
    char first = line[strspn(line, " \t\n")];
    bool is_json = first == '{' || first == '['; /* where tabs are allowed */
    for (int number = 1; number <= location.line && *line; number++) {
        const char *end = line + strcspn(line, "\n");
        const char *color = find_unquoted_color(line, end);
        size_t spaces = strspn(line, " ");
        size_t indent = strspn(line, " \t");
        SourceLocation here = {location.source, number, (int)spaces + 1};
        if (!is_json && indent > spaces && line + indent < end && line[indent] != '#')
            return reject(reader, here, "this line is indented with a tab; YAML takes only spaces");
        const char *pasted = describe_pasted_text(line + indent, end);
        if (pasted) return reject(reader, here, "%s", pasted);
        if (color) {
            here.column = column_of(line, color);
            return reject(reader, here, "# starts a comment, so a colour needs quotes: \"%.*s\"",
                          (int)strcspn(color, " ,]}"), color);
        }
        if (!is_json && number >= location.line - 1 && lacks_space_after_key(line + indent))
            return reject(reader, here, "the colon after a key needs a space after it");
        line = *end ? end + 1 : end;
    }
    return reject(reader, location, "this is not valid %s: %s", is_json ? "JSON or YAML" : "YAML", message);
}

bool syntax_reject_nesting(Reader *reader, SourceLocation location) {
    return reject(reader, location, "this is nested deeper than the limit of %d levels", MAX_NESTING);
}

/* Brackets inside quotes are counted too, so the limit leaves room for a row of a pattern that is made of them. */
bool syntax_check_brackets(Reader *reader, const Source *source) {
    int line = 1;
    int depth = 0;
    for (const char *c = source->text; *c; c++) {
        if (*c == '\n') {
            line++;
            depth = 0;
        } else if (*c == '[' || *c == '{') {
            depth++;
        } else if (depth && (*c == ']' || *c == '}')) {
            depth--;
        }
        if (depth > SILT_MAX_GRID + MAX_NESTING)
            return syntax_reject_nesting(reader, (SourceLocation){source, line, 1});
    }
    return true;
}

static bool is_digits(const char *text) { return *text && !text[strspn(text, DIGITS)]; }

bool syntax_split_by_comma(const Node *before, const Node *after) {
    return !before->quoted && !after->quoted && is_digits(before->text + (*before->text == '-')) &&
           is_digits(after->text) && after->location.line == before->location.line &&
           (size_t)after->location.column == (size_t)before->location.column + strlen(before->text) + 1;
}
