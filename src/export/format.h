/* Numbers and users' text, as CSV and JSON need them, whatever the locale. */
#pragma once

#include "export/output.h"
#include "silt/tunable.h"

/* Large enough for a name with every byte doubled, two quotes, an apostrophe and a zero. */
typedef struct CsvField {
    char text[2 * SILT_MAX_NAME + 4];
} CsvField;

/* A name as one field of CSV, which a spreadsheet reads as text and never as a formula. */
CsvField csv_field(const char *name);

/* Puts the text as it is. It is for our own punctuation and for text that is already escaped. */
void put_literal(silt_output *output, const char *text);

void put_whole(silt_output *output, uint64_t value);

/* With as many digits as it takes to read back exactly. */
void put_double(silt_output *output, double value);

/* These put a comma and then the value, as every column but the first needs. */
void put_csv_whole(silt_output *output, uint64_t value);
void put_csv_double(silt_output *output, double value);
void put_csv_name(silt_output *output, const char *name);

/* Like put_double, but a number that is not finite is `null`. */
void put_json_number(silt_output *output, double value);

/* Null reads as "". */
void put_json_text(silt_output *output, const char *text);

void put_json_pair(silt_output *output, double first, double second);

/* A tunable's initial value, as a scene gives it. */
void put_json_default(silt_output *output, const silt_tunable *tunable);
