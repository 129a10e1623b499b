#include "world/command.h"

#include <assert.h>

#include "core/error.h"
#include "sand/hook.h"
#include "sand/paint.h"
#include "world/world.h"

static bool check_setting(const silt_setting *setting, silt_error *error) {
    if (!silt_setting_check(setting, error)) return false;
    const silt_tunable *tunable = silt_tunable_find(setting->key);
    return !tunable->fixed || fail(error, SILT_ERROR_INVALID, "%s cannot change once the world is made", tunable->key);
}

bool command_check(const silt_world *world, const silt_command *command, silt_error *error) {
    switch (command->kind) {
    case SILT_COMMAND_PAINT:
        if (!world->sand) return fail(error, SILT_ERROR_INVALID, "this world has no sand layer to paint on");
        return stroke_check(world->sand, &command->as.paint, error);
    case SILT_COMMAND_SET: return check_setting(&command->as.set, error);
    }
    return fail(error, SILT_ERROR_INVALID, "there is no command of kind %d", (int)command->kind);
}

bool command_keep(silt_command *command, Arena *arena, silt_error *error) {
    if (command->kind == SILT_COMMAND_SET) command->as.set.key = silt_tunable_find(command->as.set.key)->key;
    if (command->kind != SILT_COMMAND_PAINT || command->as.paint.shape != SILT_SHAPE_PATTERN) return true;
    silt_stroke *stroke = &command->as.paint;
    stroke->pattern = arena_copy(arena, stroke->pattern, (size_t)stroke->width * (size_t)stroke->height,
                                 sizeof *stroke->pattern, error);
    return stroke->pattern != NULL;
}

static void change_setting(silt_world *world, const silt_setting *setting) {
    settings_put(&world->settings, silt_tunable_find(setting->key), setting->value);
    if (world->sand) sand_configure(world->sand, &world->settings.sand);
}

bool command_run(silt_world *world, const silt_command *command, silt_error *error) {
    (void)error;
    uint64_t key = random_at(random_key(world->seed, STREAM_GENERATION, world->tick), world->commands_this_tick++);
    switch (command->kind) {
    case SILT_COMMAND_PAINT: stroke_paint(world->sand, &command->as.paint, key); break;
    case SILT_COMMAND_SET: change_setting(world, &command->as.set); break;
    }
    return true;
}

bool silt_world_apply(silt_world *world, const silt_command *command, silt_error *error) {
    assert(world && command);
    return command_check(world, command, error) && command_run(world, command, error);
}

bool silt_world_paint(silt_world *world, const silt_stroke *stroke, silt_error *error) {
    assert(stroke);
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_PAINT, {.paint = *stroke}}, error);
}

bool silt_world_set(silt_world *world, const char *key, double value, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_SET, {.set = {key, {value, value}}}}, error);
}

bool silt_world_set_hook(silt_world *world, silt_material_id material, const silt_hook *hook, silt_error *error) {
    assert(world);
    if (!world->sand) return fail(error, SILT_ERROR_INVALID, "this world has no sand layer to hook into");
    return hook_attach(world->sand, material, hook, error);
}
