#include "scene/signs.h"

#include <string.h>

#include "scene/timeline.h"
#include "world/signs.h"

/* Drops what cannot be seen in a file: blanks at the end of a line, and the line break that ends a block of YAML. */
static void trim_lines(char *text) {
    char *end = text;
    for (const char *rest = text; *rest; rest++) {
        while (*rest == '\n' && end > text && strchr(" \t", end[-1])) end--;
        *end++ = *rest;
    }
    while (end > text && strchr(" \t\n", end[-1])) end--;
    *end = 0;
}

static bool read_text(const Owner *owner, const Node *node, const Field *field, void *target) {
    Reader *reader = owner->reader;
    silt_sign *sign = target;
    if (!value_text(reader, node, field->key, &sign->text)) return false;
    char *text = arena_text(&reader->scene->arena, sign->text, strlen(sign->text), reader->error);
    if (!text) return false;
    trim_lines(text);
    sign->text = text;
    silt_error error;
    return sign_check(sign, &error) || reject(reader, node->location, "%s", error.message);
}

/* clang-format off */
static const Field fields[] = {
    {"at", "The place that it points at: in cells or, in a world without sand, in pixels.", SHAPE_REALS, offsetof(silt_sign, x), {-SILT_MAX_NUMBER, SILT_MAX_NUMBER, false}, .form = "[x, y]", .required = true},
    {"text", "What it says. It may have several lines.", SHAPE_TEXT, .read = read_text, .required = true},
};
/* clang-format on */

const Record sign_record = {"a sign", fields, LENGTH(fields)};

bool signs_read(Reader *reader, const Node *list, const uint64_t *tick) {
    const silt_world_desc *desc = &reader->scene->desc;
    if (item_count(list) && !desc->sand && !desc->dots)
        return reject(reader, list->location, "a sign needs a world, and the scene has no 'sand' or 'dots' key");
    if (item_count(list) > SILT_MAX_SIGNS)
        return reject(reader, item_at(list, SILT_MAX_SIGNS)->location, "a world holds at most %d signs",
                      SILT_MAX_SIGNS);
    for (size_t i = 0; i < item_count(list); i++) {
        const Node *values[LENGTH(fields)];
        silt_command command = {.kind = SILT_COMMAND_ADD_SIGN};
        if (!record_read(&(Owner){.reader = reader}, item_at(list, i), &sign_record, values, &command.as.sign) ||
            !timeline_add(reader, tick, &command))
            return false;
    }
    return true;
}
