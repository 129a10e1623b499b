/* Usage: fuzz_seeds SAVE RECORDING
 * Writes the unpacked contents of a small save and a small recording that use every kind of record, for the fuzzers to
 * start from. */
#include <stdio.h>

#include "save/package.h"
#include "silt/silt.h"

static const silt_rule burns = {.touching = "liquid",
                                .chance = 0.5,
                                .crowd = {"empty", {0, 8}, true},
                                .other_becomes = "spark",
                                .has_add_aux = true};
static const silt_threshold boils = {.temperature = 90, .becomes = "spark", .chance = 1, .latent = 30};
static const char *const traits[] = {SILT_TRAIT_DISPLACEABLE};

static const silt_material materials[] = {
    {"empty", .family = SILT_FAMILY_EMPTY},
    {"grit", .family = SILT_FAMILY_POWDER, .density = 2, .conductivity = 0.5, .cooling = 1},
    {"brew", .family = SILT_FAMILY_LIQUID, .density = 1, .spread = 4, .traits = traits, .trait_count = 1,
     .thresholds = &boils, .threshold_count = 1},
    {"spark", .family = SILT_FAMILY_GAS, .temperature = 900, .emission = 9, .life = {2, 9}, .rules = &burns,
     .rule_count = 1, .ramp = {SILT_RAMP_LIFE, &(silt_color_stop){0, {255, 90, 0}}, 1}, .glow = 1},
    {"slab", .family = SILT_FAMILY_STATIC, .density = 2, .toughness = 1},
};

static const silt_command commands[] = {
    {SILT_COMMAND_PAINT, {.paint = {SILT_SHAPE_CIRCLE, .x = 3, .y = 3, .radius = 2, .material = 2}}},
    {SILT_COMMAND_PAINT,
     {.paint = {SILT_SHAPE_PATTERN, .width = 2, .height = 1, .pattern = (const silt_material_id[]){1, 3}}}},
    {SILT_COMMAND_PLACE,
     {.place = {.x = 9, .y = 9, .charge = 1, .moment = 1, .life = 9, .count = 2, .scatter = {0, 5}}}},
    {SILT_COMMAND_ADD_FIELD, {.field = {SILT_FIELD_VORTEX, .radius = 30, .strength = 5}}},
    {SILT_COMMAND_ADD_FIELD, {.field = {SILT_FIELD_WIND, .width = 9, .height = 9, .strength = 90, .in_cells = true}}},
    {SILT_COMMAND_SET, {.set = {"dots.gravity", {5}}}},
    {SILT_COMMAND_PUSH, {.dot = {0, .vx = 5}}},
    {SILT_COMMAND_PAINT, {.paint = {.x = 4, .width = 4, .height = 3, .material = 4, .body = "raft", .spin = 9}}},
    {SILT_COMMAND_PAINT, {.paint = {SILT_SHAPE_LINE, .y = 2, .to_x = 3, .to_y = 5, .material = 4, .body = ""}}},
    {SILT_COMMAND_PAINT, {.paint = {.x = 7, .y = 5, .width = 1, .height = 1, .material = 4, .body = ""}}},
    {SILT_COMMAND_ADD_JOINT,
     {.joint = {.kind = SILT_JOINT_HINGE, .body_name = "raft", .x = 5, .y = 1, .has_motor = true, .motor = 9}}},
    {SILT_COMMAND_ADD_JOINT, {.joint = {.kind = SILT_JOINT_SPRING, .body = 2, .to = 1, .y = 2, .to_x = 5, .to_y = 1}}},
    {SILT_COMMAND_ADD_JOINT, {.joint = {.kind = SILT_JOINT_SLIDER, .body = 2, .x = 1, .y = 3, .range = {-1, 2}}}},
    {SILT_COMMAND_ADD_JOINT, {.joint = {.kind = SILT_JOINT_ROPE, .body = 3, .x = 7, .y = 5, .to_x = 7}}},
    {SILT_COMMAND_REMOVE_JOINT, {.joint_id = 4}},
    {SILT_COMMAND_FIX_BODY, {.body = {.id = 3}}},
    {SILT_COMMAND_PUSH_BODY, {.body = {2, .vx = 30, .spin = 1}}},
    {SILT_COMMAND_GRAB, {.grab = {2, 1, 3}}},
    {SILT_COMMAND_MATERIALS, {.materials = {materials, LENGTH(materials)}}},
};

static bool write_contents(const char *path, silt_bytes bytes, silt_error *error) {
    Package package;
    FILE *file = package_open(bytes.data, bytes.size, &bytes.allocator, &package, error) ? fopen(path, "wb") : NULL;
    bool written = file && fwrite(package.contents.data, 1, package.contents.size, file) == package.contents.size;
    silt_bytes_release(&package.contents);
    silt_bytes_release(&bytes);
    return file && fclose(file) == 0 && written;
}

int main(int count, char **paths) {
    const silt_setting settings[] = {{"sand.size", {8, 6}}, {"dots.count", {2}}};
    const silt_world_desc desc = {.sand = true,
                                  .dots = true,
                                  .settings = settings,
                                  .setting_count = LENGTH(settings),
                                  .materials = materials,
                                  .material_count = LENGTH(materials),
                                  .types = &(silt_dot_type){"mote", .share = 1, .sight = 1},
                                  .type_count = 1,
                                  .start = commands,
                                  .start_count = 4,
                                  .timeline = &(silt_timed_command){.tick = 5, .command = commands[0], .every = 2},
                                  .timeline_count = 1,
                                  .probes = &(silt_probe){"pot", 1, 1},
                                  .probe_count = 1};
    silt_error error = {SILT_ERROR_FILE, "it takes two paths that can be written"};
    silt_bytes bytes;
    silt_world *world = count == 3 ? silt_world_create(&desc, NULL, &error) : NULL;
    silt_history *history = world ? silt_history_create(world, 0, &error) : NULL;
    bool ok = history != NULL;
    for (size_t i = 0; ok && i < LENGTH(commands); i++)
        ok = silt_world_apply(world, &commands[i], &error) && (i % 3 || silt_world_step(world, &error));
    ok = ok && silt_world_save(world, &bytes, &error) && write_contents(paths[1], bytes, &error) &&
         silt_history_save(history, &bytes, &error) && write_contents(paths[2], bytes, &error);
    if (!ok) fprintf(stderr, "fuzz_seeds: %s\n", error.message);
    silt_history_destroy(history);
    silt_world_destroy(world);
    return !ok;
}
