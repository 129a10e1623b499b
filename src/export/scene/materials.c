/* The materials that a scene must define, each with only the keys that it must give. */
#include "export/definitions.h"
#include "export/scene/digest.h"
#include "sand/materials/rule_keys.h"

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

/* This is much quicker than to write them. */
static bool have_same_rules(const silt_material *a, const silt_material *b) {
    for (size_t i = 0; i < a->rule_count && i < b->rule_count; i++)
        if (!rules_equal(&a->rules[i], &b->rules[i])) return false;
    return a->rule_count == b->rule_count;
}

/* A property that has no effect is left out, since the reader would warn of it. Where the original of a `like` names
 * itself, the copy would get its own name. */
static bool must_give(Digest *digest, const silt_property *property, const silt_material *own, const Base *base) {
    if (property->offset == offsetof(silt_material, name) || !silt_property_applies(property, own)) return false;
    if (is_number(property)) return number_differs(property, own, &base->material);
    if (property->type == SILT_PROPERTY_RULES && !base->like) return !have_same_rules(own, &base->material);
    digest->sought = property->type == SILT_PROPERTY_TEXT ? NULL : base->like;
    return digest_property(digest, property, own) != digest_property(digest, property, &base->material) ||
           digest->has_found;
}

/* About how many lines a definition takes. */
static size_t count_lines(Digest *digest, const silt_material *own, const Base *base) {
    size_t lines = 0;
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (!must_give(digest, property, own, base)) continue;
        lines++;
        if (property->type == SILT_PROPERTY_THRESHOLDS) lines += own->threshold_count;
        if (property->type == SILT_PROPERTY_RULES) lines += own->rule_count;
    }
    return lines;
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
    return !count_lines(digest, silt_material_get(writer->world, (silt_material_id)id), &(Base){.material = *builtin});
}

static size_t count_other_numbers(const silt_material *a, const silt_material *b) {
    size_t count = 0;
    for (size_t i = 0; i < silt_property_count(); i++)
        count += is_number(silt_property_at(i)) && number_differs(silt_property_at(i), a, b);
    return count;
}

/* A copy does not get the keys that say how its original is listed and found. */
static Base base_like(const silt_material *original) {
    const silt_material plain = silt_material_default(original->family);
    Base base = {*original, original->name};
    base.material.help = plain.help;
    base.material.synonyms = plain.synonyms;
    base.material.hidden = plain.hidden;
    base.material.tip = plain.tip;
    base.material.appeal = plain.appeal;
    return base;
}

/* A `like` is a built-in material that the scene leaves as it is, and saves more lines than a chance resemblance would.
 * Numbers are quick to compare, so they rule most out. */
static Base choose_base(const Writer *writer, Digest *digest, const bool *is_known, size_t id) {
    enum { LEAST_SAVED = 3 };
    const silt_material *own = silt_material_get(writer->world, (silt_material_id)id),
                        *builtin = builtin_for(writer, id);
    Base best = {.material = builtin ? *builtin : silt_material_default(own->family)};
    size_t fewest = count_lines(digest, own, &best);
    fewest = fewest < LEAST_SAVED ? 0 : fewest - LEAST_SAVED + 1;
    for (size_t other = 1; other < silt_material_count(writer->world); other++) {
        if (!is_known[other] || silt_material_get(writer->world, (silt_material_id)other)->family != own->family)
            continue;
        const Base like = base_like(builtin_for(writer, other));
        if (count_other_numbers(own, &like.material) >= fewest) continue;
        const size_t lines = count_lines(digest, own, &like);
        if (lines >= fewest) continue;
        fewest = lines;
        best = like;
    }
    return best;
}

static void put_material(const Writer *writer, Digest *digest, const bool *is_known, size_t id) {
    const silt_material *own = silt_material_get(writer->world, (silt_material_id)id);
    const Base base = choose_base(writer, digest, is_known, id);
    Entries map = {writer->output, true, "", "\n    ", ""};
    entry_text(&map, "name", own->name);
    entry_text(&map, "like", base.like);
    if (!base.like && !builtin_for(writer, id)) entry_text(&map, "family", silt_family_name(own->family));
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
