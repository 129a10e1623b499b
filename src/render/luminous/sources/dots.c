/* A dot is three lights: a core, an orb and a halo. Each of its states adds more, outside the orb, so that the orb
 * keeps the legend's colour whatever the dot is doing. */
#include "render/common/dots/marks.h"
#include "render/common/pixel.h"
#include "render/luminous/sources/sources.h"

#define DOT_REACH 1.35
#define CORE_REACH 0.62
#define HALO_REACH 6.0
#define MIN_GLOW_RADIUS 0.75  /* pixels of radius */
#define DEFAULT_FULLNESS 0.85 /* how full a dot looks that has no energy to show */
#define FARTHEST_STATE 12.0
#define METEOR_SECONDS 0.35 /* a meteor's tail is as long as the distance that it covers in this time */
#define FARTHEST_METEOR 30.0

enum { PULSE_TICKS = 36, SHIMMER_TICKS = 3, SHIMMER_MOTES = 4, FLARE_TICKS = 30, WAKE_GLOWS = 8, MAX_FRONT_GLOWS = 24 };

typedef struct LitDot {
    const silt_dot *dot;
    Vec2 at;
    double radius;      /* pixels */
    double effect_unit; /* from effect_unit_of */
    uint64_t key;       /* of the dot's own random draws, the same in every tick */
    silt_color color;
} LitDot;

/* The distance from a dot's centre to a point that many effect units beyond its rim. */
static double beyond(const LitDot *lit, double units) { return lit->radius + lit->effect_unit * units; }

static void emit_corona(Lights *lights, const LitDot *lit) {
    double pulse = (double)((lights->frame->world->tick + lit->key % PULSE_TICKS) % PULSE_TICKS) / PULSE_TICKS;
    double strength = min_double(5 * pulse, 1) * (1 - pulse) * (1 - pulse);
    lights_add_ring(lights, lit->at, beyond(lit, 1.3 * pulse), lit->effect_unit * (0.4 + 0.4 * pulse),
                    rgb_scale(FLAME, 0.7 * strength * (1 - pulse)));
}

static void emit_shimmer(Lights *lights, const LitDot *lit) {
    const uint64_t key = random_at(lit->key, lights->frame->world->tick / SHIMMER_TICKS);
    const double orbit = beyond(lit, 0.4), width = lit->effect_unit * 0.3;
    lights_add_ring(lights, lit->at, orbit, width, rgb_scale(FROST, 0.1 + 0.16 * random_unit(key)));
    for (uint64_t i = 0; i < SHIMMER_MOTES; i++)
        lights_add_glow(lights, vec2_add_scaled(lit->at, random_direction(random_at(key, i)), orbit), width,
                        FALLOFF_BELL, rgb_scale(FROST, 0.8));
}

static void emit_flare(Lights *lights, const LitDot *lit, double left) {
    lights_add_ring(lights, lit->at, beyond(lit, 0.2), lit->effect_unit * 1.1, rgb_scale(GOLD, 0.4 * left * left));
    static const Vec2 rays[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < LENGTH(rays); i++) {
        const Vec2 root = vec2_add_scaled(lit->at, rays[i], lit->radius);
        const Vec2 tip = vec2_add_scaled(root, rays[i], lit->effect_unit * (0.6 + 1.6 * left));
        lights_add_streak(lights, (Streak){root, tip, lit->effect_unit * 0.16, left, 0}, GOLD);
    }
}

static void emit_cloud(Lights *lights, const LitDot *lit) {
    lights_add_glow(lights, lit->at, lit->radius + beyond(lit, 1.2), FALLOFF_BELL, rgb_scale(MIST, 0.08));
    for (uint64_t i = 0; i < 3; i++) {
        const uint64_t key = random_at(lit->key, i);
        double swing = (double)((lights->frame->world->tick + key % 90) % 90) / 45 - 1;
        Vec2 at = vec2_add_scaled(lit->at, random_direction(key), lit->radius * 4 * swing * (1 - fabs(swing)));
        lights_add_glow(lights, at, beyond(lit, 0.9), FALLOFF_BELL, rgb_scale(FROST, 0.06));
    }
}

/* A crescent on the leading rim, of glows that overlap. */
static void emit_front(Lights *lights, const LitDot *lit, Vec2 ahead) {
    const int each_side = (int)min_double(3 * lit->radius / lit->effect_unit, MAX_FRONT_GLOWS) + 1;
    for (int i = -each_side; i <= each_side; i++) {
        const double lateral = (double)i / (each_side + 1);
        const double heat = 1 - lateral * lateral;
        const Vec2 way = vec2_unit(vec2_add_scaled(ahead, vec2_perpendicular(ahead), 1.2 * lateral));
        lights_add_glow(lights, vec2_add_scaled(lit->at, way, lit->radius), lit->effect_unit * 0.55, FALLOFF_BELL,
                        rgb_scale((Rgb){1, 0.66F, 0.3F}, 0.7 * heat * heat * heat));
    }
}

static void emit_comet(Lights *lights, const LitDot *lit) {
    const Vec2 scale = lights->stretch;
    const Vec2 ahead = vec2_unit((Vec2){lit->dot->vx * scale.x, lit->dot->vy * scale.y});
    const Vec2 rear = vec2_add_scaled(lit->at, ahead, -lit->radius);
    const double length = 0.5 * lit->radius + 6 * lit->effect_unit;
    const Rgb wake = rgb_mix(light_tinted(lit->color), FLAME, 0.25);
    for (int i = 0; i < WAKE_GLOWS; i++) {
        const double left = 1 - (double)i / WAKE_GLOWS;
        lights_add_glow(lights, vec2_add_scaled(rear, ahead, -length * (1 - left)),
                        lit->effect_unit + 0.6 * lit->radius * left, FALLOFF_BELL, rgb_scale(wake, 0.2 * left * left));
    }
    lights_add_streak(
        lights, (Streak){rear, vec2_add_scaled(rear, ahead, -0.7 * length), lit->effect_unit * 0.5, 0.18, 0}, GOLD);
    emit_front(lights, lit, ahead);
}

/* Falls from 1, in the tick in which an ability was used, to 0. */
static double freshness(int ticks) { return max_double(1 - (double)ticks / FLARE_TICKS, 0); }

static void emit_states(Lights *lights, const LitDot *lit, const Life *life) {
    const uint32_t state = lit->dot->state;
    if (state & SILT_DOT_HUNTING) emit_corona(lights, lit);
    if (state & SILT_DOT_FLEEING) emit_shimmer(lights, lit);
    if (state & SILT_DOT_EATING) emit_flare(lights, lit, freshness(life->ticks_since_use[ABILITY_EAT]));
    if (state & SILT_DOT_PHASING) emit_cloud(lights, lit);
    if (state & SILT_DOT_BURSTING) emit_comet(lights, lit);
    if (state & SILT_DOT_BREEDING) {
        double left = freshness(min_int(life->ticks_since_use[ABILITY_BREED], life->ticks_since_use[ABILITY_SPLIT]));
        lights_add_glow(lights, lit->at, lit->radius + beyond(lit, 2.5 - 1.5 * left), FALLOFF_BELL,
                        rgb_scale(LEAF, 0.2 * left));
    }
}

/* The colour of a growing or shrinking dot. The orb shifts less than the halo, so that it still matches the legend. */
static silt_color shifted(const LitDot *lit, double share) {
    if (lit->dot->state & SILT_DOT_GROWING) return color_mix(lit->color, (silt_color){60, 235, 255}, share);
    if (lit->dot->state & SILT_DOT_SHRINKING) return color_mix(lit->color, (silt_color){255, 130, 30}, share);
    return lit->color;
}

/* Without energy, the halo follows the radius. Small dots barely glow, so a galaxy of them does not turn white. */
static double haze_by_size(double radius) { return clamp_double(0.012 * radius * radius, 0.03, 0.4); }

static void emit_orb(Lights *lights, const LitDot *lit) {
    const silt_dot *dot = lit->dot;
    const bool scenery = dot->state & SILT_DOT_STATIC && dot->capacity > 0;
    const double energy =
        dot->capacity > 0 && !scenery ? clamp_double(dot->energy / dot->capacity, 0, 1) : DEFAULT_FULLNESS;
    const double radius = max_double(lit->radius, MIN_GLOW_RADIUS);
    const double presence = (dot->state & SILT_DOT_PHASING ? 0.05 : 1) * max_double(lit->radius / radius, 0.3);
    const double brightness = sqrt(energy);

    const Rgb orb = light_shown_as(shifted(lit, 0.12), 0.36 + 0.52 * brightness);
    lights_add_glow(lights, lit->at, radius * DOT_REACH, FALLOFF_ORB, rgb_scale(orb, presence));
    double haze = dot->capacity > 0 ? 0.03 + 0.17 * energy : haze_by_size(dot->radius);
    if (scenery) haze = 0.04;
    const Rgb halo = light_tinted(shifted(lit, 0.7));
    const double spread = dot->capacity > 0 ? max_double((radius + lit->effect_unit) / 2, MIN_GLOW_RADIUS) : radius;
    lights_add_glow(lights, lit->at, spread * HALO_REACH * lights->frame->look.glow, FALLOFF_HALO,
                    rgb_scale(halo, presence * haze));
    if (scenery || radius < MIN_DETAILED_RADIUS) return;
    const Rgb core = rgb_add(rgb_scale(orb, 0.8), rgb_scale(WHITE, 0.4 * rgb_sum(orb)));
    lights_add_glow(lights, lit->at, radius * CORE_REACH, FALLOFF_BELL,
                    rgb_scale(core, presence * (0.2 + 1.8 * energy * energy)));
}

/* Lights only add, so the spot of an orb is white where that of a disc is dark. */
static void emit_spot(Lights *lights, const LitDot *lit, size_t index) {
    const Dots *dots = lights->frame->world->dots;
    if (!marks_has_spot(dots, index, lit->radius) || lit->dot->state & SILT_DOT_PHASING) return;
    const Vec2 spot = vec2_scale(marks_spot(dots, index), lit->radius);
    lights_add_glow(lights, vec2_add(lit->at, spot), 1.5 * SPOT_RADIUS * lit->radius, FALLOFF_BELL,
                    rgb_scale(WHITE, 4));
}

/* balls.c draws the ball itself. It needs only a faint halo to light the ground under it. */
static void emit_ball_halo(Lights *lights, const LitDot *lit) {
    if (lit->dot->state & (SILT_DOT_STATIC | SILT_DOT_BURIED)) return;
    lights_add_glow(lights, lit->at, beyond(lit, 3 * lights->frame->look.glow), FALLOFF_HALO,
                    rgb_scale(light_tinted(shifted(lit, 0.7)), 0.025));
}

static bool is_under_liquid(const silt_world *world, const silt_dot *dot) {
    const Sand *sand = world->sand;
    const double cell = world_cell_size(world);
    const int x = (int)clamp_double(dot->x / cell, 0, sand_width(sand) - 1);
    const int y = (int)clamp_double((dot->y - dot->radius) / cell - HOLLOW_MARGIN, 0, sand_height(sand) - 1);
    return sand_is(sand, x, y, LIQUID_CELLS);
}

/* Among sand, a dot that is fast enough to shatter burns as a meteor does. */
static void emit_meteor(Lights *lights, const LitDot *lit) {
    const Frame *frame = lights->frame;
    const double shatters = frame->world->dots->types[lit->dot->type].shatters;
    const Vec2 velocity = {lit->dot->vx, lit->dot->vy};
    const double heat = shatters > 0 ? min_double(2 * (vec2_length(velocity) / shatters - 1), 1) : 0;
    if (!(heat > 0) || is_under_liquid(frame->world, lit->dot)) return;
    const Vec2 ahead = vec2_unit((Vec2){velocity.x * frame->scale.x, velocity.y * frame->scale.y});
    const double length =
        min_double(METEOR_SECONDS * vec2_length(velocity) * lights->zoom, FARTHEST_METEOR * lit->radius);
    const Rgb fire = rgb_scale(rgb_mix(light_tinted(lit->color), FLAME, 0.5), heat);
    const Vec2 end = vec2_add_scaled(lit->at, ahead, -length);
    const Vec2 middle = vec2_add_scaled(lit->at, ahead, -0.35 * length);
    lights_add_streak(lights, (Streak){lit->at, end, 0.6 * lit->radius, 0.5, 0}, fire);
    lights_add_streak(lights, (Streak){lit->at, middle, 1.3 * lit->radius, heat, 0}, GOLD);
    lights_add_glow(lights, vec2_add_scaled(lit->at, ahead, 0.4 * lit->radius), 2.6 * lit->radius, FALLOFF_HALO,
                    rgb_scale((Rgb){1, 0.66F, 0.3F}, 12 * heat));
    lights_add_glow(lights, lit->at, beyond(lit, 12 * frame->look.glow), FALLOFF_HALO, rgb_scale(fire, 0.12));
}

void emit_dots(Lights *lights) {
    const Frame *frame = lights->frame;
    const Dots *dots = frame->world->dots;
    const uint64_t key = random_key(frame->world->seed, STREAM_EFFECTS, 0);
    const bool is_coupled = frame_is_coupled(frame);
    const double farthest = is_coupled ? FARTHEST_METEOR * max_double(frame->look.glow / 2, 1)
                                       : max_double(FARTHEST_STATE, HALO_REACH * frame->look.glow);
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (dot_is_creature(dot)) continue;
        LitDot lit = {.at = frame_to_pixels(frame, dot->at), .radius = dot->radius * lights->zoom};
        if (!lights_can_show(lights, lit.at, max_double(lit.radius, MIN_GLOW_RADIUS) * farthest)) continue;
        const silt_dot described = dots_describe(dots, i);
        lit.dot = &described;
        lit.effect_unit = effect_unit_of(lights, dot->radius);
        lit.key = random_at(key, described.id);
        lit.color = frame_dot_color(frame, described.type, described.mass);
        if (is_drawn_as_ball(frame, dot->radius)) {
            emit_ball_halo(lights, &lit);
        } else {
            emit_orb(lights, &lit);
            emit_spot(lights, &lit, i);
        }
        if (is_coupled) emit_meteor(lights, &lit);
        if (lit.radius < MIN_DETAILED_RADIUS) continue;
        lights->gain = is_coupled ? GAIN_AMONG_SAND : 1;
        emit_states(lights, &lit, &dots->lives[i]);
        lights->gain = 1;
    }
}
