#include "render/classic/classic.h"

#include "core/workers.h"
#include "render/classic/arrows.h"
#include "render/classic/overlays.h"
#include "render/common/bodies/sampling.h"
#include "render/common/dots/submersion.h"
#include "render/common/force_fields.h"
#include "render/common/sand/facings.h"

enum { MIN_BAND = 200000 }; /* cells and pixels; less work than this is not worth waking a thread for */

enum { CUTOUT_WORK = 4 }; /* a pixel of a body counts as this many */

typedef struct Bands {
    const Frame *frame;
    const Visible *visible;
    size_t count, scratch_words;
    uint32_t *scratch;
} Bands;

static size_t count_bands(const Frame *frame, const Visible *visible) {
    const CellPicture *picture = visible->cells;
    size_t pixels = (size_t)picture->image.width * (size_t)picture->image.height;
    size_t cells = picture->columns->cell_count * picture->rows->cell_count;
    size_t covered =
        (size_t)fmin((visible->discs ? visible->discs->area : 0) + visible->sprites->area, UINT32_MAX / 2.0);
    const Cutouts *cutouts = visible->cutouts;
    if (cutouts->list.count)
        covered += (size_t)fmin(CUTOUT_WORK * (double)cutouts->texels.count / (cutouts->pixel.x * cutouts->pixel.y),
                                CUTOUT_WORK * (double)pixels);
    return (size_t)workers_job_count(frame->workers, pixels + cells + covered, MIN_BAND);
}

static void draw_dots(const Frame *frame, const Visible *visible, const Canvas *canvas) {
    overlays_paint_sight(frame, canvas);
    overlays_paint_trails(frame, canvas);
    discs_paint(visible->discs, frame, visible->cells, canvas);
    overlays_paint_events(frame, canvas);
    overlays_paint_bars(frame, visible->discs, canvas);
}

static void draw_band(void *context, int index) {
    const Bands *bands = context;
    const Frame *frame = bands->frame;
    const Visible *visible = bands->visible;
    size_t band = (size_t)index, height = (size_t)frame->image.height;
    size_t first = band * height / bands->count;
    size_t end = (band + 1) * height / bands->count;
    const Canvas canvas = {frame->image, {(int32_t)first, (int32_t)end}};
    if (cells_draw(visible->cells, first, end, bands->scratch + band * bands->scratch_words))
        facings_paint_grid(frame, visible->cells, visible->cutouts, &canvas);
    if (!frame->world->sand) discs_paint_floor(frame, &canvas);
    if (visible->discs && frame_is_coupled(frame))
        for (size_t i = 0; i < visible->discs->list.count; i++)
            submersion_fill_hollow(frame, visible->cells, &visible->discs->list.items[i], &canvas, NULL);
    cutouts_paint(visible->cutouts, &canvas);
    facings_paint_cutouts(frame, visible->cells, visible->cutouts, &canvas);
    joints_paint(visible->joints, &canvas);
    figures_paint(visible->figures, frame, visible->cells, &canvas);
    sprites_paint(visible->sprites, &canvas);
    beams_paint(visible->beams, visible->cells, &canvas);
    if (frame->look.style == SILT_LOOK_VELOCITY && frame->world->sand) arrows_paint(frame, &canvas);
    overlays_paint_grid(frame, &canvas);
    force_fields_paint(frame, &canvas);
    if (visible->discs) draw_dots(frame, visible, &canvas);
    if (!frame_is_map(frame)) flashes_paint(visible->flashes, frame, &canvas);
}

bool classic_draw(ClassicScratch *scratch, const Frame *frame, const Visible *visible, silt_error *error) {
    const size_t count = count_bands(frame, visible);
    const size_t words = cells_scratch_words(visible->cells);
    if (!list_reserve(frame->allocator, scratch, count * words, error)) return false;
    workers_run(frame->workers, (int)count, draw_band, &(Bands){frame, visible, count, words, scratch->items});
    return true;
}
