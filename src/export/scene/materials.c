/* The materials that a scene must define, each with only the keys that it must give. */
#include "export/definitions.h"
#include "export/scene/digest.h"

/* What a definition starts from: the built-in material of its name, one that it is `like`, or its family. */
typedef struct Base {
    silt_material material;
    const char *like;
} Base;

static uint64_t digest_property(Digest *digest, const silt_property *property, const silt_material *material) {
    Entries entries = digest_begin(digest);
    entry_property(&entries, property->key, property, material);
    if (property->type == SILT_PROPERTY_TRAITS)
        entry_switch(&entries, NULL, silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE));
    return digest_end(digest);
}

static bool is_number(const silt_property *property) { return property->type <= SILT_PROPERTY_SWITCH; }

static bool number_differs(const silt_property *property, const silt_material *a, const silt_material *b) {
    const bool is_given = silt_property_is_given(property, a);
    return is_given != silt_property_is_given(property, b) ||
           (is_given && silt_property_get(property, a) != silt_property_get(property, b));
}

/* A property that has no effect is left out, since the reader would warn of it. Where the original of a `like` names
 * itself, the copy would get its own name. */
static bool must_give(Digest *digest, const silt_property *property, const silt_material *own, const Base *base) {
    if (property->offset == offsetof(silt_material, name) || !silt_property_applies(property, own)) return false;
    if (is_number(property)) return number_differs(property, own, &base->material);
    digest->sought = property->type == SILT_PROPERTY_TEXT ? NULL : base->like;
    return digest_property(digest, property, own) != digest_property(digest, property, &base->material) ||
           digest->has_found;
}

static size_t count_keys(Digest *digest, const silt_material *own, const Base *base) {
    size_t count = 0;
    for (size_t i = 0; i < silt_property_count(); i++) count += must_give(digest, silt_property_at(i), own, base);
    return count;
}

/* The built-in material of the same name and family, or null. It most likely has the same id too. */
static const silt_material *builtin_for(const Writer *writer, size_t id) {
    const silt_material *own = silt_material_get(writer->world, (silt_material_id)id);
    for (size_t i = 0; i < writer->builtin->material_count; i++) {
        const silt_material *builtin = &writer->builtin->materials[(id + i) % writer->builtin->material_count];
        if (names_equal(builtin->name, own->name)) return builtin->family == own->family ? builtin : NULL;
    }
    return NULL;
}

static bool is_builtin(const Writer *writer, Digest *digest, size_t id) {
    const silt_material *builtin = builtin_for(writer, id);
    if (!builtin) return id == SILT_EMPTY;
    return !count_keys(digest, silt_material_get(writer->world, (silt_material_id)id), &(Base){.material = *builtin});
}

/* Of the built-in materials that the scene leaves as they are, the one whose numbers are most alike. Null for none. */
static const silt_material *most_alike(const silt_world *world, const bool *is_known, const silt_material *own) {
    const silt_material *best = NULL;
    size_t fewest = SIZE_MAX;
    for (silt_material_id id = 1; id < silt_material_count(world); id++) {
        const silt_material *other = silt_material_get(world, id);
        if (!is_known[id] || other->family != own->family) continue;
        size_t differences = other->rule_count != own->rule_count;
        differences += other->threshold_count != own->threshold_count;
        for (size_t i = 0; i < silt_property_count() && differences < fewest; i++)
            differences += is_number(silt_property_at(i)) && number_differs(silt_property_at(i), own, other);
        if (differences >= fewest) continue;
        fewest = differences;
        best = other;
    }
    return best;
}

/* A `like` is taken only where it saves more than a chance resemblance would. */
static Base base_for_new(const Writer *writer, Digest *digest, const bool *is_known, const silt_material *own) {
    enum { LEAST_SAVED = 3 };
    const Base plain = {.material = silt_material_default(own->family)};
    const silt_material *alike = most_alike(writer->world, is_known, own);
    if (!alike) return plain;
    Base like = {*builtin_for(writer, (size_t)(alike - silt_material_get(writer->world, 0))), alike->name};
    like.material.help = plain.material.help; /* a copy does not get what says how the original is listed and found */
    like.material.synonyms = plain.material.synonyms;
    like.material.hidden = plain.material.hidden;
    like.material.tip = plain.material.tip;
    like.material.appeal = plain.material.appeal;
    return count_keys(digest, own, &like) + LEAST_SAVED <= count_keys(digest, own, &plain) ? like : plain;
}

static void put_material(const Writer *writer, Digest *digest, const bool *is_known, size_t id) {
    const silt_material *own = silt_material_get(writer->world, (silt_material_id)id);
    const silt_material *builtin = builtin_for(writer, id);
    const Base base = builtin ? (Base){.material = *builtin} : base_for_new(writer, digest, is_known, own);
    Entries map = {writer->output, true, "", "\n    ", ""};
    entry_text(&map, "name", own->name);
    entry_text(&map, "like", base.like);
    if (!builtin && !base.like) entry_text(&map, "family", silt_family_name(own->family));
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (!must_give(digest, property, own, &base)) continue;
        entry_property(&map, property->key, property, own);
        if (property->type == SILT_PROPERTY_TRAITS)
            entry_switch(&map, "displaceable", silt_material_has_trait(own, SILT_TRAIT_DISPLACEABLE));
    }
}

bool put_materials(const Writer *writer, Used *used) {
    const size_t count = silt_material_count(writer->world);
    Digest digest = {0};
    if (!digest_open(&digest, writer)) return false;
    bool is_known[SILT_MAX_MATERIALS] = {false};
    for (size_t id = 0; id < count; id++) is_known[id] = is_builtin(writer, &digest, id);
    if (!writer->is_whole)
        silt_materials_mark_needed(silt_material_get(writer->world, 0), count, is_known, used->materials);
    Entries list = entries_items(writer->output, "\nmaterials:\n  - ", "\n  - ");
    for (size_t id = 0; id < count; id++) {
        if (!used->materials[id] || is_known[id]) continue;
        entry_begin(&list, NULL);
        put_material(writer, &digest, is_known, id);
    }
    silt_output_destroy(digest.output);
    return true;
}
