#include "core/memory.h"

#include <stdlib.h>
#include <string.h>
#if defined(__linux__)
#include <sys/mman.h>
#endif

#include "core/error.h"

enum { ARENA_BLOCK = 32768, ARENA_ALIGNMENT = 16 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    _Alignas(ARENA_ALIGNMENT) unsigned char bytes[];
} ArenaBlock;

/* Saturates at a size that no allocator grants, but that is low enough for padding to be added without overflow. */
static size_t saturating_product(size_t count, size_t size) {
    const size_t limit = SIZE_MAX / 2;
    return size && count > limit / size ? limit : count * size;
}

/* With small pages, a pass over a large grid spends much of its time on TLB misses. The kernel may ignore the advice.
 */
static unsigned char *advise_huge_pages(unsigned char *block, size_t bytes) {
#if defined(MADV_HUGEPAGE)
    const size_t page = (size_t)2 << 20;
    const size_t skip = page - (uintptr_t)block % page;
    if (block && bytes >= 4 * page) madvise(block + skip, (bytes - skip) / page * page, MADV_HUGEPAGE);
#endif
    (void)bytes;
    return block;
}

static unsigned char *allocate_zeroed(const silt_allocator *allocator, size_t bytes) {
    if (bytes >= SIZE_MAX / 2) return NULL;
    if (!allocator->allocate) return advise_huge_pages(calloc(bytes, 1), bytes); /* leaves untouched pages unmapped */
    unsigned char *block = allocator->allocate(allocator->user, bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

bool memory_check(const silt_allocator *allocator, silt_error *error) {
    return !allocator->allocate == !allocator->release ||
           fail(error, SILT_ERROR_INVALID, "an allocator needs both `allocate` and `release`");
}

/* The byte before the aligned address holds the distance back to the allocator's own. */
void *memory_get(const silt_allocator *allocator, size_t count, size_t size, const char *purpose, silt_error *error) {
    if (!memory_check(allocator, error)) return NULL;
    size_t bytes = saturating_product(count, size);
    unsigned char *block = allocate_zeroed(allocator, bytes + CACHE_LINE);
    if (!block) {
        fail_memory(error, bytes, purpose);
        return NULL;
    }
    size_t shift = CACHE_LINE - (uintptr_t)block % CACHE_LINE;
    block[shift - 1] = (unsigned char)shift;
    return block + shift;
}

void memory_release(const silt_allocator *allocator, void *memory) {
    if (!memory) return;
    unsigned char *aligned = memory;
    unsigned char *block = aligned - aligned[-1];
    if (allocator->allocate)
        allocator->release(allocator->user, block);
    else
        free(block);
}

bool memory_reserve(const silt_allocator *allocator, void *items_address, size_t *capacity, size_t needed, size_t size,
                    silt_error *error) {
    if (needed <= *capacity) return true;
    size_t grown = *capacity + *capacity / 2 + 8;
    if (grown < needed) grown = needed;
    void *items = memory_get(allocator, grown, size, "a list", error);
    if (!items) return false;
    void *old;
    memcpy(&old, items_address, sizeof old);
    if (old) memcpy(items, old, *capacity * size);
    memory_release(allocator, old);
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}

void *arena_get(Arena *arena, size_t count, size_t size, silt_error *error) {
    size_t bytes = (saturating_product(count, size) + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < bytes) {
        size_t capacity = bytes > ARENA_BLOCK ? bytes : ARENA_BLOCK;
        block = memory_get(&arena->allocator, 1, sizeof *block + capacity, "a description", error);
        if (!block) return NULL;
        block->older = arena->newest;
        block->size = capacity;
        arena->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size, silt_error *error) {
    void *copy = arena_get(arena, count, size, error);
    if (copy && count) memcpy(copy, items, count * size);
    return copy;
}

char *arena_text(Arena *arena, const char *text, size_t length, silt_error *error) {
    char *copy = arena_get(arena, length + 1, 1, error);
    if (copy && length) memcpy(copy, text, length);
    return copy;
}

void arena_release(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        memory_release(&arena->allocator, block);
    }
}
