/* What can be done with the selection, and with a copy of it. */
#pragma once

#include "common/tools/cells/sand_tools.h"

/* These three return whether there was a selection to work on. */
bool selection_copy(SandTools *tools);
bool selection_delete(SandTools *tools);
bool selection_cut(SandTools *tools);
void selection_paste(SandTools *tools);

/* The static cells of the selection become a body; or the bodies that reach into it become static cells. */
void selection_make_body(SandTools *tools);
void selection_fix_bodies(SandTools *tools);

/* These change what is being pasted. A selection is first lifted, to be put down again. With neither, they turn the
 * facing of the material: `finely` by a small step, if it can face any way. */
void selection_rotate(SandTools *tools, bool finely);
void selection_mirror(SandTools *tools);
