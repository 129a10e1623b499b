/* The results, as text for a terminal or as the tables of docs/speed.md. */
#pragma once

#include "rows.h"

/* The best trials of a row. A trial that was not run has 0 seconds. */
typedef struct Result {
    const Row *row;
    Trial subject, baseline, copy, peer;
} Result;

/* A row is printed as soon as it is measured. */
typedef struct Report {
    void (*begin)(int turns);
    void (*row)(const Result *result);
    void (*end)(const Result *results, size_t count);
} Report;

extern const Report report_text, report_markdown;
