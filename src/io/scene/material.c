#include "io/scene/material.h"

#include <string.h>

#include "io/scene/keys.h"
#include "io/scene/value.h"

typedef struct Field Field;

struct Field {
    const char *key;
    bool (*read)(Reader *reader, const Node *node, const Field *field, silt_material *material);
    size_t offset; /* in silt_material, for the readers that serve any field of their type */
    Bounds bounds;
};

static const struct {
    double density;
    int spread;
    bool displaceable;
} family_defaults[SILT_FAMILY_COUNT] = {
    [SILT_FAMILY_POWDER] = {1.5, 0, false}, [SILT_FAMILY_LIQUID] = {1.0, 4, true},   [SILT_FAMILY_GAS] = {0.1, 3, true},
    [SILT_FAMILY_STATIC] = {2.5, 0, false}, [SILT_FAMILY_ORGANIC] = {0.8, 0, false},
};

static void *member(silt_material *material, const Field *field) { return (char *)material + field->offset; }

static bool read_text(Reader *reader, const Node *node, const Field *field, silt_material *material) {
    return value_text(reader, node, field->key, (const char **)member(material, field));
}

static bool read_color(Reader *reader, const Node *node, const Field *field, silt_material *material) {
    return value_color(reader, node, field->key, member(material, field));
}

static bool read_real(Reader *reader, const Node *node, const Field *field, silt_material *material) {
    return value_number(reader, node, field->key, field->bounds, member(material, field));
}

static bool read_integer(Reader *reader, const Node *node, const Field *field, silt_material *material) {
    double value;
    if (!value_number(reader, node, field->key, field->bounds, &value)) return false;
    *(int *)member(material, field) = (int)value;
    return true;
}

static bool read_shade(Reader *reader, const Node *node, const Field *field, silt_material *material) {
    double range[2];
    if (!value_range(reader, node, field->key, field->bounds, range)) return false;
    material->shade[0] = (uint8_t)range[0];
    material->shade[1] = (uint8_t)range[1];
    return true;
}

static bool read_family(Reader *reader, const Node *node, const Field *field, silt_material *material) {
    size_t first = node->place.source->is_builtin ? SILT_FAMILY_EMPTY : SILT_FAMILY_POWDER, index;
    const char *names[SILT_FAMILY_COUNT + 1] = {0};
    for (size_t i = 0; i < SILT_FAMILY_COUNT; i++) names[i] = silt_family_name((silt_family)i);
    if (!value_choice(reader, node, field->key, names + first, &index)) return false;
    material->family = (silt_family)(first + index);
    material->density = family_defaults[material->family].density;
    material->spread = family_defaults[material->family].spread;
    return true;
}

#define AT(name) offsetof(silt_material, name)

/* Those with no reader are taken elsewhere: `name` and `like` by the library, the last two by read_traits. */
static const Field fields[MATERIAL_KEY_COUNT] = {
    [MATERIAL_NAME] = {.key = "name"},
    [MATERIAL_LIKE] = {.key = "like"},
    [MATERIAL_FAMILY] = {.key = "family", .read = read_family},
    [MATERIAL_GROUP] = {.key = "group", .read = read_text, .offset = AT(group)},
    [MATERIAL_HELP] = {.key = "help", .read = read_text, .offset = AT(help)},
    [MATERIAL_COLOR] = {.key = "color", .read = read_color, .offset = AT(color)},
    [MATERIAL_SHADE] = {"shade", read_shade, AT(shade), {1, 255, true}},
    [MATERIAL_DENSITY] = {"density", read_real, AT(density), {0, SILT_MAX_DENSITY, false}},
    [MATERIAL_SPREAD] = {"spread", read_integer, AT(spread), {0, SILT_MAX_SPREAD, true}},
    [MATERIAL_TEMPERATURE] = {"temperature",
                              read_real,
                              AT(temperature),
                              {SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, false}},
    [MATERIAL_TRAITS] = {.key = "traits"},
    [MATERIAL_DISPLACEABLE] = {.key = "displaceable"},
};

/* Whether it is displaceable is said by the key of that name, else by the list, else by the family. */
static bool read_traits(Reader *reader, const Draft *draft, silt_material *material) {
    const Node *list = draft->values[MATERIAL_TRAITS], *said = draft->values[MATERIAL_DISPLACEABLE];
    size_t count = item_count(list);
    if (count > MAX_TRAITS) return reject(reader, list->place, "a material has at most %d traits", MAX_TRAITS);
    const char **traits = (const char **)arena_get(&reader->scene->arena, count + 1, sizeof(char *), reader->error);
    if (!traits) return false;
    material->traits = traits;
    bool displaceable = family_defaults[material->family].displaceable;
    for (size_t i = 0; i < count; i++) {
        const Node *trait = item_at(list, i);
        if (!value_name(reader, trait, "a trait")) return false;
        if (trait == list && !trait->quoted && strchr(trait->word, ','))
            return reject(reader, trait->place, "several traits go in brackets, as in [solid, flammable]");
        if (names_equal(trait->word, SILT_TRAIT_DISPLACEABLE)) {
            displaceable = true;
        } else if (!silt_material_has_trait(material, trait->word)) {
            if (!value_text(reader, trait, "a trait", &traits[material->trait_count])) return false;
            material->trait_count++;
        }
    }
    if (said && !value_switch(reader, said, "displaceable", &displaceable)) return false;
    if (displaceable) traits[material->trait_count++] = SILT_TRAIT_DISPLACEABLE;
    return true;
}

bool material_draft(Reader *reader, const Node *map, Draft *draft) {
    const char *names[MATERIAL_KEY_COUNT];
    for (size_t i = 0; i < MATERIAL_KEY_COUNT; i++) names[i] = fields[i].key;
    return keys_read(reader, map, (Keys){"a material", names, MATERIAL_KEY_COUNT}, draft->values);
}

bool material_finish(Reader *reader, const Draft *draft, silt_material *material) {
    *material = (silt_material){.name = material->name,
                                .group = "custom",
                                .help = "",
                                .color = {0xb4, 0xb0, 0xa8},
                                .shade = {118, 138},
                                .temperature = 20};
    for (size_t i = 0; i < MATERIAL_KEY_COUNT; i++)
        if (draft->values[i] && fields[i].read && !fields[i].read(reader, draft->values[i], &fields[i], material))
            return false;
    return read_traits(reader, draft, material);
}
