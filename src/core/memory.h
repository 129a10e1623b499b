/* Memory from the host's allocator: single blocks, growing arrays and arenas. */
#pragma once

#include "silt/base.h"

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

enum { CACHE_LINE = 64 };

/* Fails if the allocator has only one of its two functions. */
bool memory_check(const silt_allocator *allocator, silt_error *error);

/* Zeroed memory for `count` items, aligned to a cache line. On failure, null and an error that names `purpose`. */
void *memory_get(const silt_allocator *allocator, size_t count, size_t size, const char *purpose, silt_error *error);

/* Accepts null. */
void memory_release(const silt_allocator *allocator, void *memory);

/* Makes the array whose pointer lies at `items_address` hold at least `needed` items, keeping those that it has and
 * zeroing the rest. On failure the array is as it was. */
bool memory_reserve(const silt_allocator *allocator, void *items_address, size_t *capacity, size_t needed, size_t size,
                    silt_error *error);

/* An array that grows. Start one zeroed, and release its `items`. */
#define LIST(Type)                                                                                                     \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

#define list_reserve(allocator, list, needed, error)                                                                   \
    ((needed) <= (list)->capacity ||                                                                                   \
     memory_reserve(allocator, &(list)->items, &(list)->capacity, needed, sizeof *(list)->items, error))

/* One past the last item. An empty list may have no array, and C allows no sum with a null pointer. */
#define list_end(list) ((list)->count ? (list)->items + (list)->count : (list)->items)

/* Appends an item. It is false if the list could not grow. */
#define list_push(allocator, list, item, error)                                                                        \
    (list_reserve(allocator, list, (list)->count + 1, error) && ((list)->items[(list)->count++] = (item), true))

/* Many allocations that are released together. Start one as `{.allocator = ...}`. */
typedef struct Arena {
    silt_allocator allocator;
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for any scalar. Not null on success, even for a `count` of 0. */
void *arena_get(Arena *arena, size_t count, size_t size, silt_error *error);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size, silt_error *error);

/* A copy of `length` bytes, with a zero after them. */
char *arena_text(Arena *arena, const char *text, size_t length, silt_error *error);

void arena_release(Arena *arena);
