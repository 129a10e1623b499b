/* Changing the materials of a world that is running. Ids are kept, so its cells stay what they are. */
#pragma once

#include "common/session/session.h"

#include "common/source/world_source.h"

/* Merges the materials of a file or a scene into the world's, as one undoable action. A material that the file defines
 * from scratch is replaced entirely. The outcome is shown as a notice, and a mistake changes nothing. */
bool mods_apply_file(Session *session, const char *path, SceneLoader *load);

/* Merges YAML text in the same way. A key that the text leaves out keeps its value. */
bool mods_apply_text(Session *session, const char *text, silt_error *error);

/* Gives one id a new definition. It begins no action, so that a drag can be one. */
bool mods_change(Session *session, silt_material_id id, const silt_material *material);

/* Adds a material that is `like` another, as one action. Returns its id, or SILT_NO_MATERIAL. */
silt_material_id mods_copy(Session *session, silt_material_id original, const char *name, silt_error *error);

/* Returns an array of the world's materials, which the caller frees, or null if memory runs out. Their strings last as
 * long as those of silt_material_get. */
silt_material *mods_list(const silt_world *world);

/* A material as YAML. False if it does not fit. */
bool mods_write_text(const silt_material *material, char *text, size_t capacity);

/* Writes a material as YAML, together with every material that it refers to and that is not built in. */
bool mods_write_standalone(silt_output *output, const silt_world *world, silt_material_id id, silt_error *error);
