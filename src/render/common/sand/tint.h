/* How a dye shows on a material whose colour follows a ramp. The ramp still says how bright the cell is, so a lamp goes
 * on and off and a flame fades. What is heated until it glows shows its heat through the dye. */
#pragma once

#include "render/common/sand/ramps.h"

/* Sets `brightness` and `starts_hot`. */
void tint_prepare_ramp(RankRamp *ramp, const silt_material *material);

/* `plain` is the colour that the ramp gives the cell. */
silt_color tint_on_ramp(silt_color dye, silt_color plain, const RankRamp *ramp, Temperature temperature);
