/* Draws a frame: lists the lights, adds them up, blends in the light of earlier ticks, and tone maps the result. */
#include "render/luminous/luminous.h"

#include "render/common/sand/facings.h"
#include "render/luminous/gas/gas.h"
#include "render/luminous/light/light_map.h"
#include "render/luminous/light/persistence.h"
#include "render/luminous/light/tonemap.h"
#include "render/luminous/sky/skylight.h"
#include "render/luminous/sources/sources.h"

enum { MIN_STRIPS_PER_JOB = 4 }; /* strips */

#define NIGHT ((Rgb){0.00025F, 0.0004F, 0.0015F}) /* where there is neither light nor sand */

struct Luminous {
    Lights lights;
    LightMap map;
    Persistence persistence;
    GlowMap glow;
    Sparks sparks;
    StripBins balls;
    Skylight skylight;
    Gas gas;
    CutoutLights cutouts;
    LIST(float) kept_strips;  /* one for each thread, if there are cutouts */
    LIST(float) strips;       /* one for each thread */
    LIST(uint32_t) cell_rows; /* one for each thread */
};

Luminous *luminous_create(const silt_allocator *allocator, silt_error *error) {
    return memory_get(allocator, 1, sizeof(Luminous), "a light map", error);
}

void luminous_destroy(Luminous *luminous, const silt_allocator *allocator) {
    if (!luminous) return;
    light_map_release(&luminous->map, allocator);
    skylight_release(&luminous->skylight, allocator);
    gas_release(&luminous->gas, allocator);
    strip_bins_release(&luminous->balls, allocator);
    memory_release(allocator, luminous->cutouts.glows.items);
    memory_release(allocator, luminous->cutouts.texels.items);
    memory_release(allocator, luminous->kept_strips.items);
    memory_release(allocator, luminous->glow.is_lit.items);
    memory_release(allocator, luminous->sparks.items);
    memory_release(allocator, luminous->lights.list.items);
    memory_release(allocator, luminous->persistence.planes.items);
    memory_release(allocator, luminous->strips.items);
    memory_release(allocator, luminous->cell_rows.items);
    memory_release(allocator, luminous);
}

typedef struct StripJob {
    const Luminous *luminous;
    const Frame *frame;
    const Visible *visible;
    Tonemap tonemap;
    size_t strip_floats, kept_floats, cell_words; /* of scratch, for each thread */
} StripJob;

/* Draws the cells and dots that light falls on into the image, and adds the light that they emit to the strip. */
static void draw_matter(const StripJob *job, const Strip *strip, size_t share) {
    const Frame *frame = job->frame;
    const Visible *visible = job->visible;
    uint32_t *scratch = job->luminous->cell_rows.items + share * job->cell_words;
    Strip kept = *strip;
    if (job->kept_floats) kept.texels = job->luminous->kept_strips.items + share * job->kept_floats;
    cutouts_keep_light(visible->cutouts, strip, &kept);
    const Canvas canvas = {frame->image, {strip->top, strip->bottom}};
    const Skylight *skylight = &job->luminous->skylight;
    const bool has_facings = skylight_draw_cells(visible->cells, canvas.rows, scratch);
    add_cells_to_strip(&job->luminous->glow, visible->cells, strip);
    if (visible->discs) balls_fill_hollows(&job->luminous->balls, frame, visible, strip);
    skylight_paint(skylight, visible->cells, &canvas, scratch);
    if (has_facings) facings_paint_grid(frame, visible->cells, visible->cutouts, &canvas);
    SIMD_PICK(frame->simd, gas_paint)(&job->luminous->gas, skylight->palette.gas, strip, &frame->image);
    cutouts_draw(&job->luminous->cutouts, frame, visible->cutouts, strip, &kept);
    facings_paint_cutouts(frame, visible->cells, visible->cutouts, &canvas);
    joints_paint(visible->joints, &canvas);
    figures_paint(visible->figures, frame, visible->cells, &canvas);
    sprites_paint(visible->sprites, &canvas);
    beams_paint(visible->beams, visible->cells, &canvas);
    add_sparks_to_strip(strip, visible->sprites, &job->luminous->sparks, frame->image.width);
    if (visible->discs) balls_draw(&job->luminous->balls, frame, visible, strip);
}

static void draw_strips(void *context, size_t first, size_t end, int share) {
    const StripJob *job = context;
    const Luminous *luminous = job->luminous;
    const Persistence *persistence = &luminous->persistence;
    const silt_image *image = &job->frame->image;
    const silt_simd simd = job->frame->simd;
    LightMapReader reader = {.map = &luminous->map,
                             .scratch = luminous->strips.items + (size_t)share * job->strip_floats};
    for (size_t i = first; i < end; i++) {
        const Strip strip = light_map_next_strip(&reader, i);
        if (job->tonemap.over_sand) draw_matter(job, &strip, (size_t)share);
        if (persistence->after) {
            const size_t start = i * light_map_strip_floats(reader.map);
            const size_t count = (size_t)(strip.bottom - strip.top) * PRIMARIES * strip.pitch;
            SIMD_PICK(simd, blend_persistence)
            (strip.texels, persistence->before + start, persistence->share, persistence->after + start, count);
        }
        for (int y = strip.top; y < strip.bottom; y++) SIMD_PICK(simd, tonemap_row)
        (&job->tonemap, strip_row(&strip, y), image->pixels + (size_t)y * image->stride);
    }
}

static Tonemap tonemap_for(const Frame *frame, const Skylight *skylight, const LightMap *map) {
    return (Tonemap){.curve = tonemap_curve(),
                     .exposure = (float)frame->look.exposure,
                     .over_sand = frame->world->sand != NULL,
                     .ambient = skylight->palette.light,
                     .width = (size_t)frame->image.width,
                     .pitch = map->levels[0].pitch};
}

static bool list_lights(Luminous *luminous, const Frame *frame, const Visible *visible, silt_error *error) {
    Lights *lights = &luminous->lights;
    lights_begin(lights, frame, error);
    emit_overlays(lights);
    if (frame->world->sand) {
        emit_cell_glow(lights, &luminous->glow, visible->cells, &luminous->skylight);
        emit_flying_cells(lights, visible, &luminous->sparks);
        emit_beams(lights, visible);
        emit_flashes(lights, visible->flashes);
        emit_blows(lights);
        emit_creatures(lights, visible->figures, &luminous->skylight);
    }
    if (frame->world->dots) {
        emit_dots(lights);
        lights->gain = visible->discs ? GAIN_AMONG_SAND : 1;
        emit_events(lights);
    }
    return !lights->failed;
}

bool luminous_draw(Luminous *luminous, const Frame *frame, const Visible *visible, silt_error *error) {
    LightMap *map = &luminous->map;
    const Rgb ambient = frame->world->sand ? (Rgb){0} : rgb_scale(NIGHT, 1 / frame->look.exposure);
    if (frame->world->sand && !skylight_prepare(&luminous->skylight, frame, visible->cells, error)) return false;
    if (!list_lights(luminous, frame, visible, error)) return false;
    if (!light_map_prepare(map, &luminous->lights, ambient, error)) return false;
    if (!gas_prepare(&luminous->gas, frame, visible->cells, error)) return false;
    if (visible->discs && !balls_bin(&luminous->balls, visible->discs, frame, error)) return false;
    if (!cutouts_light(&luminous->cutouts, frame, visible, &luminous->skylight, error)) return false;
    StripJob job = {luminous,
                    frame,
                    visible,
                    tonemap_for(frame, &luminous->skylight, map),
                    light_map_scratch_floats(map),
                    visible->cutouts->list.count ? light_map_strip_floats(map) : 0,
                    cells_scratch_words(visible->cells) + skylight_scratch_words(&luminous->skylight, visible->cells)};
    const size_t strips = light_map_strip_count(map, 0);
    const size_t shares = (size_t)workers_job_count(frame->workers, strips, MIN_STRIPS_PER_JOB);
    if (!list_reserve(frame->allocator, &luminous->strips, shares * job.strip_floats, error) ||
        !list_reserve(frame->allocator, &luminous->kept_strips, shares * job.kept_floats, error) ||
        !list_reserve(frame->allocator, &luminous->cell_rows, shares * job.cell_words, error) ||
        !persistence_advance(&luminous->persistence, frame, strips * light_map_strip_floats(map), error))
        return false;
    workers_for(frame->workers, strips, MIN_STRIPS_PER_JOB, draw_strips, &job);
    return true;
}
