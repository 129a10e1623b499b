/* A frame of light: list the sources, add them up, mix in what lingers, and develop the result. */
#include "render/luminous/luminous.h"

#include "render/luminous/dusk.h"
#include "render/luminous/field.h"
#include "render/luminous/film.h"
#include "render/luminous/sources.h"

enum { LEAST_SHARE = 4 }; /* strips */

#define NIGHT ((Rgb){0.00025F, 0.0004F, 0.0015F}) /* where there is neither light nor sand */
#define MOONLIGHT ((Rgb){0.21F, 0.23F, 0.3F})
#define TWILIGHT ((Rgb){0.74F, 0.74F, 0.8F}) /* in a coupled world, where dusk.c dims the depths */
#define FAINTEST_LIGHT 0.001                 /* the share of a light that is taken as gone */

/* Light that lingers. With a share k kept, the field is L + k L' + k^2 L'' and so on, exposed by 1 - k. It is stored
 * already exposed, so that k can change between frames, and a first frame stands for a scene that was always so. */
typedef struct Afterglow {
    LIST(float) planes;
    int latest;  /* which of the two planes holds the last frame; the other holds the frame of the tick before */
    float share; /* of that other plane in the last frame */

    /* Of the last frame. `world` is null if it left nothing, and is only ever compared. */
    const silt_world *world;
    uint64_t seed, tick;
    silt_view view;
    int32_t width, height;
} Afterglow;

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

int luminous_memory(const LookSettings *look) {
    int ticks = 0;
    double left = look->light_trails;
    for (; left > FAINTEST_LIGHT; ticks++) left *= look->light_trails;
    return ticks;
}

/* Whether a frame shows the same world in the same way as the last, and not at an earlier time. */
static bool follows_on(const Afterglow *last, const Frame *frame) {
    const silt_world *world = frame->world;
    return last->world == world && last->seed == world->seed && last->tick <= world->tick &&
           last->width == frame->image.width && last->height == frame->image.height && last->view.x == frame->view.x &&
           last->view.y == frame->view.y && last->view.width == frame->view.width &&
           last->view.height == frame->view.height;
}

/* A tick that is drawn again replaces its own light, so a paused world keeps its trails and still shows an edit. */
static void advance_afterglow(Afterglow *afterglow, const Frame *frame) {
    const silt_world *world = frame->world;
    if (!follows_on(afterglow, frame)) {
        afterglow->share = 0;
    } else if (afterglow->tick < world->tick) {
        const uint64_t ticks = world->tick - afterglow->tick;
        const bool gone = ticks > (uint64_t)luminous_memory(&frame->look);
        afterglow->share = gone ? 0 : (float)power(frame->look.light_trails, (double)ticks);
        afterglow->latest ^= 1;
    }
    afterglow->world = world;
    afterglow->seed = world->seed;
    afterglow->tick = world->tick;
    afterglow->view = frame->view;
    afterglow->width = frame->image.width;
    afterglow->height = frame->image.height;
}

typedef struct Exposure {
    const Luminous *luminous;
    const Frame *frame;
    const Scene *scene;
    size_t cell_words;
    const float *before; /* the planes of the afterglow; null without one */
    float *after;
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
    const Field *field = &job->luminous->field;
    const silt_image *image = &job->frame->image;
    const size_t floats = field_strip_floats(field);
    const Film film = {film_curve(),
                       (float)job->frame->look.exposure,
                       job->frame->world->sand != NULL,
                       job->scene->discs ? TWILIGHT : MOONLIGHT,
                       (size_t)image->width,
                       field->levels[0].pitch};
    FieldReader reader = {.field = field,
                          .scratch = job->luminous->strips.items + (size_t)share * field_scratch_floats(field)};
    for (size_t i = first; i < end; i++) {
        const Strip strip = field_next_strip(&reader, i);
        if (film.over_sand) draw_matter(job, &strip, job->luminous->cell_rows.items + (size_t)share * job->cell_words);
        if (job->after)
            SIMD_PICK(job->frame->simd, film_linger)
            (strip.texels, job->before + i * floats, job->luminous->afterglow.share, job->after + i * floats,
             (size_t)(strip.bottom - strip.top) * PRIMARIES * film.pitch);
        for (int y = strip.top; y < strip.bottom; y++)
            SIMD_PICK(job->frame->simd, film_develop)
            (&film, strip_row(&strip, y), image->pixels + (size_t)y * image->stride);
    }
}

static bool prepare_afterglow(Afterglow *afterglow, size_t floats, Exposure *job, silt_error *error) {
    if (job->frame->look.light_trails == 0) {
        afterglow->world = NULL;
        return true;
    }
    if (!list_reserve(job->frame->allocator, &afterglow->planes, 2 * floats, error)) return false;
    advance_afterglow(afterglow, job->frame);
    job->before = afterglow->planes.items + (afterglow->latest ? 0 : floats);
    job->after = afterglow->planes.items + (afterglow->latest ? floats : 0);
    return true;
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
    Exposure job = {.luminous = luminous, .frame = frame, .scene = scene};
    if (frame->world->sand)
        job.cell_words = cells_scratch_words(scene->cells) + CACHE_LINE / sizeof(uint32_t); /* no line is shared */
    const size_t strips = field_strip_count(field, 0), floats = field_strip_floats(field);
    const size_t shares = (size_t)workers_share(frame->workers, strips, LEAST_SHARE);
    if (!list_reserve(frame->allocator, &luminous->strips, shares * field_scratch_floats(field), error) ||
        !list_reserve(frame->allocator, &luminous->cell_rows, shares * job.cell_words, error) ||
        !prepare_afterglow(&luminous->afterglow, strips * floats, &job, error))
        return false;
    workers_for(frame->workers, strips, LEAST_SHARE, expose_strips, &job);
    return true;
}
