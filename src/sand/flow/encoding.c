/* The windows as bytes, for saves and for the hash. */

#include "sand/flow/windows.h"

/* No psi of a run comes near this, and none below it can overflow a step. */
static const float largest_psi = 1e9F;

static float code_float(Codec *codec, float value) {
    return codec_float(codec, value, -largest_psi, largest_psi, "the flow");
}

/* The edges may have been open when the box was made. */
static BlockBox code_box(Codec *codec, const Sand *sand, BlockBox box) {
    CODE_ZIGZAG(codec, box.left);
    CODE_ZIGZAG(codec, box.top);
    CODE_ZIGZAG(codec, box.right);
    CODE_ZIGZAG(codec, box.bottom);
    const BlockBox bounds = flow_bounds(sand);
    const int slack = sand->settings.edges == SILT_EDGES_WALL;
    const bool fits = box.left >= bounds.left - slack && box.top >= bounds.top - slack &&
                      box.right <= bounds.right + slack && box.bottom <= bounds.bottom + slack;
    codec_require(codec, fits && box.left < box.right && box.top < box.bottom, "a window of the flow");
    return box;
}

static void code_islands(Codec *codec, FlowWindow *window) {
    const size_t count = (size_t)codec_varint(codec, window->island_memory.count, UINT32_MAX, "the number of islands");
    for (size_t i = 0; i < count && !codec->failed; i++) {
        IslandMemory island = codec->reading ? (IslandMemory){0} : window->island_memory.items[i];
        CODE_ZIGZAG(codec, island.x);
        CODE_ZIGZAG(codec, island.y);
        island.psi = code_float(codec, island.psi);
        island.previous = code_float(codec, island.previous);
        const int far = 2 * SILT_MAX_GRID;
        if (codec->reading &&
            codec_require(codec, island.x > -far && island.x < far && island.y > -far && island.y < far, "an island"))
            codec_check(codec,
                        list_push(&window->sand->runtime.allocator, &window->island_memory, island, codec->error));
    }
}

/* The nodes of the rim are always 0. */
static void code_window(Codec *codec, FlowWindow *window) {
    const System *system = &window->system;
    CODE_VARINT(codec, window->age, UINT32_MAX);
    CODE_VARINT(codec, window->calm_steps, UINT32_MAX);
    CODE_VARINT(codec, window->still_steps, UINT32_MAX);
    code_islands(codec, window);
    for (int i = 0; i < SAVED_VECTORS; i++)
        for (int y = 1; y < system->height && !codec->failed; y++) {
            float *row = system_saved_vector(system, i) + y * system->stride;
            for (int x = 1; x < system->width; x++) row[x] = code_float(codec, row[x]);
        }
}

static void read_window(Codec *codec, Sand *sand) {
    Flow *flow = sand->flow;
    const BlockBox box = code_box(codec, sand, (BlockBox){0});
    for (size_t i = 0; i < flow->windows.count; i++)
        codec_require(codec, !boxes_overlap(flow->windows.items[i]->box, box), "a window of the flow");
    if (codec->failed || !codec_check(codec, flow_open(sand, box, codec->error))) return;
    code_window(codec, flow->windows.items[flow->windows.count - 1]);
}

void flow_code(Codec *codec, Sand *sand) {
    Flow *flow = sand->flow;
    const size_t windows = (size_t)codec_varint(codec, flow->windows.count, UINT32_MAX, "the number of windows");
    for (size_t i = 0; i < windows && !codec->failed; i++) {
        if (codec->reading) {
            read_window(codec, sand);
        } else {
            code_box(codec, sand, flow->windows.items[i]->box);
            code_window(codec, flow->windows.items[i]);
        }
    }
    const size_t resting = (size_t)codec_varint(codec, flow->resting.count, UINT32_MAX, "the number of resting boxes");
    for (size_t i = 0; i < resting && !codec->failed; i++) {
        RestingBox item = codec->reading ? (RestingBox){0} : flow->resting.items[i];
        item.box = code_box(codec, sand, item.box);
        CODE_VARINT(codec, item.until_step, UINT64_MAX);
        if (codec->reading && !codec->failed)
            codec_check(codec, list_push(&sand->runtime.allocator, &flow->resting, item, codec->error));
    }
}
