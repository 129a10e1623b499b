#include "common/tools/clip/definitions.h"

#include <stdlib.h>
#include <string.h>

/* The world's materials, and then those that only the clip has. */
typedef struct Merged {
    silt_material materials[2 * (size_t)SILT_MAX_MATERIALS];
    bool is_known[2 * (size_t)SILT_MAX_MATERIALS], is_needed[2 * (size_t)SILT_MAX_MATERIALS];
    size_t count;
    size_t index_of[SILT_MAX_MATERIALS]; /* by the clip's ids */
} Merged;

const silt_dot_type *clip_find_type(const silt_world_desc *clip, const char *name) {
    for (size_t i = 0; name && i < clip->type_count; i++)
        if (strcmp(clip->types[i].name, name) == 0) return &clip->types[i];
    return NULL;
}

static void merge(Merged *merged, const silt_world_desc *clip, const silt_world *world) {
    for (; merged->count < silt_material_count(world); merged->count++) {
        merged->materials[merged->count] = *silt_material_get(world, (silt_material_id)merged->count);
        merged->is_known[merged->count] = true;
    }
    for (size_t id = 1; id < clip->material_count; id++) {
        merged->index_of[id] = silt_material_find(world, clip->materials[id].name);
        if (merged->index_of[id] != SILT_NO_MATERIAL) continue;
        merged->index_of[id] = merged->count;
        merged->materials[merged->count++] = clip->materials[id];
    }
}

static void need_cells(Merged *merged, const silt_world_desc *clip, const silt_stroke *stroke) {
    for (size_t i = 0; i < (size_t)stroke->width * (size_t)stroke->height; i++) {
        const silt_material_id id = stroke->pattern[i];
        if (id == SILT_KEEP) continue;
        merged->is_needed[merged->index_of[id]] = true;
        if (!stroke->aux_pattern || !stroke->shade_pattern || !stroke->shade_pattern[i]) continue;
        const silt_material_id remembered =
            silt_cell_remembered((silt_cell){.aux = stroke->aux_pattern[i], .shade = stroke->shade_pattern[i]});
        if (remembered && remembered < clip->material_count && silt_material_remembers(&clip->materials[id]))
            merged->is_needed[merged->index_of[remembered]] = true;
    }
}

static void need_name(Merged *merged, const char *name) {
    for (size_t i = 0; name && i < merged->count; i++)
        if (strcmp(merged->materials[i].name, name) == 0) merged->is_needed[i] = true;
}

static void need_for_type(Merged *merged, const silt_dot_type *type) {
    const silt_creature *creature = type->creature;
    need_name(merged, type->remains);
    if (!creature) return;
    need_name(merged, creature->lining);
    need_name(merged, creature->breathes);
    for (size_t i = 0; i < creature->eats.count; i++) need_name(merged, creature->eats.items[i]);
    for (size_t i = 0; i < creature->digs.count; i++) need_name(merged, creature->digs.items[i]);
}

static void need_all(Merged *merged, const silt_world_desc *clip) {
    bool is_placed[SILT_MAX_DOT_TYPES] = {false};
    for (size_t i = 0; i < clip->start_count; i++) {
        const silt_command *command = &clip->start[i];
        if (command->kind == SILT_COMMAND_PAINT) need_cells(merged, clip, &command->as.paint);
        if (command->kind == SILT_COMMAND_PLACE)
            is_placed[clip_find_type(clip, command->as.place.type) - clip->types] = true;
    }
    for (size_t i = 0; i < clip->type_count; i++)
        if (is_placed[i]) need_for_type(merged, &clip->types[i]);
}

static bool add_needed(Merged *merged, const silt_world_desc *clip, Session *session) {
    const size_t before = silt_material_count(session->world);
    if (merged->count == before) return true;
    if (merged->count > SILT_MAX_MATERIALS) {
        session_notify(session, true, "This world has no room for the materials of this clip.");
        return false;
    }
    need_all(merged, clip);
    silt_materials_mark_needed(merged->materials, merged->count, merged->is_known, merged->is_needed);
    size_t count = before;
    for (size_t i = before; i < merged->count; i++)
        if (merged->is_needed[i]) merged->materials[count++] = merged->materials[i];
    if (count == before) return true;
    if (!session_apply(session, &(silt_command){SILT_COMMAND_MATERIALS, {.materials = {merged->materials, count}}}))
        return false;
    if (count == before + 1)
        session_notify(session, false, "The material %s came with the clip.", merged->materials[before].name);
    else
        session_notify(session, false, "%zu materials came with the clip.", count - before);
    return true;
}

bool clip_bring_materials(const silt_world_desc *clip, Session *session, silt_material_id ids[SILT_MAX_MATERIALS]) {
    Merged *merged = calloc(1, sizeof *merged);
    if (!merged) {
        session_notify(session, true, "There is not enough memory to paste this.");
        return false;
    }
    merge(merged, clip, session->world);
    const bool done = add_needed(merged, clip, session);
    free(merged);
    ids[SILT_EMPTY] = SILT_EMPTY;
    for (size_t id = 1; id < clip->material_count; id++)
        ids[id] = silt_material_find(session->world, clip->materials[id].name);
    return done;
}
