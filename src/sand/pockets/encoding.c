/* The pockets as bytes. A span's tile is given by its distance from the one before, and its cells by those it lacks. */
#include "sand/pockets/pockets.h"

static Span code_span(Codec *codec, const Sand *sand, Span span, uint64_t *next_tile) {
    const uint64_t columns = (uint64_t)sand->grid.columns, tiles = columns * (uint64_t)sand->grid.height;
    uint64_t tile = (uint64_t)span.y * columns + (uint64_t)span.column;
    tile = *next_tile + codec_varint(codec, tile - *next_tile, tiles, "the place of a pocket");
    span.cells = ~codec_varint(codec, ~span.cells, UINT64_MAX, "the cells of a pocket");
    *next_tile = tile + 1;
    if (!codec_require(codec, tile < tiles, "the place of a pocket")) return (Span){0};
    span.column = (int16_t)(tile % columns);
    span.y = (int16_t)(tile / columns);
    codec_require(codec, span.cells && !(span.cells & ~grid_inside(&sand->grid, span.column, span.y, 0)),
                  "the cells of a pocket");
    return span;
}

static void code_state(Codec *codec, Pocket *pocket) {
    CODE_DOUBLE_WITHIN(codec, pocket->gas.air, 0, MAX_POCKET_PRESSURE);
    CODE_DOUBLE_WITHIN(codec, pocket->gas.vapour, 0, MAX_POCKET_PRESSURE);
    CODE_DOUBLE_WITHIN(codec, pocket->gas.temperature, 1, MAX_POCKET_TEMPERATURE);
    CODE_DOUBLE_WITHIN(codec, pocket->gas.boiling_point, 1, MAX_POCKET_TEMPERATURE);
    CODE_DOUBLE_WITHIN(codec, pocket->gas.superheat, 0, MAX_POCKET_PRESSURE);
    CODE_FLAG(codec, pocket->is_due);
}

static void read_pocket(Codec *codec, Sand *sand) {
    Spans *spans = &sand->pockets->region;
    PocketList *all = &sand->pockets->all;
    const size_t count = (size_t)codec_varint(codec, 0, MAX_POCKET_CELLS, "the size of a pocket");
    uint64_t next_tile = 0, cells = 0;
    spans->count = 0;
    while (spans->count < count && !codec->failed) {
        const Span span = code_span(codec, sand, (Span){0}, &next_tile);
        cells += (uint64_t)count_bits(span.cells);
        codec_check(codec, codec->failed || spans_add(sand, spans, span.column, span.y, span.cells, codec->error));
    }
    if (!codec_require(codec, cells >= MIN_POCKET_CELLS && cells <= MAX_POCKET_CELLS, "the size of a pocket") ||
        !codec_check(codec, memory_reserve(&sand->runtime.allocator, (void *)&all->items, &all->capacity,
                                           all->count + 1, sizeof(void *), codec->error)))
        return;
    Pocket *pocket = pocket_create(sand, spans, codec->error);
    if (!codec_check(codec, pocket != NULL)) return;
    all->items[all->count++] = pocket;
    pocket_link(sand, pocket);
    code_state(codec, pocket);
}

static void write_pocket(Codec *codec, const Sand *sand, const Pocket *pocket) {
    uint64_t next_tile = 0;
    codec_varint(codec, pocket->span_count, MAX_POCKET_CELLS, "");
    for (size_t i = 0; i < pocket->span_count; i++) code_span(codec, sand, pocket->spans[i].span, &next_tile);
    Pocket copy = *pocket;
    code_state(codec, &copy);
}

void pockets_code(Codec *codec, Sand *sand) {
    Pockets *pockets = sand->pockets;
    const bool is_urgent = codec_varint(codec, pockets->is_urgent, 1, "the pockets' turn");
    const uint64_t most = (uint64_t)sand->grid.width * (uint64_t)sand->grid.height / MIN_POCKET_CELLS;
    const size_t count = (size_t)codec_varint(codec, pockets->all.count, most, "the number of pockets");
    for (size_t i = 0; i < count && !codec->failed; i++) {
        if (codec->reading)
            read_pocket(codec, sand);
        else
            write_pocket(codec, sand, pockets->all.items[i]);
    }
    if (!codec->reading) return;
    pockets->is_urgent = is_urgent;
    pockets->is_blind = true;
}
