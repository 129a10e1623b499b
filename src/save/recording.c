/* A history as bytes: the last state, the first state, the commands between them, and the hashes. */
#include <assert.h>
#include <string.h>

#include "save/history.h"
#include "save/package.h"
#include "save/records.h"
#include "save/state.h"
#include "world/world.h"

static void write_bytes(Codec *codec, const uint8_t *bytes, size_t size) {
    uint8_t *room = codec_bytes(codec, size);
    if (room && size) memcpy(room, bytes, size);
}

static void write_start(Codec *codec, const silt_history *history) {
    const silt_bytes *save = &history->frames.items[0].save;
    Package start;
    if (codec_check(codec, package_open(save->data, save->size, &history->allocator, &start, codec->error)))
        write_bytes(codec, start.contents.data, start.contents.size);
    silt_bytes_release(&start.contents);
}

/* Each tick is written as its distance from the one before. */
static void write_journal(Codec *codec, const silt_history *history) {
    uint64_t first = history->frames.items[0].at.tick, tick = first;
    codec_varint(codec, history->done, SIZE_MAX, "");
    for (size_t i = 0; i < history->done; tick = history->entries.items[i++].tick) {
        const Entry *entry = &history->entries.items[i];
        size_t size =
            (i + 1 < history->entries.count ? entry[1].offset : history->journal.written.count) - entry->offset;
        codec_varint(codec, entry->tick - tick, UINT64_MAX, "");
        write_bytes(codec, history->journal.written.items + entry->offset, size);
    }
    size_t count = history->checkpoints.count;
    while (count && history->checkpoints.items[count - 1].tick > history->world->tick) count--;
    if (history->has_parted) count = 0; /* they are of a run that this was not */
    codec_varint(codec, count, SIZE_MAX, "");
    for (size_t i = 0; i < count; first = history->checkpoints.items[i++].tick) {
        codec_varint(codec, history->checkpoints.items[i].tick - first, UINT64_MAX, "");
        codec_uint64(codec, history->checkpoints.items[i].hash);
    }
}

bool silt_history_save(const silt_history *history, silt_bytes *bytes, silt_error *error) {
    assert(history && bytes);
    Codec codec = codec_writer(&history->allocator, SILT_FORMAT_VERSION, error);
    state_write(&codec, history->world);
    write_start(&codec, history);
    write_journal(&codec, history);
    bool done = package_wrap(&codec, SILT_FILE_RECORDING, false, bytes, error);
    codec_release(&codec);
    return done;
}

static void read_journal(Codec *codec, silt_history *history) {
    uint64_t tick = history->world->tick;
    for (size_t count = (size_t)codec_varint(codec, 0, codec->left, "the number of commands"); count && !codec->failed;
         count--) {
        silt_command command = {0};
        tick += codec_varint(codec, 0, history->last_tick - tick, "a command's tick");
        code_command(codec, &command);
        if (!codec->failed) codec_check(codec, history_add_command(history, tick, &command, codec->error));
        arena_release(&codec->arena);
    }
    Checkpoint checkpoint = {.tick = history->world->tick};
    for (size_t count = (size_t)codec_varint(codec, 0, codec->left, "the number of hashes"); count && !codec->failed;
         count--) {
        checkpoint.tick += codec_varint(codec, 0, history->last_tick - checkpoint.tick, "a hash's tick");
        checkpoint.hash = codec_uint64(codec, 0);
        if (!codec->failed)
            codec_check(codec, list_push(&history->allocator, &history->checkpoints, checkpoint, codec->error));
    }
}

/* The last state is a hash too, unless commands followed the last step. */
static void read_recording(Codec *codec, silt_history *history, Checkpoint end) {
    if (!codec_require(codec, end.tick >= history->world->tick, "its last tick")) return;
    history->last_tick = end.tick;
    read_journal(codec, history);
    bool has_later_commands =
        history->entries.count && history->entries.items[history->entries.count - 1].tick == end.tick;
    bool is_known =
        history->checkpoints.count && history->checkpoints.items[history->checkpoints.count - 1].tick == end.tick;
    if (!codec->failed && !has_later_commands && !is_known)
        codec_check(codec, list_push(&history->allocator, &history->checkpoints, end, codec->error));
}

static silt_history *read_history(Codec *codec, const Package *package, const silt_load_options *options, size_t budget,
                                  silt_world **world) {
    *world = state_read(codec, options, NULL);
    Checkpoint end = {0};
    if (*world && package->kind == SILT_FILE_RECORDING) {
        silt_world *last = *world;
        end = (Checkpoint){last->tick, silt_world_hash(last)};
        *world = state_read(codec, options, last);
        codec_require(codec, !*world || (!last->sand == !(*world)->sand && !last->dots == !(*world)->dots),
                      "a change of layers");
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
    if (!history) package_blame(error, filled.name);
    return history;
}
