#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/number_text.h"

bool fail(silt_error *error, silt_status status, const char *format, ...) {
    if (!error) return false;
    va_list arguments;
    va_start(arguments, format);
    error->status = status;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_memory(silt_error *error, size_t size, const char *purpose) {
    const size_t megabyte = 1000000;
    if (size < megabyte) return fail(error, SILT_ERROR_MEMORY, "out of memory: %s needs %zu bytes", purpose, size);
    return fail(error, SILT_ERROR_MEMORY, "out of memory: %s needs %zu MB", purpose, (size - 1) / megabyte + 1);
}

bool check_bounds(const char *owner, const char *name, const Bounded *numbers, size_t count, silt_error *error) {
    for (const Bounded *number = numbers; number < numbers + count; number++)
        if (!(number->value >= number->min && number->value <= number->max))
            return fail(error, SILT_ERROR_INVALID, "%s%s%s%s: %s must be from %s to %s, not %s", owner,
                        name ? " '" : "", name ? name : "", name ? "'" : "", number->field,
                        format_double(number->min).text, format_double(number->max).text,
                        format_double(number->value).text);
    return true;
}
