/* Steering for those that move freely within a medium. They judge a way by a ray along it. */
#include "world/creatures/animal.h"

static const double turn_per_look = 0.35; /* the most, in radians, that a roaming one turns by whim */

/* How far it could go, up to `range`. */
static int clearance(const Animal *animal, InMedium *is_in, Vec2 direction, int range) {
    for (int distance = 1; distance <= range; distance++) {
        const Vec2 point = vec2_add_scaled(animal->at, direction, distance);
        const int x = cell_at(point.x), y = cell_at(point.y);
        if (!is_in(animal, x, y) || is_harmful_at(animal, x, y)) return distance - 1;
    }
    return range;
}

bool roving_find_food(Animal *animal, InMedium *is_in, Vec2 *offset) {
    enum { RAYS = 4 };
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec2 direction = random_direction(random_at(animal->key, animal->draws++));
        for (int distance = 1; distance <= animal->kind->sight; distance++) {
            *offset = vec2_scale(direction, distance);
            const int x = cell_at(animal->at.x + offset->x), y = cell_at(animal->at.y + offset->y);
            if (can_eat_at(animal, x, y)) return true;
            if (!is_in(animal, x, y)) break;
        }
    }
    return false;
}

/* Alignment, cohesion and separation, after Reynolds. */
static Vec2 pull_of_flock(const Animal *animal, const Company *company) {
    if (!company->kin) return (Vec2){0, 0};
    const double flocking = animal->coupling->dots->types[animal->dot->type].flocking;
    Vec2 pull =
        vec2_add_scaled(vec2_scale(vec2_unit(company->kin_velocity), 0.35), vec2_unit(company->kin_offset), 0.15);
    pull = vec2_scale(pull, flocking);
    if (vec2_length(company->nearest_kin) < animal->kind->width + 2)
        pull = vec2_add_scaled(vec2_scale(pull, 0.3), vec2_unit(company->nearest_kin), -0.8);
    return pull;
}

void roving_wander(Animal *animal, const Company *company) {
    if (animal->state->mood != MOOD_ROAM) return;
    Vec2 heading = vec2_unit(animal_wish(animal));
    heading = vec2_rotate(heading, vec2_at_angle(animal_between(animal, -turn_per_look, turn_per_look)));
    heading = vec2_add(heading, pull_of_flock(animal, company));
    heading.y *= 0.85; /* it tends to level off */
    animal_set_wish(animal, vec2_scale(vec2_unit(heading), ROAMING_EFFORT));
}

void roving_keep_within(Animal *animal, InMedium *is_in) {
    enum { TURNS = 6 }; /* to each side, up to half a turn */
    const Vec2 wish = animal_wish(animal), heading = vec2_unit(wish);
    const double effort = vec2_length(wish);
    const bool has_target = animal->state->mood == MOOD_FEED || animal->state->mood == MOOD_HUNT;
    const int range = has_target ? 1 : animal->kind->width / 2 + 2 + (int)(effort * animal->kind->speed / 2);
    const int first_side = animal->dot->id % 2 ? 1 : -1;
    Vec2 best = heading;
    int most = effort > 0 ? clearance(animal, is_in, heading, range) : range;
    for (int turn = 2; turn <= 2 * TURNS && most < range; turn++) {
        const int steps = turn / 2 * (turn % 2 ? -first_side : first_side);
        const Vec2 direction = vec2_rotate(heading, vec2_at_angle(steps * PI / TURNS));
        const int distance = clearance(animal, is_in, direction, range);
        if (distance <= most) continue;
        most = distance;
        best = direction;
    }
    animal_set_wish(animal, vec2_scale(best, effort));
}
