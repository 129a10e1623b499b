/* Removing what is no cell: dots, creatures and signs. None of these begins an action. */
#pragma once

#include "common/tools/cells/brush.h"

/* What a brush touches on its way between two cells, and what reaches into a rectangle of them. */
void erase_things_along(Session *session, const Brush *brush, CellPoint from, CellPoint to);
void erase_things_within(Session *session, silt_rect cells);

/* Those, and all cells, joints and fields as well, as one undoable action. */
void erase_everything(Session *session);
