#include "scene/landscape/scatter.h"

#include <string.h>

#include "scene/dots/spawn.h"
#include "scene/landscape/noise.h"

enum { LEAST_REACH = 2, SLOPE_STEP = 8 };

/* Half the width and the height that a thing needs around its site, in cells. */
static Vec2 extent_of(const Canvas *canvas) {
    const Feature *feature = canvas->feature;
    if (feature->kind == FEATURE_ROWS) return (Vec2){feature->picture.width / 2.0, feature->picture.height / 2.0};
    if (feature->kind != FEATURE_BLOBS) return (Vec2){0, 0};
    const double radius = canvas_length(canvas, feature->size[0]) / 2;
    return (Vec2){radius * feature->stretch, radius};
}

static bool is_site(const Canvas *canvas, int x, int y, Vec2 extent) {
    const Feature *feature = canvas->feature;
    const bool is_picture = feature->kind == FEATURE_ROWS;
    if (!canvas_has_room(canvas, x, y, is_picture ? vec2_length(extent) : min_double(extent.x, extent.y))) return false;
    if (is_picture && (x < extent.x || x + extent.x > canvas->width)) return false;
    if (!feature->upon) return !is_picture || (y >= extent.y && y + extent.y <= canvas->height);
    const int ground = feature->hangs ? y - 1 : y + 1;
    return canvas_holds(canvas, x, ground) && canvas_was(canvas, feature->upon, x, ground) &&
           (feature->hangs || canvas_is_level(canvas, feature->in, x, ground, max_int((int)extent.x, LEAST_REACH)));
}

static uint32_t list_sites(Canvas *canvas) {
    const Vec2 extent = extent_of(canvas);
    uint32_t count = 0;
    for (int y = canvas->top; y < canvas->bottom; y++)
        for (int x = canvas->left; x < canvas->right; x++)
            if (is_site(canvas, x, y, extent)) canvas->places[count++] = (uint32_t)canvas_index(canvas, x, y);
    return count;
}

/* A picture that finds no ground level enough takes the most level that there is. */
static uint32_t find_sites(Canvas *canvas) {
    uint32_t count = list_sites(canvas);
    while (!count && canvas->feature->kind == FEATURE_ROWS && canvas->slope < 90) {
        canvas->slope += SLOPE_STEP;
        count = list_sites(canvas);
    }
    return count;
}

/* Marks the sites that are too near to this one. */
static void claim_site(Canvas *canvas, int x, int y) {
    const double spacing = canvas_length(canvas, canvas->feature->spacing);
    const int reach = (int)spacing;
    for (int row = max_int(y - reach, 0); row <= min_int(y + reach, canvas->height - 1); row++)
        for (int column = max_int(x - reach, 0); column <= min_int(x + reach, canvas->width - 1); column++)
            if (vec2_length((Vec2){column - x, row - y}) < spacing)
                canvas->spare[canvas_index(canvas, column, row)] = 1;
}

/* It is lit from the upper left. */
static void draw_blob(Canvas *canvas, int x, int y, uint64_t key) {
    const Feature *feature = canvas->feature;
    const double radius = max_double(canvas_length_between(canvas, feature->size, random_unit(key)) / 2, 0.5);
    const Vec2 radii = {radius * feature->stretch, radius};
    const Noise noise = {key, vec2_scale(radii, 1.5), 4};
    const Vec2 reach = vec2_scale(radii, 1 + 2 * feature->rough);
    const int left = (int)max_double(x - reach.x, 0), right = (int)min_double(x + reach.x + 1, canvas->width);
    const int top = (int)max_double(y - reach.y, 0), bottom = (int)min_double(y + reach.y + 1, canvas->height);
    if (!canvas_spend(canvas, (double)(right - left) * (bottom - top))) return;
    for (int row = top; row < bottom; row++) {
        noise_row(noise, left, row, right - left, canvas->rows[0]);
        for (int column = left; column < right; column++) {
            const Vec2 offset = {(column - x) / radii.x, (row - y) / radii.y};
            const double bump = clamp_double(canvas->rows[0][column - left], -2, 2);
            const double inward = 1 - vec2_length(offset) / max_double(1 + feature->rough * bump, 0.1);
            if (inward <= 0) continue;
            const size_t shell =
                (size_t)min_double(inward * (double)feature->material_count, (double)feature->material_count - 1);
            canvas_paint(canvas, column, row, feature->materials[shell],
                         0.5 - 0.25 * offset.x - 0.4 * offset.y + 0.12 * bump);
        }
    }
}

/* Half of all pictures are mirrored. The bottom row of one that stands goes on down to the ground. */
static void draw_picture(Canvas *canvas, int x, int y, uint64_t key) {
    const Feature *feature = canvas->feature;
    const silt_stroke *picture = &feature->picture;
    const int left = x - picture->width / 2;
    const int top = feature->upon ? y + 1 + (int)feature->sink - picture->height : y - picture->height / 2;
    if (!canvas_spend(canvas, (double)picture->width * picture->height)) return;
    for (int i = 0; i < picture->width; i++) {
        const int column = left + (key & 1 ? picture->width - 1 - i : i);
        silt_material_id id = SILT_KEEP;
        for (int j = 0; j < picture->height; j++) {
            id = picture->pattern[(size_t)j * (size_t)picture->width + (size_t)i];
            if (id != SILT_KEEP && canvas_holds(canvas, column, top + j))
                canvas_set(canvas, column, top + j, id, 0.75 - 0.5 * j / picture->height);
        }
        if (!feature->upon || id == SILT_KEEP) continue;
        for (int row = top + picture->height; canvas_has_room(canvas, column, row, 0) && canvas_spend(canvas, 1); row++)
            canvas_set(canvas, column, row, id, 0.25);
    }
}

static bool draw_thing(Canvas *canvas, int x, int y, uint64_t key) {
    if (canvas->feature->kind == FEATURE_BLOBS) draw_blob(canvas, x, y, key);
    if (canvas->feature->kind == FEATURE_ROWS) draw_picture(canvas, x, y, key);
    if (canvas->feature->kind == FEATURE_PLANT) plant_grow(canvas, x, y, key);
    if (canvas->feature->kind == FEATURE_CREATURE)
        return spawn_at(canvas->reader, canvas->feature->creature, x + 0.5, y + 0.5, NULL);
    return canvas->effort ||
           reject(canvas->reader, canvas->feature->location,
                  "the things of this landscape cover its grid too many times over; give fewer or smaller ones");
}

/* Sites are drawn without replacement. */
bool scatter_things(Canvas *canvas) {
    const double *count = canvas->feature->count;
    const uint32_t choices = (uint32_t)(count[1] - count[0]) + 1;
    uint32_t wanted = (uint32_t)count[0] + random_below(canvas_random(canvas, FOR_COUNT), choices);
    memset(canvas->spare, 0, canvas_index(canvas, 0, canvas->height) * sizeof *canvas->spare);
    for (uint32_t left = find_sites(canvas); wanted && left; left--) {
        uint32_t *drawn = &canvas->places[random_below(random_at(canvas_random(canvas, FOR_SITES), left), left)];
        const uint32_t at = *drawn;
        *drawn = canvas->places[left - 1];
        if (canvas->spare[at]) continue;
        const int x = (int)(at % (uint32_t)canvas->width), y = (int)(at / (uint32_t)canvas->width);
        claim_site(canvas, x, y);
        if (!draw_thing(canvas, x, y, random_at(canvas_random(canvas, FOR_SHAPE), at))) return false;
        wanted--;
    }
    return true;
}
