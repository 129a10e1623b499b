/* Sets aside the future that an action replaces, and puts it back when the action is undone. */
#include <string.h>

#include "save/history.h"

/* Moves the items from `first` on to the end of another list, which must have room for them. */
#define MOVE_TAIL(from, first, to)                                                                                     \
    move_tail((from).items, &(from).count, first, (to).items, &(to).count, sizeof *(from).items)

static void move_tail(const void *from, size_t *from_count, size_t first, void *to, size_t *to_count, size_t size) {
    size_t moved = *from_count - first;
    if (moved) memcpy((char *)to + *to_count * size, (const char *)from + first * size, moved * size);
    *to_count += moved;
    *from_count = first;
}

/* Where the future begins in each of a history's lists. */
typedef struct Cut {
    size_t frames, journal, hashes, marks;
} Cut;

static Cut cut_at_present(const silt_history *history) {
    Moment now = history_now(history);
    Cut cut = {history->frames.count, history->journal.written.count, history->hashes.count, history->marks.count};
    if (now.commands < history->entries.count) cut.journal = history->entries.items[now.commands].offset;
    while (!moment_at_or_before(history->frames.items[cut.frames - 1].at, now)) cut.frames--;
    while (cut.hashes && history->hashes.items[cut.hashes - 1].tick > now.tick) cut.hashes--;
    while (cut.marks && history->marks.items[cut.marks - 1].at.commands >= now.commands) cut.marks--;
    return cut;
}

static void release_lists(const silt_history *history, Branch *branch) {
    for (size_t i = 0; i < branch->frames.count; i++) silt_bytes_release(&branch->frames.items[i].save);
    void *owned[] = {branch->frames.items, branch->entries.items, branch->journal.items, branch->hashes.items,
                     branch->marks.items};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&history->allocator, owned[i]);
}

Branch *branch_find(const silt_history *history, BranchId id) {
    for (size_t i = 0; id && i < history->branches.count; i++)
        if (history->branches.items[i].id == id) return &history->branches.items[i];
    return NULL;
}

void branch_drop(silt_history *history, BranchId id) { /* NOLINT(misc-no-recursion): branches form a tree */
    Branch *found = branch_find(history, id);
    if (!found) return;
    Branch branch = *found;
    history->branches.count--;
    memmove(found, found + 1, (size_t)(history->branches.items + history->branches.count - found) * sizeof *found);
    for (size_t i = 0; i < branch.marks.count; i++) branch_drop(history, branch.marks.items[i].replaced);
    release_lists(history, &branch);
}

bool branch_set_aside(silt_history *history, BranchId *id, silt_error *error) {
    const silt_allocator *allocator = &history->allocator;
    const Cut cut = cut_at_present(history);
    Branch branch = {.id = history->last_branch + 1, .last_tick = history->last_tick};
    if (!list_reserve(allocator, &history->branches, history->branches.count + 1, error) ||
        !list_reserve(allocator, &branch.frames, history->frames.count - cut.frames, error) ||
        !list_reserve(allocator, &branch.entries, history->entries.count - history->applied, error) ||
        !list_reserve(allocator, &branch.journal, history->journal.written.count - cut.journal, error) ||
        !list_reserve(allocator, &branch.hashes, history->hashes.count - cut.hashes, error) ||
        !list_reserve(allocator, &branch.marks, history->marks.count - cut.marks, error)) {
        release_lists(history, &branch);
        return false;
    }
    MOVE_TAIL(history->frames, cut.frames, branch.frames);
    MOVE_TAIL(history->entries, history->applied, branch.entries);
    MOVE_TAIL(history->journal.written, cut.journal, branch.journal);
    MOVE_TAIL(history->hashes, cut.hashes, branch.hashes);
    MOVE_TAIL(history->marks, cut.marks, branch.marks);
    for (size_t i = 0; i < branch.entries.count; i++) branch.entries.items[i].offset -= cut.journal;
    history->last_tick = history_now(history).tick;
    history->branches.items[history->branches.count++] = branch;
    history->last_branch = branch.id;
    *id = branch.id;
    return true;
}

void branch_restore(silt_history *history, BranchId id) {
    Branch *branch = branch_find(history, id);
    if (!branch) return;
    /* Lists never shrink, so what came out of them fits. Only key frames can have been added before the present. */
    while (history->frames.count + branch->frames.count > history->frames.capacity)
        silt_bytes_release(&branch->frames.items[--branch->frames.count].save);
    for (size_t i = 0; i < branch->entries.count; i++)
        branch->entries.items[i].offset += history->journal.written.count;
    MOVE_TAIL(branch->frames, 0, history->frames);
    MOVE_TAIL(branch->entries, 0, history->entries);
    MOVE_TAIL(branch->journal, 0, history->journal.written);
    MOVE_TAIL(branch->hashes, 0, history->hashes);
    MOVE_TAIL(branch->marks, 0, history->marks);
    history->last_tick = branch->last_tick;
    branch_drop(history, id);
}

void history_forget_redo(silt_history *history) {
    for (size_t i = 0; i < history->undone.count; i++) branch_drop(history, history->undone.items[i].action);
    history->undone.count = 0;
}

void history_discard_future(silt_history *history) {
    const Cut cut = cut_at_present(history);
    while (history->frames.count > cut.frames) silt_bytes_release(&history->frames.items[--history->frames.count].save);
    while (history->marks.count > cut.marks)
        branch_drop(history, history->marks.items[--history->marks.count].replaced);
    history->entries.count = history->applied;
    history->journal.written.count = cut.journal;
    history->hashes.count = cut.hashes;
    history->last_tick = history_now(history).tick;
    history_forget_redo(history);
}
