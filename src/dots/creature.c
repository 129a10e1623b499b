#include "dots/creature.h"

#include <string.h>

#include "core/error.h"

const char *silt_gait_name(silt_gait gait) {
    static const char *const names[SILT_GAIT_COUNT] = {"walk", "hop", "crawl", "burrow", "swim", "fly"};
    return (unsigned)gait < SILT_GAIT_COUNT ? names[gait] : "";
}

void creature_state_code(Codec *codec, CreatureState *state) {
    CODE_VARINT(codec, state->patience, UINT16_MAX);
    CODE_VARINT(codec, state->busy, UINT16_MAX);
    CODE_VARINT(codec, state->choking, UINT16_MAX);
    CODE_VARINT(codec, state->injury, FATAL_INJURY);
    CODE_VARINT(codec, state->animation, UINT16_MAX);
    for (int axis = 0; axis < 2; axis++) {
        const int32_t wish = codec_zigzag(codec, state->wish[axis], "a creature's wish");
        if (codec_require(codec, wish >= -WISH_UNIT && wish <= WISH_UNIT, "a creature's wish"))
            state->wish[axis] = (int8_t)wish;
    }
    CODE_VARINT(codec, state->crowded, UINT8_MAX);
    CODE_VARINT(codec, state->mood, MOOD_COUNT - 1);
    CODE_VARINT(codec, state->quarter_turns, 3);
    CODE_FLAG(codec, state->faces_left);
}

static bool has_all_names(silt_names names) {
    for (size_t i = 0; i < names.count; i++)
        if (!names.items || !names.items[i]) return false;
    return true;
}

static bool check_pictures(const silt_creature *creature, const char *name, silt_error *error) {
    if (!creature->frames || !creature->colors)
        return fail(error, SILT_ERROR_INVALID, "creature '%s' needs frames and colours", name);
    for (size_t i = 0; i < creature_frame_bytes(creature); i++)
        if (creature->frames[i] > creature->color_count)
            return fail(error, SILT_ERROR_INVALID, "a frame of creature '%s' has colour %d, of only %zu", name,
                        creature->frames[i], creature->color_count);
    for (size_t i = 0; i < creature->color_count; i++)
        if (!check_bounds("creature", name, &(Bounded){"glow", creature->colors[i].glow, 0, 10}, 1, error))
            return false;
    return true;
}

bool creature_check(const silt_creature *creature, const char *name, silt_error *error) {
    const Bounded numbers[] = {
        {"gait", creature->gait, 0, SILT_GAIT_COUNT - 1},
        {"width", creature->width, 1, SILT_MAX_CREATURE_SIZE},
        {"height", creature->height, 1, SILT_MAX_CREATURE_SIZE},
        {"the number of frames", creature->frame_count, 1, SILT_MAX_CREATURE_FRAMES},
        {"the number of colours", (double)creature->color_count, 1, SILT_MAX_CREATURE_COLORS},
        {"speed", creature->speed, 0, SILT_MAX_CREATURE_SPEED},
        {"rises", creature->rises, 0, SILT_MAX_CREATURE_SIGHT},
        {"sight", creature->sight, 0, SILT_MAX_CREATURE_SIGHT},
        {"the number of things that it eats", (double)creature->eats.count, 0, SILT_MAX_NAMES},
        {"the number of things that it digs", (double)creature->digs.count, 0, SILT_MAX_NAMES},
        {"the number of synonyms", (double)creature->synonyms.count, 0, SILT_MAX_NAMES},
        {"breath", creature->breath, 0, SILT_MAX_CREATURE_BREATH},
        {"the greatest comfort", creature->comfort[1], SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"the least comfort", creature->comfort[0], SILT_MIN_TEMPERATURE, creature->comfort[1]},
        {"hunger", creature->hunger, 0, SILT_MAX_NUMBER},
        {"meal", creature->meal, 0, 1},
        {"breeds", creature->breeds, 0, SILT_MAX_NUMBER},
        {"crowd", creature->crowd, 0, SILT_MAX_CROWD},
    };
    if (!check_bounds("creature", name, numbers, LENGTH(numbers), error)) return false;
    if (!has_all_names(creature->eats) || !has_all_names(creature->digs) || !has_all_names(creature->synonyms))
        return fail(error, SILT_ERROR_INVALID, "a list of creature '%s' has a name that is null", name);
    return check_pictures(creature, name, error);
}

static bool copy_name(const char **name, Arena *arena, silt_error *error) {
    if (!*name) return true;
    *name = arena_text(arena, *name, strlen(*name), error);
    return *name != NULL;
}

static bool copy_names(silt_names *names, Arena *arena, silt_error *error) {
    const char **items =
        (const char **)arena_copy(arena, (const void *)names->items, names->count, sizeof *items, error);
    names->items = items;
    for (size_t i = 0; items && i < names->count; i++)
        if (!copy_name(&items[i], arena, error)) return false;
    return items != NULL;
}

const silt_creature *creature_copy(const silt_creature *creature, Arena *arena, silt_error *error) {
    silt_creature *copy = arena_copy(arena, creature, 1, sizeof *copy, error);
    if (!copy) return NULL;
    copy->frames = arena_copy(arena, creature->frames, creature_frame_bytes(creature), 1, error);
    copy->colors = arena_copy(arena, creature->colors, creature->color_count, sizeof *copy->colors, error);
    const bool is_whole = copy->frames && copy->colors && copy_names(&copy->eats, arena, error) &&
                          copy_names(&copy->digs, arena, error) && copy_names(&copy->synonyms, arena, error) &&
                          copy_name(&copy->breathes, arena, error) && copy_name(&copy->lining, arena, error);
    return is_whole ? copy : NULL;
}
