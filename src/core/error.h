/* Reporting failure. */
#pragma once

#include "silt/base.h"

/* Fills `error`, if there is one, and returns false, so that a caller can `return fail(...)`. */
__attribute__((format(printf, 3, 4))) bool fail(silt_error *error, silt_status status, const char *format, ...);

/* Says that `size` bytes for `purpose` could not be had. Returns false. */
bool fail_memory(silt_error *error, size_t size, const char *purpose);
