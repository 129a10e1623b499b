/* Ways to fail. Each sets `error`, and returns false. */
#pragma once

#include "silt/base.h"

__attribute__((format(printf, 2, 3))) bool refuse(silt_error *error, const char *format, ...);
bool refuse_for_memory(silt_error *error);
