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
    return history->journal.written.count + history->entries.count * sizeof(JournalEntry) +
           history->hashes.count * sizeof(TickHash) + history->marks.count * sizeof(Moment);
}

static size_t total_bytes(const silt_history *history) {
    size_t bytes = bytes_besides_frames(history);
    for (size_t i = 0; i < history->frames.count; i++) bytes += sizeof(KeyFrame) + history->frames.items[i].save.size;
    return bytes;
}

static void drop_items(void *items, size_t *count, size_t item_size, size_t first, size_t dropped) {
    if (!dropped) return;
    *count -= dropped;
    char *gap = (char *)items + first * item_size;
    memmove(gap, gap + dropped * item_size, (*count - first) * item_size);
}

#define DROP_ITEMS(list, first, dropped) drop_items((list).items, &(list).count, sizeof *(list).items, first, dropped)

static void drop_frame(silt_history *history, size_t index) {
    silt_bytes_release(&history->frames.items[index].save);
    DROP_ITEMS(history->frames, index, 1);
}

/* Drops the key frame whose loss leaves the smallest gap relative to its age, so that old frames thin out first. */
static void drop_least_useful_frame(silt_history *history) {
    const KeyFrame *frames = history->frames.items;
    size_t best = 1;
    double least = INFINITY;
    for (size_t i = 1; i + 1 < history->frames.count; i++) {
        double gap = (double)(frames[i + 1].at.tick - frames[i - 1].at.tick) /
                     (double)(history->last_tick - frames[i].at.tick + 1);
        if (gap < least) {
            least = gap;
            best = i;
        }
    }
    drop_frame(history, best);
}

/* Makes the second key frame the start, and drops all that came before it. */
static void drop_oldest_stretch(silt_history *history) {
    drop_frame(history, 0);
    const Moment start = history->frames.items[0].at;
    size_t bytes = start.commands < history->entries.count ? history->entries.items[start.commands].offset
                                                           : history->journal.written.count;
    size_t hashes = 0;
    while (hashes < history->hashes.count && history->hashes.items[hashes].tick <= start.tick) hashes++;
    size_t marks = 0;
    while (marks < history->marks.count && !moment_at_or_before(start, history->marks.items[marks])) marks++;
    DROP_ITEMS(history->journal.written, 0, bytes);
    DROP_ITEMS(history->entries, 0, start.commands);
    DROP_ITEMS(history->hashes, 0, hashes);
    DROP_ITEMS(history->marks, 0, marks);
    for (size_t i = 0; i < history->entries.count; i++) history->entries.items[i].offset -= bytes;
    for (size_t i = 0; i < history->frames.count; i++) history->frames.items[i].at.commands -= start.commands;
    for (size_t i = 0; i < history->marks.count; i++) history->marks.items[i].commands -= start.commands;
    history->applied -= start.commands;
    history->undone.count = 0;
}

static void keep_within_budget(silt_history *history) {
    while (history->frames.count > 2 && total_bytes(history) > history->budget)
        if (bytes_besides_frames(history) > history->budget / 2 && !history->replaying)
            drop_oldest_stretch(history);
        else
            drop_least_useful_frame(history);
}

static bool add_frame(silt_history *history, silt_error *error) {
    KeyFrame frame = {.at = history_now(history)};
    if (!list_reserve(&history->allocator, &history->frames, history->frames.count + 1, error) ||
        !save_pack(history->world, true, &frame.save, error))
        return false;
    history->frames.items[history->frames.count++] = frame;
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

static void discard_future(silt_history *history) {
    Moment now = history_now(history);
    if (history->applied < history->entries.count)
        history->journal.written.count = history->entries.items[history->applied].offset;
    history->entries.count = history->applied;
    history->last_tick = now.tick;
    history->undone.count = 0;
    while (!moment_at_or_before(history->frames.items[history->frames.count - 1].at, now))
        drop_frame(history, history->frames.count - 1);
    while (history->hashes.count && history->hashes.items[history->hashes.count - 1].tick > now.tick)
        history->hashes.count--;
    while (history->marks.count && !moment_at_or_before(history->marks.items[history->marks.count - 1], now))
        history->marks.count--;
}

static bool is_presentation_only(const silt_command *command) {
    if (command->kind != SILT_COMMAND_SET) return false;
    const char *key = silt_tunable_find(command->as.set.key)->key;
    return strncmp(key, "look.", strlen("look.")) == 0 || strncmp(key, "sound.", strlen("sound.")) == 0;
}

static bool on_command(void *context, const silt_command *command, silt_error *error) {
    silt_history *history = context;
    if (!history->replaying) {
        /* Changing the look or the sound while rewound must not cost the user the future. */
        if (is_presentation_only(command) && silt_history_describe(history).has_future) return true;
        discard_future(history);
        if (!history_add_command(history, history->world->tick, command, error)) return false;
    }
    history->applied++;
    return true;
}

static void on_command_failed(void *context) {
    silt_history *history = context;
    history->applied--;
    if (!history->replaying) discard_future(history);
}

/* A step that skips a command recorded for this tick leads to a different future. */
static void before_step(void *context) {
    silt_history *history = context;
    if (history->applied < history->entries.count &&
        history->entries.items[history->applied].tick <= history->world->tick)
        discard_future(history);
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
    codec_release(&history->journal);
    void *owned[] = {history->frames.items, history->entries.items, history->hashes.items,
                     history->marks.items,  history->undone.items,  history};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&allocator, owned[i]);
}

silt_history_info silt_history_describe(const silt_history *history) {
    return (silt_history_info){.first_tick = history->frames.items[0].at.tick,
                               .last_tick = history->last_tick,
                               .bytes = total_bytes(history),
                               .has_future = history->world->tick < history->last_tick ||
                                             history->applied < history->entries.count,
                               .can_undo = history->marks.count && history->marks.items[0].commands < history->applied,
                               .can_redo = history->undone.count != 0,
                               .simulation_version = history->simulation_version,
                               .has_parted = history->has_diverged,
                               .agreed_tick = history->agreed_tick,
                               .parted_tick = history->diverged_tick};
}

bool silt_history_mark(silt_history *history, silt_error *error) {
    discard_future(history);
    while (history->marks.count && history->marks.items[history->marks.count - 1].commands == history->applied)
        history->marks.count--; /* no command followed it, so there is nothing to undo */
    return list_push(&history->allocator, &history->marks, history_now(history), error);
}
