#include "logic/play.h"

static bool has_slot(const Play *play, silt_material_id material) {
    for (int slot = 0; slot < play->slot_count; slot++)
        if (play->slots[slot] == material) return true;
    return false;
}

/* The first keys are the same in every scene. The others count back from the end of the world's list, where a
 * scene's own materials are. */
static void fill_slots(Play *play) {
    static const char *const staples[] = {"sand", "stone", "water", "oil"};
    for (size_t i = 0; i < sizeof staples / sizeof *staples; i++) {
        silt_material_id id = silt_material_find(play->world, staples[i]);
        if (id != SILT_NO_MATERIAL) play->slots[play->slot_count++] = id;
    }
    for (size_t id = silt_material_count(play->world) - 1; id > SILT_EMPTY && play->slot_count < PLAY_MOST_SLOTS; id--)
        if (!has_slot(play, (silt_material_id)id)) play->slots[play->slot_count++] = (silt_material_id)id;
}

Play play_start(silt_world *world) {
    silt_rect bounds = silt_sand_bounds(world);
    Extent grid = {bounds.width, bounds.height};
    Play play = {.world = world, .grid = grid, .changed = true, .brush = brush_for_grid(grid)};
    fill_slots(&play);
    return play;
}

const silt_material *play_material(const Play *play, int slot) {
    return silt_material_get(play->world, play->slots[slot]);
}

void play_choose(Play *play, int slot) {
    if (slot >= 0 && slot < play->slot_count) play->slot = slot;
}

static bool is_loose(const silt_material *material) {
    return material->family == SILT_FAMILY_POWDER || material->family == SILT_FAMILY_LIQUID ||
           material->family == SILT_FAMILY_GAS;
}

/* What is loose only fills empty cells, so that pouring does not cut through a vessel. What stays put covers
 * anything, so that a dam can be built in a lake; but only as the brush travels, or its grain would flicker. */
static bool use_tool(Play *play, Point from, bool resting, silt_error *error) {
    if (play->tool == TOOL_NONE) return true;
    bool paints = play->tool == TOOL_PAINT;
    silt_stroke stroke = brush_stroke(&play->brush, from, play->pointer, paints ? play->slots[play->slot] : SILT_EMPTY);
    stroke.only_empty = paints && (resting || is_loose(play_material(play, play->slot)));
    play->changed = true;
    return silt_world_paint(play->world, &stroke, error);
}

bool play_hold(Play *play, Tool tool, silt_error *error) {
    play->tool = tool;
    return use_tool(play, play->pointer, false, error);
}

bool play_point(Play *play, Point cell, silt_error *error) {
    Point from = play->pointer;
    if (from.x == cell.x && from.y == cell.y) return true;
    play->pointer = cell;
    return use_tool(play, from, false, error);
}

bool play_advance(Play *play, uint64_t nanoseconds, silt_error *error) {
    if (play->paused) return true;
    uint64_t start = silt_world_tick(play->world);
    int due = pace_advance(&play->pace, nanoseconds);
    for (int i = 0; i < due; i++)
        if (!use_tool(play, play->pointer, true, error) || !silt_world_step(play->world, error)) return false;
    if (due && silt_sand_changes(play->world, start, NULL, 0)) play->changed = true;
    return true;
}
