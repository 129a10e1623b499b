#include "world/goals/definition.h"

#include <limits.h>
#include <string.h>

#include "core/error.h"
#include "world/world.h"

const char *silt_measure_name(silt_measure measure) {
    static const char *const names[SILT_MEASURE_COUNT] = {"cells", "temperature", "current", "on", "body", "dots"};
    return (unsigned)measure < SILT_MEASURE_COUNT ? names[measure] : "";
}

const char *silt_tool_name(silt_tool tool) {
    static const char *const names[SILT_TOOL_COUNT] = {"heat", "cool",  "blast", "hand", "wind", "switch",
                                                       "body", "joint", "field", "dots", "steer"};
    return (unsigned)tool < SILT_TOOL_COUNT ? names[tool] : "";
}

const char *silt_outcome_name(silt_outcome outcome) {
    static const char *const names[] = {"open", "won", "lost"};
    return (unsigned)outcome < LENGTH(names) ? names[outcome] : "";
}

static bool check_text(const char *text, const char *what, bool is_needed, silt_error *error) {
    if (is_needed && (!text || !*text)) return fail(error, SILT_ERROR_INVALID, "a goal needs %s", what);
    return !text || strlen(text) <= SILT_MAX_GOAL_BYTES ||
           fail(error, SILT_ERROR_INVALID, "in a goal, %s has at most %d bytes", what, SILT_MAX_GOAL_BYTES);
}

static bool check_list(const void *items, size_t count, const char *what, silt_error *error) {
    if (count && !items) return fail(error, SILT_ERROR_INVALID, "a goal counts %s, but has no array of them", what);
    return count <= SILT_MAX_GOAL_ITEMS ||
           fail(error, SILT_ERROR_INVALID, "a goal has at most %d %s", SILT_MAX_GOAL_ITEMS, what);
}

static bool check_rect(silt_rect rect, silt_error *error) {
    const double far = SILT_MAX_COORDINATE;
    const Bounded numbers[] = {{"x", rect.x, -far, far},
                               {"y", rect.y, -far, far},
                               {"width", rect.width, 0, far},
                               {"height", rect.height, 0, far}};
    return check_bounds("a rectangle of a goal", NULL, numbers, LENGTH(numbers), error);
}

static bool check_condition(const silt_world *world, const silt_condition *condition, silt_error *error) {
    const double far = SILT_MAX_NUMBER;
    const Bounded numbers[] = {{"measure", condition->measure, 0, SILT_MEASURE_COUNT - 1},
                               {"least", condition->least, -far, far},
                               {"most", condition->most, -far, far}};
    if (!check_bounds("a condition", NULL, numbers, LENGTH(numbers), error) || !check_rect(condition->region, error) ||
        !check_text(condition->text, "the text of a condition", false, error) ||
        !check_text(condition->of, "the name of what a condition measures", true, error))
        return false;
    if (!condition->has_least && !condition->has_most)
        return fail(error, SILT_ERROR_INVALID, "the condition on '%s' needs a limit", condition->of);
    if (condition->has_least && condition->has_most && condition->least > condition->most)
        return fail(error, SILT_ERROR_INVALID, "the condition on '%s' has its least above its most", condition->of);
    return world->sand || condition->measure == SILT_MEASURE_DOTS ||
           fail(error, SILT_ERROR_INVALID, "the condition on '%s' needs a sand layer", condition->of);
}

static bool check_conditions(const silt_world *world, const silt_condition *items, size_t count, silt_error *error) {
    bool ok = check_list(items, count, "conditions of each kind", error);
    for (size_t i = 0; ok && i < count; i++) ok = check_condition(world, &items[i], error);
    return ok;
}

static bool check_supply(const silt_supply *supply, silt_error *error) {
    return check_text(supply->material, "the material of a supply", true, error) &&
           check_bounds("the supply", supply->material, &(Bounded){"cells", supply->cells, 0, INT_MAX}, 1, error);
}

static bool check_allowance(const silt_allowance *allow, silt_error *error) {
    bool ok = check_list(allow->supplies, allow->supply_count, "supplies", error) &&
              check_list(allow->erasable.items, allow->erasable.count, "erasable materials", error) &&
              check_list(allow->areas, allow->area_count, "areas", error) &&
              check_bounds("a goal", NULL, &(Bounded){"tools", allow->tools, 0, (1 << SILT_TOOL_COUNT) - 1}, 1, error);
    for (size_t i = 0; ok && i < allow->supply_count; i++) ok = check_supply(&allow->supplies[i], error);
    for (size_t i = 0; ok && i < allow->erasable.count; i++)
        ok = check_text(allow->erasable.items[i], "the name of an erasable material", true, error);
    for (size_t i = 0; ok && i < allow->area_count; i++) ok = check_rect(allow->areas[i], error);
    return ok;
}

bool goal_check(const silt_world *world, const silt_goal *goal, silt_error *error) {
    const Bounded times[] = {{"hold", goal->hold, 0, SILT_MAX_GOAL_SECONDS},
                             {"time_limit", goal->time_limit, 0, SILT_MAX_GOAL_SECONDS}};
    if (!goal->win_count) return fail(error, SILT_ERROR_INVALID, "a goal needs a condition that wins it");
    return check_text(goal->name, "the name", false, error) && check_text(goal->text, "a text", true, error) &&
           check_text(goal->hint, "the hint", false, error) &&
           check_bounds("a goal", NULL, times, LENGTH(times), error) &&
           check_conditions(world, goal->win, goal->win_count, error) &&
           check_conditions(world, goal->lose, goal->lose_count, error) &&
           (!goal->allow || check_allowance(goal->allow, error));
}

static bool keep_text(const char **text, Arena *arena, silt_error *error) {
    if (!*text) return true;
    *text = arena_text(arena, *text, strlen(*text), error);
    return *text != NULL;
}

static bool keep_conditions(const silt_condition **items, size_t count, Arena *arena, silt_error *error) {
    silt_condition *kept = arena_copy(arena, *items, count, sizeof *kept, error);
    *items = kept;
    for (size_t i = 0; kept && i < count; i++)
        if (!keep_text(&kept[i].text, arena, error) || !keep_text(&kept[i].of, arena, error)) return false;
    return kept != NULL;
}

static bool keep_allowance(const silt_allowance **allowance, Arena *arena, silt_error *error) {
    silt_allowance *allow = arena_copy(arena, *allowance, 1, sizeof *allow, error);
    if (!allow) return false;
    *allowance = allow;
    silt_supply *supplies = arena_copy(arena, allow->supplies, allow->supply_count, sizeof *supplies, error);
    const char **erasable = arena_copy(arena, allow->erasable.items, allow->erasable.count, sizeof *erasable, error);
    allow->supplies = supplies;
    allow->erasable.items = erasable;
    allow->areas = arena_copy(arena, allow->areas, allow->area_count, sizeof *allow->areas, error);
    bool ok = supplies && erasable && allow->areas;
    for (size_t i = 0; ok && i < allow->supply_count; i++) ok = keep_text(&supplies[i].material, arena, error);
    for (size_t i = 0; ok && i < allow->erasable.count; i++) ok = keep_text(&erasable[i], arena, error);
    return ok;
}

bool goal_keep(silt_goal *goal, Arena *arena, silt_error *error) {
    return keep_text(&goal->name, arena, error) && keep_text(&goal->text, arena, error) &&
           keep_text(&goal->hint, arena, error) && keep_conditions(&goal->win, goal->win_count, arena, error) &&
           keep_conditions(&goal->lose, goal->lose_count, arena, error) &&
           (!goal->allow || keep_allowance(&goal->allow, arena, error));
}

static void code_rect(Codec *codec, silt_rect *rect) {
    CODE_ZIGZAG(codec, rect->x);
    CODE_ZIGZAG(codec, rect->y);
    CODE_ZIGZAG(codec, rect->width);
    CODE_ZIGZAG(codec, rect->height);
}

static void code_conditions(Codec *codec, silt_condition *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        silt_condition *condition = &items[i];
        CODE_TEXT(codec, condition->text);
        CODE_VARINT(codec, condition->measure, SILT_MEASURE_COUNT - 1);
        CODE_TEXT(codec, condition->of);
        code_rect(codec, &condition->region);
        CODE_FLAG(codec, condition->has_least);
        CODE_FLAG(codec, condition->has_most);
        CODE_DOUBLE(codec, condition->least);
        CODE_DOUBLE(codec, condition->most);
    }
}

static void code_allowance(Codec *codec, silt_allowance *allow) {
    silt_supply *supplies = CODE_LIST(codec, allow->supplies, allow->supply_count, SILT_MAX_GOAL_ITEMS);
    for (size_t i = 0; i < allow->supply_count; i++) {
        CODE_TEXT(codec, supplies[i].material);
        CODE_VARINT(codec, supplies[i].cells, INT_MAX);
    }
    const char **erasable = CODE_LIST(codec, allow->erasable.items, allow->erasable.count, SILT_MAX_GOAL_ITEMS);
    for (size_t i = 0; i < allow->erasable.count; i++) CODE_TEXT(codec, erasable[i]);
    CODE_VARINT(codec, allow->tools, UINT32_MAX);
    silt_rect *areas = CODE_LIST(codec, allow->areas, allow->area_count, SILT_MAX_GOAL_ITEMS);
    for (size_t i = 0; i < allow->area_count; i++) code_rect(codec, &areas[i]);
}

void code_goal(Codec *codec, silt_goal *goal) {
    CODE_TEXT(codec, goal->name);
    CODE_TEXT(codec, goal->text);
    CODE_TEXT(codec, goal->hint);
    silt_condition *win = CODE_LIST(codec, goal->win, goal->win_count, SILT_MAX_GOAL_ITEMS);
    code_conditions(codec, win, goal->win_count);
    CODE_DOUBLE(codec, goal->hold);
    silt_condition *lose = CODE_LIST(codec, goal->lose, goal->lose_count, SILT_MAX_GOAL_ITEMS);
    code_conditions(codec, lose, goal->lose_count);
    CODE_DOUBLE(codec, goal->time_limit);
    size_t allowance_count = goal->allow != NULL;
    silt_allowance *allow = CODE_LIST(codec, goal->allow, allowance_count, 1);
    if (allowance_count)
        code_allowance(codec, allow);
    else
        goal->allow = NULL;
}
