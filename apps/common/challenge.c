#include "common/challenge.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool has_prefix(const char *scene) {
    static const char prefix[] = "challenge-";
    return strncmp(scene, prefix, sizeof prefix - 1) == 0;
}

const char *challenge_name(size_t index) {
    const char *name;
    for (size_t i = 0; (name = silt_builtin_scene_name(i)) != NULL; i++)
        if (has_prefix(name) && index-- == 0) break;
    return name;
}

size_t challenge_count(void) {
    size_t count = 0;
    while (challenge_name(count)) count++;
    return count;
}

static size_t index_of(const char *scene) {
    size_t index = 0;
    while (challenge_name(index) && (!scene || strcmp(challenge_name(index), scene) != 0)) index++;
    return index;
}

bool challenge_is_builtin(const char *scene) { return challenge_name(index_of(scene)) != NULL; }

size_t challenge_index(const silt_world *world) {
    const silt_goal *goal = silt_world_goal(world);
    return index_of(goal ? goal->name : NULL);
}

const char *challenge_next(const silt_world *world) { return challenge_name(challenge_index(world) + 1); }

/* Null while everything is allowed. */
static const silt_allowance *limits_of(const silt_world *world) {
    const silt_goal *goal = silt_world_goal(world);
    return goal && silt_world_goal_state(world)->outcome == SILT_GOAL_OPEN ? goal->allow : NULL;
}

bool challenge_has_limits(const silt_world *world) { return limits_of(world) != NULL; }

bool challenge_allows_tool(const silt_world *world, silt_tool tool) {
    const silt_allowance *limits = limits_of(world);
    return !limits || (limits->tools >> tool & 1);
}

silt_material_id challenge_material(const silt_world *world, size_t index) {
    const silt_allowance *limits = limits_of(world);
    if (!limits || index >= limits->supply_count) return SILT_NO_MATERIAL;
    return silt_material_find(world, limits->supplies[index].material);
}

int challenge_cells_left(const silt_world *world, silt_material_id material) {
    const silt_allowance *limits = limits_of(world);
    if (!limits || (material == SILT_EMPTY && limits->erasable.count)) return CHALLENGE_UNLIMITED;
    for (size_t i = 0; i < limits->supply_count; i++) {
        const int cells = limits->supplies[i].cells;
        if (challenge_material(world, i) != material) continue;
        return cells ? cells - silt_world_goal_state(world)->used[i] : CHALLENGE_UNLIMITED;
    }
    return 0;
}

bool challenge_allows_material(const silt_world *world, silt_material_id material) {
    return challenge_cells_left(world, material) != 0;
}

const silt_rect *challenge_areas(const silt_world *world, size_t *count) {
    const silt_allowance *limits = limits_of(world);
    *count = limits ? limits->area_count : 0;
    return limits ? limits->areas : NULL;
}

/* A piece that does not fit is left out whole, so that no character is cut in two. */
__attribute__((format(printf, 2, 3))) static void append(char line[CHALLENGE_LINE_BYTES], const char *format, ...) {
    const size_t length = strlen(line), room = CHALLENGE_LINE_BYTES - length;
    va_list arguments;
    va_start(arguments, format);
    if ((size_t)vsnprintf(line + length, room, format, arguments) >= room) line[length] = '\0';
    va_end(arguments);
}

static void describe_condition(char *line, const silt_condition *condition, const silt_progress *progress) {
    const char *label = condition->text ? condition->text : condition->of;
    const bool is_short = condition->has_least && (!condition->has_most || progress->value < condition->least);
    const double limit = is_short ? condition->least : condition->most;
    if (progress->holds)
        append(line, "%s: done", label);
    else if (condition->measure == SILT_MEASURE_BODY || condition->measure == SILT_MEASURE_CURRENT ||
             condition->measure == SILT_MEASURE_ON)
        append(line, "%s: not yet", label);
    else if (condition->measure == SILT_MEASURE_TEMPERATURE)
        append(line, "%s: %.0f °C, needs %.0f", label, progress->value, limit);
    else if (is_short)
        append(line, "%s: %.0f of %.0f", label, progress->value, ceil(limit));
    else if (limit < 1)
        append(line, "%s: %.0f left", label, progress->value);
    else
        append(line, "%s: %.0f too many", label, progress->value - floor(limit));
}

static double seconds_of(uint64_t ticks) { return (double)ticks / SILT_TICKS_PER_SECOND; }

static void describe_progress(char *line, const silt_goal *goal, const silt_goal_state *state) {
    if (state->outcome == SILT_GOAL_WON) {
        append(line, "Solved in %.0f s. The whole sandbox is yours now.", ceil(seconds_of(state->tick)));
    } else if (state->outcome == SILT_GOAL_LOST && state->lost_by == goal->lose_count) {
        append(line, "The time is up.");
    } else if (state->outcome == SILT_GOAL_LOST) {
        append(line, "%s", goal->lose[state->lost_by].text ? goal->lose[state->lost_by].text : "That went wrong.");
    } else if (state->held_ticks) {
        append(line, "Keep it so for %.0f s", ceil(goal->hold - seconds_of(state->held_ticks)));
    } else {
        for (size_t i = 0; i < goal->win_count; i++) {
            if (i) append(line, ". ");
            describe_condition(line, &goal->win[i], &state->win[i]);
        }
    }
    if (state->outcome == SILT_GOAL_OPEN && goal->time_limit > 0)
        append(line, ". Time left: %.0f s", ceil(goal->time_limit - seconds_of(state->tick)));
}

static void describe_supplies(char *line, const silt_world *world) {
    const silt_allowance *limits = limits_of(world);
    for (size_t i = 0; limits && i < limits->supply_count; i++) {
        const int left = challenge_cells_left(world, challenge_material(world, i));
        if (left != CHALLENGE_UNLIMITED)
            append(line, "%s %d %s", *line ? "," : "Left:", left, limits->supplies[i].material);
    }
}

/* The bar follows the condition that is furthest from holding, and its last part fills while all of them hold. The
 * longer they must hold, the larger that part is. */
static double share_of(const silt_goal *goal, const silt_goal_state *state) {
    const double holding_part = goal->hold / (goal->hold + 5);
    if (state->outcome == SILT_GOAL_WON) return 1;
    double least = 1;
    for (size_t i = 0; i < goal->win_count; i++) least = fmin(least, state->win[i].share);
    const double held = state->held_ticks ? seconds_of(state->held_ticks) / goal->hold : 0;
    return (1 - holding_part) * least + holding_part * held;
}

bool challenge_banner(const silt_world *world, ChallengeBanner *banner) {
    const silt_goal *goal = silt_world_goal(world);
    if (!goal) return false;
    const silt_goal_state *state = silt_world_goal_state(world);
    *banner = (ChallengeBanner){.text = goal->text,
                                .hint = goal->hint ? goal->hint : "",
                                .outcome = state->outcome,
                                .share = share_of(goal, state)};
    describe_progress(banner->progress, goal, state);
    describe_supplies(banner->supplies, world);
    return true;
}
