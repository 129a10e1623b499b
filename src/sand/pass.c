#include "sand/pass.h"

enum { MIN_BAND_TILES = 600 };

bool passes_create(Sand *sand, silt_error *error) {
    int count = min_int(workers_job_count(sand->workers, SIZE_MAX, 1), sand->grid.spare_rows + 1);
    sand->passes = memory_get(&sand->runtime.allocator, (size_t)count, sizeof(Pass), "the sand", error);
    if (!sand->passes) return false;
    sand->pass_count = count;
    for (int i = 0; i < count; i++)
        sand->passes[i] = (Pass){.sand = sand, .grid = &sand->grid, .materials = &sand->materials};
    return true;
}

void passes_destroy(Sand *sand) {
    for (int i = 0; i < sand->pass_count; i++) {
        memory_release(&sand->runtime.allocator, sand->passes[i].thermal);
        memory_release(&sand->runtime.allocator, sand->passes[i].censuses);
        memory_release(&sand->runtime.allocator, sand->passes[i].writes.items);
    }
    memory_release(&sand->runtime.allocator, sand->passes);
}

size_t pass_choose(Sand *sand, const TileSet *set, int rows, int reach) {
    if (tileset_is_empty(set)) return 0;
    tileset_clear(&sand->unsettled);
    tileset_join(&sand->unsettled, &sand->grid.awake);
    tileset_join(&sand->unsettled, &sand->heating);
    return tileset_select(&sand->chosen, set, rows, &sand->unsettled, reach);
}

typedef struct PassBands {
    Sand *sand;
    RowPass *row;
    int top[MAX_BANDS + 1];
} PassBands;

static void run_band(void *context, int band) {
    const PassBands *bands = context;
    for (int y = bands->top[band]; y < bands->top[band + 1]; y++)
        if (!tileset_row_is_empty(&bands->sand->chosen, y)) bands->row(&bands->sand->passes[band], y);
}

void pass_run(Sand *sand, size_t count, RowPass *row, uint64_t key) {
    PassBands bands = {.sand = sand, .row = row};
    int wanted = min_int(workers_job_count(sand->workers, count, MIN_BAND_TILES), sand->pass_count);
    int cut = 1;
    size_t done = 0;
    for (int y = 0; y < sand->grid.height && cut < wanted; y++) {
        if (done * (size_t)wanted >= count * (size_t)cut) bands.top[cut++] = y;
        done += tileset_row_count(&sand->chosen, y);
    }
    bands.top[cut] = sand->grid.height;
    for (int band = 0; band < cut; band++) sand->passes[band].key = key;
    workers_run(sand->workers, cut, run_band, &bands);
}
