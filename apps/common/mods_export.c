/* Writes materials as YAML, for editing or for export. */
#include <stdlib.h>
#include <string.h>

#include "common/errors.h"
#include "common/mods.h"

typedef struct TextBuffer {
    char *next;
    size_t left;
} TextBuffer;

static bool append_to_buffer(void *user, const void *bytes, size_t size) {
    TextBuffer *buffer = user;
    if (size > buffer->left) return false;
    memcpy(buffer->next, bytes, size);
    buffer->next += size;
    buffer->left -= size;
    return true;
}

bool mods_write_text(const silt_material *material, char *text, size_t capacity) {
    TextBuffer buffer = {text, capacity - 1};
    silt_output *output = silt_output_open_sink(&(silt_sink){append_to_buffer, &buffer}, NULL, NULL);
    bool done = output && silt_write_materials(output, material, 1, NULL) && silt_output_commit(output, NULL);
    silt_output_destroy(output);
    text[done ? capacity - 1 - buffer.left : 0] = 0;
    return done;
}

/* The materials that a file must hold. */
typedef struct Dependencies {
    const silt_world *world;
    size_t built_in_count, count;
    silt_material *materials;
    bool held[SILT_MAX_MATERIALS];
} Dependencies;

static void hold(Dependencies *dependencies, size_t id) {
    if (!dependencies->held[id])
        dependencies->materials[dependencies->count++] = *silt_material_get(dependencies->world, (silt_material_id)id);
    dependencies->held[id] = true;
}

static bool is_carried_by(const Dependencies *dependencies, size_t id, const char *trait) {
    return silt_material_has_trait(silt_material_get(dependencies->world, (silt_material_id)id), trait);
}

/* `name` is a material or a trait. A trait exists only if a material has it, so the first that has it is added. */
static void add_by_name(Dependencies *dependencies, const char *name) {
    if (!name) return;
    size_t id = silt_material_find(dependencies->world, name);
    size_t count = silt_material_count(dependencies->world);
    if (id == SILT_NO_MATERIAL)
        for (id = 0; id < count && !is_carried_by(dependencies, id, name);) id++;
    if (id >= dependencies->built_in_count && id < count) hold(dependencies, id);
}

static void add_by_rule(Dependencies *dependencies, const silt_rule *rule) {
    const char *names[] = {rule->touching,      rule->crowd.of, rule->becomes,
                           rule->other_becomes, rule->emits,    rule->sends_to};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) add_by_name(dependencies, names[i]);
    for (size_t i = 0; i < rule->or_touching.count; i++) add_by_name(dependencies, rule->or_touching.items[i]);
    for (size_t i = 0; i < rule->except.count; i++) add_by_name(dependencies, rule->except.items[i]);
    for (size_t i = 0; i < SILT_MAX_CROWDS - 1; i++) add_by_name(dependencies, rule->more_crowds[i].of);
}

static void add_all_named_by(Dependencies *dependencies, const silt_material *material) {
    add_by_name(dependencies, material->leaves);
    add_by_name(dependencies, material->rubble);
    for (size_t i = 0; i < material->threshold_count; i++) add_by_name(dependencies, material->thresholds[i].becomes);
    for (size_t i = 0; i < material->rule_count; i++) add_by_rule(dependencies, &material->rules[i]);
}

bool mods_write_standalone(silt_output *output, const silt_world *world, silt_material_id id, silt_error *error) {
    silt_scene *built_in = silt_scene_parse("", 0, NULL, error);
    if (!built_in) return false;
    size_t built_in_count = silt_scene_desc(built_in)->material_count;
    silt_scene_destroy(built_in);
    silt_material *buffer = calloc(silt_material_count(world), sizeof *buffer);
    if (!buffer) return set_no_memory(error);
    Dependencies dependencies = {world, built_in_count, .materials = buffer};
    hold(&dependencies, id);
    for (size_t i = 0; i < dependencies.count; i++) add_all_named_by(&dependencies, &dependencies.materials[i]);
    bool done = silt_write_materials(output, dependencies.materials, dependencies.count, error);
    free(buffer);
    return done;
}
