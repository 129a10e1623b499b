/* Where a creature's picture lies, and which of its frames shows. */
#include <assert.h>

#include "world/creatures/animal.h"
#include "world/world.h"

silt_pose creature_pose(const Coupling *coupling, size_t index) {
    const Dot *dot = &coupling->dots->items[index];
    const CreatureState *state = &coupling->dots->lives[index].creature;
    const silt_creature *kind = coupling->dots->types[dot->type].creature;
    const bool is_on_end = state->quarter_turns % 2;
    silt_pose pose = {.width = is_on_end ? kind->height : kind->width,
                      .height = is_on_end ? kind->width : kind->height,
                      .is_mirrored = state->faces_left,
                      .quarter_turns = state->quarter_turns};
    if (state->animation && kind->frame_count > 1)
        pose.frame = 1 + (state->animation - 1) / FRAME_UNIT % (kind->frame_count - 1);

    /* The cell of the upright picture that lies at its centre. A crawler's is among its feet. */
    int x = state->faces_left ? (kind->width - 1) / 2 : kind->width / 2;
    int y = kind->height - 1 - bulk_of(kind).down;
    for (int turn = 0; turn < pose.quarter_turns; turn++) {
        const int turned_x = (turn % 2 ? kind->width : kind->height) - 1 - y;
        y = x;
        x = turned_x;
    }
    const Vec2 at = disc_of(coupling, dot).at;
    pose.x = cell_at(at.x) - x;
    pose.y = cell_at(at.y) - y;
    return pose;
}

bool silt_dot_pose(const silt_world *world, size_t index, silt_pose *pose) {
    assert(index < silt_dot_count(world) && pose);
    if (!dot_is_creature(&world->dots->items[index])) return false;
    *pose = creature_pose(world->coupling, index);
    return true;
}

const silt_creature_color *silt_pose_color(const silt_creature *creature, const silt_pose *pose, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= pose->width || y >= pose->height) return NULL;
    for (int turn = 0; turn < pose->quarter_turns; turn++) {
        const int32_t unturned_y = (turn % 2 ? pose->height : pose->width) - 1 - x;
        x = y;
        y = unturned_y;
    }
    if (pose->is_mirrored) x = creature->width - 1 - x;
    const uint8_t color = creature->frames[(pose->frame * creature->height + y) * creature->width + x];
    return color ? &creature->colors[color - 1] : NULL;
}
