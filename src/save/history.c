#include "save/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "save/records.h"
#include "save/save.h"
#include "world/world.h"

enum { DEFAULT_BUDGET = 256000000, CELLS_FOR_EACH_SECOND = 500000, CELLS_LIKE_A_DOT = 4 };

/* Between key frames, and between hashes: a second, or more in a world so large that they would slow it. */
static uint64_t interval_of(const silt_world *world) {
    silt_rect grid = silt_sand_bounds(world);
    uint64_t size = (uint64_t)grid.width * (uint64_t)grid.height + CELLS_LIKE_A_DOT * (uint64_t)silt_dot_count(world);
    return SILT_TICKS_PER_SECOND * (1 + size / CELLS_FOR_EACH_SECOND);
}

Moment history_now(const silt_history *history) { return (Moment){history->world->tick, history->done}; }

static size_t bytes_besides_frames(const silt_history *history) {
    return history->journal.written.count + history->entries.count * sizeof(Entry) +
           history->checkpoints.count * sizeof(Checkpoint) + history->marks.count * sizeof(Moment);
}

static size_t bytes_in_all(const silt_history *history) {
    size_t bytes = bytes_besides_frames(history);
    for (size_t i = 0; i < history->frames.count; i++) bytes += sizeof(KeyFrame) + history->frames.items[i].save.size;
    return bytes;
}

#define DROP_ITEMS(list, first, dropped)                                                                               \
    ((dropped) ? (void)memmove((list).items + (first), (list).items + (first) + (dropped),                             \
                               (((list).count -= (dropped)) - (first)) * sizeof *(list).items)                         \
               : (void)0)

static void drop_frame(silt_history *history, size_t index) {
    silt_bytes_release(&history->frames.items[index].save);
    DROP_ITEMS(history->frames, index, 1);
}

/* The one whose loss leaves the least gap for its age. */
static void thin_out(silt_history *history) {
    const KeyFrame *frames = history->frames.items;
    size_t best = 1;
    double least = INFINITY;
    for (size_t i = 1; i + 1 < history->frames.count; i++) {
        double gap = (double)(frames[i + 1].at.tick - frames[i - 1].at.tick) /
                     (double)(history->last_tick - frames[i].at.tick + 1);
        if (gap < least) least = gap, best = i;
    }
    drop_frame(history, best);
}

/* Makes the second key frame the start. */
static void let_the_oldest_go(silt_history *history) {
    drop_frame(history, 0);
    const Moment start = history->frames.items[0].at;
    size_t bytes = start.commands < history->entries.count ? history->entries.items[start.commands].offset
                                                           : history->journal.written.count;
    size_t checkpoints = 0, marks = 0;
    while (checkpoints < history->checkpoints.count && history->checkpoints.items[checkpoints].tick <= start.tick)
        checkpoints++;
    while (marks < history->marks.count && !moment_within(start, history->marks.items[marks])) marks++;
    DROP_ITEMS(history->journal.written, 0, bytes);
    DROP_ITEMS(history->entries, 0, start.commands);
    DROP_ITEMS(history->checkpoints, 0, checkpoints);
    DROP_ITEMS(history->marks, 0, marks);
    for (size_t i = 0; i < history->entries.count; i++) history->entries.items[i].offset -= bytes;
    for (size_t i = 0; i < history->frames.count; i++) history->frames.items[i].at.commands -= start.commands;
    for (size_t i = 0; i < history->marks.count; i++) history->marks.items[i].commands -= start.commands;
    history->done -= start.commands;
    history->undone.count = 0;
}

static void keep_within_budget(silt_history *history) {
    while (history->frames.count > 2 && bytes_in_all(history) > history->budget)
        if (bytes_besides_frames(history) > history->budget / 2 && !history->replaying)
            let_the_oldest_go(history);
        else
            thin_out(history);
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
    Entry entry = {tick, journal->written.count};
    silt_command copy = *command;
    journal->error = error, journal->failed = false;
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

static void forget_the_future(silt_history *history) {
    Moment now = history_now(history);
    if (history->done < history->entries.count)
        history->journal.written.count = history->entries.items[history->done].offset;
    history->entries.count = history->done;
    history->last_tick = now.tick;
    history->undone.count = 0;
    while (!moment_within(history->frames.items[history->frames.count - 1].at, now))
        drop_frame(history, history->frames.count - 1);
    while (history->checkpoints.count && history->checkpoints.items[history->checkpoints.count - 1].tick > now.tick)
        history->checkpoints.count--;
    while (history->marks.count && !moment_within(history->marks.items[history->marks.count - 1], now))
        history->marks.count--;
}

static bool is_only_for_show(const silt_command *command) {
    const char *key = command->kind == SILT_COMMAND_SET ? silt_tunable_find(command->as.set.key)->key : "";
    return strncmp(key, "look.", strlen("look.")) == 0 || strncmp(key, "sound.", strlen("sound.")) == 0;
}

static bool note_command(void *context, const silt_command *command, silt_error *error) {
    silt_history *history = context;
    if (!history->replaying && is_only_for_show(command) && silt_history_describe(history).has_future) return true;
    if (!history->replaying) forget_the_future(history);
    if (!history->replaying && !history_add_command(history, history->world->tick, command, error)) return false;
    history->done++;
    return true;
}

static void note_failure(void *context) {
    silt_history *history = context;
    history->done--;
    if (!history->replaying) forget_the_future(history);
}

/* A step that leaves out a command that was given here goes another way. */
static void note_step(void *context) {
    silt_history *history = context;
    if (history->done < history->entries.count && history->entries.items[history->done].tick <= history->world->tick)
        forget_the_future(history);
}

static int by_tick(const void *tick, const void *checkpoint) {
    uint64_t a = *(const uint64_t *)tick, b = ((const Checkpoint *)checkpoint)->tick;
    return (a > b) - (a < b);
}

static void compare_with_the_past(silt_history *history) {
    uint64_t tick = history->world->tick;
    if (history->has_parted || !history->checkpoints.count || tick <= history->agreed_tick) return;
    const Checkpoint *past =
        bsearch(&tick, history->checkpoints.items, history->checkpoints.count, sizeof *past, by_tick);
    if (!past) return;
    history->has_parted = past->hash != silt_world_hash(history->world);
    *(history->has_parted ? &history->parted_tick : &history->agreed_tick) = tick;
}

static bool note_arrival(void *context, silt_error *error) {
    silt_history *history = context;
    uint64_t tick = history->world->tick, interval = interval_of(history->world);
    uint64_t last_hash = history->checkpoints.count ? history->checkpoints.items[history->checkpoints.count - 1].tick
                                                    : history->frames.items[0].at.tick;
    if (tick <= history->last_tick) {
        compare_with_the_past(history);
    } else {
        history->last_tick = tick;
        if (tick >= last_hash + interval && !list_push(&history->allocator, &history->checkpoints,
                                                       ((Checkpoint){tick, silt_world_hash(history->world)}), error))
            return false;
        if (history->done && history->entries.items[history->done - 1].tick + 1 == tick) keep_within_budget(history);
    }
    return tick < history->frames.items[history->frames.count - 1].at.tick + interval || add_frame(history, error);
}

static silt_history *begin(silt_world *world, size_t budget, silt_error *error) {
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
    world->observer = (Observer){history, note_command, note_failure, note_step, note_arrival};
    return history;
}

silt_history *silt_history_create(silt_world *world, size_t budget, silt_error *error) {
    assert(world);
    silt_history *history = begin(world, budget, error);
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
    void *owned[] = {history->frames.items, history->entries.items, history->checkpoints.items,
                     history->marks.items,  history->undone.items,  history};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&allocator, owned[i]);
}

silt_history_info silt_history_describe(const silt_history *history) {
    return (silt_history_info){.first_tick = history->frames.items[0].at.tick,
                               .last_tick = history->last_tick,
                               .bytes = bytes_in_all(history),
                               .has_future =
                                   history->world->tick < history->last_tick || history->done < history->entries.count,
                               .can_undo = history->marks.count && history->marks.items[0].commands < history->done,
                               .can_redo = history->undone.count != 0,
                               .simulation_version = history->simulation_version,
                               .has_parted = history->has_parted,
                               .agreed_tick = history->agreed_tick,
                               .parted_tick = history->parted_tick};
}

bool silt_history_mark(silt_history *history, silt_error *error) {
    forget_the_future(history);
    while (history->marks.count && history->marks.items[history->marks.count - 1].commands == history->done)
        history->marks.count--; /* led to nothing */
    return list_push(&history->allocator, &history->marks, history_now(history), error);
}
