/* The materials that a scene must define, each with only the keys that it must give. */
#include "export/definitions.h"
#include "export/scene/digest.h"

static uint64_t digest_property(Digest *digest, const silt_property *property, const silt_material *material) {
    Entries entries = digest_begin(digest);
    entry_property(&entries, property->key, property, material);
    if (property->type == SILT_PROPERTY_TRAITS)
        entry_switch(&entries, NULL, silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE));
    return digest_end(digest);
}

/* A property that has no effect is left out, since the reader would warn of it. */
static bool must_give(Digest *digest, const silt_property *property, const silt_material *own,
                      const silt_material *base) {
    if (property->offset == offsetof(silt_material, name) || !silt_property_applies(property, own)) return false;
    if (property->type > SILT_PROPERTY_SWITCH)
        return digest_property(digest, property, own) != digest_property(digest, property, base);
    const bool is_given = silt_property_is_given(property, own);
    return is_given != silt_property_is_given(property, base) ||
           (is_given && silt_property_get(property, own) != silt_property_get(property, base));
}

/* The built-in material that a definition can start from, or null. */
static const silt_material *builtin_for(const Writer *writer, size_t id) {
    const silt_material *own = silt_material_get(writer->world, (silt_material_id)id);
    for (size_t i = 0; i < writer->builtin->material_count; i++) {
        const silt_material *builtin = &writer->builtin->materials[(id + i) % writer->builtin->material_count];
        if (names_equal(builtin->name, own->name)) return builtin->family == own->family ? builtin : NULL;
    }
    return NULL;
}

static bool is_builtin(const Writer *writer, Digest *digest, size_t id) {
    const silt_material *own = silt_material_get(writer->world, (silt_material_id)id), *base = builtin_for(writer, id);
    for (size_t i = 0; base && i < silt_property_count(); i++)
        if (must_give(digest, silt_property_at(i), own, base)) return false;
    return base || id == SILT_EMPTY;
}

static void put_material(const Writer *writer, Digest *digest, Entries *list, size_t id) {
    const silt_material *own = silt_material_get(writer->world, (silt_material_id)id), *base = builtin_for(writer, id);
    const silt_material plain = silt_material_default(own->family);
    entry_begin(list, NULL);
    Entries map = {writer->output, true, "", "\n    ", ""};
    entry_text(&map, "name", own->name);
    if (!base) entry_text(&map, "family", silt_family_name(own->family));
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (!must_give(digest, property, own, base ? base : &plain)) continue;
        entry_property(&map, property->key, property, own);
        if (property->type == SILT_PROPERTY_TRAITS)
            entry_switch(&map, "displaceable", silt_material_has_trait(own, SILT_TRAIT_DISPLACEABLE));
    }
}

bool put_materials(const Writer *writer, Used *used) {
    const size_t count = silt_material_count(writer->world);
    Digest digest = {0};
    if (!digest_open(&digest, writer)) return false;
    bool is_known[SILT_MAX_MATERIALS];
    for (size_t id = 0; id < count; id++) is_known[id] = is_builtin(writer, &digest, id);
    if (!writer->is_whole)
        silt_materials_mark_needed(silt_material_get(writer->world, 0), count, is_known, used->materials);
    Entries list = entries_items(writer->output, "\nmaterials:\n  - ", "\n  - ");
    for (size_t id = 0; id < count; id++)
        if (used->materials[id] && !is_known[id]) put_material(writer, &digest, &list, id);
    silt_output_destroy(digest.output);
    return true;
}
