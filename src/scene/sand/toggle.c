#include "scene/sand/toggle.h"

#include "scene/settings.h"
#include "scene/timeline.h"
#include "scene/yaml/value.h"

static bool read_toggle(Reader *reader, const Node *node, uint64_t tick) {
    const Bounds coordinates = {-SILT_MAX_COORDINATE, SILT_MAX_COORDINATE, true};
    double at[2];
    if (!value_numbers(reader, node, "toggle", "[x, y]", 2, coordinates, at)) return false;
    const double *size = settings_stored_value(reader, "sand.size");
    if (at[0] < 0 || at[0] >= size[0] || at[1] < 0 || at[1] >= size[1])
        warn_at(reader, node->location, "this toggle lies outside the grid, so does nothing");
    const silt_command command = {SILT_COMMAND_TOGGLE, .as.toggle = {(int32_t)at[0], (int32_t)at[1]}};
    return timeline_add(reader, &tick, &command);
}

bool toggles_read(Reader *reader, const Node *node, uint64_t tick) {
    if (!item_count(node)) return true;
    if (!reader->scene->desc.sand)
        return reject(reader, node->location, "a toggle needs a layer of sand, and the scene has no 'sand' key");
    if (item_at(node, 0)->kind != NODE_LIST) return read_toggle(reader, node, tick);
    for (size_t i = 0; i < item_count(node); i++)
        if (!read_toggle(reader, item_at(node, i), tick)) return false;
    return true;
}
