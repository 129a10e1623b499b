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

/* A random number that is fixed for the dot's present curve. */
static uint64_t curve_of(const Agent *agent) {
    uint64_t own = random_at(random_key(agent->dots->seed, STREAM_DECISIONS, agent->dot->id), DOT_RANDOM_WANDER);
    return random_at(own, (agent->dots->tick + own % TICKS_PER_CURVE) / TICKS_PER_CURVE);
}

static Vec2 change_toward(const Agent *agent, Vec2 heading, Vec2 direction) {
    const DotsSettings *settings = agent->settings;
    const Dot *dot = agent->dot;
    const double vigour = vigour_of(settings, agent->life, agent->fullness);
    const float gene = agent->life->genes[GENE_SPEED];
    Vec2 wanted = vec2_scale(direction, settings->wander.speed * vigour * gene);
    /* Braking is effort too, so a dot that is thrown or falls brakes no harder than it would at the top of a burst. */
    const double limit = settings->max_speed * (float)(settings->burst.ceiling * vigour * gene);
    const bool is_past_limit = limit > 0 && vec2_dot(dot->velocity, dot->velocity) > limit * limit;
    const Vec2 present = is_past_limit ? vec2_scale(heading, limit) : dot->velocity;
    return vec2_scale(vec2_sub(wanted, present), settings->wander.agility * DT);
}

/* Each step waits for a root or a hash of the step before. In short loops, the processor overlaps those of many dots.
 */
void wander(const Agent *agents, size_t count, Vec2 *changes) {
    CHECK(count <= GROUP_POINTS);
    uint64_t curves[GROUP_POINTS];
    Vec2 headings[GROUP_POINTS];
    Vec2 directions[GROUP_POINTS];
    for (size_t i = 0; i < count; i++) curves[i] = curve_of(&agents[i]);
    for (size_t i = 0; i < count; i++) {
        Vec2 heading = vec2_unit(agents[i].dot->velocity);
        if (heading.x == 0 && heading.y == 0) heading = random_direction(curves[i]);
        const double turn = agents[i].settings->wander.turning * (2 * random_unit(curves[i]) - 1);
        headings[i] = heading;
        directions[i] = vec2_add_scaled(heading, vec2_perpendicular(heading), turn);
    }
    for (size_t i = 0; i < count; i++) {
        const double flocking = agents[i].settings->wander.flocking * agents[i].type->flocking;
        directions[i] = vec2_add_scaled(directions[i], flocking_direction(&agents[i]), flocking);
    }
    for (size_t i = 0; i < count; i++) directions[i] = vec2_unit(directions[i]);
    for (size_t i = 0; i < count; i++) changes[i] = change_toward(&agents[i], headings[i], directions[i]);
}
