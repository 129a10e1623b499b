#include "dots/types.h"

#include <string.h>

#include "core/error.h"

bool type_check(const silt_dot_type *type, silt_error *error) {
    if (!type->name || !*type->name || strlen(type->name) > SILT_MAX_NAME)
        return fail(error, SILT_ERROR_INVALID, "a type of dot needs a name of 1 to %d bytes", SILT_MAX_NAME);
    const Bounded numbers[] = {
        {"share", type->share, 0, SILT_MAX_NUMBER},
        {"chase", type->chase, 0, 100},
        {"flee", type->flee, 0, 100},
        {"sight", type->sight, 0, 100},
        {"breed_cost", type->breed_cost, 0, 100},
        {"cost", type->cost, 0, 100},
        {"flocking", type->flocking, -1, 1},
        {"diet", type->diet, -1, 1},
        {"lift", type->lift, 0, 2},
        {"shatters", type->shatters, 0, SILT_MAX_NUMBER},
        {"the greatest life span", type->life_span[1], 0, SILT_MAX_NUMBER},
        {"the least life span", type->life_span[0], 0, type->life_span[1]},
        {"the share of a creature", type->creature ? type->share : 0, 0, 0},
    };
    return check_bounds("type", type->name, numbers, LENGTH(numbers), error) &&
           (!type->creature || creature_check(type->creature, type->name, error));
}

bool type_keep(silt_dot_type *type, Arena *arena, silt_error *error) {
    const char *help = type->help ? type->help : "";
    type->name = arena_text(arena, type->name, strlen(type->name), error);
    type->help = arena_text(arena, help, strlen(help), error);
    if (type->remains) {
        type->remains = arena_text(arena, type->remains, strlen(type->remains), error);
        if (!type->remains) return false;
    }
    if (type->creature) {
        type->creature = creature_copy(type->creature, arena, error);
        if (!type->creature) return false;
    }
    return type->name && type->help;
}

bool dots_add_type(Dots *dots, const silt_dot_type *type, silt_error *error) {
    CHECK(dots->type_count < SILT_MAX_DOT_TYPES);
    if (!type_check(type, error)) return false;
    if (names_find(&dots->type_index, type->name) != NAME_UNKNOWN)
        return fail(error, SILT_ERROR_INVALID, "two types are named '%s'", type->name);
    silt_dot_type *kept = &dots->types[dots->type_count];
    *kept = *type;
    if (!type_keep(kept, &dots->arena, error) || !names_put(&dots->type_index, kept->name, dots->type_count, error))
        return false;
    dots->type_count++;
    dots->any_mortal |= type->life_span[1] > 0;
    return true;
}
