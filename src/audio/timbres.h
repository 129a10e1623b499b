/* What a material sounds like when it is hit, from its properties alone. */
#pragma once

#include "audio/sounds/knocks.h"
#include "sand/cells.h"

/* Of a body with this radius, in cells, that hits `other`. That is empty for a dot, or for the edge of the world. */
Timbre timbre_of_blow(const MaterialTable *table, silt_material_id own, silt_material_id other, double radius);

/* Of a shard with this radius, as it breaks off. */
Timbre timbre_of_shard(const MaterialTable *table, silt_material_id material, double radius);
