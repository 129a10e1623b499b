#include "common/tools/dots/steering.h"

#include <string.h>

#include "common/challenge.h"
#include "common/tools/dots/creatures.h"

bool steering_applies(const silt_world *world) {
    return challenge_allows_tool(world, SILT_TOOL_STEER) && creatures_can_be_steered(world);
}

void steering_hold(Steering *steering, Arrow arrow, bool is_held) {
    steering->held[arrow] = is_held;
    steering->tapped[arrow] |= is_held && !steering->session->paused;
}

static int pressure_on(const Steering *steering, Arrow arrow) {
    return steering->held[arrow] || steering->tapped[arrow];
}

/* A save or a rewind may leave the world with a key held down. That is let go as soon as no recorded future would be
 * cut off by it, and does not count as the user's work. */
void steering_tick(Steering *steering) {
    Session *session = steering->session;
    const silt_steering wanted = {pressure_on(steering, ARROW_RIGHT) - pressure_on(steering, ARROW_LEFT),
                                  pressure_on(steering, ARROW_DOWN) - pressure_on(steering, ARROW_UP)};
    memset(steering->tapped, 0, sizeof steering->tapped);
    const bool has_changed = wanted.x != steering->sent.x || wanted.y != steering->sent.y;
    const bool is_unknown = steering->generation != session->generation;
    if (!has_changed && !is_unknown) return;
    if (!steering_applies(session->world)) return;
    if (!has_changed && silt_history_describe(session->history).has_future) return;
    const bool was_unsaved = session->unsaved;
    session_apply(session, &(silt_command){SILT_COMMAND_STEER, {.steer = wanted}});
    if (!has_changed) session->unsaved = was_unsaved;
    steering->sent = wanted;
    steering->generation = session->generation;
}

size_t steered_dot(const silt_world *world) {
    size_t oldest = SILT_NO_DOT;
    if (!creatures_can_be_steered(world)) return oldest;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const silt_dot dot = silt_dot_at(world, i);
        const silt_creature *creature = silt_dot_type_get(world, dot.type)->creature;
        if (creature && creature->steered && (oldest == SILT_NO_DOT || dot.id < silt_dot_at(world, oldest).id))
            oldest = i;
    }
    return oldest;
}
