/* In a coupled world a dot is a solid ball with a crisp rim. It hides what lies behind it, is lit by what is near, and
 * glows a little. A living one has eyes, which look the way that it moves. */
#include "dots/life/energy.h"
#include "render/common/dots/marks.h"
#include "render/luminous/sources/sources.h"

#define MIN_RADIUS_WITH_EYES 3.5 /* pixels of radius */
#define HALF_GAZE_SPEED 25.0     /* the speed, in the world, at which the eyes have turned half way */
#define OWN_LIGHT 0.45
#define SPOT_SHADE 0.85
#define WET_TINT 0.3 /* how much of the liquid's colour a ball takes */

bool balls_bin(StripBins *bins, const Discs *discs, const Frame *frame, silt_error *error) {
    if (!list_reserve(frame->allocator, &bins->rows, discs->list.count, error)) return false;
    const double margin = (HOLLOW_MARGIN + 1) * world_cell_size(frame->world) * frame->scale.y + 1;
    for (size_t i = 0; i < discs->list.count; i++) {
        const Disc *disc = &discs->list.items[i];
        const Interval rows = {0, is_drawn_as_ball(frame, disc->radius) ? frame->image.height : 0};
        bins->rows.items[i] = interval_around(disc->at.y, disc->radius * frame->scale.y + margin, rows);
    }
    bins->rows.count = discs->list.count;
    return strip_bins_sort(bins, frame->image.height, frame->allocator, error);
}

/* The look of a ball, either above the waterline or below it. */
typedef struct Surface {
    Pixel color;
    Rgb light;
} Surface;

typedef struct Ball {
    Vec2 at, radii;
    double sharpness; /* pixels per radius */
    double opacity, waterline;
    Surface dry, wet;
    bool has_eyes, has_spot;
    Vec2 spot; /* from the middle, in radii */
    Vec2 gaze; /* from the middle to between the eyes, in radii */
} Ball;

static Surface surface_of(silt_color color, double brightness) {
    return (Surface){pixel_of(color), rgb_scale(light_tinted(color), OWN_LIGHT * brightness)};
}

static Ball ball_of(const Frame *frame, const Visible *visible, const Disc *disc) {
    const Dots *dots = frame->world->dots;
    const Dot *dot = &dots->items[disc->dot];
    const Submersion submersion = submersion_of(frame, visible->cells, disc);
    const bool is_static = dot->flags & DOT_STATIC;
    const bool lives = dots->settings.ecosystem && !is_static;
    const double fullness = lives ? clamp_double(fullness_of(&dots->settings, dot, &dots->lives[disc->dot]), 0, 1) : 1;
    const double brightness = is_static ? 0.3 : 0.25 + 0.75 * fullness;
    const silt_color color = frame_dot_color(frame, dot->type, dot->mass);
    const Vec2 radii = discs_radii(visible->discs, disc);
    const Vec2 glance = vec2_scale(dot->velocity, 1 / (vec2_length(dot->velocity) + HALF_GAZE_SPEED));
    const bool has_spot = marks_has_spot(dots, disc->dot, min_double(radii.x, radii.y));
    return (Ball){.at = disc->at,
                  .has_spot = has_spot,
                  .spot = has_spot ? marks_spot(dots, disc->dot) : (Vec2){0, 0},
                  .radii = radii,
                  .sharpness = min_double(radii.x, radii.y),
                  .opacity = submersion.is_buried || dot->flags & DOT_PHASING ? BURIED_OPACITY : 1,
                  .waterline = submersion.waterline,
                  .dry = surface_of(color, brightness),
                  .wet = surface_of(color_mix(color, color_of_pixel(submersion.liquid), WET_TINT), 0.5 * brightness),
                  .has_eyes = lives && dots->types[dot->type].shatters == 0 && radii.x >= MIN_RADIUS_WITH_EYES,
                  .gaze = {0.42 * glance.x, 0.25 * glance.y - 0.2}};
}

/* How much of a pixel a circle covers. Lengths are in radii of the ball. */
static double covered(const Ball *ball, Vec2 offset, double radius) {
    return clamp_double((radius - vec2_length(offset)) * ball->sharpness + 0.5, 0, 1);
}

/* The shading, from 0 to about 1, at an offset in radii from the centre. The light comes from the upper left. */
static double brightness_at(const Ball *ball, Vec2 place) {
    const double bulge = sqrt(max_double(1 - vec2_dot(place, place), 0));
    const double lit = max_double(0.7 * bulge - 0.35 * place.x - 0.62 * place.y, 0);
    double skin = 0.1 + 0.9 * lit * lit;
    if (ball->has_spot) skin *= 1 - SPOT_SHADE * covered(ball, vec2_sub(place, ball->spot), SPOT_RADIUS);
    if (!ball->has_eyes) return skin;
    const Vec2 from_eye = {fabs(place.x - ball->gaze.x) - 0.3, 0.7 * (place.y - ball->gaze.y)};
    return skin * (1 - covered(ball, from_eye, 0.16));
}

static void draw_ball(const Ball *ball, const Canvas *canvas, const Strip *strip) {
    const Interval rows = interval_around(ball->at.y, ball->radii.y + 0.5, canvas->rows);
    const Interval columns = interval_around(ball->at.x, ball->radii.x + 0.5, canvas_columns(canvas));
    const Vec2 step = {1 / ball->radii.x, 1 / ball->radii.y};
    const Pixel black = pixel_of((silt_color){0});
    for (int32_t y = rows.first; y < rows.end; y++) {
        const Surface skin = y + 0.5 > ball->waterline ? ball->wet : ball->dry;
        for (int32_t x = columns.first; x < columns.end; x++) {
            const Vec2 place = {(x + 0.5 - ball->at.x) * step.x, (y + 0.5 - ball->at.y) * step.y};
            const double cover = ball->opacity * covered(ball, place, 1);
            if (cover == 0) continue;
            const double brightness = brightness_at(ball, place);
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

typedef struct HollowLight {
    const Sand *sand;
    const Shades *shades;
    const Strip *strip;
} HollowLight;

static void emit_filling(const void *context, Cell cell, Interval columns, Interval rows) {
    const HollowLight *hollow = context;
    if (cell_gives_light(hollow->sand, cell.rank, cell.temperature))
        strip_add(hollow->strip, columns, rows, light_of_cell(hollow->sand, hollow->shades, cell));
}

void balls_fill_hollows(const StripBins *bins, const Frame *frame, const Visible *visible, const Strip *strip) {
    const Bin bin = strip_bins_at(bins, strip->top);
    const Canvas canvas = {frame->image, {strip->top, strip->bottom}};
    const HollowCallback callback = {emit_filling, &(HollowLight){frame->world->sand, visible->cells->shades, strip}};
    for (size_t i = 0; i < bin.count; i++)
        submersion_fill_hollow(frame, visible->cells, &visible->discs->list.items[bin.indices[i]], &canvas, &callback);
}

void balls_draw(const StripBins *bins, const Frame *frame, const Visible *visible, const Strip *strip) {
    const Bin bin = strip_bins_at(bins, strip->top);
    const Canvas canvas = {frame->image, {strip->top, strip->bottom}};
    for (size_t i = 0; i < bin.count; i++) {
        const Disc *disc = &visible->discs->list.items[bin.indices[i]];
        const Interval rows = interval_around(disc->at.y, disc->radius * frame->scale.y + 0.5, canvas.rows);
        if (rows.first == rows.end) continue;
        const Ball ball = ball_of(frame, visible, disc);
        draw_ball(&ball, &canvas, strip);
    }
}
