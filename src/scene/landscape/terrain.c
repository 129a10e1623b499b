#include "scene/landscape/terrain.h"

#include <string.h>

#include "scene/landscape/noise.h"

enum { OCTAVES = 5, SLOPE_REACH = 3 };

/* Cells: of depth for each column, of columns, and of height between two columns of one surface. */
enum { TAPER = 2, LONGEST_TAPER = 40, STEEPEST_STEP = 6 };

#define NOISE_PEAK 2.5 /* few values lie further from 0 */

static double size_of(const Canvas *canvas) {
    return canvas_length_between(canvas, canvas->feature->size, random_unit(canvas_random(canvas, FOR_SIZE)));
}

static Noise shape_noise(const Canvas *canvas, int octaves) {
    const double size = size_of(canvas);
    return (Noise){canvas_random(canvas, FOR_SHAPE), {size * canvas->feature->stretch, size}, octaves};
}

static double *fill_row(const Canvas *canvas, Noise noise, int y, double *row) {
    noise_row(noise, canvas->left, y, canvas->right - canvas->left, row + canvas->left);
    return row;
}

/* Fine level streaks, as in rock. */
static const double *streaks_of_row(const Canvas *canvas, int y) {
    return fill_row(canvas, (Noise){canvas_random(canvas, FOR_TONE), {26, 6}, 2}, y, canvas->rows[1]);
}

static double level_of_point(const Canvas *canvas, int point) {
    const Feature *feature = canvas->feature;
    const int i = clamp_int(point, 0, (int)feature->profile_count - 1);
    return random_between(random_at(canvas_random(canvas, FOR_LEVELS), (uint64_t)i), feature->profile[i]);
}

/* A Catmull-Rom spline through the points of the profile, which span the region. */
static double level_at(const Canvas *canvas, int x) {
    const double *span = canvas->feature->x;
    const double across = (canvas_share_at(canvas, x) - span[0]) / max_double(span[1] - span[0], 1e-9);
    const double place = clamp_double(across, 0, 1) * (double)(canvas->feature->profile_count - 1);
    const int point = (int)place;
    const double t = place - point;
    const double a = level_of_point(canvas, point - 1), b = level_of_point(canvas, point);
    const double c = level_of_point(canvas, point + 1), d = level_of_point(canvas, point + 2);
    return canvas_row_at(canvas, b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))));
}

void terrain_ground(Canvas *canvas) {
    const Feature *feature = canvas->feature;
    const double height = feature->rough * size_of(canvas);
    double *levels = fill_row(canvas, shape_noise(canvas, feature->ridged ? 2 : OCTAVES), 0, canvas->rows[0]);
    for (int x = canvas->left; x < canvas->right; x++) {
        const double noise = feature->ridged ? 2 * fabs(levels[x]) - 1.5 : levels[x];
        levels[x] = level_at(canvas, x) + height * clamp_double(noise / NOISE_PEAK, -1, 1);
    }
    for (int y = canvas->top; y < canvas->bottom; y++) {
        const double *streaks = streaks_of_row(canvas, y);
        for (int x = canvas->left; x < canvas->right; x++)
            if (y + 0.5 > levels[x]) canvas_paint(canvas, x, y, feature->materials[0], 0.5 + 0.22 * streaks[x]);
    }
}

void terrain_fill(Canvas *canvas) {
    for (int y = canvas->top; y < canvas->bottom; y++)
        for (int x = canvas->left; x < canvas->right; x++)
            canvas_paint(canvas, x, y, canvas->feature->materials[0], 0.5);
}

/* Band 0 begins at level 0. Thicknesses are whole, so a band lies at the same level however it is reached. */
typedef struct Band {
    int number, top, thickness;
} Band;

static Band band_at(const Canvas *canvas, Band near, double level) {
    while (level < near.top || level >= near.top + near.thickness) {
        const bool is_below = level >= near.top;
        const int number = near.number + (is_below ? 1 : -1);
        const double share = random_unit(random_at(canvas_random(canvas, FOR_SIZE), (uint64_t)number));
        const int thickness = max_int((int)(canvas_length_between(canvas, canvas->feature->size, share) + 0.5), 1);
        near = (Band){number, is_below ? near.top + near.thickness : near.top - thickness, thickness};
    }
    return near;
}

void terrain_strata(Canvas *canvas) {
    const Feature *feature = canvas->feature;
    const double size = canvas_length_between(canvas, feature->size, 0.5), fold = feature->rough * size;
    const double wavelength = size * feature->stretch;
    const Noise folds = {canvas_random(canvas, FOR_SHAPE), {wavelength, wavelength}, OCTAVES};
    const int count = (int)feature->material_count;
    Band band = band_at(canvas, (Band){.number = -1}, 0);
    for (int y = canvas->top; y < canvas->bottom; y++) {
        const double *shifts = fill_row(canvas, folds, y, canvas->rows[0]), *streaks = streaks_of_row(canvas, y);
        for (int x = canvas->left; x < canvas->right; x++) {
            if (!canvas_has_room(canvas, x, y, 0)) continue;
            const double level = y + fold * shifts[x] / NOISE_PEAK;
            band = band_at(canvas, band, level);
            const double own = random_unit(random_at(canvas_random(canvas, FOR_LEVELS), (uint64_t)band.number));
            const double tone = 0.5 + 0.4 * own - 0.4 * (level - band.top) / band.thickness + 0.1 * streaks[x];
            canvas_set(canvas, x, y, feature->materials[(band.number % count + count) % count], tone);
        }
    }
}

void terrain_patches(Canvas *canvas) {
    const double threshold = noise_threshold(canvas->feature->share);
    for (int y = canvas->top; y < canvas->bottom; y++) {
        const double *noise = fill_row(canvas, shape_noise(canvas, 4), y, canvas->rows[0]);
        for (int x = canvas->left; x < canvas->right; x++) {
            if (noise[x] < threshold) continue;
            const double weakness = 1 - canvas_strength(canvas, x, y);
            const double excess = noise[x] - threshold - 1.5 * NOISE_PEAK * weakness * weakness;
            if (excess >= 0) canvas_paint(canvas, x, y, canvas->feature->materials[0], 0.25 + 0.7 * excess);
        }
    }
}

void terrain_veins(Canvas *canvas) {
    const double half_width = noise_threshold((1 - canvas->feature->share) / 2);
    for (int y = canvas->top; y < canvas->bottom; y++) {
        const double *noise = fill_row(canvas, shape_noise(canvas, 3), y, canvas->rows[0]);
        for (int x = canvas->left; x < canvas->right; x++)
            if (fabs(noise[x]) < half_width && fabs(noise[x]) < half_width * sqrt(canvas_strength(canvas, x, y)))
                canvas_paint(canvas, x, y, canvas->feature->materials[0], 1 - fabs(noise[x]) / half_width);
    }
}

static void join_cell(Canvas *canvas, int x, int y, size_t *pending) {
    if (!canvas_holds(canvas, x, y) || !canvas_was(canvas, canvas->feature->in, x, y)) return;
    const size_t at = canvas_index(canvas, x, y);
    if (!canvas->spare[at]) canvas->places[(*pending)++] = (uint32_t)at;
    canvas->spare[at] = 1;
}

/* A flood fill from the edges marks what stays. */
void terrain_strays(Canvas *canvas) {
    size_t pending = 0;
    memset(canvas->spare, 0, canvas_index(canvas, 0, canvas->height) * sizeof *canvas->spare);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (x == 0 || y == 0 || x == canvas->width - 1 || y == canvas->height - 1)
                join_cell(canvas, x, y, &pending);
    while (pending) {
        const int at = (int)canvas->places[--pending], x = at % canvas->width, y = at / canvas->width;
        for (int step = -1; step <= 1; step += 2) {
            join_cell(canvas, x + step, y, &pending);
            join_cell(canvas, x, y + step, &pending);
        }
    }
    for (int y = canvas->top; y < canvas->bottom; y++)
        for (int x = canvas->left; x < canvas->right; x++)
            if (!canvas->spare[canvas_index(canvas, x, y)])
                canvas_paint(canvas, x, y, canvas->feature->materials[0], 0.5);
}

/* Of a layer that meets the surface at (x, y). */
static double depth_at(const Canvas *canvas, double noise, int x, int y) {
    const double share = clamp_double(0.5 + 0.3 * noise, 0, 1);
    return canvas_length_between(canvas, canvas->feature->depth, share) * canvas_strength(canvas, x, y);
}

/* It is lightest at the top. */
static void draw_column(Canvas *canvas, int x, int y, int step, int depth) {
    for (int i = 0; i < depth && canvas_has_room(canvas, x, y, 0); i++, y += step) {
        if (step > 0 && canvas_was(canvas, canvas->feature->under, x, y)) return;
        canvas_set(canvas, x, y, canvas->feature->materials[0], 0.5 + step * (0.5 - (i + 0.5) / depth));
    }
}

/* A layer goes from the top of the ground down into it if `step` is 1, and up from it if that is -1. */
typedef struct Layer {
    MaterialSet above, ground;
    int step;
} Layer;

static bool is_surface(const Canvas *canvas, Layer layer, int x, int y) {
    return canvas_was(canvas, layer.above, x, y - 1) && !canvas_was(canvas, layer.above, x, y) &&
           canvas_was(canvas, layer.ground, x, y) && canvas_is_level(canvas, layer.above, x, y, SLOPE_REACH);
}

/* A layer thins out toward the end of its surface, so that it does not stop in an upright face. */
static int taper(const Canvas *canvas, Layer layer, int x, int y, int side, int depth) {
    for (int run = 1; run * TAPER < depth && run <= LONGEST_TAPER; run++) {
        int row = y - STEEPEST_STEP;
        while (row <= y + STEEPEST_STEP && !is_surface(canvas, layer, x + side * run, row)) row++;
        if (row > y + STEEPEST_STEP) return run * TAPER;
        y = row;
    }
    return depth;
}

static void draw_layer(Canvas *canvas, Layer layer) {
    for (int y = canvas->top; y < canvas->bottom; y++) {
        const double *noise = NULL;
        for (int x = canvas->left; x < canvas->right; x++) {
            if (!is_surface(canvas, layer, x, y)) continue;
            if (!noise) noise = fill_row(canvas, shape_noise(canvas, 3), y, canvas->rows[0]);
            int depth = (int)(depth_at(canvas, noise[x], x, y) + 0.5);
            for (int side = -1; side <= 1; side += 2) depth = taper(canvas, layer, x, y, side, depth);
            draw_column(canvas, x, layer.step > 0 ? y : y - 1, layer.step, depth);
        }
    }
}

void terrain_cover(Canvas *canvas) { draw_layer(canvas, (Layer){canvas->feature->under, canvas->feature->in, 1}); }

void terrain_heap(Canvas *canvas) { draw_layer(canvas, (Layer){canvas->feature->in, canvas->feature->upon, -1}); }

void terrain_coat(Canvas *canvas) {
    canvas_measure(canvas, canvas->feature->under, true, canvas->spare);
    for (int y = canvas->top; y < canvas->bottom; y++) {
        const double *noise = fill_row(canvas, shape_noise(canvas, 3), y, canvas->rows[0]);
        for (int x = canvas->left; x < canvas->right; x++) {
            const double distance = (double)canvas->spare[canvas_index(canvas, x, y)] / DISTANCE_UNIT;
            const double depth = depth_at(canvas, noise[x], x, y) + 0.5;
            if (distance > 0 && distance < depth)
                canvas_paint(canvas, x, y, canvas->feature->materials[0], 1.1 - distance / depth);
        }
    }
}
