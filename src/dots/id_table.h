/* The hash table from ids to indices, behind dots_find. It is built when it is first needed, and from then on follows
 * each dot that is added or dropped, so that a command by id takes constant time. */
#pragma once

#include "dots/dots.h"

/* Call it after appending a dot to the arrays. */
void id_table_add_last(Dots *dots);

/* Call it before the last dot of the arrays takes the place of the one at `index`. */
void id_table_replace_with_last(Dots *dots, size_t index);

/* Marks the table as stale, for when most dots have changed their indices. */
void id_table_invalidate(Dots *dots);
