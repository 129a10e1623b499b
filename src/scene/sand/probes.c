#include "scene/sand/probes.h"

#include "scene/yaml/value.h"

static bool read_probe(Reader *reader, const Child *child, const double size[2], silt_probe *probe) {
    const Node *at = child->value;
    double x, y;
    if (!value_text(reader, child->key, "a probe's name", &probe->name) ||
        !value_tuple(reader, at, "a probe", "[x, y]", 2) ||
        !value_number(reader, item_at(at, 0), "a probe's x", (Bounds){0, size[0] - 1, true}, &x) ||
        !value_number(reader, item_at(at, 1), "a probe's y", (Bounds){0, size[1] - 1, true}, &y))
        return false;
    if (!*probe->name) probe->name = "null"; /* value_text took the key `null` for a blank */
    probe->x = (int32_t)x;
    probe->y = (int32_t)y;
    return true;
}

/* `seen` has the index in `map` of each name so far. */
static bool read_probes(Reader *reader, const Node *map, const double size[2], NameIndex *seen) {
    silt_world_desc *desc = &reader->scene->desc;
    silt_probe *probes = arena_get(&reader->scene->arena, map->count, sizeof *probes, reader->error);
    if (!probes) return false;
    desc->probes = probes;
    for (size_t i = 0; i < map->count; i++) {
        const Child *child = &map->children[i];
        if (!value_name(reader, child->key, "a probe's name")) return false;
        size_t earlier = names_find(seen, child->key->word);
        if (earlier != NAME_UNKNOWN) {
            const Child *first = &map->children[earlier];
            if (!keys_claim(reader, &first, child)) return false;
        } else if (!read_probe(reader, child, size, &probes[desc->probe_count++]) ||
                   !names_put(seen, child->key->word, i, reader->error)) {
            return false;
        }
    }
    return true;
}

bool probes_read(Reader *reader, const Node *map, const GivenSettings *given) {
    if (!keys_expect_map(reader, map, "probes")) return false;
    NameIndex seen = {.allocator = reader->scratch.allocator};
    bool ok = read_probes(reader, map, settings_value(given, "sand.size"), &seen);
    names_release(&seen);
    return ok;
}
