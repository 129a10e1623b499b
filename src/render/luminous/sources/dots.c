/* A dot is a core, a body and a halo, and each state adds a light of its own. Those lie outside the
 * body, which keeps the legend's colour whatever the dot is doing. */
#include "render/common/pixel.h"
#include "render/luminous/sources/sources.h"

#define DOT_REACH 1.35
#define CORE_REACH 0.62
#define HALO_REACH 6.0
#define LEAST_STAR 0.75   /* pixels of radius */
#define UNFED_ENERGY 0.85 /* how full a dot looks that has no energy to show */
#define FARTHEST_STATE 12.0
#define METEOR_SECONDS 0.35 /* its tail is the way that it came in this long */
#define FARTHEST_METEOR 30.0

enum {
    PULSE_TICKS = 36,
    SHIMMER_TICKS = 3,
    SHIMMER_MOTES = 4,
    FLARE_TICKS = 30,
    WAKE_GLOWS = 8,
    MOST_FRONT_GLOWS = 24
};

typedef struct Star {
    const silt_dot *dot;
    Vec2 at;
    double radius;   /* pixels */
    double ornament; /* from ornament_size */
    uint64_t key;    /* of the dot's own random draws, the same in every tick */
    silt_color color;
} Star;

/* The distance from a dot's centre to that many ornaments beyond its rim. */
static double beyond(const Star *star, double ornaments) { return star->radius + star->ornament * ornaments; }

static void shine_corona(Lights *lights, const Star *star) {
    double pulse = (double)((lights->frame->world->tick + star->key % PULSE_TICKS) % PULSE_TICKS) / PULSE_TICKS;
    double strength = min_double(5 * pulse, 1) * (1 - pulse) * (1 - pulse);
    lights_add_ring(lights, star->at, beyond(star, 1.3 * pulse), star->ornament * (0.4 + 0.4 * pulse),
                    rgb_scale(FLAME, 0.7 * strength * (1 - pulse)));
}

static void shine_shimmer(Lights *lights, const Star *star) {
    const uint64_t key = random_at(star->key, lights->frame->world->tick / SHIMMER_TICKS);
    const double orbit = beyond(star, 0.4), width = star->ornament * 0.3;
    lights_add_ring(lights, star->at, orbit, width, rgb_scale(FROST, 0.1 + 0.16 * random_unit(key)));
    for (uint64_t i = 0; i < SHIMMER_MOTES; i++)
        lights_add_glow(lights, vec2_add_scaled(star->at, random_direction(random_at(key, i)), orbit), width,
                        FALLOFF_BELL, rgb_scale(FROST, 0.8));
}

static void shine_flare(Lights *lights, const Star *star, double left) {
    lights_add_ring(lights, star->at, beyond(star, 0.2), star->ornament * 1.1, rgb_scale(GOLD, 0.4 * left * left));
    static const Vec2 rays[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < LENGTH(rays); i++) {
        const Vec2 root = vec2_add_scaled(star->at, rays[i], star->radius);
        const Vec2 tip = vec2_add_scaled(root, rays[i], star->ornament * (0.6 + 1.6 * left));
        lights_add_streak(lights, (Streak){root, tip, star->ornament * 0.16, left, 0}, GOLD);
    }
}

static void shine_cloud(Lights *lights, const Star *star) {
    lights_add_glow(lights, star->at, star->radius + beyond(star, 1.2), FALLOFF_BELL, rgb_scale(MIST, 0.08));
    for (uint64_t i = 0; i < 3; i++) {
        const uint64_t key = random_at(star->key, i);
        double swing = (double)((lights->frame->world->tick + key % 90) % 90) / 45 - 1;
        Vec2 at = vec2_add_scaled(star->at, random_direction(key), star->radius * 4 * swing * (1 - fabs(swing)));
        lights_add_glow(lights, at, beyond(star, 0.9), FALLOFF_BELL, rgb_scale(FROST, 0.06));
    }
}

/* A crescent on the leading rim, of glows that overlap. */
static void shine_front(Lights *lights, const Star *star, Vec2 ahead) {
    const int each_side = (int)min_double(3 * star->radius / star->ornament, MOST_FRONT_GLOWS) + 1;
    for (int i = -each_side; i <= each_side; i++) {
        const double aside = (double)i / (each_side + 1), heat = 1 - aside * aside;
        const Vec2 way = vec2_unit(vec2_add_scaled(ahead, vec2_perpendicular(ahead), 1.2 * aside));
        lights_add_glow(lights, vec2_add_scaled(star->at, way, star->radius), star->ornament * 0.55, FALLOFF_BELL,
                        rgb_scale((Rgb){1, 0.66F, 0.3F}, 0.7 * heat * heat * heat));
    }
}

static void shine_comet(Lights *lights, const Star *star) {
    const Vec2 scale = lights->stretch;
    const Vec2 ahead = vec2_unit((Vec2){star->dot->vx * scale.x, star->dot->vy * scale.y});
    const Vec2 stern = vec2_add_scaled(star->at, ahead, -star->radius);
    const double length = 0.5 * star->radius + 6 * star->ornament;
    const Rgb wake = rgb_mix(light_tinted(star->color), FLAME, 0.25);
    for (int i = 0; i < WAKE_GLOWS; i++) {
        const double left = 1 - (double)i / WAKE_GLOWS;
        lights_add_glow(lights, vec2_add_scaled(stern, ahead, -length * (1 - left)),
                        star->ornament + 0.6 * star->radius * left, FALLOFF_BELL, rgb_scale(wake, 0.2 * left * left));
    }
    lights_add_streak(
        lights, (Streak){stern, vec2_add_scaled(stern, ahead, -0.7 * length), star->ornament * 0.5, 0.18, 0}, GOLD);
    shine_front(lights, star, ahead);
}

/* From 1, in the tick of a deed, down to 0. */
static double freshness(int ticks) { return max_double(1 - (double)ticks / FLARE_TICKS, 0); }

static void shine_states(Lights *lights, const Star *star, const Life *life) {
    const uint32_t state = star->dot->state;
    if (state & SILT_DOT_HUNTING) shine_corona(lights, star);
    if (state & SILT_DOT_FLEEING) shine_shimmer(lights, star);
    if (state & SILT_DOT_EATING) shine_flare(lights, star, freshness(life->ticks_since_use[ABILITY_EAT]));
    if (state & SILT_DOT_PHASING) shine_cloud(lights, star);
    if (state & SILT_DOT_BURSTING) shine_comet(lights, star);
    if (state & SILT_DOT_BREEDING) {
        double left = freshness(min_int(life->ticks_since_use[ABILITY_BREED], life->ticks_since_use[ABILITY_SPLIT]));
        lights_add_glow(lights, star->at, star->radius + beyond(star, 2.5 - 1.5 * left), FALLOFF_BELL,
                        rgb_scale(LEAF, 0.2 * left));
    }
}

/* The halo shifts further than the body, which must still be found in the legend. */
static silt_color shifted(const Star *star, double share) {
    if (star->dot->state & SILT_DOT_GROWING) return color_mix(star->color, (silt_color){60, 235, 255}, share);
    if (star->dot->state & SILT_DOT_SHRINKING) return color_mix(star->color, (silt_color){255, 130, 30}, share);
    return star->color;
}

/* With no energy to go by, a sun blazes and a speck barely glows, so that a galaxy of them is not one white blot. */
static double haze_by_size(double radius) { return clamp_double(0.012 * radius * radius, 0.03, 0.4); }

static void shine_body(Lights *lights, const Star *star) {
    const silt_dot *dot = star->dot;
    const bool scenery = dot->state & SILT_DOT_STATIC && dot->capacity > 0;
    const double energy =
        dot->capacity > 0 && !scenery ? clamp_double(dot->energy / dot->capacity, 0, 1) : UNFED_ENERGY;
    const double radius = max_double(star->radius, LEAST_STAR);
    const double presence = (dot->state & SILT_DOT_PHASING ? 0.05 : 1) * max_double(star->radius / radius, 0.3);
    const double vigour = sqrt(energy);

    const Rgb body = light_shown_as(shifted(star, 0.12), 0.36 + 0.52 * vigour);
    lights_add_glow(lights, star->at, radius * DOT_REACH, FALLOFF_ORB, rgb_scale(body, presence));
    const double haze = scenery ? 0.04 : dot->capacity > 0 ? 0.03 + 0.17 * energy : haze_by_size(dot->radius);
    const Rgb halo = light_tinted(shifted(star, 0.7));
    const double spread = dot->capacity > 0 ? max_double((radius + star->ornament) / 2, LEAST_STAR) : radius;
    lights_add_glow(lights, star->at, spread * HALO_REACH * lights->frame->look.glow, FALLOFF_HALO,
                    rgb_scale(halo, presence * haze));
    if (scenery || radius < LEAST_DETAILED) return;
    const Rgb core = rgb_add(rgb_scale(body, 0.8), rgb_scale(WHITE, 0.4 * rgb_sum(body)));
    lights_add_glow(lights, star->at, radius * CORE_REACH, FALLOFF_BELL,
                    rgb_scale(core, presence * (0.2 + 1.8 * energy * energy)));
}

/* A figure is drawn by figures.c. It only needs enough of a halo to light the ground at its feet. */
static void shine_aura(Lights *lights, const Star *star) {
    if (star->dot->state & (SILT_DOT_STATIC | SILT_DOT_BURIED)) return;
    lights_add_glow(lights, star->at, beyond(star, 3 * lights->frame->look.glow), FALLOFF_HALO,
                    rgb_scale(light_tinted(shifted(star, 0.7)), 0.025));
}

static bool is_under_liquid(const silt_world *world, const silt_dot *dot) {
    const Sand *sand = world->sand;
    const double cell = world_cell_size(world);
    const int x = (int)clamp_double(dot->x / cell, 0, sand_width(sand) - 1);
    const int y = (int)clamp_double((dot->y - dot->radius) / cell - HOLLOW_MARGIN, 0, sand_height(sand) - 1);
    return sand_is(sand, x, y, LIQUID_CELLS);
}

/* Among sand, a dot that is fast enough to shatter burns as a meteor does. */
static void shine_meteor(Lights *lights, const Star *star) {
    const Frame *frame = lights->frame;
    const double shatters = frame->world->dots->types[star->dot->type].shatters;
    const Vec2 velocity = {star->dot->vx, star->dot->vy};
    const double heat = shatters > 0 ? min_double(2 * (vec2_length(velocity) / shatters - 1), 1) : 0;
    if (!(heat > 0) || is_under_liquid(frame->world, star->dot)) return;
    const Vec2 ahead = vec2_unit((Vec2){velocity.x * frame->scale.x, velocity.y * frame->scale.y});
    const double length =
        min_double(METEOR_SECONDS * vec2_length(velocity) * lights->zoom, FARTHEST_METEOR * star->radius);
    const Rgb fire = rgb_scale(rgb_mix(light_tinted(star->color), FLAME, 0.5), heat);
    const Vec2 end = vec2_add_scaled(star->at, ahead, -length);
    const Vec2 middle = vec2_add_scaled(star->at, ahead, -0.35 * length);
    lights_add_streak(lights, (Streak){star->at, end, 0.6 * star->radius, 0.5, 0}, fire);
    lights_add_streak(lights, (Streak){star->at, middle, 1.3 * star->radius, heat, 0}, GOLD);
    lights_add_glow(lights, vec2_add_scaled(star->at, ahead, 0.4 * star->radius), 2.6 * star->radius, FALLOFF_HALO,
                    rgb_scale((Rgb){1, 0.66F, 0.3F}, 12 * heat));
    lights_add_glow(lights, star->at, beyond(star, 12 * frame->look.glow), FALLOFF_HALO, rgb_scale(fire, 0.12));
}

void shine_bodies(Lights *lights) {
    const Frame *frame = lights->frame;
    const Dots *dots = frame->world->dots;
    const uint64_t key = random_key(frame->world->seed, STREAM_EFFECTS, 0);
    const bool is_coupled = frame_is_coupled(frame);
    const double farthest = is_coupled ? FARTHEST_METEOR * max_double(frame->look.glow / 2, 1)
                                       : max_double(FARTHEST_STATE, HALO_REACH * frame->look.glow);
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *body = &dots->items[i];
        Star star = {.at = frame_place(frame, body->at), .radius = body->radius * lights->zoom};
        if (!lights_can_show(lights, star.at, max_double(star.radius, LEAST_STAR) * farthest)) continue;
        const silt_dot dot = dots_describe(dots, i);
        star.dot = &dot;
        star.ornament = ornament_size(lights, body->radius);
        star.key = random_at(key, dot.id);
        star.color = frame_dot_color(frame, dot.type, dot.mass);
        (is_a_figure(frame, body->radius) ? shine_aura : shine_body)(lights, &star);
        if (is_coupled) shine_meteor(lights, &star);
        if (star.radius < LEAST_DETAILED) continue;
        lights->gain = is_coupled ? GAIN_AMONG_SAND : 1;
        shine_states(lights, &star, &dots->lives[i]);
        lights->gain = 1;
    }
}
