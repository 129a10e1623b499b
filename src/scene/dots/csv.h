/* Splits text into the rows and cells of a table, and reads numbers as spreadsheets write them. */
#pragma once

#include "scene/reader.h"

typedef struct CsvCell {
    char *text; /* without its quotes, or the spaces round it; it lasts until the next row is read */
    SourceLocation location;
} CsvCell;

typedef struct CsvCursor {
    const char *at;
    SourceLocation location;
} CsvCursor;

typedef struct Csv {
    Reader *reader;
    char separator; /* a space stands for any run of spaces */
    CsvCursor cursor;
    char *buffer;      /* for the texts of one row; one byte longer than the source */
    LIST(CsvCell) row; /* the row that was read last */
    bool is_unclosed;  /* its last cell opens a quote that never closes */
} Csv;

/* Reads the row at the cursor, and steps past it. It has at least one cell. Fails only for lack of memory. */
bool csv_read_row(Csv *csv);

/* The decimal mark that a number's spelling proves: '.' or ','. It is 0 for 12, and for 1,234 and 1.234 too. */
char csv_decimal_mark(const char *number);

/* Rewrites a number in place, with a decimal point and no marks between thousands. If such a mark is out of place,
 * returns false and changes nothing. */
bool csv_normalize_number(char *number, char decimal_mark);
