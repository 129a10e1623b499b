/* Damping soon stops a dot that does nothing, so an idle one swims on: in lazy curves, and by its type toward its kind
 * or away from everyone. */
#include "dots/life/ability.h"

enum { TICKS_ON_ONE_CURVE = 50 };

static Vec2 company(const Turn *turn) {
    const Senses *senses = turn->senses;
    if (turn->type->flocking < 0)
        return senses->nearest.dot == NOBODY ? (Vec2){0, 0} : vec2_unit(way_to(senses->nearest));
    if (turn->type->flocking == 0 || !senses->kin) return (Vec2){0, 0};
    Vec2 together = vec2_unit((Vec2){senses->kin_x, senses->kin_y});
    Vec2 along = vec2_unit((Vec2){senses->kin_vx, senses->kin_vy});
    return vec2_add_scaled(along, together, senses->nearest.gap < turn->body->radius ? -0.5 : 0.5);
}

Vec2 wander(const Turn *turn) {
    const DotsSettings *settings = turn->settings;
    const Dot *body = turn->body;
    uint64_t own = random_at(random_key(turn->dots->seed, STREAM_DECISIONS, body->id), DOT_DRAW_WANDER);
    uint64_t curve = random_at(own, (turn->dots->tick + own % TICKS_ON_ONE_CURVE) / TICKS_ON_ONE_CURVE);
    Vec2 heading = vec2_unit(body->velocity);
    if (heading.x == 0 && heading.y == 0) heading = random_direction(curve);

    Vec2 way =
        vec2_add_scaled(heading, vec2_perpendicular(heading), settings->wander.turning * (2 * random_unit(curve) - 1));
    way = vec2_add_scaled(way, company(turn), settings->wander.flocking * turn->type->flocking);
    Vec2 wanted = vec2_scale(vec2_unit(way), settings->wander.speed * vigour_of(settings, turn->life, turn->fullness) *
                                                 turn->life->genes[GENE_SPEED]);
    return vec2_scale(vec2_sub(wanted, body->velocity), settings->wander.agility * DT);
}
