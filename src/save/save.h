/* Saves, as the history uses them for key frames. */
#pragma once

#include "silt/save.h"

bool save_pack(const silt_world *world, bool hastily, silt_bytes *bytes, silt_error *error);

/* With `heir`, the world takes that one's hooks. */
silt_world *save_unpack(const void *data, size_t size, const silt_load_options *options, const silt_world *heir,
                        silt_error *error);
