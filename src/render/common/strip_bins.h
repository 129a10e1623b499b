/* Which of a list of things touch each strip of a picture's rows, so that drawing a strip reads only those. */
#pragma once

#include "core/memory.h"
#include "render/common/canvas.h"

enum { STRIP_ROWS = 16 };

/* Start one zeroed. */
typedef struct Shelves {
    LIST(Run) rows; /* for each thing, those of the picture that it touches; the owner fills this in */
    LIST(size_t) ends;
    LIST(uint32_t) things;
} Shelves;

/* The numbers of some things, in the order of their list. */
typedef struct Shelf {
    const uint32_t *things;
    size_t count;
} Shelf;

bool shelves_sort(Shelves *shelves, int32_t height, const silt_allocator *allocator, silt_error *error);
void shelves_release(Shelves *shelves, const silt_allocator *allocator);

/* Of the strip that holds a row. */
Shelf shelves_at(const Shelves *shelves, int32_t row);
