/* A history: the past of a world, for rewinding, undoing and recording.
 *
 * It notes every command and step that its world is given, and now and then a key frame and a hash. Going back loads a
 * key frame into the same world and replays from there, so all is restored; pointers that the world gave out before are
 * not. What lay ahead stays, to be played or redone, until the world is sent another way. A command that does so sets
 * it aside, and undoing that command brings it back. A change of look or sound is no other way: while something lies
 * ahead, it is not noted.
 *
 * A move through it that fails for want of memory may leave the world on the way. */
#ifndef SILT_HISTORY_H
#define SILT_HISTORY_H

#include "silt/save.h"

SILT_BEGIN

typedef struct silt_history silt_history;

/* Begins at the world's present state. A world has one history at most, which must be destroyed before it. Past
 * `budget` bytes (zeroed: 256 MB) key frames are thinned out, the older the more; if the commands alone take half of
 * it, the oldest ticks are let go, and then the oldest futures that were set aside. Two key frames are kept whatever
 * the budget. */
silt_history *silt_history_create(silt_world *world, size_t budget, silt_error *error);

/* Accepts null. */
void silt_history_destroy(silt_history *history);

typedef struct silt_history_info {
    uint64_t first_tick, last_tick;
    size_t bytes;
    bool has_future; /* the world is not at the end */
    bool can_undo, can_redo;

    uint32_t simulation_version;       /* under which it was recorded */
    bool has_parted;                   /* a replay has met a hash that it does not match */
    uint64_t agreed_tick, parted_tick; /* the last hash that matched before that one, and that one */
} silt_history_info;

silt_history_info silt_history_describe(const silt_history *history);

/* To the state in which the world reached a tick, before that tick's commands. From before the first tick it goes to
 * the very start, and from after the last to the very end. */
bool silt_history_seek(silt_history *history, uint64_t tick, silt_error *error);

/* Gives the world the commands that it had at this tick, and steps it. Past the end, it just steps. */
bool silt_history_play(silt_history *history, silt_error *error);

/* Says that the next command begins an action, such as a stroke of the mouse. So does any command that is given
 * while something lies ahead. */
bool silt_history_mark(silt_history *history, silt_error *error);

/* Back to just before the last action, and forward again to where that was undone. With none, these do nothing.
 * If the action replaced a future, undo makes that the future again, and redo goes back to the action's own. */
bool silt_history_undo(silt_history *history, silt_error *error);
bool silt_history_redo(silt_history *history, silt_error *error);

/* An undo for a world that goes on running. The action and all that followed it are set aside, so playing does not
 * repeat them. Redo brings them back however the world has been stepped, played or rewound, until the next command. */
bool silt_history_retract(silt_history *history, silt_error *error);

/* A recording: from the start of the history to the world's present state. */
bool silt_history_save(const silt_history *history, silt_bytes *bytes, silt_error *error);

/* The same bytes, streamed to an output. */
bool silt_write_recording(silt_output *output, const silt_history *history, silt_error *error);

/* Makes a new world at the start of a recording, and its history with the whole recording ahead. Of a save, it makes
 * that world and a new history. Both are yours to destroy. It fails as silt_world_load does, and then makes neither. */
silt_history *silt_history_load(const void *data, size_t size, const silt_load_options *options, size_t budget,
                                silt_world **world, silt_error *error);

SILT_END

#endif
