#include "world/command.h"

#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "dots/place.h"
#include "dots/types.h"
#include "sand/materials/definition.h"
#include "sand/stir/stir.h"
#include "world/bodies/bodies.h"
#include "world/dot_commands.h"
#include "world/fields.h"
#include "world/goal.h"
#include "world/signs.h"
#include "world/world.h"

static bool check_setting(const silt_setting *setting, silt_error *error) {
    if (!silt_setting_check(setting, error)) return false;
    const silt_tunable *tunable = silt_tunable_find(setting->key);
    return !tunable->fixed || fail(error, SILT_ERROR_INVALID, "%s cannot change once the world is made", tunable->key);
}

static bool check_push(const silt_dot_change *push, silt_error *error) {
    const Bounded numbers[] = {{"vx", push->vx, -SILT_MAX_NUMBER, SILT_MAX_NUMBER},
                               {"vy", push->vy, -SILT_MAX_NUMBER, SILT_MAX_NUMBER}};
    return check_bounds("a push", NULL, numbers, LENGTH(numbers), error);
}

static bool check_body_push(const silt_body_change *push, silt_error *error) {
    const Bounded numbers[] = {{"vx", push->vx, -SILT_MAX_NUMBER, SILT_MAX_NUMBER},
                               {"vy", push->vy, -SILT_MAX_NUMBER, SILT_MAX_NUMBER},
                               {"spin", push->spin, -SILT_MAX_NUMBER, SILT_MAX_NUMBER}};
    return check_bounds("a push", NULL, numbers, LENGTH(numbers), error);
}

static bool check_grab(const silt_grab *grab, silt_error *error) {
    const Bounded numbers[] = {{"x", grab->x, -2 * SILT_MAX_GRID, 2 * SILT_MAX_GRID},
                               {"y", grab->y, -2 * SILT_MAX_GRID, 2 * SILT_MAX_GRID}};
    return check_bounds("the hand", NULL, numbers, LENGTH(numbers), error);
}

static bool check_blast(const silt_blast *blast, silt_error *error) {
    return check_bounds("a blast", NULL, &(Bounded){"strength", blast->strength, 0, SILT_MAX_BLAST}, 1, error);
}

static bool check_materials(const Sand *sand, const silt_material *materials, size_t count, silt_error *error) {
    if (count < sand->materials.count)
        return fail(error, SILT_ERROR_INVALID,
                    "a world's materials can be changed or added to, but its %zu cannot become %zu",
                    sand->materials.count, count);
    MaterialTable trial;
    bool fine = material_table_create(&trial, materials, count, &sand->runtime.allocator, error);
    material_table_destroy(&trial);
    return fine;
}

static bool keep_materials(silt_command *command, Arena *arena, silt_error *error) {
    silt_material *kept = arena_get(arena, command->as.materials.count, sizeof *kept, error);
    for (size_t i = 0; kept && i < command->as.materials.count; i++)
        if (!material_copy(&kept[i], &command->as.materials.items[i], arena, error)) return false;
    command->as.materials.items = kept;
    return kept != NULL;
}

static bool has_layer(const void *layer, const char *name, silt_error *error) {
    return layer || fail(error, SILT_ERROR_INVALID, "that command needs a %s layer, and this world has none", name);
}

bool command_check(const silt_world *world, const silt_command *command, silt_error *error) {
    switch (command->kind) {
    case SILT_COMMAND_PAINT:
        return has_layer(world->sand, "sand", error) && sand_check_stroke(world->sand, &command->as.paint, error);
    case SILT_COMMAND_MATERIALS:
        return has_layer(world->sand, "sand", error) &&
               check_materials(world->sand, command->as.materials.items, command->as.materials.count, error);
    case SILT_COMMAND_BLAST: return has_layer(world->sand, "sand", error) && check_blast(&command->as.blast, error);
    case SILT_COMMAND_SET: return check_setting(&command->as.set, error);
    case SILT_COMMAND_PLACE:
        return has_layer(world->dots, "dots", error) && place_check(world->dots, &command->as.place, error);
    case SILT_COMMAND_PUSH: return has_layer(world->dots, "dots", error) && check_push(&command->as.dot, error);
    case SILT_COMMAND_ADD_FIELD: return field_check(world, &command->as.field, error);
    case SILT_COMMAND_REMOVE:
    case SILT_COMMAND_TAG: return has_layer(world->dots, "dots", error);
    case SILT_COMMAND_PUSH_BODY:
        return has_layer(world->sand, "sand", error) && check_body_push(&command->as.body, error);
    case SILT_COMMAND_ADD_JOINT: return has_layer(world->sand, "sand", error) && joint_check(&command->as.joint, error);
    case SILT_COMMAND_GRAB: return has_layer(world->sand, "sand", error) && check_grab(&command->as.grab, error);
    case SILT_COMMAND_FIX_BODY:
    case SILT_COMMAND_TOGGLE:
    case SILT_COMMAND_REMOVE_JOINT: return has_layer(world->sand, "sand", error);
    case SILT_COMMAND_CARRY:
    case SILT_COMMAND_BLOW: return has_layer(world->sand, "sand", error) && stir_check(&command->as.stir, error);
    case SILT_COMMAND_ADD_SIGN: return sign_check(&command->as.sign, error);
    case SILT_COMMAND_EDIT_DOT:
        return has_layer(world->dots, "dots", error) && check_dot_edit(world->dots, &command->as.edit.dot, error);
    case SILT_COMMAND_STEER: return has_layer(world->dots, "dots", error) && check_steering(command->as.steer, error);
    case SILT_COMMAND_ADD_TYPE:
        return (world->sand || has_layer(world->dots, "sand or dots", error)) && type_check(&command->as.type, error);
    case SILT_COMMAND_REMOVE_SIGN:
    case SILT_COMMAND_REMOVE_FIELD: return world->sand || has_layer(world->dots, "sand or dots", error);
    }
    return fail(error, SILT_ERROR_INVALID, "there is no command of kind %d", (int)command->kind);
}

static bool keep_bytes(const uint8_t **bytes, size_t count, Arena *arena, silt_error *error) {
    if (!*bytes) return true;
    *bytes = arena_copy(arena, *bytes, count, 1, error);
    return *bytes != NULL;
}

static bool keep_layers(silt_stroke *stroke, size_t cells, Arena *arena, silt_error *error) {
    if (stroke->temperature_pattern) {
        stroke->temperature_pattern = arena_copy(arena, stroke->temperature_pattern, cells, sizeof(float), error);
        if (!stroke->temperature_pattern) return false;
    }
    if (stroke->life_pattern) {
        stroke->life_pattern = arena_copy(arena, stroke->life_pattern, cells, sizeof(uint16_t), error);
        if (!stroke->life_pattern) return false;
    }
    return keep_bytes(&stroke->aux_pattern, cells, arena, error) &&
           keep_bytes(&stroke->shade_pattern, cells, arena, error);
}

static bool keep_name(const char **name, Arena *arena, silt_error *error) {
    if (!*name) return true;
    *name = arena_text(arena, *name, strlen(*name), error);
    return *name != NULL;
}

bool command_keep(silt_command *command, Arena *arena, silt_error *error) {
    silt_stroke *stroke = &command->as.paint;
    silt_joint *joint = &command->as.joint;
    if (command->kind == SILT_COMMAND_MATERIALS) return keep_materials(command, arena, error);
    if (command->kind == SILT_COMMAND_SET) command->as.set.key = silt_tunable_find(command->as.set.key)->key;
    if (command->kind == SILT_COMMAND_PLACE) return keep_name(&command->as.place.type, arena, error);
    if (command->kind == SILT_COMMAND_EDIT_DOT) return keep_name(&command->as.edit.dot.type, arena, error);
    if (command->kind == SILT_COMMAND_ADD_TYPE) return type_keep(&command->as.type, arena, error);
    if (command->kind == SILT_COMMAND_ADD_SIGN) return keep_name(&command->as.sign.text, arena, error);
    if (command->kind == SILT_COMMAND_ADD_JOINT)
        return keep_name(&joint->body_name, arena, error) && keep_name(&joint->to_name, arena, error);
    if (command->kind == SILT_COMMAND_PAINT && !keep_name(&stroke->body, arena, error)) return false;
    if (command->kind != SILT_COMMAND_PAINT || stroke->shape != SILT_SHAPE_PATTERN) return true;
    const size_t cells = (size_t)stroke->width * (size_t)stroke->height;
    stroke->pattern = arena_copy(arena, stroke->pattern, cells, sizeof *stroke->pattern, error);
    return stroke->pattern && keep_layers(stroke, cells, arena, error);
}

static void change_setting(silt_world *world, const silt_setting *setting) {
    settings_change(&world->settings, setting);
    gravity_configure(world);
    if (world->sand) sand_configure(world->sand, &world->settings.sand);
    if (world->dots) dots_configure(world->dots, &world->settings.dots);
    if (world->coupling) coupling_configure(world->coupling, &world->settings.coupling);
}

static bool set_off(silt_world *world, silt_blast blast, uint64_t key, silt_error *error) {
    if (!sand_contains(world->sand, blast.x, blast.y) || blast.strength == 0) return true;
    events_begin(&world->log, world->seed, world->tick);
    if (!list_reserve(&world->log.allocator, &world->log.events, world->log.events.count + 1, error) ||
        !sand_blast(world->sand, blast, key, error))
        return false;
    bodies_look_at_walls(world->bodies, WALLS_BY_OTHERS);
    return world_take_blasts(world, error);
}

static bool draws_random_numbers(const silt_command *command) {
    const silt_command_kind kind = command->kind;
    return (kind == SILT_COMMAND_PAINT && !command->as.paint.only_dyes) || kind == SILT_COMMAND_PLACE ||
           kind == SILT_COMMAND_BLAST;
}

static bool changes_loads(const silt_command *command) {
    if (command->kind != SILT_COMMAND_SET)
        return command->kind == SILT_COMMAND_ADD_FIELD || command->kind == SILT_COMMAND_REMOVE_FIELD;
    return tunable_affects_results(silt_tunable_find(command->as.set.key));
}

bool command_fits(const silt_world *world, const silt_command *command, silt_error *error) {
    if (command->kind == SILT_COMMAND_PLACE && world->dots->count + place_count(&command->as.place) > SILT_MAX_DOTS)
        return fail(error, SILT_ERROR_INVALID, "a world holds at most %d dots", SILT_MAX_DOTS);
    if (command->kind == SILT_COMMAND_MATERIALS && command->as.materials.count < world->sand->materials.count)
        return fail(error, SILT_ERROR_INVALID, "the world has more materials than that by now");
    if (command->kind == SILT_COMMAND_ADD_FIELD && world->fields.count == SILT_MAX_FIELDS)
        return fail(error, SILT_ERROR_INVALID, "a world holds at most %d fields", SILT_MAX_FIELDS);
    if (command->kind == SILT_COMMAND_ADD_TYPE && !world_can_have_type(world, &command->as.type))
        return fail(error, SILT_ERROR_INVALID, "a world has at most %d types of dot", SILT_MAX_DOT_TYPES);
    if (command->kind == SILT_COMMAND_ADD_SIGN && world->signs.count == SILT_MAX_SIGNS)
        return fail(error, SILT_ERROR_INVALID, "a world holds at most %d signs", SILT_MAX_SIGNS);
    if (command->kind == SILT_COMMAND_ADD_JOINT &&
        (silt_joint_count(world) >= SILT_MAX_JOINTS || world->bodies->last_joint_id == UINT32_MAX))
        return fail(error, SILT_ERROR_INVALID, "a world holds at most %d joints", SILT_MAX_JOINTS);
    return true;
}

bool command_run(silt_world *world, const silt_command *command, silt_error *error) {
    uint64_t key = random_at(random_key(world->seed, STREAM_GENERATION, world->tick), world->commands_this_tick);
    bool done = true;
    switch (command->kind) {
    case SILT_COMMAND_PAINT: done = bodies_paint(world->bodies, &command->as.paint, key, error); break;
    case SILT_COMMAND_MATERIALS:
        done = bodies_redefine(world->bodies, command->as.materials.items, command->as.materials.count, error);
        if (world->coupling) coupling_configure(world->coupling, &world->settings.coupling);
        break;
    case SILT_COMMAND_BLAST: done = set_off(world, command->as.blast, key, error); break;
    case SILT_COMMAND_SET: change_setting(world, &command->as.set); break;
    case SILT_COMMAND_PLACE: done = world_place_dots(world, &command->as.place, key, error); break;
    case SILT_COMMAND_REMOVE:
    case SILT_COMMAND_PUSH:
    case SILT_COMMAND_TAG: world_change_dot(world, command->kind, &command->as.dot); break;
    case SILT_COMMAND_ADD_FIELD:
        done = list_push(&world->runtime.allocator, &world->fields, command->as.field, error);
        break;
    case SILT_COMMAND_REMOVE_FIELD: fields_remove(world, command->as.field_index); break;
    case SILT_COMMAND_PUSH_BODY: bodies_push(world->bodies, &command->as.body); break;
    case SILT_COMMAND_FIX_BODY: done = bodies_fix(world->bodies, command->as.body.id, error); break;
    case SILT_COMMAND_ADD_JOINT: done = bodies_add_joint(world->bodies, &command->as.joint, error); break;
    case SILT_COMMAND_REMOVE_JOINT: bodies_remove_joint(world->bodies, command->as.joint_id); break;
    case SILT_COMMAND_GRAB: done = bodies_grab(world->bodies, &command->as.grab, error); break;
    case SILT_COMMAND_TOGGLE: done = sand_toggle(world->sand, command->as.toggle.x, command->as.toggle.y, error); break;
    case SILT_COMMAND_CARRY: done = sand_carry(world->sand, &command->as.stir, error); break;
    case SILT_COMMAND_BLOW: done = sand_blow(world->sand, &command->as.stir, error); break;
    case SILT_COMMAND_ADD_SIGN: done = signs_add(world, &command->as.sign, error); break;
    case SILT_COMMAND_REMOVE_SIGN: signs_remove(world, command->as.sign_index); break;
    case SILT_COMMAND_EDIT_DOT: place_over(world->dots, command->as.edit.id, &command->as.edit.dot, key); break;
    case SILT_COMMAND_STEER: world->dots->steering = (Vec2){command->as.steer.x, command->as.steer.y}; break;
    case SILT_COMMAND_ADD_TYPE: done = world_add_type(world, &command->as.type, error); break;
    }
    if (done && world->bodies && changes_loads(command)) bodies_wake_all(world->bodies);
    world->commands_this_tick += done && draws_random_numbers(command);
    return done;
}

bool silt_world_apply(silt_world *world, const silt_command *command, silt_error *error) {
    assert(world && command);
    const Observer *observer = &world->observer;
    if (!command_check(world, command, error) || !command_fits(world, command, error) ||
        !silt_goal_allows(world, command, error) ||
        (observer->context && !observer->command(observer->context, command, error)))
        return false;
    if (goal_run_command(world, command, error)) {
        timeline_note_command(&world->timeline, command);
        return true;
    }
    if (observer->context) observer->command_failed(observer->context);
    return false;
}

bool silt_world_place(silt_world *world, const silt_dot_desc *dot, silt_dot_id *first, silt_error *error) {
    assert(world && dot);
    if (first) *first = world->dots ? world->dots->next_id : 0;
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_PLACE, {.place = *dot}}, error);
}

bool silt_world_paint(silt_world *world, const silt_stroke *stroke, silt_error *error) {
    assert(stroke);
    if (stroke->shape == SILT_SHAPE_RECT && stroke->radius > 0 && !stroke->width && !stroke->height)
        return fail(error, SILT_ERROR_INVALID,
                    "this stroke has a radius, but is a rectangle of no size: set its shape to SILT_SHAPE_CIRCLE");
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_PAINT, {.paint = *stroke}}, error);
}

bool silt_world_blast(silt_world *world, int32_t x, int32_t y, double strength, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_BLAST, {.blast = {x, y, strength}}}, error);
}

bool silt_world_toggle(silt_world *world, int32_t x, int32_t y, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_TOGGLE, .as.toggle = {x, y}}, error);
}

bool silt_world_push(silt_world *world, silt_dot_id dot, double vx, double vy, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_PUSH, {.dot = {.id = dot, .vx = vx, .vy = vy}}}, error);
}

bool silt_world_tag(silt_world *world, silt_dot_id dot, uint64_t tag, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_TAG, {.dot = {.id = dot, .tag = tag}}}, error);
}

bool silt_world_remove(silt_world *world, silt_dot_id dot, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_REMOVE, {.dot = {.id = dot}}}, error);
}

bool silt_world_add_field(silt_world *world, const silt_field *field, silt_error *error) {
    assert(field);
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_ADD_FIELD, {.field = *field}}, error);
}

bool silt_world_remove_field(silt_world *world, uint32_t index, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_REMOVE_FIELD, {.field_index = index}}, error);
}

bool silt_world_push_body(silt_world *world, silt_body_id body, double vx, double vy, double spin, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_PUSH_BODY, {.body = {body, vx, vy, spin}}}, error);
}

bool silt_world_fix_body(silt_world *world, silt_body_id body, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_FIX_BODY, {.body = {.id = body}}}, error);
}

bool silt_world_add_joint(silt_world *world, const silt_joint *joint, silt_joint_id *id, silt_error *error) {
    assert(world && joint);
    const silt_command command = {SILT_COMMAND_ADD_JOINT, {.joint = *joint}};
    CellBody *found[2];
    if (!command_check(world, &command, error)) return false;
    if (!joint_find_bodies(world->bodies, joint, found))
        return fail(error, SILT_ERROR_INVALID, "a joint needs bodies that are there, and are not one and the same");
    if (id) *id = world->bodies->last_joint_id + 1;
    return silt_world_apply(world, &command, error);
}

bool silt_world_remove_joint(silt_world *world, silt_joint_id joint, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_REMOVE_JOINT, {.joint_id = joint}}, error);
}

bool silt_world_grab(silt_world *world, silt_body_id body, double x, double y, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_GRAB, {.grab = {body, x, y}}}, error);
}

bool silt_world_set(silt_world *world, const char *key, double value, silt_error *error) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_SET, {.set = {key, {value, value}}}}, error);
}

bool silt_world_set_hook(silt_world *world, silt_material_id material, const silt_hook *hook, silt_error *error) {
    assert(world);
    if (!world->sand) return fail(error, SILT_ERROR_INVALID, "this world has no sand layer to hook into");
    return sand_set_hook(world->sand, material, hook, error);
}
