#include "scene/materials/field.h"

#include <assert.h>

#include "scene/materials/synonyms.h"
#include "scene/materials/traits.h"
#include "scene/yaml/keys.h"

enum { MAX_FIELDS = 64 };

/* The name of the material `id`, or the owner's name if the value was copied from that material by `like`. */
static const char *resolve_name(const Owner *owner, size_t id) {
    const silt_material *materials = owner->reader->scene->desc.materials;
    for (const Lineage *from = owner->lineage; from != owner->lineage_end; from = from->earlier)
        if (from->id == id) return materials[owner->id].name;
    return materials[id].name;
}

static bool read_material(const Owner *owner, const Node *node, const char *what, const char **name) {
    silt_material_id id;
    if (!value_material(owner->reader, node, what, &id)) return false;
    *name = resolve_name(owner, id);
    return true;
}

bool selector_read(const Owner *owner, const Node *node, const char *what, const char **name) {
    Reader *reader = owner->reader;
    if (!value_name(reader, node, what)) return false;
    if (names_find(&reader->material_ids, node->word) != NAME_UNKNOWN) return read_material(owner, node, what, name);
    if (family_named(node->word) != SILT_FAMILY_COUNT || traits_find(reader, node->word))
        return value_text(reader, node, what, name);
    *name = SILT_ANYTHING;
    if (names_equal(node->word, SILT_ANYTHING)) return true;
    if (synonyms_find(reader, node->word) != NAME_UNKNOWN) return read_material(owner, node, what, name);
    Suggestion suggestion = suggest_material(reader, node->word);
    suggest_candidate(&suggestion, SILT_ANYTHING);
    for (int i = SILT_FAMILY_POWDER; i < SILT_FAMILY_COUNT; i++)
        suggest_candidate(&suggestion, silt_family_name((silt_family)i));
    for (size_t i = 0; i < reader->traits.count; i++) suggest_candidate(&suggestion, reader->traits.items[i].name);
    return reject(reader, node->location, "unknown material, family or trait %s; %s", quote(node->word).text,
                  suggest_advice(&suggestion).text);
}

size_t field_length(const Field *field) {
    size_t length = 1;
    for (const char *c = field->form; *c; c++) length += *c == ',';
    return length;
}

bool field_read(const Owner *owner, const Node *node, const Field *field, void *target) {
    if (field->read) return field->read(owner, node, field, target);
    Reader *reader = owner->reader;
    void *member = (char *)target + field->offset;
    int *integers = member;
    double numbers[2];
    switch (field->shape) {
    case SHAPE_TEXT: return value_text(reader, node, field->key, (const char **)member);
    case SHAPE_MATERIAL: return read_material(owner, node, field->key, (const char **)member);
    case SHAPE_OPTIONAL_MATERIAL:
        return node_is_blank(node) || read_material(owner, node, field->key, (const char **)member);
    case SHAPE_SELECTOR: return selector_read(owner, node, field->key, (const char **)member);
    case SHAPE_SWITCH: return value_switch(reader, node, field->key, member);
    case SHAPE_REAL: return value_number(reader, node, field->key, field->bounds, member);
    case SHAPE_REALS:
        return value_numbers(reader, node, field->key, field->form, field_length(field), field->bounds, member);
    case SHAPE_INTEGER:
        if (!value_number(reader, node, field->key, field->bounds, numbers)) return false;
        integers[0] = (int)numbers[0];
        return true;
    default:
        assert(field->shape == SHAPE_RANGE);
        if (!value_range(reader, node, field->key, field->bounds, numbers)) return false;
        integers[0] = (int)numbers[0];
        integers[1] = (int)numbers[1];
        return true;
    }
}

bool record_match_keys(Reader *reader, const Node *map, const Record *record, const Node **values) {
    assert(record->count <= MAX_FIELDS);
    const char *names[MAX_FIELDS];
    for (size_t i = 0; i < record->count; i++) names[i] = record->fields[i].key;
    if (!keys_read(reader, map, (Keys){record->what, names, record->count}, values)) return false;
    for (size_t i = 0; i < record->count; i++)
        if (record->fields[i].required && !values[i])
            return reject(reader, map->location, "%s needs the key '%s'", record->what, record->fields[i].key);
    return true;
}

bool record_read(const Owner *owner, const Node *map, const Record *record, const Node **values, void *target) {
    if (!record_match_keys(owner->reader, map, record, values)) return false;
    for (size_t i = 0; i < record->count; i++)
        if (values[i] && !field_read(owner, values[i], &record->fields[i], target)) return false;
    return true;
}
