#include "scene/sand/blast.h"

#include "scene/settings.h"
#include "scene/timeline.h"

static bool read_cell(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_blast *blast = target;
    double at[2];
    if (!value_numbers(owner->reader, node, field->key, field->form, 2, field->bounds, at)) return false;
    blast->x = (int32_t)at[0];
    blast->y = (int32_t)at[1];
    return true;
}

enum { AT };

/* clang-format off */
static const Field fields[] = {
    [AT] = {"at", "The cell at its heart.", SHAPE_REALS, .bounds = {-SILT_MAX_COORDINATE, SILT_MAX_COORDINATE, true}, .read = read_cell, .form = "[x, y]", .required = true},
    {"strength", "How many cells it reaches.", SHAPE_REAL, offsetof(silt_blast, strength), {0, SILT_MAX_BLAST, false}, .required = true},
};
/* clang-format on */

const Record blast_record = {"a blast", fields, LENGTH(fields)};

static bool is_in_grid(const Reader *reader, silt_blast blast) {
    const double *size = settings_stored_value(reader, "sand.size");
    return blast.x >= 0 && blast.x < size[0] && blast.y >= 0 && blast.y < size[1];
}

bool blasts_read(Reader *reader, const Node *list, uint64_t tick) {
    const silt_world_desc *desc = &reader->scene->desc;
    if (list && !desc->sand)
        return reject(reader, list->location, "a blast needs a layer of sand, and the scene has no 'sand' key");
    for (size_t i = 0; i < item_count(list); i++) {
        const Node *values[LENGTH(fields)];
        silt_command command = {.kind = SILT_COMMAND_BLAST};
        if (!record_read(&(Owner){.reader = reader}, item_at(list, i), &blast_record, values, &command.as.blast))
            return false;
        if (!is_in_grid(reader, command.as.blast))
            warn_at(reader, values[AT]->location, "this blast lies outside the grid, so does nothing; at is in cells");
        if (!timeline_add(reader, &tick, &command)) return false;
    }
    return true;
}
