/* The light of recent events. An effect depends only on its event and its age in ticks, so a picture does not depend
 * on those drawn before it. Lengths are in the unit that effect_unit_of gives. */
#include "render/luminous/sources/sources.h"

enum { LONGEST_TICKS = 48, SPARKS = 14, MOTES = 9, MAX_SEARCHED = 4096 /* dots */ };

#define FARTHEST_EFFECT 10.0
#define MIN_EFFECT_RADIUS 3.0 /* units of the world; the effect of a smaller dot is drawn as for one of this radius */

typedef struct Effect {
    Vec2 at;
    double radius;      /* pixels */
    double effect_unit; /* from effect_unit_of */
    double done;        /* from 0 to below 1 */
    Rgb tint;
    uint64_t noise;
} Effect;

static double squared(double value) { return value * value; }

/* Quick at first, and coming to rest at 1. */
static double eased(double share) { return 1 - squared(1 - share) * (1 - share); }

static void emit_flash(Lights *lights, const Effect *effect, double strength) {
    double left = max_double(1 - 2.5 * effect->done, 0);
    if (left == 0) return;
    lights_add_glow(lights, effect->at, 2 * effect->radius + 4 * effect->effect_unit, FALLOFF_HALO,
                    rgb_scale(rgb_mix(effect->tint, WHITE, 0.5 * left), strength * squared(left)));
}

static void emit_sparks(Lights *lights, const Effect *effect, uint64_t count, double reach) {
    if (effect->radius < MIN_DETAILED_RADIUS) return;
    const Rgb color = rgb_mix(effect->tint, WHITE, 0.35 * (1 - effect->done));
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t key = random_at(effect->noise, i);
        const Vec2 way = vec2_scale(random_direction(key), (effect->radius + effect->effect_unit * (reach - 1)) *
                                                               (0.4 + 0.6 * random_unit(key)));
        const Vec2 head = vec2_add_scaled(effect->at, way, 0.1 + 0.9 * eased(effect->done));
        const Vec2 tail = vec2_add_scaled(effect->at, way, eased(max_double(effect->done - 0.18, 0)));
        lights_add_streak(lights, (Streak){head, tail, effect->effect_unit * 0.12, 3 * squared(1 - effect->done), 0},
                          color);
    }
}

static void emit_shell(Lights *lights, const Effect *effect, double reach, Rgb color) {
    lights_add_ring(lights, effect->at, effect->radius + effect->effect_unit * (reach - 1) * eased(effect->done),
                    effect->effect_unit * (0.3 + 0.4 * effect->done), rgb_scale(color, squared(1 - effect->done)));
}

static void emit_death(Lights *lights, const Effect *effect) {
    emit_flash(lights, effect, 4);
    emit_sparks(lights, effect, SPARKS, 8);
}

static void emit_meal(Lights *lights, const Effect *effect) {
    emit_flash(lights, effect, 1.5);
    emit_sparks(lights, effect, SPARKS / 2, 4.5);
}

static void emit_birth(Lights *lights, const Effect *effect) {
    const double gathering = 0.4; /* the share of its time in which the motes fall in */
    const Rgb color = rgb_mix(effect->tint, WHITE, 0.25);
    if (effect->done >= gathering || effect->radius < MIN_DETAILED_RADIUS) {
        Effect opening = *effect;
        opening.done = max_double(effect->done - gathering, 0) / (1 - gathering);
        emit_flash(lights, &opening, 1);
        emit_shell(lights, &opening, 4.5, rgb_scale(color, 0.6));
        return;
    }
    const double near = effect->done / gathering;
    for (uint64_t i = 0; i < MOTES; i++) {
        const uint64_t key = random_at(effect->noise, i);
        const Vec2 out = random_direction(key);
        const Vec2 way = vec2_add_scaled(out, vec2_perpendicular(out), 0.6 * near);
        const double distance =
            (effect->radius + effect->effect_unit * (2.5 + 2 * random_unit(key))) * (1 - squared(near));
        lights_add_glow(lights, vec2_add_scaled(effect->at, way, distance), effect->effect_unit * 0.45, FALLOFF_BELL,
                        rgb_scale(color, 0.5 + 1.5 * near));
    }
}

static void emit_split(Lights *lights, const Effect *effect) {
    emit_shell(lights, effect, 3.5, rgb_scale(rgb_mix(effect->tint, LEAF, 0.6), 0.4));
}

static void emit_phase(Lights *lights, const Effect *effect) { emit_shell(lights, effect, 3, rgb_scale(MIST, 0.35)); }
static void emit_burst(Lights *lights, const Effect *effect) { emit_shell(lights, effect, 2.5, rgb_scale(GOLD, 0.25)); }
static void emit_merge(Lights *lights, const Effect *effect) { emit_flash(lights, effect, 1); }

static const struct {
    void (*emit)(Lights *lights, const Effect *effect);
    uint64_t ticks;
} effects[SILT_EVENT_KIND_COUNT] = {
    [SILT_EVENT_EAT] = {emit_meal, 28},
    [SILT_EVENT_BIRTH] = {emit_birth, LONGEST_TICKS},
    [SILT_EVENT_DEATH] = {emit_death, LONGEST_TICKS},
    [SILT_EVENT_SPLIT] = {emit_split, 30},
    [SILT_EVENT_PHASE] = {emit_phase, 24},
    [SILT_EVENT_BURST] = {emit_burst, 18},
    [SILT_EVENT_MERGE] = {emit_merge, 30},
};

/* The effect of a birth follows the newborn dot. If there are too many dots to search, its position is extrapolated. */
static Vec2 place_of(const Dots *dots, const silt_event *event, uint64_t age) {
    const Vec2 at = {event->x, event->y};
    if (event->kind != SILT_EVENT_BIRTH) return at;
    const size_t index = dots->count <= MAX_SEARCHED ? dots_find(dots, event->dot) : SILT_NO_DOT;
    if (index != SILT_NO_DOT) return dots->items[index].at;
    return vec2_add_scaled(at, (Vec2){event->vx, event->vy}, (double)age * DT);
}

void emit_events(Lights *lights) {
    const Frame *frame = lights->frame;
    const silt_world *world = frame->world;
    const EventLog *log = &world->log;
    for (size_t i = events_since(log, world->tick > LONGEST_TICKS ? world->tick - LONGEST_TICKS : 0);
         i < log->events.count; i++) {
        const silt_event *event = &log->events.items[i];
        const uint64_t age = world->tick > event->tick ? world->tick - event->tick - 1 : 0;
        if (age >= effects[event->kind].ticks || frame_is_of_creature(frame, event)) continue;
        const double radius = max_double(event->radius, MIN_EFFECT_RADIUS);
        Effect effect = {.at = frame_to_pixels(frame, place_of(world->dots, event, age)),
                         .radius = radius * lights->zoom,
                         .effect_unit = effect_unit_of(lights, radius),
                         .done = (double)age / (double)effects[event->kind].ticks,
                         .noise = event->noise};
        if (!lights_can_show(lights, effect.at, effect.radius * FARTHEST_EFFECT)) continue;
        effect.tint = light_tinted(frame_dot_color(frame, event->type, event->mass));
        effects[event->kind].emit(lights, &effect);
    }
}
