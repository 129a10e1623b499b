/* A frame of light: list the sources, add them up, mix in what lingers, and develop the result. */
#include "render/luminous/luminous.h"

#include "render/luminous/light/persistence.h"
#include "render/luminous/skylight.h"
#include "render/luminous/light/light_map.h"
#include "render/luminous/light/tonemap.h"
#include "render/luminous/sources/sources.h"

enum { LEAST_SHARE = 4 }; /* strips */

#define NIGHT ((Rgb){0.00025F, 0.0004F, 0.0015F}) /* where there is neither light nor sand */
#define MOONLIGHT ((Rgb){0.21F, 0.23F, 0.3F})
#define TWILIGHT ((Rgb){0.74F, 0.74F, 0.8F}) /* in a coupled world, where dusk.c dims the depths */

struct Luminous {
    Lights lights;
    Field field;
    Afterglow afterglow;
    Sparks sparks;
    Shelves figures;
    Dusk dusk;
    LIST(float) strips;       /* one for each thread */
    LIST(uint32_t) cell_rows; /* likewise */
};

Luminous *luminous_create(const silt_allocator *allocator, silt_error *error) {
    return memory_get(allocator, 1, sizeof(Luminous), "a field of light", error);
}

void luminous_destroy(Luminous *luminous, const silt_allocator *allocator) {
    if (!luminous) return;
    field_release(&luminous->field, allocator);
    memory_release(allocator, luminous->dusk.light.items);
    shelves_release(&luminous->figures, allocator);
    memory_release(allocator, luminous->sparks.items);
    memory_release(allocator, luminous->lights.list.items);
    memory_release(allocator, luminous->afterglow.planes.items);
    memory_release(allocator, luminous->strips.items);
    memory_release(allocator, luminous->cell_rows.items);
    memory_release(allocator, luminous);
}

typedef struct Exposure {
    const Luminous *luminous;
    const Frame *frame;
    const Scene *scene;
    Film film;
    size_t strip_floats, cell_words; /* of scratch, for each thread */
} Exposure;

/* The matter that the light falls on goes into the image, and its own light into the strip. */
static void draw_matter(const Exposure *job, const Strip *strip, uint32_t *scratch) {
    const Frame *frame = job->frame;
    const Scene *scene = job->scene;
    cells_draw(scene->cells, (size_t)strip->top, (size_t)strip->bottom, scratch);
    shine_cells(frame, scene->cells, strip);
    const Canvas canvas = {frame->image, {strip->top, strip->bottom}};
    if (scene->discs) {
        figures_fill_hollows(&job->luminous->figures, frame, scene, strip);
        dusk_paint(&job->luminous->dusk, frame, scene->cells, &canvas, scratch);
    }
    spray_paint(scene->spray, &canvas);
    shine_sparks_on(strip, scene->spray, &job->luminous->sparks, frame->image.width);
    if (scene->discs) figures_draw(&job->luminous->figures, frame, scene, strip);
}

static void expose_strips(void *context, size_t first, size_t end, int share) {
    const Exposure *job = context;
    const Luminous *luminous = job->luminous;
    const Afterglow *afterglow = &luminous->afterglow;
    const silt_image *image = &job->frame->image;
    const silt_simd simd = job->frame->simd;
    FieldReader reader = {.field = &luminous->field,
                          .scratch = luminous->strips.items + (size_t)share * job->strip_floats};
    for (size_t i = first; i < end; i++) {
        const Strip strip = field_next_strip(&reader, i);
        if (job->film.over_sand) draw_matter(job, &strip, luminous->cell_rows.items + (size_t)share * job->cell_words);
        if (afterglow->after) {
            const size_t start = i * field_strip_floats(reader.field);
            const size_t count = (size_t)(strip.bottom - strip.top) * PRIMARIES * strip.pitch;
            SIMD_PICK(simd, film_linger)
            (strip.texels, afterglow->before + start, afterglow->share, afterglow->after + start, count);
        }
        for (int y = strip.top; y < strip.bottom; y++)
            SIMD_PICK(simd, film_develop)(&job->film, strip_row(&strip, y), image->pixels + (size_t)y * image->stride);
    }
}

static Film film_for(const Frame *frame, const Scene *scene, const Field *field) {
    return (Film){.curve = film_curve(),
                  .exposure = (float)frame->look.exposure,
                  .over_sand = frame->world->sand != NULL,
                  .moonlight = scene->discs ? TWILIGHT : MOONLIGHT,
                  .width = (size_t)frame->image.width,
                  .pitch = field->levels[0].pitch};
}

static bool list_lights(Luminous *luminous, const Frame *frame, const Scene *scene, silt_error *error) {
    Lights *lights = &luminous->lights;
    lights_begin(lights, frame, error);
    shine_overlays(lights);
    if (frame->world->sand) {
        shine_embers(lights, scene->cells);
        shine_spray(lights, scene, &luminous->sparks);
        shine_flashes(lights, scene->flashes);
    }
    if (frame->world->dots) {
        shine_bodies(lights);
        lights->gain = scene->discs ? GAIN_AMONG_SAND : 1;
        shine_events(lights);
    }
    return !lights->failed;
}

bool luminous_draw(Luminous *luminous, const Frame *frame, const Scene *scene, silt_error *error) {
    Field *field = &luminous->field;
    const Rgb ambient = frame->world->sand ? (Rgb){0} : rgb_scale(NIGHT, 1 / frame->look.exposure);
    if (!list_lights(luminous, frame, scene, error) || !field_prepare(field, &luminous->lights, ambient, error) ||
        (scene->discs && !(figures_shelve(&luminous->figures, scene->discs, frame, error) &&
                           dusk_prepare(&luminous->dusk, frame, scene->cells, error))))
        return false;
    Exposure job = {luminous,
                    frame,
                    scene,
                    film_for(frame, scene, field),
                    field_scratch_floats(field),
                    cells_scratch_words(scene->cells)};
    const size_t strips = field_strip_count(field, 0);
    const size_t shares = (size_t)workers_job_count(frame->workers, strips, LEAST_SHARE);
    if (!list_reserve(frame->allocator, &luminous->strips, shares * job.strip_floats, error) ||
        !list_reserve(frame->allocator, &luminous->cell_rows, shares * job.cell_words, error) ||
        !afterglow_advance(&luminous->afterglow, frame, strips * field_strip_floats(field), error))
        return false;
    workers_for(frame->workers, strips, LEAST_SHARE, expose_strips, &job);
    return true;
}
