#include "play/files/material_file.h"

bool material_file_export(const silt_world *world, silt_material_id id, const char *path, silt_error *error) {
    silt_output *output = silt_output_open(path, NULL, error);
    bool done = output && mods_write_standalone(output, world, id, error) && silt_output_commit(output, error);
    silt_output_destroy(output);
    return done;
}
