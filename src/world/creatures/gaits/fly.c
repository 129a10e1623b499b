/* Flying. A flier keeps to a height over the ground, and now and then comes down to rest. */
#include "world/creatures/animal.h"

static const double agility = 3; /* the rate, each second, at which it reaches the velocity that it wants */
static const double cruising_effort = 0.7;
static const double landing_share = 0.2; /* of its rests. In the others it glides on. */
static const double frames_per_second = 7;

static bool is_open_air(const Animal *animal, int x, int y) {
    return !stops_at(animal, x, y - animal->bulk.up) && !stops_at(animal, x, y + animal->bulk.down) &&
           y < sand_height(animal->sand) && !is_wet_at(animal, x, y + animal->bulk.down);
}

/* The cells of air under it, up to `range`. */
static int height_of(const Animal *animal, int range) {
    int height = 0;
    while (height < range && is_open_air(animal, animal->x, animal->y + height + 1)) height++;
    return height;
}

static void set_out(Animal *animal) {
    CreatureState *state = animal->state;
    const bool lands = state->mood == MOOD_REST && animal->gravity > 0 && animal_chance(animal) < landing_share;
    const int side = animal_chance(animal) < 0.15 ? -animal_facing(animal) : animal_facing(animal);
    const double slope = lands ? 1.2 : animal_between(animal, -0.5, 0.5);
    state->mood = (uint8_t)(lands ? MOOD_LAND : MOOD_ROAM);
    if (lands) state->patience = ticks_of(6);
    animal_set_wish(animal, vec2_scale(vec2_unit((Vec2){side, slope}), ROAMING_EFFORT));
}

static bool find_food(Animal *animal, Vec2 *offset) { return roving_find_food(animal, is_open_air, offset); }

static void keep_height(Animal *animal) {
    const int ceiling = (int)animal->kind->rises, height = height_of(animal, ceiling);
    Vec2 heading = vec2_unit(animal_wish(animal));
    if (height < ceiling / 3) heading.y -= 0.25;
    if (height == ceiling) heading.y += 0.12;
    animal_set_wish(animal, vec2_scale(vec2_unit(heading), cruising_effort));
}

/* Returns whether it goes on with the landing. It gives up over water, and near harm. */
static bool descend(Animal *animal) {
    enum { NEAR = 12 };
    const int below = animal->y + animal->bulk.down + height_of(animal, NEAR) + 1;
    const bool is_bad_ground = is_wet_at(animal, animal->x, below) || is_harmful_at(animal, animal->x, below) ||
                               below >= sand_height(animal->sand) + stops_at(animal, animal->x, below);
    if (is_bad_ground) {
        animal->state->mood = MOOD_ROAM;
    } else if (is_standing(animal)) {
        animal->state->mood = MOOD_REST;
        animal->state->patience = ticks_of(animal_between(animal, 2, 6));
        animal_set_wish(animal, (Vec2){0, 0});
    }
    return !is_bad_ground;
}

static void steer(Animal *animal, const Company *company) {
    if (animal->state->mood == MOOD_LAND && descend(animal)) return;
    roving_wander(animal, company);
    if (animal->state->mood == MOOD_ROAM) keep_height(animal);
    roving_keep_within(animal, is_open_air);
}

static void move(Animal *animal) {
    if (!animal_get_clear(animal)) return;
    const Vec2 stroke = vec2_scale(animal_wish(animal), animal->kind->speed);
    const bool is_perched = stroke.x == 0 && stroke.y == 0 && is_standing(animal);
    if (is_wet_at(animal, animal->x, animal->y)) {
        animal_fall(animal);
        animal->velocity.y -= max_double(animal->gravity, animal->kind->speed) * DT;
    } else if (is_perched) {
        animal_accelerate(animal, ground_velocity(animal), 4 * agility);
    } else {
        animal_accelerate(animal, vec2_add(medium_velocity(animal), stroke), agility);
    }
    animal_animate(animal, is_perched ? 0 : frames_per_second * DT);
    animal_advance(animal, 0);
}

const Gait gait_fly = {set_out, find_food, steer, move};
