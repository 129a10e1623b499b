/* Materials on their way out: as text to edit, or as a file. */
#include <stdlib.h>
#include <string.h>

#include "common/mods.h"
#include "common/refusal.h"

typedef struct Room {
    char *next;
    size_t left;
} Room;

static bool fill_room(void *user, const void *bytes, size_t size) {
    Room *room = user;
    if (size > room->left) return false;
    memcpy(room->next, bytes, size);
    room->next += size, room->left -= size;
    return true;
}

bool mods_write_text(const silt_material *material, char *text, size_t capacity) {
    Room room = {text, capacity - 1};
    silt_output *output = silt_output_open_sink(&(silt_sink){fill_room, &room}, NULL, NULL);
    bool done = output && silt_write_materials(output, material, 1, NULL) && silt_output_commit(output, NULL);
    silt_output_destroy(output);
    text[done ? capacity - 1 - room.left : 0] = 0;
    return done;
}

/* The materials that a file must hold. */
typedef struct Needs {
    const silt_world *world;
    size_t built_in_count, count;
    silt_material *materials;
    bool held[SILT_MAX_MATERIALS];
} Needs;

static void hold(Needs *needs, size_t id) {
    if (!needs->held[id]) needs->materials[needs->count++] = *silt_material_get(needs->world, (silt_material_id)id);
    needs->held[id] = true;
}

static bool is_carried_by(const Needs *needs, size_t id, const char *trait) {
    return silt_material_has_trait(silt_material_get(needs->world, (silt_material_id)id), trait);
}

/* A trait is known only where something carries it, so it needs its first carrier. */
static void need(Needs *needs, const char *name) {
    if (!name) return;
    size_t id = silt_material_find(needs->world, name), count = silt_material_count(needs->world);
    if (id == SILT_NO_MATERIAL)
        for (id = 0; id < count && !is_carried_by(needs, id, name);) id++;
    if (id >= needs->built_in_count && id < count) hold(needs, id);
}

static void need_all_named_by(Needs *needs, const silt_material *material) {
    need(needs, material->leaves);
    need(needs, material->rubble);
    for (size_t i = 0; i < material->threshold_count; i++) need(needs, material->thresholds[i].becomes);
    for (size_t i = 0; i < material->rule_count; i++) {
        const silt_rule *rule = &material->rules[i];
        need(needs, rule->touching);
        need(needs, rule->crowd.of);
        need(needs, rule->becomes);
        need(needs, rule->other_becomes);
    }
}

bool mods_export(const silt_world *world, silt_material_id id, const char *path, silt_error *error) {
    silt_scene *built_in = silt_scene_parse("", 0, NULL, error);
    if (!built_in) return false;
    size_t built_in_count = silt_scene_desc(built_in)->material_count;
    silt_scene_destroy(built_in);
    silt_material *room = calloc(silt_material_count(world), sizeof *room);
    if (!room) return refuse_for_memory(error);
    Needs needs = {world, built_in_count, .materials = room};
    hold(&needs, id);
    for (size_t i = 0; i < needs.count; i++) need_all_named_by(&needs, &needs.materials[i]);
    silt_output *output = silt_output_open(path, NULL, error);
    bool done = output && silt_write_materials(output, needs.materials, needs.count, error) &&
                silt_output_commit(output, error);
    silt_output_destroy(output);
    free(room);
    return done;
}
