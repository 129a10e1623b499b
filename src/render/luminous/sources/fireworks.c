/* The light of blasts, and of the cells in flight that are hot or glow. */
#include "render/luminous/sources/sources.h"
#include "sand/cells.h"

enum {
    MAX_STARS = 3000, /* the newest that glow get a head and a tail of light; the rest only shine as cells do */
    TAIL_STEPS = 18,
    TAIL_PIECES = 3,
    FADING_STEPS = 24, /* the last steps of a life, in which a cell glitters and goes out */
    CLUSTERS = 32      /* along each side of the picture */
};

#define LONGEST_TAIL 22.0 /* cells */
#define BRIGHTEST_STAR 3.0
#define BRIGHTEST_FLAME 1.1 /* dimmer than a star, since flames come in clouds */

void emit_flashes(Lights *lights, const Flashes *flashes) {
    const Rgb shock = {1, 0.62F, 0.34F};
    for (const Flash *flash = flashes->items; flash < list_end(flashes); flash++) {
        const Vec2 at = frame_to_pixels(lights->frame, flash->at);
        const FlashParts parts = flash_parts(flash);
        const double core = parts.core_radius * lights->zoom, afterglow = parts.afterglow_radius * lights->zoom;
        const double ring = parts.ring_radius * lights->zoom, bulk = flash->bulk;
        if (parts.core > 0) {
            lights_add_glow(lights, at, core, FALLOFF_HALO, rgb_scale((Rgb){1, 0.6F, 0.22F}, 14 * parts.core));
            lights_add_glow(lights, at, 6 * bulk * core * lights->frame->look.glow, FALLOFF_HALO,
                            rgb_scale((Rgb){1, 0.6F, 0.3F}, 0.12 * parts.core));
        }
        if (parts.ring > 0)
            lights_add_ring(lights, at, ring, 0.07 * ring / (bulk * bulk), rgb_scale(shock, 0.22 * parts.ring));
        lights_add_glow(lights, at, 1.3 * afterglow, FALLOFF_HALO,
                        rgb_scale(FLAME, 0.5 * bulk * bulk * parts.afterglow * parts.afterglow));
        if (parts.ring > 0 && bulk > 1) /* the wake of a great blast's ring */
            lights_add_ring(lights, at, 0.9 * ring, 0.14 * ring, rgb_scale(shock, 0.04 * (bulk - 1) * parts.ring));
    }
}

static Rgb light_in_flight(const Sand *sand, const Shades *shades, Cell cell) {
    const Rgb light = light_of_cell(sand, shades, cell);
    const double brightest = sand_material(sand, cell.rank)->is_airy ? BRIGHTEST_FLAME : BRIGHTEST_STAR;
    const double limit = min_double(brightest / max_double(rgb_sum(light), 1e-6), 1);
    if (!data_life(cell.data) || data_life(cell.data) >= FADING_STEPS) return rgb_scale(light, limit);
    const double glitter = random_unit(random_at(cell.data.shade, data_life(cell.data) / 2U));
    return rgb_scale(light, limit * data_life(cell.data) / FADING_STEPS * (0.3 + 1.4 * glitter * glitter));
}

/* Whether a blast had just thrown a cell that was at a position that many steps ago. */
static bool was_thrown_from(const silt_world *world, const Flashes *flashes, Vec2 place, int steps) {
    const int age = (steps - 1) / world->sand->settings.speed;
    for (int i = flashes->count - 1; i >= 0 && flashes->items[i].age <= age; i--) {
        const Flash *flash = &flashes->items[i];
        const Vec2 way = vec2_sub(vec2_scale(place, world_cell_size(world)), flash->at);
        if (vec2_dot(way, way) < flash->radius * flash->radius) return true;
    }
    return false;
}

/* Runs a flight backward, as far as the ground or the blast that it came from, and returns for how many steps. Places
 * are in cells. */
static int retrace(const silt_world *world, const Flashes *flashes, const FlyingCell *flying,
                   Vec2 path[TAIL_STEPS + 1]) {
    const Sand *sand = world->sand;
    const MaterialInfo *info = sand_material(sand, flying->cell.rank);
    const double gravity = info->is_airy ? 0 : sand->gravity;
    const double inverse_drag = 1 / (1 - (double)info->air_drag / FLIGHT_UNIT);
    Vec2 velocity = vec2_scale((Vec2){flying->velocity[0], flying->velocity[1]}, 1.0 / FLIGHT_UNIT);
    path[0] = vec2_scale((Vec2){flying->at[0], flying->at[1]}, 1.0 / FLIGHT_UNIT);
    const int most = info->is_airy ? TAIL_PIECES : TAIL_STEPS; /* flames have short tails */
    for (int steps = 0; steps < most; steps++) {
        const Vec2 place = vec2_sub(path[steps], velocity), way = vec2_sub(place, path[0]);
        const int x = (int)floor(place.x), y = (int)floor(place.y);
        if (!sand_contains(sand, x, y) || hides_flying_cell(sand, x, y) ||
            vec2_dot(way, way) > LONGEST_TAIL * LONGEST_TAIL || was_thrown_from(world, flashes, place, steps + 1))
            return steps;
        path[steps + 1] = place;
        velocity = (Vec2){velocity.x * inverse_drag, velocity.y * inverse_drag - gravity};
    }
    return most;
}

/* A tail cools toward red. */
static void emit_star(Lights *lights, const Flashes *flashes, const FlyingCell *flying, Rgb light) {
    const Frame *frame = lights->frame;
    const double cell = world_cell_size(frame->world), size = cell * lights->zoom;
    Vec2 path[TAIL_STEPS + 1];
    const int steps = retrace(frame->world, flashes, flying, path);
    const int pieces = (steps * TAIL_PIECES + TAIL_STEPS - 1) / TAIL_STEPS;
    Streak streak = {.to = frame_to_pixels(frame, vec2_scale(path[0], cell)), .half_width = 0.5 * size, .last = 0.8};
    lights_add_glow(lights, streak.to, 2.2 * size, FALLOFF_HALO, rgb_scale(light, 2.4));
    for (int piece = 1; piece <= pieces; piece++) {
        const double left = 1 - (double)piece / pieces;
        streak.from = streak.to;
        streak.first = streak.last;
        streak.to = frame_to_pixels(frame, vec2_scale(path[steps * piece / pieces], cell));
        streak.last = 0.8 * left * left;
        lights_add_streak(lights, streak, rgb_mix(light, rgb_scale(FLAME, rgb_sum(light) / 2), 0.1 * (piece - 1)));
    }
}

/* The light of all the flying cells in one part of the picture, which is cast as one. */
typedef struct Cluster {
    Rgb light;
    float x, y; /* the sum of their positions, weighted by their light */
} Cluster;

static void cast_clusters(Lights *lights, Cluster clusters[CLUSTERS][CLUSTERS]) {
    const silt_image *image = &lights->frame->image;
    const double size = world_cell_size(lights->frame->world) * lights->zoom;
    const double side = max_int(image->width, image->height) / (CLUSTERS * size);
    for (int row = 0; row < CLUSTERS; row++)
        for (const Cluster *cluster = clusters[row]; cluster < clusters[row] + CLUSTERS; cluster++) {
            const float weight = rgb_sum(cluster->light);
            if (weight > 1e-6F)
                cast_cell_light(lights, (Vec2){cluster->x / weight, cluster->y / weight},
                                rgb_scale(cluster->light, 0.5), side);
        }
}

void emit_flying_cells(Lights *lights, const Visible *visible, Sparks *sparks) {
    const Frame *frame = lights->frame;
    const Sand *sand = frame->world->sand;
    const Sprites *sprites = visible->sprites;
    sparks->count = 0;
    if (!sprites->list.count || lights->failed) return;
    lights->failed = !list_reserve(frame->allocator, sparks, sprites->list.count, lights->error);
    if (lights->failed) return;
    Cluster clusters[CLUSTERS][CLUSTERS] = {0};
    const double per_pixel = (double)CLUSTERS / max_int(frame->image.width, frame->image.height);
    int stars = 0;
    for (size_t i = sprites->list.count; i-- > 0;) {
        const Sprite *sprite = &sprites->list.items[i];
        const FlyingCell *flying = &sand->flying.items[sprite->flying];
        sparks->items[i] = (Rgb){0};
        if (!cell_gives_light(sand, flying->cell.rank, flying->cell.temperature)) continue;
        const Rgb light = light_in_flight(sand, visible->cells->shades, flying->cell);
        Cluster *cluster = &clusters[(int)clamp_double(sprite->y * per_pixel, 0, CLUSTERS - 1)]
                                    [(int)clamp_double(sprite->x * per_pixel, 0, CLUSTERS - 1)];
        *cluster = (Cluster){rgb_add(cluster->light, light), cluster->x + sprite->x * rgb_sum(light),
                             cluster->y + sprite->y * rgb_sum(light)};
        if (sand_material(sand, flying->cell.rank)->family == SILT_FAMILY_GAS) continue; /* gas/ draws it */
        if (stars++ < MAX_STARS)
            emit_star(lights, visible->flashes, flying, light);
        else {
            sparks->items[i] = rgb_scale(light, sprites->fill);
            sparks->count = sprites->list.count;
        }
    }
    cast_clusters(lights, clusters);
}

void add_sparks_to_strip(const Strip *strip, const Sprites *sprites, const Sparks *sparks, int32_t width) {
    const Bin bin = sparks->count ? strip_bins_at(&sprites->bins, strip->top) : (Bin){0};
    for (size_t i = 0; i < bin.count; i++) {
        const Sprite *sprite = &sprites->list.items[bin.indices[i]];
        strip_add(strip, interval_around(sprite->x, sprites->half.x, (Interval){0, width}),
                  interval_around(sprite->y, sprites->half.y, (Interval){strip->top, strip->bottom}),
                  sparks->items[bin.indices[i]]);
    }
}
