#include "world/dot_commands.h"

#include "core/error.h"
#include "dots/place.h"
#include "dots/types.h"
#include "world/creatures/creatures.h"

bool check_dot_edit(const Dots *dots, const silt_dot_desc *dot, silt_error *error) {
    if (dot->count > 1) return fail(error, SILT_ERROR_INVALID, "an edit describes one dot, not %u", dot->count);
    return place_check(dots, dot, error);
}

bool check_steering(silt_steering steering, silt_error *error) {
    const Bounded numbers[] = {{"x", steering.x, -1, 1}, {"y", steering.y, -1, 1}};
    return check_bounds("the steering", NULL, numbers, LENGTH(numbers), error);
}

bool world_place_dots(silt_world *world, const silt_dot_desc *dot, uint64_t key, silt_error *error) {
    const size_t first = world->dots->count;
    if (!place_dots(world->dots, dot, key, error)) return false;
    if (world->coupling) creatures_settle(world->coupling, first);
    return true;
}

void world_change_dot(silt_world *world, silt_command_kind kind, const silt_dot_change *change) {
    Dots *dots = world->dots;
    const size_t index = dots_find(dots, change->id);
    if (index == SILT_NO_DOT) return;
    Dot *dot = &dots->items[index];
    if (kind == SILT_COMMAND_TAG) dots->attributes[index].tag = change->tag;
    if (kind == SILT_COMMAND_PUSH && !dot_is_anchored(dot))
        dot->velocity = vec2_add(dot->velocity, (Vec2){change->vx, change->vy});
    if (kind == SILT_COMMAND_REMOVE) dots_drop(dots, index);
}

static bool has_type(const silt_world *world, const silt_dot_type *type) {
    return world->dots && names_find(&world->dots->type_index, type->name) != NAME_UNKNOWN;
}

bool world_can_have_type(const silt_world *world, const silt_dot_type *type) {
    return has_type(world, type) || silt_dot_type_count(world) < SILT_MAX_DOT_TYPES;
}

bool world_add_type(silt_world *world, const silt_dot_type *type, silt_error *error) {
    if (has_type(world, type)) return true;
    if (!world->dots) {
        const silt_world_desc desc = {.seed = world->seed, .sand = true, .types = type, .type_count = 1};
        return world_create_dots(world, &desc, error);
    }
    if (!dots_add_type(world->dots, type, error)) return false;
    if (world->coupling) coupling_configure(world->coupling, &world->settings.coupling);
    return true;
}
