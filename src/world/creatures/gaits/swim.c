/* Swimming. Out of the water, a swimmer can only flop. */
#include "world/creatures/animal.h"

static const double agility = 4; /* the rate, each second, at which it reaches the velocity that it wants */
static const double drifting_effort = 0.12;

/* It swims through weed that stands in the water. */
static bool is_swimmable(const Animal *animal, int x, int y) {
    enum { MAX_WEED = 6 };
    for (int distance = 0; distance <= MAX_WEED; distance++) {
        if (is_wet_at(animal, x - distance, y) || is_wet_at(animal, x + distance, y)) return true;
        if (material_at(animal->coupling, x, y)->family != SILT_FAMILY_ORGANIC) break;
    }
    return false;
}

static bool is_good_water(const Animal *animal, int x, int y) {
    const int back = y - animal->bulk.up;
    return is_swimmable(animal, x, y) && is_swimmable(animal, x, back) && !stops_at(animal, x, y + animal->bulk.down) &&
           (!is_wet_at(animal, x, y) || !animal->kind->breathes || animal_finds(animal, x, y, IS_BREATHABLE));
}

static void set_out(Animal *animal) {
    const int side = animal_chance(animal) < 0.15 ? -animal_facing(animal) : animal_facing(animal);
    const Vec2 heading = vec2_unit((Vec2){side, animal_between(animal, -0.6, 0.6)});
    animal_set_wish(animal, vec2_scale(heading, animal->state->mood == MOOD_REST ? drifting_effort : ROAMING_EFFORT));
}

static bool find_food(Animal *animal, Vec2 *offset) { return roving_find_food(animal, is_good_water, offset); }

static void steer(Animal *animal, const Company *company) {
    roving_wander(animal, company);
    roving_keep_within(animal, is_good_water);
}

/* It flops toward water if there is any near, and otherwise any way. */
static void flop(Animal *animal) {
    enum { RANGE = 12 };
    int side = animal_chance(animal) < 0.5 ? -1 : 1;
    for (int distance = -RANGE; distance <= RANGE; distance++)
        for (int down = 0; down <= RANGE / 2; down++)
            if (distance && is_wet_at(animal, animal->x + distance, animal->y + down)) side = distance < 0 ? -1 : 1;
    animal->velocity =
        (Vec2){side * animal_between(animal, 4, 14), -sqrt(2 * animal->gravity * animal_between(animal, 1, 4))};
    animal->state->faces_left = side < 0;
    animal->state->busy = ticks_of(animal_between(animal, 0.5, 1.1));
}

static void move(Animal *animal) {
    if (!animal_get_clear(animal)) return;
    if (is_swimmable(animal, animal->x, animal->y)) {
        Vec2 stroke = vec2_scale(animal_wish(animal), animal->kind->speed);
        if (!is_swimmable(animal, animal->x, animal->y - animal->bulk.up - 1)) stroke.y = max_double(stroke.y, 2);
        animal_accelerate(animal, vec2_add(medium_velocity(animal), stroke), agility);
        animal_animate(animal, (2 + 10 * vec2_length(animal_wish(animal))) * DT);
    } else if (animal->velocity.y >= 0 && is_standing(animal)) {
        animal->velocity = ground_velocity(animal);
        animal->state->animation = 0;
        if (!animal->state->busy) flop(animal);
    } else {
        animal_fall(animal);
        animal->state->animation = 1;
    }
    animal_advance(animal, 1);
}

const Gait gait_swim = {set_out, find_food, steer, move};
