/* The dust of a hard blow, and the glitter of what it breaks. Like the effects of dots, they depend only on an event
 * and its age. */
#include "render/luminous/sources/sources.h"

enum { DUST_TICKS = 30, GLITTER_TICKS = 24, PUFFS = 6, SPLINTERS = 12, MOST_SHOWN = 48 };

/* In cells a second: a blow raises dust from the first speed, and the most from the second. */
static const double dusty_speed = 70, dustiest_speed = 220;

typedef struct Puff {
    Vec2 at, along; /* in pixels; and the direction of the surface that was hit */
    double size;    /* pixels */
    double done;    /* from 0 to below 1 */
    Rgb tint;
    uint64_t noise;
} Puff;

static double spread_of(const Puff *puff) { return 1 - (1 - puff->done) * (1 - puff->done) * (1 - puff->done); }

/* It is squeezed out to both sides, and rises a little. */
static void emit_dust(Lights *lights, const Puff *puff, double strength) {
    const double spread = spread_of(puff), left = 1 - puff->done;
    for (uint64_t i = 0; i < PUFFS; i++) {
        const double chance = random_unit(random_at(puff->noise, i));
        Vec2 at = vec2_add_scaled(puff->at, puff->along,
                                  (i % 2 ? 1 : -1) * puff->size * (0.2 + (0.4 + 1.2 * chance) * spread));
        at.y -= puff->size * (0.1 + 0.4 * chance * puff->done);
        lights_add_glow(lights, at, puff->size * (0.35 + 0.55 * spread), FALLOFF_BELL,
                        rgb_scale(puff->tint, 0.04 * strength * left * left));
    }
}

static void emit_glitter(Lights *lights, const Puff *puff) {
    const double left = 1 - puff->done;
    const Rgb color = rgb_mix(puff->tint, WHITE, 0.5);
    lights_add_glow(lights, puff->at, 1.5 * puff->size, FALLOFF_HALO,
                    rgb_scale(color, 0.5 * left * left * left * left));
    for (uint64_t i = 0; i < SPLINTERS; i++) {
        const uint64_t key = random_at(puff->noise, i);
        const Vec2 at = vec2_add_scaled(puff->at, random_direction(key),
                                        puff->size * (0.6 + 1.6 * random_unit(key)) * spread_of(puff));
        lights_add_glow(lights, at, max_double(0.1 * puff->size, 1.5), FALLOFF_BELL,
                        rgb_scale(color, 1.5 * left * left));
    }
}

/* Returns whether it shows. */
static bool emit_blow(Lights *lights, const silt_event *event, uint64_t age) {
    const Frame *frame = lights->frame;
    const MaterialTable *materials = &frame->world->sand->materials;
    const double cell = world_cell_size(frame->world);
    const bool breaks = event->kind == SILT_EVENT_FRACTURE;
    const Vec2 velocity = {event->vx, event->vy};
    const double strength = (vec2_length(velocity) / cell - dusty_speed) / (dustiest_speed - dusty_speed);
    const silt_material_id id = breaks || !event->other_material ? event->material : event->other_material;
    const Puff puff = {.at = frame_to_pixels(frame, (Vec2){event->x, event->y}),
                       .along = vec2_perpendicular(vec2_unit(velocity)),
                       .size = clamp_double(event->radius / cell, 2, 14) * cell * lights->zoom,
                       .done = (double)age / (breaks ? GLITTER_TICKS : DUST_TICKS),
                       .tint = id < materials->count ? light_tinted(materials->definitions[id].color) : WHITE,
                       .noise = event->noise};
    if (strength <= 0 || puff.done >= 1 || !lights_can_show(lights, puff.at, 3 * puff.size)) return false;
    if (breaks)
        emit_glitter(lights, &puff);
    else
        emit_dust(lights, &puff, min_double(strength, 1));
    return true;
}

void emit_blows(Lights *lights) {
    const silt_world *world = lights->frame->world;
    if (!world->log.totals[SILT_EVENT_IMPACT]) return;
    size_t count;
    const silt_event *events =
        silt_world_events(world, world->tick > DUST_TICKS ? world->tick - DUST_TICKS : 0, &count);
    for (int shown = 0; count > 0 && shown < MOST_SHOWN; count--) {
        const silt_event *event = &events[count - 1];
        if (event->kind == SILT_EVENT_IMPACT || event->kind == SILT_EVENT_FRACTURE)
            shown += emit_blow(lights, event, world->tick > event->tick ? world->tick - event->tick - 1 : 0);
    }
}
