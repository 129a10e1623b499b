/* Every write marks its tile as dirty, and so does a move that only chance prevented. A pass looks only at tiles beside
 * one that was dirty in this step or the last. No pass sees further than the next tile, so skipping the rest changes
 * nothing. */
#pragma once

#include "sand/sand.h"

/* What became dirty in the last step, or by a command since, is awake in this one. Returns whether anything is. */
bool sleep_wake_dirty(Sand *sand);

/* Records, for sand_changes, that these tiles changed in this tick. */
void sleep_note_changes(Sand *sand, const TileSet *changed);

/* Some passes run only once in this many steps. The sand stays awake for as long after a change, so that they see it.
 */
enum { SLOW_PASS_STEPS = 4 };

/* False only if no cell or temperature of a block has changed since a slow pass last ran. */
static inline bool sleep_block_changed_lately(const Sand *sand, int block) {
    return sand->changed_before[block] && sand->changed_before[block] + SLOW_PASS_STEPS > sand->tick;
}

/* The same for a box of cells, which includes its right and bottom. It may reach outside the grid. */
bool sleep_changed_lately(const Sand *sand, int left, int top, int right, int bottom);
