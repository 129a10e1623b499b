/* Types, scenes and tunables as JSON arrays, with one item on each line. */
#include <assert.h>

#include "export/creatures.h"
#include "scene/dots/types.h"
#include "silt/scene.h"

static void put_type(Entries *list, const silt_dot_type *type) {
    Entries map = entries_map(list, NULL);
    entry_text(&map, "name", type->name);
    entry_color(&map, "color", type->color);
    entry_text(&map, "help", type->help ? type->help : "");
    for (size_t i = 0; i < type_record.count; i++) {
        const Field *field = &type_record.fields[i];
        const void *member = (const char *)type + field->offset;
        if (field->shape == SHAPE_REAL) entry_number(&map, field->key, *(const double *)member);
    }
    entry_pair(&map, "life_span", type->life_span[0], type->life_span[1]);
    entry_text_or_null(&map, "remains", type->remains);
    if (type->creature) put_creature_keys(&map, type->creature);
    entries_end(&map);
}

bool silt_write_type_list(silt_output *output, const silt_dot_type *types, size_t count, silt_error *error) {
    assert(output && (types || !count));
    Entries list = entries_array(output);
    for (size_t i = 0; i < count; i++) put_type(&list, &types[i]);
    entries_end(&list);
    return output_ok(output, error);
}

static bool write_scenes(silt_output *output, const char *(*name_at)(size_t index), silt_error *error) {
    assert(output);
    const silt_scene_options options = {.allocator = output->allocator};
    Entries list = entries_array(output);
    for (size_t i = 0; name_at(i) && output_ok(output, NULL); i++) {
        silt_scene *scene = silt_scene_builtin(name_at(i), &options, &output->failure);
        if (!scene) break;
        Entries map = entries_map(&list, NULL);
        entry_text(&map, "name", name_at(i));
        entry_text(&map, "title", silt_scene_title(scene));
        entry_text(&map, "about", silt_scene_about(scene));
        entries_end(&map);
        silt_scene_destroy(scene);
    }
    entries_end(&list);
    return output_ok(output, error);
}

bool silt_write_scene_list(silt_output *output, silt_error *error) {
    return write_scenes(output, silt_builtin_scene_name, error);
}

bool silt_write_preset_list(silt_output *output, silt_error *error) {
    return write_scenes(output, silt_preset_name, error);
}

bool silt_write_tunable_list(silt_output *output, silt_error *error) {
    assert(output);
    Entries list = entries_array(output);
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        Entries map = entries_map(&list, NULL);
        entry_text(&map, "key", tunable->key);
        entry_begin(&map, "default");
        put_json_default(output, tunable);
        entry_text(&map, "unit", tunable->unit);
        entry_switch(&map, "fixed", tunable->fixed);
        entry_text(&map, "help", tunable->help);
        entries_end(&map);
    }
    entries_end(&list);
    return output_ok(output, error);
}
