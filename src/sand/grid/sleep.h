/* Every write marks its tile as dirty, and so does a move that only chance prevented. A pass looks only at tiles beside
 * one that was dirty in this step or the last. No pass sees further than the next tile, so skipping the rest changes
 * nothing. */
#pragma once

#include "sand/sand.h"

/* What became dirty in the last step, or by a command since, is awake in this one. Returns whether anything is. */
bool sleep_wake_dirty(Sand *sand);

/* Records, for sand_changes, that these tiles changed in this tick. */
void sleep_note_changes(Sand *sand, const TileSet *changed);
