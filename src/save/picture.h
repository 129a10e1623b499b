/* Finds the package that a PNG carries: the data of its chunks named SILT_PNG_CHUNK, one after another. */
#pragma once

#include "silt/save.h"

bool picture_is_png(const uint8_t *bytes, size_t size);

/* Whether the bytes begin a PNG that carries a package. If so, gives as much of its first chunk as they hold. */
bool picture_find_package(const uint8_t *bytes, size_t size, const uint8_t **start, size_t *length);

/* `package` starts zeroed, but for its allocator. What is cut short is given as far as it goes. */
bool picture_extract_package(const uint8_t *bytes, size_t size, silt_bytes *package, silt_error *error);
