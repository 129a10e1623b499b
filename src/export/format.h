/* Numbers and users' text, as CSV and JSON need them, whatever the locale.
 * A `format_` function writes at `at`, with no zero after it, and returns the end of what it wrote. */
#pragma once

#include "export/stream.h"
#include "silt/tunable.h"

/* The most bytes that a number takes, and that a name takes as a CSV field: quoted, guarded, each byte doubled. */
enum { FORMAT_NUMBER_ROOM = 32, FORMAT_FIELD_ROOM = 2 * SILT_MAX_NAME + 3 };

char *format_whole(char *at, uint64_t value);

/* Exact, for a multiple of 1/16, and many times quicker than printf. */
char *format_sixteenths(char *at, float value);

/* The fewest digits that read back exactly. Many times quicker than printf, where no exponent is needed. */
char *format_real(char *at, double value);

/* One field of CSV, which a spreadsheet reads as text. */
char *format_csv_field(char *at, const char *name);

/* As it is: for our own punctuation, never for a user's text. */
void put_literal(silt_output *output, const char *text);

void put_whole(silt_output *output, uint64_t value);

/* With digits enough to read back exactly; `null` if it is not finite. */
void put_json_number(silt_output *output, double value);

/* Null reads as "". */
void put_json_text(silt_output *output, const char *text);

void put_json_pair(silt_output *output, double first, double second);

/* A tunable's initial value, as a scene gives it. */
void put_json_default(silt_output *output, const silt_tunable *tunable);
