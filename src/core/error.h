/* Reporting failure. */
#pragma once

#include "silt/base.h"

/* To mingw-w64's gcc, plain `printf` means Microsoft's old dialect, which has no %zu and is not the one linked. */
#if defined(__MINGW32__) && !defined(__clang__)
#define FORMAT_DIALECT gnu_printf
#else
#define FORMAT_DIALECT printf
#endif

/* Fills `error`, if there is one, and returns false, so that a caller can `return fail(...)`. */
__attribute__((format(FORMAT_DIALECT, 3, 4))) bool fail(silt_error *error, silt_status status, const char *format, ...);

/* Says that `size` bytes for `purpose` could not be allocated. Returns false. */
bool fail_memory(silt_error *error, size_t size, const char *purpose);

/* A number that the host passed in, with its inclusive range. */
typedef struct Bounded {
    const char *field;
    double value, min, max;
} Bounded;

/* Fails at the first number that is out of its range, or is not a number. `name` is that of their `owner`, or null. */
bool check_bounds(const char *owner, const char *name, const Bounded *numbers, size_t count, silt_error *error);
