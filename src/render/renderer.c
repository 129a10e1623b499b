/* A frame from start to finish: check the request, place the view, and share the rows among the threads. */
#include "silt/render.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/runtime.h"
#include "core/workers.h"
#include "render/cells.h"
#include "render/discs.h"
#include "render/fields.h"
#include "render/footing.h"
#include "render/heat_map.h"
#include "render/legend.h"
#include "render/luminous/luminous.h"
#include "render/overlays.h"
#include "sand/sand.h"
#include "world/world.h"

enum { LEAST_BAND = 200000 }; /* cells and pixels; less is done sooner than a thread wakes */

#define FARTHEST_VIEW 1e12 /* keeps every place along an axis exact to a small part of a cell */
#define CLOSEST_ZOOM 1e30  /* keeps every place in the picture finite */

typedef struct Override {
    const silt_tunable *tunable;
    double value[2];
} Override;

struct silt_renderer {
    silt_runtime runtime;
    Workers *workers;
    LIST(Override) overrides;
    Shades shades;
    Pixel *heat_map; /* made when first needed */
    Axis columns, rows;
    Discs discs;
    Spray spray;
    Flashes flashes;
    Luminous *luminous; /* null until that look is drawn */
    uint32_t *scratch;
    size_t scratch_capacity;
};

typedef struct Bands {
    const Frame *frame;
    const Scene *scene;
    size_t count, scratch_words;
    uint32_t *scratch;
} Bands;

silt_renderer *silt_renderer_create(const silt_runtime *runtime, silt_error *error) {
    silt_runtime resolved;
    if (!runtime_resolve(runtime, &resolved, error)) return NULL;
    silt_renderer *renderer = memory_get(&resolved.allocator, 1, sizeof *renderer, "a renderer", error);
    if (!renderer) return NULL;
    renderer->runtime = resolved;
    renderer->workers = workers_create(&renderer->runtime, error);
    if (renderer->workers) return renderer;
    memory_release(&resolved.allocator, renderer);
    return NULL;
}

void silt_renderer_destroy(silt_renderer *renderer) {
    if (!renderer) return;
    const silt_allocator allocator = renderer->runtime.allocator;
    workers_destroy(renderer->workers);
    shades_release(&renderer->shades, &allocator);
    luminous_destroy(renderer->luminous, &allocator);
    discs_release(&renderer->discs, &allocator);
    spray_release(&renderer->spray, &allocator);
    axis_release(&renderer->columns, &allocator);
    axis_release(&renderer->rows, &allocator);
    memory_release(&allocator, renderer->overrides.items);
    memory_release(&allocator, renderer->heat_map);
    memory_release(&allocator, renderer->scratch);
    memory_release(&allocator, renderer);
}

bool silt_renderer_set(silt_renderer *renderer, const silt_setting *setting, silt_error *error) {
    assert(renderer);
    if (!silt_setting_check(setting, error)) return false;
    const Override override = {silt_tunable_find(setting->key), {setting->value[0], setting->value[1]}};
    if (strcmp(override.tunable->group, "look") != 0)
        return fail(error, SILT_ERROR_INVALID, "%s belongs to the world; a renderer takes only the look settings",
                    override.tunable->key);
    for (size_t i = 0; i < renderer->overrides.count; i++)
        if (renderer->overrides.items[i].tunable == override.tunable) {
            renderer->overrides.items[i] = override;
            return true;
        }
    return list_push(&renderer->runtime.allocator, &renderer->overrides, override, error);
}

static LookSettings resolve_look(const silt_renderer *renderer, const silt_world *world) {
    Settings settings = world->settings;
    for (size_t i = 0; i < renderer->overrides.count; i++)
        settings_put(&settings, renderer->overrides.items[i].tunable, renderer->overrides.items[i].value);
    return settings.look;
}

int silt_renderer_memory(const silt_renderer *renderer, const silt_world *world) {
    const LookSettings look = resolve_look(renderer, world);
    return look.style == SILT_LOOK_LUMINOUS ? luminous_memory(&look) : 0;
}

static bool check_image(const silt_image *image, silt_error *error) {
    if (!image || !image->pixels) return fail(error, SILT_ERROR_INVALID, "the image has no pixels to draw into");
    if (image->width < 1 || image->width > SILT_MAX_FRAME || image->height < 1 || image->height > SILT_MAX_FRAME)
        return fail(error, SILT_ERROR_INVALID, "the image is %d x %d pixels; each side must be from 1 to %d",
                    image->width, image->height, SILT_MAX_FRAME);
    if (image->stride && image->stride < (size_t)image->width * CHANNELS)
        return fail(error, SILT_ERROR_INVALID, "the image's stride is %zu bytes; a row of %d pixels needs at least %d",
                    image->stride, image->width, image->width * CHANNELS);
    return true;
}

static bool is_zeroed(const silt_view *view) {
    return !view || (view->x == 0 && view->y == 0 && view->width == 0 && view->height == 0);
}

static bool check_view(const silt_view *view, silt_error *error) {
    if (is_zeroed(view)) return true;
    if (fabs(view->x) <= FARTHEST_VIEW && fabs(view->y) <= FARTHEST_VIEW && view->width > 0 &&
        view->width <= FARTHEST_VIEW && view->height > 0 && view->height <= FARTHEST_VIEW)
        return true;
    return fail(error, SILT_ERROR_INVALID, "a view needs a width and a height above 0, and no number beyond 1e12");
}

/* A zeroed view grows past the world in one direction, until it has the image's shape. */
static silt_view resolve_view(const silt_world *world, const silt_view *view, const silt_image *image) {
    if (!is_zeroed(view)) return *view;
    double width, height;
    silt_world_extent(world, &width, &height);
    double wide = fmax(width, height * image->width / image->height);
    double tall = fmax(height, width * image->height / image->width);
    return (silt_view){.x = (width - wide) / 2, .y = (height - tall) / 2, .width = wide, .height = tall};
}

static Frame make_frame(silt_renderer *renderer, const silt_world *world, const silt_view *view,
                        const silt_image *image) {
    const silt_view shown = resolve_view(world, view, image);
    Frame frame = {
        .world = world,
        .look = resolve_look(renderer, world),
        .view = shown,
        .origin = {shown.x, shown.y},
        .scale = {fmin(image->width / shown.width, CLOSEST_ZOOM), fmin(image->height / shown.height, CLOSEST_ZOOM)},
        .image = *image,
        .workers = renderer->workers,
        .simd = renderer->runtime.simd,
        .allocator = &renderer->runtime.allocator};
    if (!image->stride) frame.image.stride = (size_t)image->width * CHANNELS;
    if (world->dots && frame.look.color_by == SILT_COLOR_BY_MASS) frame.masses = frame_mass_range(&frame);
    return frame;
}

static silt_view view_in_cells(const silt_world *world, silt_view view) {
    double cell = world_cell_size(world);
    return (silt_view){
        .x = view.x / cell, .y = view.y / cell, .width = view.width / cell, .height = view.height / cell};
}

static bool prepare_sand(silt_renderer *renderer, const silt_world *world, silt_view view, CellPicture *picture,
                         silt_error *error) {
    const silt_allocator *allocator = &renderer->runtime.allocator;
    const Sand *sand = world->sand;
    if (!sand) { /* a grid of no cells, so all is matte */
        static const Axis no_cells = {0};
        picture->columns = picture->rows = &no_cells;
        return shades_update(&renderer->shades, NULL, 0, allocator, error);
    }
    const silt_image *image = &picture->image;
    silt_view cells = view_in_cells(world, view);
    picture->grid = &sand->grid;
    picture->columns = &renderer->columns;
    picture->rows = &renderer->rows;
    Heat ambient = heat_from_degrees(silt_world_setting(world, "sand.ambient").value[0]);
    return shades_update(&renderer->shades, &sand->palette, ambient, allocator, error) &&
           axis_map(&renderer->columns, cells.x, cells.width, sand->grid.width, image->width, allocator, error) &&
           axis_map(&renderer->rows, cells.y, cells.height, sand->grid.height, image->height, allocator, error);
}

/* The heat look is Classic with other colours for the cells. */
static bool gather_scene(silt_renderer *renderer, const Frame *frame, CellPicture *cells, Scene *scene,
                         silt_error *error) {
    const silt_world *world = frame->world;
    *cells = (CellPicture){.shades = &renderer->shades, .image = frame->image};
    *scene = (Scene){.cells = cells, .spray = &renderer->spray, .flashes = &renderer->flashes};
    if (!prepare_sand(renderer, world, frame->view, cells, error)) return false;
    if (frame->look.style == SILT_LOOK_HEAT) {
        if (!renderer->heat_map) renderer->heat_map = heat_map_create(frame->allocator, error);
        if (!renderer->heat_map) return false;
        cells->heat_map = renderer->heat_map;
    }
    if (world->dots && (frame->look.style != SILT_LOOK_LUMINOUS || frame_is_coupled(frame))) {
        if (!discs_gather(&renderer->discs, frame, error)) return false;
        discs_drop_hidden(&renderer->discs, &frame->image);
        scene->discs = &renderer->discs;
    }
    flashes_gather(&renderer->flashes, world);
    return spray_gather(&renderer->spray, frame, cells, error);
}

static size_t count_bands(const silt_renderer *renderer, const Scene *scene) {
    const CellPicture *picture = scene->cells;
    size_t pixels = (size_t)picture->image.width * (size_t)picture->image.height;
    size_t cells = picture->columns->cell_count * picture->rows->cell_count;
    size_t covered = (size_t)fmin((scene->discs ? scene->discs->area : 0) + scene->spray->area, UINT32_MAX / 2.0);
    return (size_t)workers_share(renderer->workers, pixels + cells + covered, LEAST_BAND);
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
    size_t first = band * height / bands->count, end = (band + 1) * height / bands->count;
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

static bool draw_classic(silt_renderer *renderer, const Frame *frame, const Scene *scene, silt_error *error) {
    Bands bands = {.frame = frame, .scene = scene, .count = count_bands(renderer, scene)};
    bands.scratch_words = cells_scratch_words(scene->cells) + CACHE_LINE / sizeof(uint32_t); /* no line is shared */
    if (!memory_reserve(&renderer->runtime.allocator, &renderer->scratch, &renderer->scratch_capacity,
                        bands.count * bands.scratch_words, sizeof(uint32_t), error))
        return false;
    bands.scratch = renderer->scratch;
    workers_run(renderer->workers, (int)bands.count, draw_band, &bands);
    return true;
}

static bool draw_luminous(silt_renderer *renderer, const Frame *frame, const Scene *scene, silt_error *error) {
    if (!renderer->luminous) renderer->luminous = luminous_create(frame->allocator, error);
    return renderer->luminous && luminous_draw(renderer->luminous, frame, scene, error);
}

bool silt_draw(silt_renderer *renderer, const silt_world *world, const silt_view *view, const silt_image *image,
               silt_error *error) {
    if (!check_image(image, error) || !check_view(view, error)) return false;
    const Frame frame = make_frame(renderer, world, view, image);
    const bool luminous = frame.look.style == SILT_LOOK_LUMINOUS;
    CellPicture cells;
    Scene scene;
    return gather_scene(renderer, &frame, &cells, &scene, error) &&
           (luminous ? draw_luminous : draw_classic)(renderer, &frame, &scene, error) && legend_draw(&frame, error);
}
