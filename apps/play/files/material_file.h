#pragma once

#include "common/mods.h"

/* Writes what mods_write_standalone gives to a file. */
bool material_file_export(const silt_world *world, silt_material_id id, const char *path, silt_error *error);
