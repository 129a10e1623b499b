#include "common/refusal.h"

#include <stdarg.h>
#include <stdio.h>

bool refuse(silt_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->status = SILT_ERROR_INVALID;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_for_memory(silt_error *error) {
    *error = (silt_error){SILT_ERROR_MEMORY, "There is not enough memory."};
    return false;
}
