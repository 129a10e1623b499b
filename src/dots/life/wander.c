/* Damping soon stops a dot that does nothing, so an idle one swims on: in lazy curves, and by its type toward its kind
 * or away from everyone. */
#include "dots/life/ability.h"

enum { TICKS_ON_ONE_CURVE = 50 };

static Vec company(const Turn *turn) {
    const Senses *senses = turn->senses;
    if (turn->type->flocking < 0)
        return senses->nearest.dot == NOBODY ? (Vec){0, 0} : vec_unit(way_to(senses->nearest));
    if (turn->type->flocking == 0 || !senses->kin) return (Vec){0, 0};
    Vec together = vec_unit((Vec){senses->kin_x, senses->kin_y}),
        along = vec_unit((Vec){senses->kin_vx, senses->kin_vy});
    return vec_add_scaled(along, together, senses->nearest.gap < turn->body->radius ? -0.5 : 0.5);
}

Vec wander(const Turn *turn) {
    const DotsSettings *settings = turn->settings;
    const Body *body = turn->body;
    uint64_t own = random_at(random_key(turn->dots->seed, STREAM_DECISIONS, body->id), DOT_DRAW_WANDER);
    uint64_t curve = random_at(own, (turn->dots->tick + own % TICKS_ON_ONE_CURVE) / TICKS_ON_ONE_CURVE);
    Vec heading = vec_unit(body->velocity);
    if (heading.x == 0 && heading.y == 0) heading = random_direction(curve);

    Vec way = vec_add_scaled(heading, vec_turned(heading), settings->wander.turning * (2 * random_unit(curve) - 1));
    way = vec_add_scaled(way, company(turn), settings->wander.flocking * turn->type->flocking);
    Vec wanted = vec_scale(vec_unit(way), settings->wander.speed * vigour_of(settings, turn->life, turn->fullness) *
                                              turn->life->genes[GENE_SPEED]);
    return vec_scale(vec_sub(wanted, body->velocity), settings->wander.agility * DT);
}
