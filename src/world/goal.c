#include "world/goal.h"

#include "world/goals/definition.h"
#include "world/goals/measure.h"
#include "world/world.h"

enum { TICKS_BETWEEN_JUDGEMENTS = 10 };

static double distance_from_limits(const silt_condition *condition, double value) {
    if (condition->has_least && value < condition->least) return condition->least - value;
    return condition->has_most && value > condition->most ? value - condition->most : 0;
}

static bool holds(const silt_world *world, const silt_condition *condition) {
    double value;
    return condition_measure(world, condition, &value) && distance_from_limits(condition, value) == 0;
}

/* Returns whether all of `win` holds. */
static bool measure_progress(const silt_world *world, Goal *goal) {
    bool all_hold = true;
    for (size_t i = 0; i < goal->definition.win_count; i++) {
        const silt_condition *condition = &goal->definition.win[i];
        silt_progress progress = {0};
        if (condition_measure(world, condition, &progress.value)) {
            const double distance = distance_from_limits(condition, progress.value);
            goal->furthest[i] = max_double(goal->furthest[i], distance);
            progress.holds = distance == 0;
            progress.share = progress.holds ? 1 : 1 - distance / goal->furthest[i];
        }
        goal->state.win[i] = progress;
        all_hold &= progress.holds;
    }
    return all_hold;
}

static bool has_lasted(uint64_t ticks, double seconds) { return (double)ticks >= seconds * SILT_TICKS_PER_SECOND; }

bool goal_judge(silt_world *world, silt_error *error) {
    (void)error;
    Goal *goal = world->goal;
    const uint64_t tick = world->tick + 1;
    if (!goal || goal->state.outcome != SILT_GOAL_OPEN || tick % TICKS_BETWEEN_JUDGEMENTS) return true;
    const silt_goal *definition = &goal->definition;
    silt_goal_state *state = &goal->state;
    state->tick = tick;
    state->held_ticks = measure_progress(world, goal) ? state->held_ticks + TICKS_BETWEEN_JUDGEMENTS : 0;
    size_t loser = 0;
    while (loser < definition->lose_count && !holds(world, &definition->lose[loser])) loser++;
    const bool is_lost = loser < definition->lose_count;
    if (!is_lost && state->held_ticks && has_lasted(state->held_ticks, definition->hold)) {
        state->outcome = SILT_GOAL_WON;
    } else if (is_lost || (definition->time_limit > 0 && has_lasted(tick, definition->time_limit))) {
        state->outcome = SILT_GOAL_LOST;
        state->lost_by = loser;
    }
    return true;
}

bool goal_create(silt_world *world, const silt_goal *goal, silt_error *error) {
    if (!goal) return true;
    if (!goal_check(world, goal, error)) return false;
    world->goal = memory_get(&world->runtime.allocator, 1, sizeof *world->goal, "a goal", error);
    if (!world->goal) return false;
    *world->goal = (Goal){.definition = *goal, .arena.allocator = world->runtime.allocator};
    if (!goal_keep(&world->goal->definition, &world->goal->arena, error)) return false;
    measure_progress(world, world->goal);
    return true;
}

void goal_destroy(silt_world *world) {
    if (!world->goal) return;
    arena_release(&world->goal->arena);
    memory_release(&world->runtime.allocator, world->goal);
}

static void code_state(Codec *codec, Goal *goal) {
    const silt_goal *definition = &goal->definition;
    silt_goal_state *state = &goal->state;
    CODE_VARINT(codec, state->outcome, SILT_GOAL_LOST);
    CODE_VARINT(codec, state->tick, UINT64_MAX);
    CODE_VARINT(codec, state->held_ticks, state->tick);
    CODE_VARINT(codec, state->lost_by, definition->lose_count);
    for (size_t i = 0; i < definition->win_count; i++) {
        CODE_DOUBLE(codec, state->win[i].value);
        CODE_FLAG(codec, state->win[i].holds);
        CODE_DOUBLE_WITHIN(codec, state->win[i].share, 0, 1);
        CODE_DOUBLE_WITHIN(codec, goal->furthest[i], 0, 1e30);
    }
    for (size_t i = 0; definition->allow && i < definition->allow->supply_count; i++)
        CODE_VARINT(codec, state->used[i], (uint64_t)definition->allow->supplies[i].cells);
}

void goal_code(Codec *codec, silt_world *world) {
    if (codec->hashing && !world->goal) return;
    if (!codec_varint(codec, world->goal != NULL, 1, "whether there is a goal")) return;
    Goal copy = world->goal ? *world->goal : (Goal){0};
    code_goal(codec, &copy.definition);
    if (!codec->reading)
        code_state(codec, &copy);
    else if (!codec->failed && codec_check(codec, goal_create(world, &copy.definition, codec->error)))
        code_state(codec, world->goal);
}

const silt_goal *silt_world_goal(const silt_world *world) { return world->goal ? &world->goal->definition : NULL; }

const silt_goal_state *silt_world_goal_state(const silt_world *world) {
    return world->goal ? &world->goal->state : NULL;
}
