/* Brings the materials of a clip into the world that it is pasted into. */
#pragma once

#include "common/session/session.h"

/* Adds those that the world lacks and the clip needs. `ids` gets the world's id for each of the clip's materials, or
 * SILT_NO_MATERIAL for one that it has no use for. */
bool clip_bring_materials(const silt_world_desc *clip, Session *session, silt_material_id ids[SILT_MAX_MATERIALS]);

/* Null if there is no such type. The name is spelled as the clip spells it. */
const silt_dot_type *clip_find_type(const silt_world_desc *clip, const char *name);
