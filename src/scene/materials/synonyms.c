#include "scene/materials/synonyms.h"

#include <string.h>

#include "scene/yaml/value.h"

bool synonyms_read(Reader *reader, const Node *list, size_t id, silt_names *synonyms) {
    const size_t count = item_count(list);
    if (!count) return true;
    if (count > SILT_MAX_NAMES)
        return reject(reader, list->location, "a material has at most %d synonyms", SILT_MAX_NAMES);
    const char **items = (const char **)arena_get(&reader->scene->arena, count, sizeof(char *), reader->error);
    if (!items) return false;
    *synonyms = (silt_names){items, count};
    for (size_t i = 0; i < count; i++) {
        const Node *item = item_at(list, i);
        if (!value_name(reader, item, "a synonym")) return false;
        if (item == list && !item->quoted && strchr(item->word, ','))
            return reject(reader, item->location, "several synonyms go in brackets, as in [tnt, bomb]");
        items[i] = arena_text(&reader->scene->arena, item->word, strlen(item->word), reader->error);
        if (!items[i]) return false;
        const bool is_new = names_find(&reader->synonym_ids, items[i]) == NAME_UNKNOWN;
        if (is_new && !names_put(&reader->synonym_ids, items[i], id, reader->error)) return false;
    }
    return true;
}

size_t synonyms_find(const Reader *reader, const char *name) {
    const size_t id = names_find(&reader->material_ids, name);
    return id != NAME_UNKNOWN ? id : names_find(&reader->synonym_ids, name);
}

Suggestion suggest_material(const Reader *reader, const char *typed) {
    Suggestion suggestion = {.typed = typed};
    const silt_world_desc *desc = &reader->scene->desc;
    for (size_t id = 0; id < desc->material_count; id++) suggest_candidate(&suggestion, desc->materials[id].name);
    for (size_t id = 0; id < desc->material_count; id++) {
        const silt_names *synonyms = &desc->materials[id].synonyms;
        for (size_t i = 0; i < synonyms->count; i++) suggest_candidate(&suggestion, synonyms->items[i]);
    }
    return suggestion;
}
