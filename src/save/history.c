#include "save/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "save/save.h"
#include "world/encoding/records.h"
#include "world/world.h"

enum { DEFAULT_BUDGET = 256000000, CELLS_PER_EXTRA_SECOND = 500000, CELLS_PER_DOT = 4 };

/* The ticks between key frames, and between hashes. It is a second, or longer in a world so large that they would slow
 * it down. */
static uint64_t key_frame_interval(const silt_world *world) {
    silt_rect grid = silt_sand_bounds(world);
    uint64_t size = (uint64_t)grid.width * (uint64_t)grid.height + CELLS_PER_DOT * (uint64_t)silt_dot_count(world);
    return SILT_TICKS_PER_SECOND * (1 + size / CELLS_PER_EXTRA_SECOND);
}

Moment history_now(const silt_history *history) { return (Moment){history->world->tick, history->applied}; }

static size_t bytes_besides_frames(const silt_history *history) {
    size_t bytes = history->journal.written.count + history->entries.count * sizeof(JournalEntry) +
                   history->hashes.count * sizeof(TickHash) + history->marks.count * sizeof(Mark);
    for (size_t i = 0; i < history->branches.count; i++) {
        const Branch *branch = &history->branches.items[i];
        bytes += sizeof *branch + branch->journal.count + branch->entries.count * sizeof(JournalEntry) +
                 branch->hashes.count * sizeof(TickHash) + branch->marks.count * sizeof(Mark);
    }
    return bytes;
}

static size_t frame_bytes(const KeyFrames *frames) {
    size_t bytes = 0;
    for (size_t i = 0; i < frames->count; i++) bytes += sizeof(KeyFrame) + frames->items[i].save.size;
    return bytes;
}

static size_t branch_frame_bytes(const silt_history *history) {
    size_t bytes = 0;
    for (size_t i = 0; i < history->branches.count; i++) bytes += frame_bytes(&history->branches.items[i].frames);
    return bytes;
}

static size_t total_bytes(const silt_history *history) {
    return bytes_besides_frames(history) + frame_bytes(&history->frames) + branch_frame_bytes(history);
}

static void drop_items(void *items, size_t *count, size_t item_size, size_t first, size_t dropped) {
    if (!dropped) return;
    *count -= dropped;
    char *gap = (char *)items + first * item_size;
    memmove(gap, gap + dropped * item_size, (*count - first) * item_size);
}

#define DROP_ITEMS(list, first, dropped) drop_items((list).items, &(list).count, sizeof *(list).items, first, dropped)

static void drop_frame(KeyFrames *frames, size_t index) {
    silt_bytes_release(&frames->items[index].save);
    DROP_ITEMS(*frames, index, 1);
}

/* Drops the key frame whose loss leaves the smallest gap relative to its age, so that old frames thin out first. The
 * first and the last go only when there are no others. */
static void drop_least_useful_frame(KeyFrames *frames, uint64_t last_tick) {
    const KeyFrame *items = frames->items;
    size_t best = 0;
    double least = INFINITY;
    for (size_t i = 1; i + 1 < frames->count; i++) {
        double gap = (double)(items[i + 1].at.tick - items[i - 1].at.tick) / (double)(last_tick - items[i].at.tick + 1);
        if (gap < least) {
            least = gap;
            best = i;
        }
    }
    drop_frame(frames, best);
}

static void thin_fullest_branch(silt_history *history) {
    Branch *fullest = history->branches.items;
    for (size_t i = 1; i < history->branches.count; i++)
        if (history->branches.items[i].frames.count > fullest->frames.count) fullest = &history->branches.items[i];
    drop_least_useful_frame(&fullest->frames, fullest->last_tick);
}

/* Moments count commands from the start of the history, so they change when the first commands are dropped. */
static void renumber_commands(silt_history *history, size_t dropped) {
    for (size_t i = 0; i < history->frames.count; i++) history->frames.items[i].at.commands -= dropped;
    for (size_t i = 0; i < history->marks.count; i++) history->marks.items[i].at.commands -= dropped;
    for (size_t b = 0; b < history->branches.count; b++) {
        Branch *branch = &history->branches.items[b];
        for (size_t i = 0; i < branch->frames.count; i++) branch->frames.items[i].at.commands -= dropped;
        for (size_t i = 0; i < branch->marks.count; i++) branch->marks.items[i].at.commands -= dropped;
    }
    history->applied -= dropped;
}

/* Makes the second key frame the start, and drops all that came before it. */
static void drop_oldest_stretch(silt_history *history) {
    drop_frame(&history->frames, 0);
    const Moment start = history->frames.items[0].at;
    size_t bytes = start.commands < history->entries.count ? history->entries.items[start.commands].offset
                                                           : history->journal.written.count;
    size_t hashes = 0;
    while (hashes < history->hashes.count && history->hashes.items[hashes].tick <= start.tick) hashes++;
    size_t marks = 0;
    while (marks < history->marks.count && !moment_at_or_before(start, history->marks.items[marks].at))
        branch_drop(history, history->marks.items[marks++].replaced);
    history_forget_redo(history);
    DROP_ITEMS(history->journal.written, 0, bytes);
    DROP_ITEMS(history->entries, 0, start.commands);
    DROP_ITEMS(history->hashes, 0, hashes);
    DROP_ITEMS(history->marks, 0, marks);
    for (size_t i = 0; i < history->entries.count; i++) history->entries.items[i].offset -= bytes;
    renumber_commands(history, start.commands);
}

/* Returns false if nothing more may go. Key frames go before commands, since a replay can make them again, and the
 * branches together keep half as many bytes of them as the history itself. */
static bool free_some_memory(silt_history *history) {
    bool has_spare_frames = history->frames.count > 2;
    bool has_many_commands = bytes_besides_frames(history) > history->budget / 2;
    size_t branch_share = has_spare_frames ? frame_bytes(&history->frames) / 2 : 0;
    if (branch_frame_bytes(history) > branch_share)
        thin_fullest_branch(history);
    else if (has_spare_frames && has_many_commands && !history->replaying)
        drop_oldest_stretch(history);
    else if (has_spare_frames)
        drop_least_useful_frame(&history->frames, history->last_tick);
    else if (has_many_commands && history->branches.count && !history->undone.count) /* a redo may need it */
        branch_drop(history, history->branches.items[0].id);
    else
        return false;
    return true;
}

static void keep_within_budget(silt_history *history) {
    while (total_bytes(history) > history->budget)
        if (!free_some_memory(history)) return;
}

/* 0 without a clock in the world's runtime. */
static double seconds_spent_stepping(const silt_world *world) {
    size_t count;
    const silt_phase *phases = silt_world_phases(world, &count);
    double seconds = 0;
    for (size_t i = 0; i < count; i++) seconds += phases[i].seconds;
    return seconds;
}

static bool add_frame(silt_history *history, silt_error *error) {
    KeyFrame frame = {.at = history_now(history)};
    if (!list_reserve(&history->allocator, &history->frames, history->frames.count + 1, error) ||
        !save_pack(history->world, true, &frame.save, error))
        return false;
    history->frames.items[history->frames.count++] = frame;
    history->seconds_at_last_frame = seconds_spent_stepping(history->world);
    keep_within_budget(history);
    return true;
}

bool history_add_command(silt_history *history, uint64_t tick, const silt_command *command, silt_error *error) {
    Codec *journal = &history->journal;
    JournalEntry entry = {tick, journal->written.count};
    silt_command copy = *command;
    journal->error = error;
    journal->failed = false;
    code_command(journal, &copy);
    arena_release(&journal->arena);
    if (!journal->failed && list_push(&history->allocator, &history->entries, entry, error)) return true;
    journal->written.count = entry.offset;
    return false;
}

Codec history_reader(const silt_history *history, size_t entry, silt_error *error) {
    size_t offset = history->entries.items[entry].offset;
    return codec_reader(&history->allocator, SILT_FORMAT_VERSION, history->journal.written.items + offset,
                        history->journal.written.count - offset, error);
}

static bool is_presentation_only(const silt_command *command) {
    if (command->kind != SILT_COMMAND_SET) return false;
    const char *key = silt_tunable_find(command->as.set.key)->key;
    return strncmp(key, "look.", strlen("look.")) == 0 || strncmp(key, "sound.", strlen("sound.")) == 0;
}

static bool has_future(const silt_history *history) {
    return history->world->tick < history->last_tick || history->applied < history->entries.count;
}

/* A command that cuts off a future always begins an action, so that an undo can bring that future back. */
static bool record_command(silt_history *history, const silt_command *command, silt_error *error) {
    Mark mark = {.at = history_now(history)};
    if (!list_reserve(&history->allocator, &history->marks, history->marks.count + 1, error) ||
        (has_future(history) && !branch_set_aside(history, &mark.replaced, error)))
        return false;
    if (!history_add_command(history, mark.at.tick, command, error)) {
        branch_restore(history, mark.replaced);
        return false;
    }
    history_forget_redo(history);
    if (history->action_begins || mark.replaced) history->marks.items[history->marks.count++] = mark;
    history->action_begins = false;
    return true;
}

static bool on_command(void *context, const silt_command *command, silt_error *error) {
    silt_history *history = context;
    if (!history->replaying) {
        /* Changing the look or the sound while rewound must not cost the user the future. */
        if (is_presentation_only(command) && has_future(history)) return true;
        if (!record_command(history, command, error)) return false;
    }
    history->applied++;
    return true;
}

/* The command changed nothing, so the future that it cut off comes back. */
static void on_command_failed(void *context) {
    silt_history *history = context;
    history->applied--;
    if (history->replaying) return;
    BranchId replaced = 0;
    if (history->marks.count && history->marks.items[history->marks.count - 1].at.commands == history->applied) {
        replaced = history->marks.items[--history->marks.count].replaced;
        history->action_begins = true;
    }
    history_discard_future(history);
    branch_restore(history, replaced);
}

/* A step that skips a command recorded for this tick leads to a different future. */
static void before_step(void *context) {
    silt_history *history = context;
    if (history->applied < history->entries.count &&
        history->entries.items[history->applied].tick <= history->world->tick)
        history_discard_future(history);
}

static int compare_tick(const void *tick, const void *tick_hash) {
    uint64_t a = *(const uint64_t *)tick;
    uint64_t b = ((const TickHash *)tick_hash)->tick;
    return (a > b) - (a < b);
}

static void check_for_divergence(silt_history *history) {
    uint64_t tick = history->world->tick;
    if (history->has_diverged || !history->hashes.count || tick <= history->agreed_tick) return;
    const TickHash *past = bsearch(&tick, history->hashes.items, history->hashes.count, sizeof *past, compare_tick);
    if (!past) return;
    history->has_diverged = past->hash != silt_world_hash(history->world);
    if (history->has_diverged)
        history->diverged_tick = tick;
    else
        history->agreed_tick = tick;
}

/* Extends the history to a tick that the world has not reached before. */
static bool record_new_tick(silt_history *history, uint64_t interval, silt_error *error) {
    uint64_t tick = history->world->tick;
    history->last_tick = tick;
    uint64_t last_hashed = history->frames.items[0].at.tick;
    if (history->hashes.count) last_hashed = history->hashes.items[history->hashes.count - 1].tick;
    if (tick >= last_hashed + interval) {
        TickHash tick_hash = {tick, silt_world_hash(history->world)};
        if (!list_push(&history->allocator, &history->hashes, tick_hash, error)) return false;
    }
    bool journal_grew = history->applied && history->entries.items[history->applied - 1].tick + 1 == tick;
    if (journal_grew) keep_within_budget(history);
    return true;
}

static bool after_step(void *context, silt_error *error) {
    silt_history *history = context;
    uint64_t tick = history->world->tick;
    uint64_t interval = key_frame_interval(history->world);
    if (tick <= history->last_tick)
        check_for_divergence(history);
    else if (!record_new_tick(history, interval, error))
        return false;
    bool frame_is_due = tick >= history->frames.items[history->frames.count - 1].at.tick + interval;
    return !frame_is_due || add_frame(history, error);
}

static silt_history *attach(silt_world *world, size_t budget, silt_error *error) {
    if (world->observer.context) {
        fail(error, SILT_ERROR_INVALID, "this world has a history already");
        return NULL;
    }
    const silt_allocator *allocator = &world->runtime.allocator;
    silt_history *history = memory_get(allocator, 1, sizeof *history, "a history", error);
    if (!history) return NULL;
    *history = (silt_history){.world = world,
                              .allocator = *allocator,
                              .budget = budget ? budget : DEFAULT_BUDGET,
                              .journal = codec_writer(allocator, SILT_FORMAT_VERSION, NULL),
                              .last_tick = world->tick,
                              .simulation_version = SILT_SIMULATION_VERSION,
                              .agreed_tick = world->tick};
    world->observer = (Observer){history, on_command, on_command_failed, before_step, after_step};
    return history;
}

silt_history *silt_history_create(silt_world *world, size_t budget, silt_error *error) {
    assert(world);
    silt_history *history = attach(world, budget, error);
    if (!history || add_frame(history, error)) return history;
    silt_history_destroy(history);
    return NULL;
}

void silt_history_destroy(silt_history *history) {
    if (!history) return;
    history->world->observer = (Observer){0};
    silt_allocator allocator = history->allocator;
    for (size_t i = 0; i < history->frames.count; i++) silt_bytes_release(&history->frames.items[i].save);
    while (history->branches.count) branch_drop(history, history->branches.items[0].id);
    codec_release(&history->journal);
    void *owned[] = {history->frames.items,
                     history->entries.items,
                     history->hashes.items,
                     history->marks.items,
                     history->undone.items,
                     history->branches.items,
                     history};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&allocator, owned[i]);
}

silt_history_info silt_history_describe(const silt_history *history) {
    return (silt_history_info){.first_tick = history->frames.items[0].at.tick,
                               .last_tick = history->last_tick,
                               .bytes = total_bytes(history),
                               .has_future = has_future(history),
                               .can_undo =
                                   history->marks.count && history->marks.items[0].at.commands < history->applied,
                               .can_redo = history->undone.count != 0,
                               .simulation_version = history->simulation_version,
                               .has_parted = history->has_diverged,
                               .agreed_tick = history->agreed_tick,
                               .parted_tick = history->diverged_tick};
}

/* An undo replays the ticks since the last key frame, which in a slow world could take a minute. */
static bool undo_would_be_slow(const silt_history *history) {
    const double longest_replay = 0.5; /* seconds */
    const Moment last = history->frames.items[history->frames.count - 1].at;
    return last.tick < history->world->tick && moment_at_or_before(last, history_now(history)) &&
           seconds_spent_stepping(history->world) - history->seconds_at_last_frame > longest_replay;
}

bool silt_history_mark(silt_history *history, silt_error *error) {
    if (!list_reserve(&history->allocator, &history->marks, history->marks.count + 1, error)) return false;
    history->action_begins = true;
    return !undo_would_be_slow(history) || add_frame(history, error);
}
