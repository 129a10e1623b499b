#include "scene/sand/legend.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scene/sand/dye.h"
#include "scene/yaml/encoding.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/number.h"
#include "scene/yaml/value.h"

static bool read_facing(Reader *reader, const Node *node, double *degrees) {
    static const char *const ways[] = {"right", "down", "left", "up", NULL};
    if (number_parse(node->word, degrees) || strpbrk(node->word, "0123456789"))
        return value_number(reader, node, "facing", (Bounds){-360, 360, false}, degrees);
    size_t quarters;
    if (!value_choice(reader, node, "facing", ways, &quarters)) return false;
    *degrees = 90 * (double)quarters;
    return true;
}

bool aux_read(Reader *reader, const Node *aux, const Node *facing, const silt_material *material, uint8_t *value) {
    double number = 0;
    if (aux && facing) return reject(reader, facing->location, "'facing' does not go with 'aux': it sets the aux");
    if (aux && !value_number(reader, aux, "aux", (Bounds){0, UINT8_MAX, true}, &number)) return false;
    if (facing) {
        double degrees;
        if (!read_facing(reader, facing, &degrees)) return false;
        number = fmod(round((degrees + 360) * 256 / 360), 256);
    }
    if (facing && material && !material->directed)
        warn_at(reader, facing->location, "%s is not directed, so it faces no way; this only sets its aux",
                quote(material->name).text);
    *value = (uint8_t)number;
    return true;
}

static bool read_details(Reader *reader, const Node *map, LegendEntry *entry) {
    enum { MATERIAL, REMEMBERS, TEMPERATURE, AUX, FACING, DYE, COUNT };
    static const char *const names[COUNT] = {"material", "remembers", "temperature", "aux", "facing", "dye"};
    const Node *values[COUNT];
    if (!keys_read(reader, map, (Keys){"a legend's value", names, COUNT}, values)) return false;
    if (!values[MATERIAL]) return reject(reader, map->location, "a legend's value needs a material");
    if (!value_material(reader, values[MATERIAL], "material", &entry->material)) return false;
    const silt_material *material = &reader->scene->desc.materials[entry->material];
    if (values[REMEMBERS] && !silt_material_remembers(material))
        return reject(reader, values[REMEMBERS]->location, "%s has no rule that remembers", quote(material->name).text);
    for (size_t key = AUX; values[REMEMBERS] && key <= FACING; key++)
        if (values[key])
            return reject(reader, values[key]->location, "'%s' does not go with 'remembers', which takes its place",
                          names[key]);
    entry->has_temperature = values[TEMPERATURE] != NULL;
    entry->has_aux = values[AUX] || values[FACING];
    return (!values[REMEMBERS] || value_material(reader, values[REMEMBERS], "remembers", &entry->remembered)) &&
           (!values[TEMPERATURE] ||
            value_number(reader, values[TEMPERATURE], "temperature", TEMPERATURES, &entry->temperature)) &&
           (!values[DYE] || dye_read(reader, values[DYE], &entry->dye)) &&
           aux_read(reader, values[AUX], values[FACING], material, &entry->aux);
}

static bool read_entry(Reader *reader, const Child *child, LegendEntry *entry) {
    const char *rest = *child->key->word ? child->key->word : child->key->text;
    entry->child = child;
    entry->character = *rest ? utf8_next(&rest) : 0;
    if (!entry->character || *rest)
        return reject(reader, child->key->location, "a key of a legend is one character, not %s",
                      describe(child->key).text);
    if (child->value->kind == NODE_MAP) return read_details(reader, child->value, entry);
    return value_material(reader, child->value, "a legend's value", &entry->material);
}

static int by_character(const void *a, const void *b) {
    const LegendEntry *left = a;
    const LegendEntry *right = b;
    return (left->character > right->character) - (left->character < right->character);
}

static int by_character_then_position(const void *a, const void *b) {
    const LegendEntry *left = a;
    const LegendEntry *right = b;
    if (left->character != right->character) return by_character(a, b);
    return (left->child > right->child) - (left->child < right->child);
}

bool legend_read(Reader *reader, const Node *map, LegendEntries *legend) {
    if (!keys_expect_map(reader, map, "legend")) return false;
    LegendEntry *entries = arena_get(&reader->scratch, map->count, sizeof *entries, reader->error);
    if (!entries) return false;
    for (size_t i = 0; i < map->count; i++)
        if (!read_entry(reader, &map->children[i], &entries[i])) return false;
    qsort(entries, map->count, sizeof *entries, by_character_then_position);
    *legend = (LegendEntries){entries, 0};
    for (size_t i = 0; i < map->count; i++)
        if (!legend->count || by_character(&entries[legend->count - 1], &entries[i]))
            entries[legend->count++] = entries[i];
        else if (!keys_claim(reader, &entries[legend->count - 1].child, entries[i].child))
            return false;
    return true;
}

const LegendEntry *legend_look_up(LegendEntries legend, uint32_t character) {
    const LegendEntry wanted = {.character = character};
    return legend.count ? bsearch(&wanted, legend.items, legend.count, sizeof wanted, by_character) : NULL;
}
