/* Among sand a dot is a figure: a solid ball with a crisp rim, that hides what lies behind it, is lit by what is near,
 * and shines a little from within. One that lives has eyes, which look the way that it goes. */
#include "dots/life/energy.h"
#include "render/luminous/sources/sources.h"

#define LEAST_EYED 3.5 /* pixels of radius */
#define GLANCING 25.0  /* the speed, in the world, at which the eyes have turned half way */
#define OWN_LIGHT 0.45
#define WET_TINT 0.3 /* how much of the liquid's colour a figure takes */

bool figures_shelve(Shelves *shelves, const Discs *discs, const Frame *frame, silt_error *error) {
    if (!list_reserve(frame->allocator, &shelves->rows, discs->list.count, error)) return false;
    const double margin = (HOLLOW_MARGIN + 1) * world_cell_size(frame->world) * frame->scale.y + 1;
    for (size_t i = 0; i < discs->list.count; i++) {
        const Disc *disc = &discs->list.items[i];
        const Run rows = {0, is_a_figure(frame, disc->radius) ? frame->image.height : 0};
        shelves->rows.items[i] = run_around(disc->at.y, disc->radius * frame->scale.y + margin, rows);
    }
    shelves->rows.count = discs->list.count;
    return shelves_sort(shelves, frame->image.height, frame->allocator, error);
}

/* What a figure is made of, above the waterline or below it. */
typedef struct Skin {
    Pixel color;
    Rgb light;
} Skin;

typedef struct Figure {
    Vec2 at, radii;
    double sharpness; /* pixels to the radius */
    double opacity, waterline;
    Skin dry, wet;
    bool has_eyes;
    Vec2 gaze; /* from the middle to between the eyes, in radii */
} Figure;

static Skin skin_of(silt_color color, double brightness) {
    return (Skin){pixel_of(color), rgb_scale(light_tinted(color), OWN_LIGHT * brightness)};
}

static Figure figure_of(const Frame *frame, const Scene *scene, const Disc *disc) {
    const Dots *dots = frame->world->dots;
    const Dot *body = &dots->items[disc->dot];
    const Footing footing = footing_of(frame, scene->cells, disc);
    const bool is_static = body->flags & DOT_STATIC;
    const bool lives = dots->settings.ecosystem && !is_static;
    const double vigour = lives ? clamp_double(fullness_of(&dots->settings, body, &dots->lives[disc->dot]), 0, 1) : 1;
    const double brightness = is_static ? 0.3 : 0.25 + 0.75 * vigour;
    const silt_color color = frame_dot_color(frame, body->type, body->mass);
    const Vec2 radii = discs_radii(scene->discs, disc);
    const Vec2 glance = vec2_scale(body->velocity, 1 / (vec2_length(body->velocity) + GLANCING));
    return (Figure){.at = disc->at,
                    .radii = radii,
                    .sharpness = min_double(radii.x, radii.y),
                    .opacity = footing.is_buried || body->flags & DOT_PHASING ? BURIED_OPACITY : 1,
                    .waterline = footing.waterline,
                    .dry = skin_of(color, brightness),
                    .wet = skin_of(color_mix(color, color_of_pixel(footing.liquid), WET_TINT), 0.5 * brightness),
                    .has_eyes = lives && dots->types[body->type].shatters == 0 && radii.x >= LEAST_EYED,
                    .gaze = {0.42 * glance.x, 0.25 * glance.y - 0.2}};
}

/* How much of a pixel a disc covers. All are in radii of the figure. */
static double covered(const Figure *figure, Vec2 offset, double radius) {
    return clamp_double((radius - vec2_length(offset)) * figure->sharpness + 0.5, 0, 1);
}

/* From 0 to about 1, at a place in radii from the middle. The moon is high on the left. */
static double brightness_at(const Figure *figure, Vec2 place) {
    const double bulge = sqrt(max_double(1 - vec2_dot(place, place), 0));
    const double lit = max_double(0.7 * bulge - 0.35 * place.x - 0.62 * place.y, 0);
    const double skin = 0.1 + 0.9 * lit * lit;
    if (!figure->has_eyes) return skin;
    const Vec2 from_eye = {fabs(place.x - figure->gaze.x) - 0.3, 0.7 * (place.y - figure->gaze.y)};
    return skin * (1 - covered(figure, from_eye, 0.16));
}

static void draw_figure(const Figure *figure, const Canvas *canvas, const Strip *strip) {
    const Run rows = run_around(figure->at.y, figure->radii.y + 0.5, canvas->rows);
    const Run columns = run_around(figure->at.x, figure->radii.x + 0.5, canvas_columns(canvas));
    const Vec2 step = {1 / figure->radii.x, 1 / figure->radii.y};
    const Pixel black = pixel_of((silt_color){0});
    for (int32_t y = rows.first; y < rows.end; y++) {
        const Skin skin = y + 0.5 > figure->waterline ? figure->wet : figure->dry;
        for (int32_t x = columns.first; x < columns.end; x++) {
            const Vec2 place = {(x + 0.5 - figure->at.x) * step.x, (y + 0.5 - figure->at.y) * step.y};
            const double cover = figure->opacity * covered(figure, place, 1);
            if (cover == 0) continue;
            const double brightness = brightness_at(figure, place);
            pixel_blend(canvas_at(canvas, x, y), pixel_mix(black, skin.color, coverage_of(sqrt(brightness))),
                        coverage_of(cover));
            const Rgb own = rgb_scale(skin.light, brightness * cover * cover);
            const float kept = (float)(1 - 0.7 * cover);
            float *red = strip_row(strip, y) + x;
            float *green = red + strip->pitch;
            float *blue = green + strip->pitch;
            *red = *red * kept + own.r;
            *green = *green * kept + own.g;
            *blue = *blue * kept + own.b;
        }
    }
}

typedef struct Pour {
    const Sand *sand;
    const Shades *shades;
    const Strip *strip;
} Pour;

static void shine_filling(const void *context, Cell cell, Run columns, Run rows) {
    const Pour *pour = context;
    if (cell_gives_light(pour->sand, cell.rank, cell.temperature))
        strip_add(pour->strip, columns, rows, light_of_cell(pour->sand, pour->shades, cell));
}

void figures_fill_hollows(const Shelves *shelves, const Frame *frame, const Scene *scene, const Strip *strip) {
    const Shelf shelf = shelves_at(shelves, strip->top);
    const Canvas canvas = {frame->image, {strip->top, strip->bottom}};
    const HollowWatcher watcher = {shine_filling, &(Pour){frame->world->sand, scene->cells->shades, strip}};
    for (size_t i = 0; i < shelf.count; i++)
        footing_fill_hollow(frame, scene->cells, &scene->discs->list.items[shelf.things[i]], &canvas, &watcher);
}

void figures_draw(const Shelves *shelves, const Frame *frame, const Scene *scene, const Strip *strip) {
    const Shelf shelf = shelves_at(shelves, strip->top);
    const Canvas canvas = {frame->image, {strip->top, strip->bottom}};
    for (size_t i = 0; i < shelf.count; i++) {
        const Disc *disc = &scene->discs->list.items[shelf.things[i]];
        const Run rows = run_around(disc->at.y, disc->radius * frame->scale.y + 0.5, canvas.rows);
        if (rows.first == rows.end) continue;
        const Figure figure = figure_of(frame, scene, disc);
        draw_figure(&figure, &canvas, strip);
    }
}
