/* The creatures that a player can put into a world with sand: its own, and the built-in ones that it lacks. */
#pragma once

#include "common/session/session.h"

/* Start one zeroed. */
typedef struct CreatureShelf {
    silt_scene *builtin; /* holds the built-in ones */
    uint64_t generation; /* of the session, when the list was made */
    const silt_dot_type *items[SILT_MAX_DOT_TYPES];
    size_t count;
} CreatureShelf;

/* Call it before the list is read, whenever the session may have changed. Without sand, the list is empty. */
void creature_shelf_refresh(CreatureShelf *shelf, Session *session);
void creature_shelf_release(CreatureShelf *shelf);

/* Puts one at a place, in cells. A world that lacks the type gets it, and the session's generation then rises, since a
 * world that had no dots has another extent now. */
bool creature_place(Session *session, const silt_dot_type *type, double x, double y);

/* Whether the world has a creature that follows SILT_COMMAND_STEER. */
bool creatures_can_be_steered(const silt_world *world);
