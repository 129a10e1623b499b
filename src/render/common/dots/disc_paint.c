/* Opaque discs with a smooth, pale outline. In a view that is not of the image's shape, they are ellipses. */
#include "render/common/dots/discs.h"
#include "render/common/dots/marks.h"
#include "render/common/dots/submersion.h"

enum {
    MIN_CORE = 3 /* pixels of radius; a smaller disc is nearly all rim, and has no outline */,
    OUTLINE_WHITE = 150 /* how much white is mixed into the outline, as a coverage */
};

#define WET_TINT 0.28 /* how much of the liquid's colour a disc takes */

static void fill_run(uint8_t *row, Interval interval, Pixel color) {
    pixels_fill(row, (size_t)interval.first, (size_t)interval.end, color);
}

/* One row of a disc. Distances are in radii, so the rim is at 1. */
typedef struct Chord {
    uint8_t *row;
    double middle, step;  /* the centre's x, and the width of a pixel */
    double height2;       /* the square of the distance from the centre's row */
    double sharpness;     /* pixels per radius */
    double outline_width; /* in pixels */
    Pixel color, outline;
} Chord;

INLINE void blend_run(const Chord *chord, Interval interval, bool outlined) {
    for (int32_t x = interval.first; x < interval.end; x++) {
        double across = (x + 0.5 - chord->middle) * chord->step;
        double inside = (1 - sqrt(across * across + chord->height2)) * chord->sharpness + 0.5;
        Pixel color = chord->color;
        if (outlined)
            color = pixel_mix(color, chord->outline,
                              coverage_of(min_double(chord->outline_width + 1 - inside, chord->outline_width)));
        pixel_blend(chord->row + (size_t)x * CHANNELS, color, coverage_of(inside));
    }
}

/* The part of a chord that is no more than `margin` pixels outside the rim. */
static Interval interval_within(const Chord *chord, double margin, Interval within) {
    double distance = 1 + margin / chord->sharpness;
    return interval_around(chord->middle, sqrt(max_double(distance * distance - chord->height2, 0)) / chord->step,
                           within);
}

static void paint_with_core(const Chord *chord, Interval columns) {
    Interval outer = interval_within(chord, 0.5, columns);
    Interval core = interval_within(chord, -0.5 - chord->outline_width, outer);
    blend_run(chord, (Interval){outer.first, core.first}, true);
    fill_run(chord->row, core, chord->color);
    blend_run(chord, (Interval){core.end, outer.end}, true);
}

/* In a large crowd nearly all discs are of the least radius. Their coverage of 3 x 3 pixels is looked up, by where in
 * the middle one they lie. */
enum { SPECK_SIDE = 3, SPECK_STEPS = 8 };
typedef struct Specks {
    uint16_t coverage[SPECK_SIDE * SPECK_STEPS][SPECK_SIDE * SPECK_STEPS];
} Specks;

static void specks_make(Specks *specks) {
    const double middle = (SPECK_SIDE * SPECK_STEPS - 1) / 2.0;
    for (int y = 0; y < SPECK_SIDE * SPECK_STEPS; y++)
        for (int x = 0; x < SPECK_SIDE * SPECK_STEPS; x++) {
            double distance = vec2_length((Vec2){x - middle, y - middle}) / SPECK_STEPS;
            specks->coverage[y][x] = (uint16_t)(clamp_double(MIN_RADIUS + 0.5 - distance, 0, 1) * FULL_COVERAGE);
        }
}

/* Its centre is at least a pixel inside the image's edges. */
static void paint_speck(const Specks *specks, const Disc *disc, const silt_image *image, size_t first, size_t end) {
    size_t x = (uint32_t)(disc->at.x * SPECK_STEPS);
    size_t y = (uint32_t)(disc->at.y * SPECK_STEPS);
    UNROLLED for (size_t down = 0; down < SPECK_SIDE; down++) {
        size_t row = y / SPECK_STEPS - 1 + down;
        if (row < first || row >= end) continue;
        uint8_t *at = image->pixels + row * image->stride + (x / SPECK_STEPS - 1) * CHANNELS;
        const uint16_t *coverage =
            &specks->coverage[(down + 1) * SPECK_STEPS - 1 - y % SPECK_STEPS][SPECK_STEPS - 1 - x % SPECK_STEPS];
        UNROLLED for (size_t across = 0; across < SPECK_SIDE; across++)
            pixel_blend(at + across * CHANNELS, disc->color, coverage[across * SPECK_STEPS]);
    }
}

static bool is_speck(const Disc *disc, Vec2 radii, const silt_image *image) {
    return radii.x <= MIN_RADIUS && radii.y <= MIN_RADIUS && disc->at.x >= 1 && disc->at.y >= 1 &&
           disc->at.x < image->width - 1 && disc->at.y < image->height - 1;
}

void disc_paint(const Canvas *canvas, Vec2 at, Vec2 radii, Pixel color) {
    const Interval rows = interval_around(at.y, radii.y + 0.5, canvas->rows);
    if (rows.first == rows.end) return;
    const Interval columns = interval_around(at.x, radii.x + 0.5, canvas_columns(canvas));
    const double radius = min_double(radii.x, radii.y), row_step = 1 / radii.y;
    Chord chord = {.middle = at.x,
                   .step = 1 / radii.x,
                   .sharpness = radius,
                   .color = color,
                   .outline = pixel_mix(color, pixel_of((silt_color){255, 255, 255}), OUTLINE_WHITE),
                   /* The outline fades in, so that it does not appear suddenly as a dot grows. */
                   .outline_width = min_double(clamp_double(radius / 12, 1, 4), (radius - MIN_CORE) / 2)};
    for (int32_t y = rows.first; y < rows.end; y++) {
        double height = (y + 0.5 - at.y) * row_step;
        chord.row = canvas_at(canvas, 0, y);
        chord.height2 = height * height;
        if (radius < MIN_CORE)
            blend_run(&chord, columns, false);
        else
            paint_with_core(&chord, columns);
    }
}

static void paint_spot(const Canvas *canvas, const Dots *dots, const Disc *disc, Vec2 radii) {
    const Interval rows = interval_around(disc->at.y, radii.y + 0.5, canvas->rows);
    if (rows.first == rows.end) return;
    const Vec2 spot = marks_spot(dots, disc->dot);
    canvas_ring(canvas, vec2_add(disc->at, (Vec2){spot.x * radii.x, spot.y * radii.y}), vec2_scale(radii, SPOT_RADIUS),
                INFINITY, (Ink){BACKGROUND_COLOR, 0.6});
}

static void paint_signs(const Canvas *canvas, const Dots *dots, const Disc *disc, Vec2 radii) {
    const double radius = min_double(radii.x, radii.y);
    const Interval rows = interval_around(disc->at.y, radii.y + marks_reach(radius), canvas->rows);
    if (radius < MIN_MARKED_RADIUS || rows.first == rows.end) return;
    const silt_dot dot = dots_describe(dots, disc->dot);
    const Vec2 heading = vec2_unit((Vec2){dot.vx * radii.x, dot.vy * radii.y});
    marks_paint_state(canvas, disc->at, radii, vec2_dot(heading, heading) > 0 ? heading : (Vec2){1, 0}, dot.state);
}

static void paint_in_sand(const Frame *frame, const CellPicture *cells, const Disc *disc, Vec2 radii,
                          const Canvas *canvas) {
    const Interval rows = interval_around(disc->at.y, radii.y + 0.5, canvas->rows);
    if (rows.first == rows.end) return;
    const Submersion submersion = submersion_of(frame, cells, disc);
    if (submersion.is_buried) {
        canvas_ring(canvas, disc->at, radii, INFINITY, (Ink){color_of_pixel(disc->color), BURIED_OPACITY});
        canvas_ring(canvas, disc->at, radii, 1, (Ink){color_of_pixel(disc->color), 1 - BURIED_OPACITY});
        return;
    }
    const Interval wet = interval_between(submersion.waterline, INFINITY, rows);
    disc_paint(&(Canvas){canvas->image, {rows.first, wet.first}}, disc->at, radii, disc->color);
    disc_paint(&(Canvas){canvas->image, wet}, disc->at, radii,
               pixel_mix(disc->color, submersion.liquid, coverage_of(WET_TINT)));
}

void discs_paint(const Discs *discs, const Frame *frame, const CellPicture *cells, const Canvas *canvas) {
    const Dots *dots = frame->world->dots;
    const bool in_sand = frame_is_coupled(frame);
    const Canvas band = *canvas; /* a local copy, so that the compiler knows that no pixel overwrites it */
    Specks specks;
    specks_make(&specks);
    for (size_t i = 0; i < discs->list.count; i++) {
        const Disc *disc = &discs->list.items[i];
        Vec2 radii = discs_radii(discs, disc);
        if (is_speck(disc, radii, &band.image)) {
            paint_speck(&specks, disc, &band.image, (size_t)band.rows.first, (size_t)band.rows.end);
            continue;
        }
        if (in_sand)
            paint_in_sand(frame, cells, disc, radii, canvas);
        else
            disc_paint(canvas, disc->at, radii, disc->color);
        if (marks_has_spot(dots, disc->dot, min_double(radii.x, radii.y))) paint_spot(canvas, dots, disc, radii);
        if (discs->alive) paint_signs(canvas, dots, disc, radii);
    }
}

void discs_paint_floor(const Frame *frame, const Canvas *canvas) {
    const int *size = frame->world->settings.dots.size;
    Vec2 from = frame_to_pixels(frame, (Vec2){0, 0});
    Vec2 to = frame_to_pixels(frame, (Vec2){size[0], size[1]});
    Interval rows = interval_between(from.y, to.y, canvas->rows);
    Interval columns = interval_between(from.x, to.x, canvas_columns(canvas));
    for (int32_t y = rows.first; y < rows.end; y++)
        fill_run(canvas_at(canvas, 0, y), columns, pixel_of(BACKGROUND_COLOR));
}
