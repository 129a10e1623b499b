#include "render/luminous/sky/scenery.h"

#include "render/luminous/sky/noise.h"
#include "sand/cells.h"

enum { WIDEST_WORLD = 6, PUFFS = 7, STARS_IN_UNIT = 260 }; /* units; in a cloud; in a square unit */
enum { KEY_OF_STARS = SILHOUETTES };

#define HORIZON 0.68        /* the share of the world's height at which the gradient ends */
#define MIST 2.2            /* how fast hills pale into the horizon's colour below their crest, for each unit */
#define THICKEST_MIST 0.3   /* the share of that colour */
#define SHARPEST 1e4        /* for each unit */
#define LARGEST_STAR 2.0F   /* pixels of radius */
#define CLOUD_DRIFT 0.00006 /* units a tick, for a bank of size 1 */

static Rgb rgb_of(silt_color color) { return (Rgb){color.r, color.g, color.b}; }

static Interval columns_around(const Scenery *scenery, double x, double reach) {
    return interval_around((x - scenery->corner.x) / scenery->pixel.x + 0.5, reach / scenery->pixel.x + 1,
                           scenery->columns);
}

/* The nearer a range is, the lower and the rounder. */
static void shape_hills(Scenery *scenery, int range, uint64_t key, Silhouette *hills) {
    static const struct {
        float foot, height, frequency, roughness;
    } ranges[HILL_RANGES] = {{0.7F, 0.2F, 4.6F, 0.36F}, {0.79F, 0.15F, 3.4F, 0.24F}, {0.9F, 0.13F, 2.4F, 0.12F}};
    const Noise noise = noise_of(key);
    const float foot = ranges[range].foot * (float)scenery->size.y, rough = ranges[range].roughness;
    const float height = ranges[range].height * (float)min_double(scenery->size.y, 1);
    for (int x = scenery->columns.first; x < scenery->columns.end; x++) {
        const float place = scenery->xs[x] * ranges[range].frequency + 1;
        const float detail = noise_at(&noise, 2.7F * place + 19) + rough * noise_at(&noise, 7.1F * place + 41);
        hills->top[x] = foot - height * (noise_at(&noise, place) + rough * detail) / (1 + rough);
        if (hills->top[x] < hills->highest) hills->highest = hills->top[x];
        if (hills->top[x] > hills->lowest) hills->lowest = hills->top[x];
    }
    hills->bottom = NULL;
    hills->sharpness = (float)min_double(1 / scenery->pixel.y, SHARPEST);
    hills->lowest += 1 / hills->sharpness;
    hills->opacity = 1;
    hills->color = rgb_of(scenery->palette->hills[range]);
}

/* A row of half ellipses on one base, the largest in the middle. */
static void add_cloud(const Scenery *scenery, Vec2 base, double size, uint64_t key, Silhouette *bank) {
    for (int puff = 0; puff < PUFFS; puff++) {
        const double off = (2.0 * puff + 1 - PUFFS) / PUFFS, chance = random_unit(random_at(key, (uint64_t)puff));
        const double radius = size * (0.026 + 0.012 * chance), middle = base.x + 0.135 * size * off;
        const double height = size * (1 - off * off) * (0.036 + 0.042 * chance),
                     rise = min_double(height, 0.8 * radius);
        const Interval columns = columns_around(scenery, middle, radius);
        for (int x = columns.first; x < columns.end; x++) {
            const double across = (scenery->xs[x] - middle) / radius;
            if (across * across >= 1) continue;
            const double top = base.y - height + rise * (1 - sqrt(1 - across * across));
            bank->top[x] = (float)min_double(bank->top[x], top);
            bank->bottom[x] = (float)base.y;
        }
        bank->highest = (float)min_double(bank->highest, base.y - height);
    }
    bank->lowest = (float)max_double(bank->lowest, base.y);
}

/* The further a bank is, the lower, smaller, fainter and slower. */
static void shape_clouds(Scenery *scenery, int index, uint64_t key, uint64_t tick, Silhouette *bank) {
    const double size = 0.6 + 0.36 * index, spacing = 0.62 * size, drift = CLOUD_DRIFT * size * (double)tick;
    for (int x = scenery->columns.first; x < scenery->columns.end; x++) bank->top[x] = (float)scenery->size.y;
    for (int64_t slot = (int64_t)(-drift / spacing) - 2; (double)slot * spacing + drift < scenery->size.x; slot++) {
        const uint64_t own = random_at(key, (uint64_t)slot);
        const Vec2 base = {((double)slot + 0.3 + 0.4 * random_unit(random_at(own, PUFFS))) * spacing + drift,
                           scenery->size.y * (0.41 - 0.125 * index + 0.06 * random_unit(random_at(own, PUFFS + 1)))};
        add_cloud(scenery, base, size * (0.65 + 0.45 * random_unit(own)), own, bank);
    }
    bank->sharpness = (float)(130 / size);
    bank->fade = (float)(22 / size);
    bank->opacity = (float)(scenery->palette->cloud_opacity * (0.7 + 0.15 * index));
    bank->color = rgb_of(scenery->palette->clouds);
}

/* Under an atmosphere they fade toward the horizon, and end above the hills. */
static bool scatter_stars(Scenery *scenery, const Frame *frame, uint64_t key, silt_error *error) {
    const SkyPalette *palette = scenery->palette;
    const double depth = palette->has_hills ? 0.46 * scenery->size.y : scenery->size.y;
    const double density = STARS_IN_UNIT * scenery->size.x * min_double(depth, WIDEST_WORLD);
    const size_t count = palette->starlight > 0 ? (size_t)density : 0;
    if (!list_reserve(frame->allocator, &scenery->stars, count, error)) return false;
    scenery->stars.count = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t own = random_at(key, i);
        const double low = ((double)i + 0.5) / (double)count, chance = random_unit(random_at(own, 0));
        const Vec2 at = {(random_unit(own) * scenery->size.x - scenery->corner.x) / scenery->pixel.x,
                         (low * depth - scenery->corner.y) / scenery->pixel.y};
        if (!frame_shows(frame, at, (Vec2){0, 0}, LARGEST_STAR + 1)) continue;
        const double magnitude = chance * chance * chance;
        const double radius = clamp_double((0.0014 + 0.0014 * magnitude) / scenery->pixel.y, 1.15, LARGEST_STAR);
        const double brightness =
            palette->starlight * (0.4 + 0.6 * magnitude) * (palette->has_hills ? 1 - low * low : 1);
        const Rgb color = rgb_mix((Rgb){190, 215, 255}, (Rgb){255, 232, 200}, random_unit(random_at(own, 1)));
        scenery->stars.items[scenery->stars.count++] =
            (Star){(float)at.x, (float)at.y, (float)radius, rgb_scale(color, brightness)};
    }
    return true;
}

static void place_in_picture(Scenery *scenery, const Frame *frame) {
    const double width = sand_width(frame->world->sand), height = sand_height(frame->world->sand);
    const double unit = clamp_double(height, width / WIDEST_WORLD, width), cell = world_cell_size(frame->world);
    const silt_view view = frame->view;
    scenery->size = (Vec2){width / unit, height / unit};
    scenery->pixel = (Vec2){max_double(view.width / cell / frame->image.width / unit, 1e-12),
                            max_double(view.height / cell / frame->image.height / unit, 1e-12)};
    scenery->corner = vec2_add_scaled((Vec2){view.x / cell / unit, view.y / cell / unit}, scenery->pixel, 0.5);
}

bool scenery_prepare(Scenery *scenery, const Frame *frame, const SkyPalette *palette, Interval columns,
                     silt_error *error) {
    const size_t pitch = (size_t)frame->image.width + WIDEST_VECTOR, floats = pitch * (1 + 2 * SILHOUETTES);
    if (!list_reserve(frame->allocator, &scenery->profiles, floats, error)) return false;
    float *xs = memset(scenery->profiles.items, 0, floats * sizeof(float));
    scenery->palette = palette;
    scenery->columns = columns;
    scenery->xs = xs;
    place_in_picture(scenery, frame);
    for (int x = columns.first; x < columns.end; x++)
        xs[x] = (float)clamp_double(scenery->corner.x + x * scenery->pixel.x, 0, scenery->size.x);

    const uint64_t key = random_key(frame->world->seed, STREAM_EFFECTS, UINT64_MAX);
    scenery->silhouette_count = 0;
    for (int i = 0; i < SILHOUETTES; i++) {
        if (i < CLOUD_BANKS ? palette->cloud_opacity == 0 : !palette->has_hills) continue;
        Silhouette *shape = &scenery->silhouettes[scenery->silhouette_count++];
        float *top = xs + (size_t)(1 + 2 * i) * pitch;
        *shape = (Silhouette){.top = top, .bottom = top + pitch, .highest = INFINITY};
        if (i < CLOUD_BANKS)
            shape_clouds(scenery, i, random_at(key, (uint64_t)i), frame->world->tick, shape);
        else
            shape_hills(scenery, i - CLOUD_BANKS, random_at(key, (uint64_t)i), shape);
    }
    return scatter_stars(scenery, frame, random_at(key, KEY_OF_STARS), error);
}

void scenery_release(Scenery *scenery, const silt_allocator *allocator) {
    memory_release(allocator, scenery->profiles.items);
    memory_release(allocator, scenery->stars.items);
}

static Rgb gradient_at(const Scenery *scenery, double y) {
    const silt_color *stops = scenery->palette->gradient;
    const double place = clamp_double(y / (HORIZON * scenery->size.y), 0, 1) * (SKY_STOPS - 1);
    const int below = min_int((int)place, SKY_STOPS - 2);
    return rgb_of(color_mix(stops[below], stops[below + 1], place - below));
}

static void slice_glows(const Scenery *scenery, SceneryRow *layers) {
    for (const SkyGlow *glow = scenery->palette->glows; glow < scenery->palette->glows + SKY_GLOWS; glow++) {
        if (glow->opacity == 0) continue;
        const double x = glow->x * scenery->size.x, down = (layers->y - glow->y * scenery->size.y) / glow->radius;
        if (down * down >= 1) continue;
        layers->glows[layers->glow_count++] =
            (GlowSlice){.x = (float)x,
                        .per_unit = (float)(1 / glow->radius),
                        .chord = (float)(1 - down * down),
                        .sharpness = glow->is_disc ? 4 : 1,
                        .opacity = (float)glow->opacity,
                        .columns = columns_around(scenery, x, glow->radius * sqrt(1 - down * down)),
                        .color = rgb_of(glow->color)};
    }
}

/* Hills that fill the row take the place of all that lies behind them. */
static void slice_silhouettes(const Scenery *scenery, SceneryRow *layers) {
    const Rgb mist = gradient_at(scenery, scenery->size.y);
    for (int i = 0; i < scenery->silhouette_count; i++) {
        Silhouette shape = scenery->silhouettes[i];
        if (layers->y < shape.highest || (shape.bottom && layers->y > shape.lowest)) continue;
        if (!shape.bottom) {
            const int nearer = scenery->silhouette_count - 1 - i;
            const double below_crest = layers->y - (0.78 - 0.11 * nearer) * scenery->size.y;
            shape.color = rgb_mix(shape.color, mist, clamp_double(MIST * below_crest, 0, 1) * THICKEST_MIST * nearer);
        }
        if (layers->y > shape.lowest) {
            layers->base = shape.color;
            layers->glow_count = layers->silhouette_count = 0;
        } else {
            layers->silhouettes[layers->silhouette_count++] = shape;
        }
    }
}

static void paint_star(const Star *star, Interval columns, int y, const Pixel *front, uint8_t *row) {
    const float color[PRIMARIES] = {star->color.r, star->color.g, star->color.b}, down = (float)y - star->y;
    columns = interval_around(star->x + 0.5, star->radius, columns);
    for (int x = columns.first; x < columns.end; x++) {
        const float across = (float)x - star->x;
        const float share = 1 - (across * across + down * down) / (star->radius * star->radius);
        const float shown = share * (float)pixel_channel(front[x], ALPHA) / UINT8_MAX;
        uint8_t *pixel = row + (size_t)x * CHANNELS;
        for (int c = 0; c < PRIMARIES && share > 0; c++)
            pixel[c] = (uint8_t)min_int(pixel[c] + (int)(color[c] * shown * shown), UINT8_MAX);
    }
}

static void paint_stars(const Scenery *scenery, int y, const Pixel *front, uint8_t *row) {
    const Star *stars = scenery->stars.items;
    size_t first = 0;
    for (size_t end = scenery->stars.count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (stars[middle].y < (float)y - LARGEST_STAR)
            first = middle + 1;
        else
            end = middle;
    }
    for (size_t i = first; i < scenery->stars.count && stars[i].y < (float)y + LARGEST_STAR; i++)
        paint_star(&stars[i], scenery->columns, y, front, row);
}

void scenery_paint_row(const Scenery *scenery, silt_simd simd, int y, const Pixel *front, uint8_t *row) {
    SceneryRow layers = {.y = (float)clamp_double(scenery->corner.y + y * scenery->pixel.y, 0, scenery->size.y)};
    layers.base = gradient_at(scenery, layers.y);
    slice_glows(scenery, &layers);
    slice_silhouettes(scenery, &layers);
    SIMD_PICK(simd, scenery_blend)(scenery, &layers, front, row);
    paint_stars(scenery, y, front, row);
}
