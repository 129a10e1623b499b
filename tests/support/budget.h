/* An allocator that fails once, at a chosen call, and counts what is out. */
#pragma once

#include <stddef.h>

typedef struct Budget {
    long left; /* allocations before the one that fails */
    long held;
} Budget;

/* `user` is a Budget. */
void *budget_allocate(void *user, size_t size);
void budget_release(void *user, void *memory);
