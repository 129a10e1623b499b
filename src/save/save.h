/* Saves, as the history uses them for key frames. */
#pragma once

#include "silt/save.h"

/* `fast` compresses more quickly and less well. */
bool save_pack(const silt_world *world, bool fast, silt_bytes *bytes, silt_error *error);

/* The new world takes the hooks of `hooks_from`, unless that is null. */
silt_world *save_unpack(const void *data, size_t size, const silt_load_options *options, const silt_world *hooks_from,
                        silt_error *error);
