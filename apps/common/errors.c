#include "common/errors.h"

#include <stdarg.h>
#include <stdio.h>

bool set_error(silt_error *error, silt_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->status = status;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool set_no_memory(silt_error *error) { return set_error(error, SILT_ERROR_MEMORY, "out of memory"); }
