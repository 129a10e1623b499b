/* Draws a frame: checks the request, places the view, gathers what is visible, and hands that to a look. */
#include "silt/render.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/runtime.h"
#include "core/workers.h"
#include "render/classic/classic.h"
#include "render/common/bodies/backdrop.h"
#include "render/common/dots/discs.h"
#include "render/common/maps/heat_map.h"
#include "render/common/sand/cell_picture.h"
#include "render/legend.h"
#include "render/luminous/light/persistence.h"
#include "render/luminous/luminous.h"
#include "render/signs/signs.h"
#include "sand/cells.h"
#include "world/world.h"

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
    Font *font;      /* made when first needed */
    Axis columns, rows;
    OpenAir open_air;
    LiquidPressure liquid_pressure;
    VoltageMap voltage_map;
    Cutouts cutouts;
    Backdrop backdrop;
    JointStrokes joints;
    Discs discs;
    Figures figures;
    Sprites sprites;
    Beams beams;
    Flashes flashes;
    Plates plates;
    Luminous *luminous; /* null until that look is drawn */
    ClassicScratch scratch;
};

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
    cutouts_release(&renderer->cutouts, &allocator);
    joints_release(&renderer->joints, &allocator);
    discs_release(&renderer->discs, &allocator);
    sprites_release(&renderer->sprites, &allocator);
    beams_release(&renderer->beams, &allocator);
    voltage_map_release(&renderer->voltage_map, &allocator);
    axis_release(&renderer->columns, &allocator);
    axis_release(&renderer->rows, &allocator);
    memory_release(&allocator, renderer->overrides.items);
    memory_release(&allocator, renderer->figures.items);
    memory_release(&allocator, renderer->heat_map);
    memory_release(&allocator, renderer->backdrop.stand_ins.items);
    memory_release(&allocator, renderer->open_air.blocks.items);
    memory_release(&allocator, renderer->liquid_pressure.cells.items);
    memory_release(&allocator, renderer->plates.list.items);
    memory_release(&allocator, renderer->font);
    memory_release(&allocator, renderer->scratch.items);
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
    return look.style == SILT_LOOK_LUMINOUS ? persistence_ticks(&look) : 0;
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
    if (!sand) { /* with no cells, every pixel gets the colour outside the world */
        static const Axis no_cells = {0};
        picture->columns = picture->rows = &no_cells;
        return shades_update(&renderer->shades, NULL, 0, allocator, error);
    }
    const silt_image *image = &picture->image;
    silt_view cells = view_in_cells(world, view);
    picture->sand = sand;
    picture->columns = &renderer->columns;
    picture->rows = &renderer->rows;
    Temperature ambient = temperature_from_degrees(silt_world_setting(world, "sand.ambient").value[0]);
    return shades_update(&renderer->shades, &sand->materials, ambient, allocator, error) &&
           axis_map(&renderer->columns, cells.x, cells.width, sand_width(sand), image->width, allocator, error) &&
           axis_map(&renderer->rows, cells.y, cells.height, sand_height(sand), image->height, allocator, error);
}

/* Makes whatever the look needs to colour cells, beyond their shades. */
static bool prepare_colors(silt_renderer *renderer, const Frame *frame, CellPicture *picture, silt_error *error) {
    switch (frame->look.style) {
    case SILT_LOOK_HEAT:
        if (!renderer->heat_map) renderer->heat_map = heat_map_create(frame->allocator, error);
        picture->heat_map = renderer->heat_map;
        return picture->heat_map != NULL;
    case SILT_LOOK_VELOCITY: return true;
    case SILT_LOOK_PRESSURE:
        picture->liquid_pressure = &renderer->liquid_pressure;
        return liquid_pressure_find(&renderer->liquid_pressure, picture->sand, frame->allocator, error);
    case SILT_LOOK_VOLTAGE:
        picture->voltage_map = &renderer->voltage_map;
        return voltage_map_find(&renderer->voltage_map, picture->sand, frame->world->tick, frame->allocator, error);
    default:
        picture->open_air = &renderer->open_air;
        return open_air_find(&renderer->open_air, picture->sand, picture->columns, picture->rows, frame->allocator,
                             error);
    }
}

static bool gather_bodies(silt_renderer *renderer, const Frame *frame, CellPicture *picture, silt_error *error) {
    if (frame->world->bodies && bodies_count(frame->world->bodies)) {
        picture->bodies = frame->world->bodies;
        picture->backdrop = &renderer->backdrop;
    }
    return cutouts_gather(&renderer->cutouts, frame, picture, error) &&
           backdrop_find(&renderer->backdrop, &renderer->cutouts, frame, picture, error) &&
           joints_gather(&renderer->joints, frame, error);
}

static bool gather_visible(silt_renderer *renderer, const Frame *frame, CellPicture *cells, Visible *visible,
                           silt_error *error) {
    const silt_world *world = frame->world;
    *cells = (CellPicture){
        .shades = &renderer->shades, .style = frame->look.style, .image = frame->image, .simd = frame->simd};
    *visible = (Visible){.cells = cells,
                         .cutouts = &renderer->cutouts,
                         .joints = &renderer->joints,
                         .figures = &renderer->figures,
                         .sprites = &renderer->sprites,
                         .beams = &renderer->beams,
                         .flashes = &renderer->flashes};
    if (!prepare_sand(renderer, world, frame->view, cells, error)) return false;
    if (world->sand && !prepare_colors(renderer, frame, cells, error)) return false;
    if (!gather_bodies(renderer, frame, cells, error)) return false;
    if (world->dots && (frame->look.style != SILT_LOOK_LUMINOUS || frame_is_coupled(frame))) {
        if (!discs_gather(&renderer->discs, frame, error)) return false;
        discs_drop_hidden(&renderer->discs, &frame->image);
        visible->discs = &renderer->discs;
    }
    flashes_gather(&renderer->flashes, world);
    return figures_gather(&renderer->figures, frame, error) &&
           sprites_gather(&renderer->sprites, frame, cells, error) &&
           beams_gather(&renderer->beams, frame, &renderer->sprites, error);
}

static bool draw_look(silt_renderer *renderer, const Frame *frame, const Visible *visible, silt_error *error) {
    if (frame->look.style != SILT_LOOK_LUMINOUS) return classic_draw(&renderer->scratch, frame, visible, error);
    if (!renderer->luminous) renderer->luminous = luminous_create(frame->allocator, error);
    return renderer->luminous && luminous_draw(renderer->luminous, frame, visible, error);
}

static bool draw_text(silt_renderer *renderer, const Frame *frame, silt_error *error) {
    renderer->plates.list.count = 0;
    if (!legend_is_shown(frame) && !frame->world->signs.count) return true;
    if (!renderer->font) renderer->font = font_create(frame->allocator, error);
    if (!renderer->font || !plates_arrange(&renderer->plates, frame, renderer->font, error)) return false;
    plates_paint(&renderer->plates, frame, renderer->font);
    return !legend_is_shown(frame) || legend_draw(frame, renderer->font, error);
}

bool silt_draw(silt_renderer *renderer, const silt_world *world, const silt_view *view, const silt_image *image,
               silt_error *error) {
    if (!check_image(image, error) || !check_view(view, error)) return false;
    const Frame frame = make_frame(renderer, world, view, image);
    CellPicture cells;
    Visible visible;
    return gather_visible(renderer, &frame, &cells, &visible, error) && draw_look(renderer, &frame, &visible, error) &&
           draw_text(renderer, &frame, error);
}

size_t silt_renderer_sign_at(const silt_renderer *renderer, double x, double y) {
    assert(renderer);
    return plates_sign_at(&renderer->plates, (Vec2){x, y});
}
