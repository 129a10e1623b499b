#include "render/classic/classic.h"

#include "core/workers.h"
#include "render/common/force_fields.h"
#include "render/common/dots/submersion.h"
#include "render/classic/overlays.h"

enum { LEAST_BAND = 200000 }; /* cells and pixels; less is done sooner than a thread wakes */

typedef struct Bands {
    const Frame *frame;
    const Scene *scene;
    size_t count, scratch_words;
    uint32_t *scratch;
} Bands;

static size_t count_bands(const Frame *frame, const Scene *scene) {
    const CellPicture *picture = scene->cells;
    size_t pixels = (size_t)picture->image.width * (size_t)picture->image.height;
    size_t cells = picture->columns->cell_count * picture->rows->cell_count;
    size_t covered = (size_t)fmin((scene->discs ? scene->discs->area : 0) + scene->spray->area, UINT32_MAX / 2.0);
    return (size_t)workers_job_count(frame->workers, pixels + cells + covered, LEAST_BAND);
}

static void draw_dots(const Frame *frame, const Scene *scene, const Canvas *canvas) {
    fields_paint(frame, canvas);
    overlays_paint_sight(frame, canvas);
    overlays_paint_trails(frame, canvas);
    discs_paint(scene->discs, frame, scene->cells, canvas);
    overlays_paint_events(frame, canvas);
    overlays_paint_bars(frame, scene->discs, canvas);
}

static void draw_band(void *context, int index) {
    const Bands *bands = context;
    const Frame *frame = bands->frame;
    const Scene *scene = bands->scene;
    size_t band = (size_t)index, height = (size_t)frame->image.height;
    size_t first = band * height / bands->count;
    size_t end = (band + 1) * height / bands->count;
    cells_draw(scene->cells, first, end, bands->scratch + band * bands->scratch_words);

    const Canvas canvas = {frame->image, {(int32_t)first, (int32_t)end}};
    if (!frame->world->sand) discs_paint_floor(frame, &canvas);
    if (scene->discs && frame_is_coupled(frame))
        for (size_t i = 0; i < scene->discs->list.count; i++)
            footing_fill_hollow(frame, scene->cells, &scene->discs->list.items[i], &canvas, NULL);
    spray_paint(scene->spray, &canvas);
    overlays_paint_grid(frame, &canvas);
    if (scene->discs) draw_dots(frame, scene, &canvas);
    if (frame->look.style != SILT_LOOK_HEAT) flashes_paint(scene->flashes, frame, &canvas);
}

bool classic_draw(ClassicScratch *scratch, const Frame *frame, const Scene *scene, silt_error *error) {
    const size_t count = count_bands(frame, scene);
    const size_t words = cells_scratch_words(scene->cells);
    if (!list_reserve(frame->allocator, scratch, count * words, error)) return false;
    workers_run(frame->workers, (int)count, draw_band, &(Bands){frame, scene, count, words, scratch->items});
    return true;
}
