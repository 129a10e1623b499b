#include "scene/materials/traits.h"

#include <string.h>

#include "scene/yaml/value.h"

silt_family family_named(const char *name) {
    int family = 0;
    while (family < SILT_FAMILY_COUNT && !names_equal(name, silt_family_name((silt_family)family))) family++;
    return (silt_family)family;
}

Trait *traits_find(const Reader *reader, const char *name) {
    size_t index = names_find(&reader->traits.indices, name);
    return index == NAME_UNKNOWN ? NULL : &reader->traits.items[index];
}

static bool declare(Reader *reader, const char *name, const Node *typed) {
    Traits *traits = &reader->traits;
    if (traits_find(reader, name)) return true;
    if (!memory_reserve(&reader->scratch.allocator, &traits->items, &traits->capacity, traits->count + 1,
                        sizeof *traits->items, reader->error))
        return false;
    traits->items[traits->count] = (Trait){.name = name, .typed = typed};
    return names_put(&traits->indices, name, traits->count++, reader->error);
}

bool traits_begin(Reader *reader) {
    static const char *const well_known[] = {
        SILT_TRAIT_DISPLACEABLE, SILT_TRAIT_EDIBLE, SILT_TRAIT_HARMFUL, "flammable", "solid", "supports_growth"};
    reader->traits.indices.allocator = reader->scratch.allocator;
    for (size_t i = 0; i < LENGTH(well_known); i++)
        if (!declare(reader, well_known[i], NULL)) return false;
    return true;
}

bool traits_declare(Reader *reader, const Node *list) {
    if (item_count(list) > MAX_TRAITS)
        return reject(reader, list->location, "a material has at most %d traits", MAX_TRAITS);
    for (size_t i = 0; i < item_count(list); i++) {
        const Node *trait = item_at(list, i);
        if (!value_name(reader, trait, "a trait")) return false;
        if (trait == list && !trait->quoted && strchr(trait->word, ','))
            return reject(reader, trait->location, "several traits go in brackets, as in [solid, flammable]");
        if (!declare(reader, trait->word, trait)) return false;
    }
    return true;
}

void traits_release(Reader *reader) {
    names_release(&reader->traits.indices);
    memory_release(&reader->scratch.allocator, reader->traits.items);
}
