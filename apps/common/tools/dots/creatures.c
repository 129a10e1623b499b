#include "common/tools/dots/creatures.h"

#include <strings.h>

static const silt_dot_type *find_type(const silt_world *world, const char *name) {
    for (uint32_t i = 0; i < silt_dot_type_count(world); i++)
        if (strcasecmp(silt_dot_type_get(world, i)->name, name) == 0) return silt_dot_type_get(world, i);
    return NULL;
}

static const silt_world_desc *builtin_types(CreatureShelf *shelf, Session *session) {
    silt_error error;
    if (!shelf->builtin) shelf->builtin = silt_builtin_creatures(&session->runtime.allocator, &error);
    if (shelf->builtin) return silt_scene_desc(shelf->builtin);
    session_notify(session, true, "%s", error.message);
    return NULL;
}

void creature_shelf_refresh(CreatureShelf *shelf, Session *session) {
    const silt_world *world = session->world;
    if (shelf->generation == session->generation) return;
    shelf->generation = session->generation;
    shelf->count = 0;
    if (!silt_world_has_sand(world)) return;
    const silt_world_desc *builtin = builtin_types(shelf, session);
    for (size_t i = 0; builtin && i < builtin->type_count; i++) {
        const silt_dot_type *own = find_type(world, builtin->types[i].name);
        const silt_dot_type *type = own ? own : &builtin->types[i];
        if (builtin->types[i].creature && type->creature) shelf->items[shelf->count++] = type;
    }
    const size_t known = shelf->count;
    for (uint32_t i = 0; i < silt_dot_type_count(world) && shelf->count < SILT_MAX_DOT_TYPES; i++) {
        const silt_dot_type *type = silt_dot_type_get(world, i);
        bool is_listed = false;
        for (size_t k = 0; k < known; k++) is_listed |= shelf->items[k] == type;
        if (type->creature && !is_listed) shelf->items[shelf->count++] = type;
    }
}

void creature_shelf_release(CreatureShelf *shelf) {
    silt_scene_destroy(shelf->builtin);
    *shelf = (CreatureShelf){0};
}

bool creature_place(Session *session, const silt_dot_type *type, double x, double y) {
    if (!find_type(session->world, type->name)) {
        if (!session_apply(session, &(silt_command){SILT_COMMAND_ADD_TYPE, {.type = *type}})) return false;
        session->generation++;
    }
    const double scale = silt_world_setting(session->world, "dots.scale").value[0];
    const silt_dot_desc dot = {.x = x * scale, .y = y * scale, .type = type->name};
    return session_apply(session, &(silt_command){SILT_COMMAND_PLACE, {.place = dot}});
}

bool creatures_can_be_steered(const silt_world *world) {
    uint64_t counts[SILT_MAX_DOT_TYPES];
    bool has_such_a_type = false;
    for (uint32_t i = 0; i < silt_dot_type_count(world); i++) {
        const silt_creature *creature = silt_dot_type_get(world, i)->creature;
        has_such_a_type |= creature && creature->steered;
    }
    if (!has_such_a_type) return false;
    silt_dots_counts(world, counts);
    for (uint32_t i = 0; i < silt_dot_type_count(world); i++) {
        const silt_creature *creature = silt_dot_type_get(world, i)->creature;
        if (creature && creature->steered && counts[i]) return true;
    }
    return false;
}
