#include "scene/signs.h"

#include <string.h>

#include "scene/timeline.h"
#include "world/signs.h"

/* A block of YAML ends with a line break that nobody means as a line. */
static bool read_text(const Owner *owner, const Node *node, const Field *field, void *target) {
    Reader *reader = owner->reader;
    silt_sign *sign = target;
    if (!value_text(reader, node, field->key, &sign->text)) return false;
    size_t length = strlen(sign->text);
    while (length && strchr(" \t\n", sign->text[length - 1])) length--;
    sign->text = arena_text(&reader->scene->arena, sign->text, length, reader->error);
    if (!sign->text) return false;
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
