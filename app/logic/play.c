#include "logic/play.h"

#include <math.h>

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

/* The types that the world starts with, so that a solar system offers no predator; in an empty world, all. */
static void fill_slots_with_types(Play *play) {
    uint64_t counts[SILT_MAX_DOT_TYPES];
    silt_dots_counts(play->world, counts);
    for (size_t type = 0; type < silt_dot_type_count(play->world) && play->slot_count < PLAY_MOST_SLOTS; type++)
        if (counts[type] || !silt_dot_count(play->world)) play->slots[play->slot_count++] = (uint16_t)type;
}

Play play_start(silt_world *world) {
    silt_rect bounds = silt_sand_bounds(world);
    Play play = {.world = world, .has_sand = bounds.width > 0, .grid = {bounds.width, bounds.height}, .changed = true};
    if (play.has_sand) {
        fill_slots(&play);
    } else {
        double width, height;
        silt_world_extent(world, &width, &height);
        play.grid = (Extent){(int32_t)width, (int32_t)height};
        fill_slots_with_types(&play);
    }
    play.brush = brush_for_grid(play.grid);
    return play;
}

static const silt_material *material_in(const Play *play, int slot) {
    return silt_material_get(play->world, play->slots[slot]);
}

Label play_label(const Play *play, int slot) {
    if (play->has_sand) return (Label){material_in(play, slot)->name, material_in(play, slot)->color};
    const silt_dot_type *type = silt_dot_type_get(play->world, play->slots[slot]);
    return (Label){type->name, type->color};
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
    if (play->tool == TOOL_NONE || !play->has_sand) return true;
    bool paints = play->tool == TOOL_PAINT;
    silt_stroke stroke = brush_stroke(&play->brush, from, play->pointer, paints ? play->slots[play->slot] : SILT_EMPTY);
    stroke.only_empty = paints && (resting || is_loose(material_in(play, play->slot)));
    play->changed = true;
    return silt_world_paint(play->world, &stroke, error);
}

/* The one that is seen at a place: the newest of those that cover it. Failing that, the nearest within `slack`. */
static size_t dot_near(const silt_world *world, double x, double y, double slack) {
    size_t best = SILT_NO_DOT;
    silt_dot_id best_id = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        double gap = fmax(hypot(dot.x - x, dot.y - y) - dot.radius, 0);
        if (gap > slack || (gap == slack && dot.id < best_id)) continue;
        best = i;
        best_id = dot.id;
        slack = gap;
    }
    return best;
}

static bool use_tool_on_dots(Play *play, silt_error *error) {
    const double slack_share = 0.01; /* of the world's longer side: a small dot on the move is hard to hit */
    double x = play->pointer.x + 0.5, y = play->pointer.y + 0.5;
    if (play->tool == TOOL_NONE || x < 0 || y < 0 || x > play->grid.width || y > play->grid.height) return true;
    play->changed = true;
    if (play->tool == TOOL_PAINT) {
        silt_dot_desc dot = {.x = x, .y = y, .type = play_label(play, play->slot).name};
        return silt_dot_count(play->world) == SILT_MAX_DOTS || silt_world_place(play->world, &dot, NULL, error);
    }
    size_t index = dot_near(play->world, x, y, slack_share * fmax(play->grid.width, play->grid.height));
    if (index == SILT_NO_DOT) return true;
    silt_command removal = {.kind = SILT_COMMAND_REMOVE, .as.dot.id = silt_dot_at(play->world, index).id};
    return silt_world_apply(play->world, &removal, error);
}

bool play_hold(Play *play, Tool tool, silt_error *error) {
    play->tool = tool;
    return play->has_sand ? use_tool(play, play->pointer, false, error) : use_tool_on_dots(play, error);
}

bool play_point(Play *play, Point cell, silt_error *error) {
    Point from = play->pointer;
    if (from.x == cell.x && from.y == cell.y) return true;
    play->pointer = cell;
    return use_tool(play, from, false, error);
}

static bool step(Play *play, silt_error *error) {
    return play->step ? play->step(play->step_user, error) : silt_world_step(play->world, error);
}

bool play_advance(Play *play, uint64_t nanoseconds, silt_error *error) {
    if (play->paused) return true;
    uint64_t start = silt_world_tick(play->world);
    int due = pace_advance(&play->pace, nanoseconds);
    for (int i = 0; i < due; i++)
        if (!use_tool(play, play->pointer, true, error) || !step(play, error)) return false;
    if (due && (silt_world_has_dots(play->world) || silt_sand_changes(play->world, start, NULL, 0)))
        play->changed = true;
    return true;
}
