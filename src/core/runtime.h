/* Chooses the number of threads and the instruction set for this machine. */
#pragma once

#include "silt/base.h"

/* Checks `given`, which may be null, and copies it with `threads` and `simd` decided. */
bool runtime_resolve(const silt_runtime *given, silt_runtime *resolved, silt_error *error);
