/* Errors of the programs' own. Each function fills `error` and returns false. */
#pragma once

#include "silt/base.h"

__attribute__((format(printf, 3, 4))) bool set_error(silt_error *error, silt_status status, const char *format, ...);
bool set_no_memory(silt_error *error);
