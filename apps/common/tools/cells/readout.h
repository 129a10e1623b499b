/* What a cell's state comes to, in words. */
#pragma once

#include "common/tools/cells/brush.h"

typedef struct Readout {
    char text[96];
} Readout;

/* Its voltage and current, and what its aux stands for. Each follows a comma, as in ", 12 V, 35 mA, on". It is empty if
 * the cell has none of these. */
Readout readout_of_cell(const silt_world *world, CellPoint at);

/* As in ", facing up" or ", channel 3". It is empty for a material that has no use for the number. */
Readout readout_of_aux(const silt_world *world, silt_material_id id, uint8_t aux);

/* Whether a cell has a voltage that drives nothing through it. */
bool readout_lacks_current(const silt_world *world, CellPoint at);
