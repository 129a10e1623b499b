/* What an idle dot does. Damping would soon stop it, so it keeps swimming in gentle curves. The `flocking` of its type
 * draws it toward its own type, or away from all dots. */
#include "dots/life/ability.h"
#include "dots/life/energy.h"

enum { TICKS_PER_CURVE = 50 };

static Vec2 flocking_direction(const Agent *agent) {
    const Senses *senses = agent->senses;
    if (agent->type->flocking < 0)
        return senses->nearest.dot == NO_DOT ? (Vec2){0, 0} : vec2_unit(offset_to(senses->nearest));
    if (agent->type->flocking == 0 || !senses->kin) return (Vec2){0, 0};
    Vec2 together = vec2_unit((Vec2){senses->kin_x, senses->kin_y});
    Vec2 along = vec2_unit((Vec2){senses->kin_vx, senses->kin_vy});
    return vec2_add_scaled(along, together, senses->nearest.gap < agent->dot->radius ? -0.5 : 0.5);
}

Vec2 wander(const Agent *agent) {
    const DotsSettings *settings = agent->settings;
    const Dot *dot = agent->dot;
    uint64_t own = random_at(random_key(agent->dots->seed, STREAM_DECISIONS, dot->id), DOT_RANDOM_WANDER);
    uint64_t curve = random_at(own, (agent->dots->tick + own % TICKS_PER_CURVE) / TICKS_PER_CURVE);
    Vec2 heading = vec2_unit(dot->velocity);
    if (heading.x == 0 && heading.y == 0) heading = random_direction(curve);

    Vec2 direction =
        vec2_add_scaled(heading, vec2_perpendicular(heading), settings->wander.turning * (2 * random_unit(curve) - 1));
    direction =
        vec2_add_scaled(direction, flocking_direction(agent), settings->wander.flocking * agent->type->flocking);
    Vec2 wanted =
        vec2_scale(vec2_unit(direction), settings->wander.speed * vigour_of(settings, agent->life, agent->fullness) *
                                             agent->life->genes[GENE_SPEED]);
    /* Braking is effort too, so a dot that is thrown or falls brakes no harder than it would at the top of a burst. */
    const double limit = settings->max_speed * speed_factor_of(settings, dot, agent->life, true);
    const bool is_past_limit = limit > 0 && vec2_dot(dot->velocity, dot->velocity) > limit * limit;
    const Vec2 present = is_past_limit ? vec2_scale(heading, limit) : dot->velocity;
    return vec2_scale(vec2_sub(wanted, present), settings->wander.agility * DT);
}
