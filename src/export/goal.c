#include "export/goal.h"

#include "export/entries.h"
#include "silt/goal.h"

static void entry_rect(Entries *entries, silt_rect rect) {
    Entries list = entries_list(entries, "rect");
    const int32_t numbers[] = {rect.x, rect.y, rect.width, rect.height};
    for (size_t i = 0; i < 4; i++) entry_number(&list, NULL, numbers[i]);
    entries_end(&list);
}

static void entry_conditions(Entries *goal, const char *key, const silt_condition *conditions, size_t count) {
    if (!count) return;
    Entries list = entries_list(goal, key);
    for (const silt_condition *condition = conditions; condition < conditions + count; condition++) {
        Entries map = entries_map(&list, NULL);
        entry_text(&map, "text", condition->text);
        entry_text(&map, silt_measure_name(condition->measure), condition->of);
        if (condition->region.width || condition->region.height) entry_rect(&map, condition->region);
        if (condition->has_least) entry_number(&map, "at_least", condition->least);
        if (condition->has_most) entry_number(&map, "at_most", condition->most);
        entries_end(&map);
    }
    entries_end(&list);
}

static void entry_supplies(Entries *allowance, const silt_allowance *allow, const silt_goal_state *state) {
    Entries list = entries_list(allowance, "paint");
    for (size_t i = 0; i < allow->supply_count; i++) {
        const silt_supply *supply = &allow->supplies[i];
        if (supply->cells && state->used[i] == supply->cells) continue;
        Entries map = entries_map(&list, NULL);
        entry_text(&map, "material", supply->material);
        if (supply->cells) entry_number(&map, "cells", supply->cells - state->used[i]);
        entries_end(&map);
    }
    entries_end(&list);
}

static void entry_allowance(Entries *goal, const silt_allowance *allow, const silt_goal_state *state) {
    Entries map = entries_map(goal, "allow");
    entry_supplies(&map, allow, state);

    Entries erase = entries_list(&map, "erase");
    for (size_t i = 0; i < allow->erasable.count; i++) entry_text(&erase, NULL, allow->erasable.items[i]);
    entries_end(&erase);

    Entries tools = entries_list(&map, "tools");
    for (silt_tool tool = 0; tool < SILT_TOOL_COUNT; tool++)
        if (allow->tools >> tool & 1) entry_text(&tools, NULL, silt_tool_name(tool));
    entries_end(&tools);

    Entries areas = entries_list(&map, "areas");
    for (size_t i = 0; i < allow->area_count; i++) {
        Entries area = entries_map(&areas, NULL);
        entry_rect(&area, allow->areas[i]);
        entries_end(&area);
    }
    entries_end(&areas);
    entries_end(&map);
}

static bool has_bodies(const silt_world *world, const silt_condition *conditions, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (conditions[i].measure == SILT_MEASURE_BODY && silt_body_find(world, conditions[i].of) == SILT_NO_BODY)
            return false;
    return true;
}

void put_goal(silt_output *output, const silt_world *world) {
    const silt_goal *goal = silt_world_goal(world);
    const silt_goal_state *state = silt_world_goal_state(world);
    if (!goal || state->outcome != SILT_GOAL_OPEN || !has_bodies(world, goal->win, goal->win_count) ||
        !has_bodies(world, goal->lose, goal->lose_count))
        return;
    put_literal(output, "goal: {");
    Entries map = {output, true, "", ",\n  ", "}\n"};
    entry_text(&map, "name", goal->name);
    entry_text(&map, "text", goal->text);
    entry_text(&map, "hint", goal->hint);
    entry_conditions(&map, "win", goal->win, goal->win_count);
    entry_number(&map, "hold", goal->hold);
    entry_conditions(&map, "lose", goal->lose, goal->lose_count);
    if (goal->time_limit > 0)
        entry_number(&map, "time_limit", goal->time_limit - (double)state->tick / SILT_TICKS_PER_SECOND);
    if (goal->allow) entry_allowance(&map, goal->allow, state);
    entries_end(&map);
}
