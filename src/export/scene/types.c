/* The keys `types` and `creatures`. */
#include "scene/dots/types.h"

#include <string.h>

#include "export/creatures.h"
#include "export/scene/digest.h"

static const silt_dot_type *builtin_for(const Writer *writer, const silt_dot_type *own) {
    for (size_t i = 0; i < writer->builtin->type_count; i++) {
        const silt_dot_type *builtin = &writer->builtin->types[i];
        if (names_equal(builtin->name, own->name) && !builtin->creature == !own->creature) return builtin;
    }
    return NULL;
}

static void entry_type_field(Entries *map, const silt_world *world, const Field *field, const silt_dot_type *type) {
    if (field->shape == SHAPE_REAL) {
        entry_number(map, field->key, *(const double *)(const void *)((const char *)type + field->offset));
    } else if (strcmp(field->key, "color") == 0) {
        entry_color(map, field->key, type->color);
    } else if (strcmp(field->key, "help") == 0) {
        entry_text(map, field->key, type->help ? type->help : "");
    } else if (strcmp(field->key, "life_span") == 0) {
        entry_pair(map, field->key, type->life_span[0], type->life_span[1]);
    } else if (strcmp(field->key, "remains") == 0) {
        const bool exists =
            type->remains && (!world->sand || silt_material_find(world, type->remains) != SILT_NO_MATERIAL);
        entry_text_or_null(map, field->key, exists ? type->remains : NULL);
    }
}

static uint64_t digest_type_field(Digest *digest, const silt_world *world, const Field *field,
                                  const silt_dot_type *type) {
    Entries entries = digest_begin(digest);
    entry_type_field(&entries, world, field, type);
    return digest_end(digest);
}

static void put_disc(const Writer *writer, Digest *digest, Entries *list, const silt_dot_type *own) {
    const silt_world *world = writer->world;
    const silt_dot_type *base = builtin_for(writer, own);
    Entries map = {0};
    for (const Field *field = type_record.fields; field < type_record.fields + type_record.count; field++) {
        if (base && digest_type_field(digest, world, field, own) == digest_type_field(digest, world, field, base))
            continue;
        if (!map.output) {
            map = entries_map(list, NULL);
            entry_text(&map, "name", own->name);
        }
        entry_type_field(&map, world, field, own);
    }
    if (map.output) entries_end(&map);
}

static uint64_t digest_creature(Digest *digest, const silt_dot_type *type) {
    Entries entries = digest_begin(digest);
    put_creature(&entries, type);
    return digest_end(digest);
}

/* A built-in creature needs only its name. */
static void put_animal(const Writer *writer, Digest *digest, Entries *list, const silt_dot_type *own) {
    const silt_dot_type *base = builtin_for(writer, own);
    if (!base || digest_creature(digest, own) != digest_creature(digest, base)) {
        put_creature(list, own);
        return;
    }
    Entries map = entries_map(list, NULL);
    entry_text(&map, "name", own->name);
    entries_end(&map);
}

bool put_types(const Writer *writer, const Used *used) {
    const silt_dot_type *types = silt_dot_type_get(writer->world, 0);
    const size_t count = silt_dot_type_count(writer->world);
    Digest digest = {0};
    if (!digest_open(&digest, writer)) return false;
    Entries list = entries_items(writer->output, "\ntypes:\n  - ", "\n  - ");
    for (size_t i = 0; i < count; i++)
        if (used->types[i] && !types[i].creature) put_disc(writer, &digest, &list, &types[i]);
    list = entries_items(writer->output, "\ncreatures:\n  - ", "\n  - ");
    for (size_t i = 0; i < count; i++)
        if (used->types[i] && types[i].creature) put_animal(writer, &digest, &list, &types[i]);
    silt_output_destroy(digest.output);
    return true;
}
