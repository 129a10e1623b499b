/* A scene or a world in a file that needs no library to read: the bytes of a codec, and nothing around them. */
#pragma once

#include "core/codec.h"
#include "silt/world.h"

/* A description with its `start`, which a save leaves out. For both directions. */
void parcel_code_scene(Codec *codec, silt_world_desc *desc);

/* Makes `reader` a codec over the whole of a file, which lives as long as it does. Release it even if this fails. */
bool parcel_read(const char *path, Codec *reader, silt_error *error);

bool parcel_write(const char *path, const void *bytes, size_t size, silt_error *error);
