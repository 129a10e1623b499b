#pragma once

#include "common/tools/cells/brush.h"

/* Gives the material, aux and dye of `paint` to the cells that are of the same material as `start` and joined to it by
 * their sides, as one action. Where that would change nothing, there is no action. */
void flood_fill(Session *session, CellPoint start, silt_stroke paint);

/* The same, but the area becomes a rigid body, even if it is of that material already. */
void flood_fill_body(Session *session, CellPoint start, silt_stroke paint);
