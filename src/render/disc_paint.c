/* Opaque discs with a smooth rim. In a view that is not of the image's shape, they are ellipses. */
#include <string.h>

#include "render/discs.h"

enum { WHOLE = 256 /* of coverage */, LEAST_CORE = 3 /* pixels of radius; a smaller disc is nearly all rim */ };

typedef struct Run {
    int32_t first, end;
} Run;

/* The pixels of `within` whose centres lie between two places, which may be anywhere. */
static Run run_between(double from, double to, Run within) {
    return (Run){(int32_t)clamp_double(from + 0.5, within.first, within.end),
                 (int32_t)clamp_double(to + 0.5, within.first, within.end)};
}

static Run run_around(double middle, double reach, Run within) {
    return run_between(middle - reach, middle + reach, within);
}

static void fill_run(uint8_t *row, Run run, Pixel color) {
    pixels_fill(row, (size_t)run.first, (size_t)run.end, color);
}

/* Two channels at a time, each with a byte of room above it. */
INLINE void blend(uint8_t *at, Pixel color, uint32_t coverage) {
    const uint32_t mask = 0x00ff00ff;
    Pixel under;
    memcpy(&under, at, sizeof under);
    uint32_t even = (color & mask) * coverage + (under & mask) * (WHOLE - coverage);
    uint32_t odd = (color >> 8 & mask) * coverage + (under >> 8 & mask) * (WHOLE - coverage);
    Pixel mixed = (even >> 8 & mask) | (odd & ~mask);
    memcpy(at, &mixed, sizeof mixed);
}

/* One row of a disc. Distances are in radii, so the rim is at 1. */
typedef struct Chord {
    uint8_t *row;
    double middle, step; /* the centre's x, and the width of a pixel */
    double height2;      /* the square of the distance from the centre's row */
    double sharpness;    /* pixels to the radius */
    Pixel color;
} Chord;

INLINE void blend_run(const Chord *chord, Run run) {
    for (int32_t x = run.first; x < run.end; x++) {
        double across = (x + 0.5 - chord->middle) * chord->step;
        double inside = (1 - sqrt(across * across + chord->height2)) * chord->sharpness + 0.5;
        blend(chord->row + (size_t)x * CHANNELS, chord->color, (uint32_t)(clamp_double(inside, 0, 1) * WHOLE));
    }
}

/* The part of a chord that is no more than `margin` pixels outside the rim. */
static Run run_within(const Chord *chord, double margin, Run within) {
    double distance = 1 + margin / chord->sharpness;
    return run_around(chord->middle, sqrt(max_double(distance * distance - chord->height2, 0)) / chord->step, within);
}

static void paint_with_core(const Chord *chord, Run columns) {
    Run outer = run_within(chord, 0.5, columns), core = run_within(chord, -0.5, outer);
    blend_run(chord, (Run){outer.first, core.first});
    fill_run(chord->row, core, chord->color);
    blend_run(chord, (Run){core.end, outer.end});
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
            double distance = vec_length((Vec){x - middle, y - middle}) / SPECK_STEPS;
            specks->coverage[y][x] = (uint16_t)(clamp_double(LEAST_RADIUS + 0.5 - distance, 0, 1) * WHOLE);
        }
}

/* Its centre is at least a pixel inside the image's edges. */
static void paint_speck(const Specks *specks, const Disc *disc, const silt_image *image, size_t first, size_t end) {
    size_t x = (uint32_t)(disc->at.x * SPECK_STEPS), y = (uint32_t)(disc->at.y * SPECK_STEPS);
    UNROLLED for (size_t down = 0; down < SPECK_SIDE; down++) {
        size_t row = y / SPECK_STEPS - 1 + down;
        if (row < first || row >= end) continue;
        uint8_t *at = image->pixels + row * image->stride + (x / SPECK_STEPS - 1) * CHANNELS;
        const uint16_t *coverage =
            &specks->coverage[(down + 1) * SPECK_STEPS - 1 - y % SPECK_STEPS][SPECK_STEPS - 1 - x % SPECK_STEPS];
        UNROLLED for (size_t across = 0; across < SPECK_SIDE; across++)
            blend(at + across * CHANNELS, disc->color, coverage[across * SPECK_STEPS]);
    }
}

static bool is_speck(const Disc *disc, Vec radii, const silt_image *image) {
    return radii.x <= LEAST_RADIUS && radii.y <= LEAST_RADIUS && disc->at.x >= 1 && disc->at.y >= 1 &&
           disc->at.x < image->width - 1 && disc->at.y < image->height - 1;
}

void discs_paint(const Discs *discs, const silt_image *image, size_t first, size_t end) {
    const Run band = {(int32_t)first, (int32_t)end}, width = {0, image->width};
    Specks specks;
    specks_make(&specks);
    for (size_t i = 0; i < discs->list.count; i++) {
        const Disc *disc = &discs->list.items[i];
        Vec radii = discs_radii(discs, disc);
        if (is_speck(disc, radii, image)) {
            paint_speck(&specks, disc, image, first, end);
            continue;
        }
        Run rows = run_around(disc->at.y, radii.y + 0.5, band);
        if (rows.first == rows.end) continue;
        Run columns = run_around(disc->at.x, radii.x + 0.5, width);
        Chord chord = {NULL, disc->at.x, 1 / radii.x, 0, min_double(radii.x, radii.y), disc->color};
        double row_step = 1 / radii.y;
        for (int32_t y = rows.first; y < rows.end; y++) {
            double height = (y + 0.5 - disc->at.y) * row_step;
            chord.row = image->pixels + (size_t)y * image->stride;
            chord.height2 = height * height;
            if (chord.sharpness < LEAST_CORE)
                blend_run(&chord, columns);
            else
                paint_with_core(&chord, columns);
        }
    }
}

void discs_paint_floor(const Discs *discs, Vec world_size, const silt_image *image, size_t first, size_t end) {
    Vec from = discs_place(discs, (Vec){0, 0}), to = discs_place(discs, world_size);
    Run rows = run_between(from.y, to.y, (Run){(int32_t)first, (int32_t)end});
    Run columns = run_between(from.x, to.x, (Run){0, image->width});
    for (int32_t y = rows.first; y < rows.end; y++)
        fill_run(image->pixels + (size_t)y * image->stride, columns, pixel_of(BARE_FLOOR));
}
