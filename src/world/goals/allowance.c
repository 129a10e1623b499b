/* Holds the player's commands to what a goal allows. */
#include <string.h>

#include "core/error.h"
#include "world/command.h"
#include "world/goal.h"
#include "world/goals/measure.h"
#include "world/world.h"

/* Null while everything is allowed. */
static const silt_allowance *limits_of(const silt_world *world) {
    return world->goal && world->goal->state.outcome == SILT_GOAL_OPEN ? world->goal->definition.allow : NULL;
}

/* `supply_count` if there is none of it. */
static size_t find_supply(const silt_world *world, const silt_allowance *allow, silt_material_id id) {
    size_t i = 0;
    while (i < allow->supply_count && silt_material_find(world, allow->supplies[i].material) != id) i++;
    return i;
}

static bool allows_tool(const silt_allowance *allow, silt_tool tool, silt_error *error) {
    return (allow->tools >> tool & 1) ||
           fail(error, SILT_ERROR_INVALID, "this challenge does not allow the tool '%s'", silt_tool_name(tool));
}

static bool allows_material(const silt_world *world, const silt_allowance *allow, silt_material_id id,
                            silt_error *error) {
    if (id == SILT_EMPTY)
        return allow->erasable.count || fail(error, SILT_ERROR_INVALID, "this challenge does not allow erasing");
    const silt_material *material = silt_material_get(world, id);
    if (!material) return fail(error, SILT_ERROR_INVALID, "this challenge does not allow making a body of that");
    const size_t supply = find_supply(world, allow, id);
    if (supply == allow->supply_count)
        return fail(error, SILT_ERROR_INVALID, "this challenge does not allow %s", material->name);
    const int cells = allow->supplies[supply].cells;
    return !cells || world->goal->state.used[supply] < cells ||
           fail(error, SILT_ERROR_INVALID, "the %s is used up", material->name);
}

static bool only_dyes(const silt_stroke *stroke) { return stroke->only_dyes && !stroke->body && stroke->warming == 0; }

static bool allows_stroke(const silt_world *world, const silt_allowance *allow, const silt_stroke *stroke,
                          silt_error *error) {
    if (only_dyes(stroke)) return true;
    if (stroke->body && !allows_tool(allow, SILT_TOOL_BODY, error)) return false;
    if (stroke->warming != 0) return allows_tool(allow, stroke->warming > 0 ? SILT_TOOL_HEAT : SILT_TOOL_COOL, error);
    if (stroke->shape != SILT_SHAPE_PATTERN) return allows_material(world, allow, stroke->material, error);
    for (size_t i = 0; i < (size_t)stroke->width * (size_t)stroke->height; i++)
        if (stroke->pattern[i] != SILT_KEEP && !allows_material(world, allow, stroke->pattern[i], error)) return false;
    return true;
}

static bool allows_setting(const silt_setting *setting, silt_error *error) {
    const silt_tunable *tunable = silt_tunable_find(setting->key);
    return (tunable && !tunable_affects_results(tunable)) ||
           fail(error, SILT_ERROR_INVALID, "this challenge does not allow changing %s", setting->key);
}

bool silt_goal_allows(const silt_world *world, const silt_command *command, silt_error *error) {
    const silt_allowance *allow = limits_of(world);
    if (!allow) return true;
    switch (command->kind) {
    case SILT_COMMAND_PAINT: return allows_stroke(world, allow, &command->as.paint, error);
    case SILT_COMMAND_SET: return allows_setting(&command->as.set, error);
    case SILT_COMMAND_TAG:
    case SILT_COMMAND_ADD_SIGN:
    case SILT_COMMAND_REMOVE_SIGN: return true;
    case SILT_COMMAND_BLAST: return allows_tool(allow, SILT_TOOL_BLAST, error);
    case SILT_COMMAND_GRAB: return command->as.grab.body == SILT_NO_BODY || allows_tool(allow, SILT_TOOL_HAND, error);
    case SILT_COMMAND_PUSH:
    case SILT_COMMAND_PUSH_BODY:
    case SILT_COMMAND_CARRY: return allows_tool(allow, SILT_TOOL_HAND, error);
    case SILT_COMMAND_BLOW: return allows_tool(allow, SILT_TOOL_WIND, error);
    case SILT_COMMAND_TOGGLE: return allows_tool(allow, SILT_TOOL_SWITCH, error);
    case SILT_COMMAND_FIX_BODY: return allows_tool(allow, SILT_TOOL_BODY, error);
    case SILT_COMMAND_ADD_JOINT:
    case SILT_COMMAND_REMOVE_JOINT: return allows_tool(allow, SILT_TOOL_JOINT, error);
    case SILT_COMMAND_ADD_FIELD:
    case SILT_COMMAND_REMOVE_FIELD: return allows_tool(allow, SILT_TOOL_FIELD, error);
    case SILT_COMMAND_PLACE:
    case SILT_COMMAND_REMOVE:
    case SILT_COMMAND_EDIT_DOT:
    case SILT_COMMAND_ADD_TYPE: return allows_tool(allow, SILT_TOOL_DOTS, error);
    case SILT_COMMAND_STEER: return allows_tool(allow, SILT_TOOL_STEER, error);
    default: return fail(error, SILT_ERROR_INVALID, "this challenge does not allow that change to its world");
    }
}

static bool is_in_an_area(const silt_allowance *allow, double x, double y) {
    for (size_t i = 0; i < allow->area_count; i++)
        if (rect_contains(allow->areas[i], x, y)) return true;
    return !allow->area_count;
}

typedef struct AllowedCell {
    int x, y;
    silt_material_id material;
} AllowedCell;

/* Finds the cells of a stroke that may be painted. */
typedef struct Stencil {
    const silt_world *world;
    const silt_allowance *allow;
    const silt_stroke *stroke;
    bool erasable[SILT_MAX_MATERIALS];     /* by rank */
    uint8_t supply_of[SILT_MAX_MATERIALS]; /* by id, for those that are supplied */
    int used[SILT_MAX_GOAL_ITEMS];
    LIST(AllowedCell) cells;
} Stencil;

static bool may_paint(Stencil *stencil, AllowedCell cell) {
    const Sand *sand = stencil->world->sand;
    const DensityRank rank = sand_rank(sand, cell.x, cell.y);
    if (sand_material(sand, rank)->id == cell.material) return false;
    if (cell.material == SILT_EMPTY) return stencil->erasable[rank];
    const bool is_free = !sand_is(sand, cell.x, cell.y, FILLED_CELLS) || sand_is(sand, cell.x, cell.y, GAS_CELLS);
    /* A flame is to light the player's fuel, and not to wipe it out. */
    const bool is_gas = sand->materials.definitions[cell.material].family == SILT_FAMILY_GAS;
    if (!is_free && (is_gas || !stencil->erasable[rank])) return false;
    const size_t supply = stencil->supply_of[cell.material];
    const int limit = stencil->allow->supplies[supply].cells;
    if (limit && stencil->used[supply] == limit) return false;
    stencil->used[supply] += limit != 0;
    return true;
}

static bool gather_cell(void *context, int x, int y, silt_error *error) {
    Stencil *stencil = context;
    const silt_stroke *stroke = stencil->stroke;
    const bool warms = stroke->warming != 0;
    AllowedCell cell = {x, y, warms ? SILT_EMPTY : stroke->material};
    if (stroke->shape == SILT_SHAPE_PATTERN)
        cell.material = stroke->pattern[(size_t)(y - stroke->y) * (size_t)stroke->width + (size_t)(x - stroke->x)];
    if (!is_in_an_area(stencil->allow, x, y) || !(warms || may_paint(stencil, cell))) return true;
    return list_push(&stencil->world->runtime.allocator, &stencil->cells, cell, error);
}

/* The cells are in the order of their rows. */
static silt_rect bounds_of(const AllowedCell *cells, size_t count) {
    int left = cells->x, right = cells->x;
    for (size_t i = 1; i < count; i++) {
        left = min_int(left, cells[i].x);
        right = max_int(right, cells[i].x);
    }
    return (silt_rect){left, cells->y, right - left + 1, cells[count - 1].y - cells->y + 1};
}

static bool paint_stencil(silt_world *world, const Stencil *stencil, silt_error *error) {
    const silt_rect box = bounds_of(stencil->cells.items, stencil->cells.count);
    const size_t size = (size_t)box.width * (size_t)box.height;
    silt_material_id *pattern = memory_get(&world->runtime.allocator, size, sizeof *pattern, "a stroke", error);
    if (!pattern) return false;
    for (size_t i = 0; i < size; i++) pattern[i] = SILT_KEEP;
    for (const AllowedCell *cell = stencil->cells.items; cell < list_end(&stencil->cells); cell++)
        pattern[(size_t)(cell->y - box.y) * (size_t)box.width + (size_t)(cell->x - box.x)] = cell->material;
    const silt_stroke *asked = stencil->stroke;
    const silt_stroke stroke = {.shape = SILT_SHAPE_PATTERN,
                                .x = box.x,
                                .y = box.y,
                                .width = box.width,
                                .height = box.height,
                                .pattern = pattern,
                                .warming = asked->warming,
                                .vx = asked->vx,
                                .vy = asked->vy,
                                .body = asked->warming == 0 ? asked->body : NULL,
                                .has_aux = asked->has_aux,
                                .aux = asked->aux,
                                .dye = asked->dye};
    const bool done = command_run(world, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}}, error);
    memory_release(&world->runtime.allocator, pattern);
    return done;
}

static bool run_stroke(silt_world *world, const silt_allowance *allow, const silt_stroke *stroke, silt_error *error) {
    Stencil stencil = {.world = world, .allow = allow, .stroke = stroke};
    memcpy(stencil.used, world->goal->state.used, sizeof stencil.used);
    for (size_t i = 0; i < allow->erasable.count; i++)
        select_materials(world, allow->erasable.items[i], stencil.erasable);
    for (size_t i = allow->supply_count; i-- > 0;) {
        const silt_material_id id = silt_material_find(world, allow->supplies[i].material);
        if (id != SILT_NO_MATERIAL) stencil.supply_of[id] = (uint8_t)i;
    }
    const uint64_t key = random_at(random_key(world->seed, STREAM_GENERATION, world->tick), world->commands_this_tick);
    const bool done = sand_visit_stroke(world->sand, stroke, ~key, gather_cell, &stencil, error) &&
                      (!stencil.cells.count || paint_stencil(world, &stencil, error));
    if (done) memcpy(world->goal->state.used, stencil.used, sizeof stencil.used);
    memory_release(&world->runtime.allocator, stencil.cells.items);
    return done;
}

static bool acts_in_an_area(const silt_world *world, const silt_allowance *allow, const silt_command *command) {
    const double scale = world->sand ? world_cell_size(world) : 1;
    const silt_grab *grab = &command->as.grab;
    switch (command->kind) {
    case SILT_COMMAND_BLAST: return is_in_an_area(allow, command->as.blast.x, command->as.blast.y);
    case SILT_COMMAND_CARRY:
    case SILT_COMMAND_BLOW: return is_in_an_area(allow, command->as.stir.x, command->as.stir.y);
    case SILT_COMMAND_GRAB: return grab->body == SILT_NO_BODY || is_in_an_area(allow, grab->x, grab->y);
    case SILT_COMMAND_PLACE: return is_in_an_area(allow, command->as.place.x / scale, command->as.place.y / scale);
    default: return true;
    }
}

bool goal_run_command(silt_world *world, const silt_command *command, silt_error *error) {
    const silt_allowance *allow = limits_of(world);
    if (!allow) return command_run(world, command, error);
    if (command->kind == SILT_COMMAND_PAINT && !only_dyes(&command->as.paint))
        return run_stroke(world, allow, &command->as.paint, error);
    return !acts_in_an_area(world, allow, command) || command_run(world, command, error);
}
