/* A history as bytes: the last state, the first state, the commands between them, and the hashes. */
#include <assert.h>

#include "save/history.h"
#include "save/package.h"
#include "save/state.h"
#include "world/encoding/records.h"
#include "world/world.h"

/* Here and in write_hashes, each tick is written as its distance from the one before. */
static void write_commands(Codec *codec, const silt_history *history) {
    uint64_t previous = history->frames.items[0].at.tick;
    codec_varint(codec, history->applied, SIZE_MAX, "");
    for (size_t i = 0; i < history->applied; i++) {
        const JournalEntry *entry = &history->entries.items[i];
        size_t end = i + 1 < history->entries.count ? entry[1].offset : history->journal.written.count;
        codec_varint(codec, entry->tick - previous, UINT64_MAX, "");
        codec_put(codec, history->journal.written.items + entry->offset, end - entry->offset);
        previous = entry->tick;
    }
}

static void write_hashes(Codec *codec, const silt_history *history) {
    size_t count = history->hashes.count;
    while (count && history->hashes.items[count - 1].tick > history->world->tick) count--;
    if (history->has_diverged) count = 0; /* they belong to the original run, and not to this one */
    uint64_t previous = history->frames.items[0].at.tick;
    codec_varint(codec, count, SIZE_MAX, "");
    for (size_t i = 0; i < count; i++) {
        const TickHash *tick_hash = &history->hashes.items[i];
        codec_varint(codec, tick_hash->tick - previous, UINT64_MAX, "");
        codec_uint64(codec, tick_hash->hash);
        previous = tick_hash->tick;
    }
}

static void write_recording(Codec *codec, const void *subject) {
    const silt_history *history = subject;
    state_write(codec, history->world);
    package_copy_contents(&history->frames.items[0].save, codec);
    write_commands(codec, history);
    write_hashes(codec, history);
}

bool silt_history_save(const silt_history *history, silt_bytes *bytes, silt_error *error) {
    assert(history && bytes);
    const PackageSource source = {SILT_FILE_RECORDING, &history->allocator, write_recording, history};
    return package_make(&source, false, bytes, error);
}

bool silt_write_recording(silt_output *output, const silt_history *history, silt_error *error) {
    assert(output && history);
    const PackageSource source = {SILT_FILE_RECORDING, &history->allocator, write_recording, history};
    return package_write(&source, output, error);
}

static void read_commands(Codec *codec, silt_history *history) {
    uint64_t tick = history->world->tick;
    size_t count = (size_t)codec_varint(codec, 0, codec->left, "the number of commands");
    for (size_t i = 0; i < count && !codec->failed; i++) {
        silt_command command = {0};
        tick += codec_varint(codec, 0, history->last_tick - tick, "a command's tick");
        code_command(codec, &command);
        if (!codec->failed) codec_check(codec, history_add_command(history, tick, &command, codec->error));
        arena_release(&codec->arena);
    }
}

static void read_hashes(Codec *codec, silt_history *history) {
    TickHash tick_hash = {.tick = history->world->tick};
    size_t count = (size_t)codec_varint(codec, 0, codec->left, "the number of hashes");
    for (size_t i = 0; i < count && !codec->failed; i++) {
        tick_hash.tick += codec_varint(codec, 0, history->last_tick - tick_hash.tick, "a hash's tick");
        tick_hash.hash = codec_uint64(codec, 0);
        if (!codec->failed)
            codec_check(codec, list_push(&history->allocator, &history->hashes, tick_hash, codec->error));
    }
}

/* The hash of the last state is one more to check a replay against, unless commands followed the last step. */
static void read_recording(Codec *codec, silt_history *history, TickHash end) {
    if (!codec_require(codec, end.tick >= history->world->tick, "its last tick")) return;
    history->last_tick = end.tick;
    read_commands(codec, history);
    read_hashes(codec, history);
    bool has_later_commands =
        history->entries.count && history->entries.items[history->entries.count - 1].tick == end.tick;
    /* Before version 3 the hash covered less, so those cannot be compared. The last state was hashed just now. */
    if (history->simulation_version < 3 && !has_later_commands) history->hashes.count = 0;
    bool is_known = history->hashes.count && history->hashes.items[history->hashes.count - 1].tick == end.tick;
    if (!codec->failed && !has_later_commands && !is_known)
        codec_check(codec, list_push(&history->allocator, &history->hashes, end, codec->error));
}

/* No command takes a layer away, and only that of the dots can be added. */
static bool can_grow_into(const silt_world *first, const silt_world *last) {
    return !first->sand == !last->sand && (last->dots || !first->dots);
}

static silt_history *read_history(Codec *codec, const Package *package, const silt_load_options *options, size_t budget,
                                  silt_world **world) {
    *world = state_read(codec, options, NULL);
    TickHash end = {0};
    if (*world && package->kind == SILT_FILE_RECORDING) {
        silt_world *last = *world;
        end = (TickHash){last->tick, silt_world_hash(last)};
        *world = state_read(codec, options, last);
        codec_require(codec, !*world || can_grow_into(*world, last), "a change of layers");
        silt_world_destroy(last);
    }
    silt_history *history = *world ? silt_history_create(*world, budget, codec->error) : NULL;
    if (history && package->kind == SILT_FILE_RECORDING) {
        history->simulation_version = package->simulation_version;
        read_recording(codec, history, end);
    }
    if (history && codec_require(codec, !codec->left, "its length")) return history;
    silt_history_destroy(history);
    silt_world_destroy(*world);
    *world = NULL;
    return NULL;
}

silt_history *silt_history_load(const void *data, size_t size, const silt_load_options *options, size_t budget,
                                silt_world **world, silt_error *error) {
    assert((data || !size) && world);
    silt_allocator allocator;
    silt_load_options filled = package_options(options, &allocator);
    Package package;
    silt_history *history = NULL;
    *world = NULL;
    if (package_open(data, size, &allocator, &package, error)) {
        Codec codec = package_reader(&package, error);
        history = read_history(&codec, &package, &filled, budget, world);
        codec_release(&codec);
    }
    silt_bytes_release(&package.contents);
    if (!history) package_prefix_error(error, filled.name);
    return history;
}
