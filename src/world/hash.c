/* The hash of a world: all that its future depends on. Descriptions go through the encoders of saves, so a field that
 * is saved is hashed too. */
#include "silt/save.h"
#include "world/bodies/bodies.h"
#include "world/encoding/materials.h"
#include "world/encoding/records.h"
#include "world/goal.h"
#include "world/signs.h"
#include "world/world.h"

static void hash_settings(Codec *hasher, const Settings *settings) {
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        if (!tunable_affects_results(tunable)) continue;
        silt_setting setting = settings_get(settings, tunable);
        CODE_DOUBLE(hasher, setting.value[0]);
        CODE_DOUBLE(hasher, setting.value[1]);
    }
}

static void hash_timeline(Codec *hasher, const Timeline *timeline) {
    for (size_t i = 0; i < timeline->count; i++) {
        silt_command command = timeline->pending[i]->command;
        if (command.kind == SILT_COMMAND_SET && !tunable_affects_results(silt_tunable_find(command.as.set.key)))
            continue;
        codec_uint64(hasher, timeline->pending[i]->tick);
        codec_uint64(hasher, 2 * (uint64_t)timeline->pending[i]->every + timeline->pending[i]->unless_edited);
        code_command(hasher, &command);
    }
}

uint64_t silt_world_hash(const silt_world *world) {
    Codec hasher = codec_hasher(SILT_FORMAT_VERSION, random_at(0, world->seed));
    codec_uint64(&hasher, world->tick);
    codec_uint64(&hasher, world->commands_this_tick);
    hash_settings(&hasher, &world->settings);

    const silt_material *materials = silt_material_get(world, 0);
    size_t material_count = silt_material_count(world);
    code_materials(&hasher, &materials, &material_count);
    const silt_dot_type *types = silt_dot_type_get(world, 0);
    size_t type_count = silt_dot_type_count(world);
    code_types(&hasher, &types, &type_count);

    codec_uint64(&hasher, world->fields.count);
    for (size_t i = 0; i < world->fields.count; i++) code_field(&hasher, &world->fields.items[i]);
    hash_timeline(&hasher, &world->timeline);
    signs_code(&hasher, (silt_world *)world);
    goal_code(&hasher, (silt_world *)world);

    if (world->bodies) bodies_code(&hasher, world->bodies);

    uint64_t hash = hasher.hash;
    if (world->sand) hash = sand_hash(world->sand, hash);
    if (world->dots) hash = dots_hash(world->dots, hash);
    return hash;
}
