/* Burrowing: through what it digs, without moving any of it. Out of that, it inches along until it finds more. */
#include "world/creatures/animal.h"

static bool is_earth(const Animal *animal, int x, int y) { return animal_finds(animal, x, y, IS_DIGGABLE); }

/* It keeps a cell under the surface, where nothing sees it. */
static bool is_covered(const Animal *animal, int x, int y) {
    return is_earth(animal, x, y) && is_earth(animal, x, y - 1);
}

static void set_out(Animal *animal) {
    const Vec2 heading = random_direction(random_at(animal->key, animal->draws++));
    animal_set_wish(animal, vec2_scale(heading, animal->state->mood == MOOD_REST ? 0 : ROAMING_EFFORT));
}

static bool find_food(Animal *animal, Vec2 *offset) { return roving_find_food(animal, is_earth, offset); }

static void steer(Animal *animal, const Company *company) {
    roving_wander(animal, company);
    if (is_earth(animal, animal->x, animal->y)) roving_keep_within(animal, is_covered);
}

static void tunnel(Animal *animal) {
    const Vec2 wish = animal_wish(animal);
    animal->velocity = vec2_scale(wish, animal->kind->speed);
    const Vec2 step = vec2_scale(animal->velocity, DT * min_double(1, 1 / (animal->kind->speed * DT + DT)));
    if (is_earth(animal, cell_at(animal->at.x + step.x), animal->y)) animal->at.x += step.x;
    animal->x = cell_at(animal->at.x);
    if (is_earth(animal, animal->x, cell_at(animal->at.y + step.y))) animal->at.y += step.y;
    animal->y = cell_at(animal->at.y);
    animal_animate(animal, vec2_length(step) * 1.5);
    const bool is_steep = fabs(wish.y) > 1.5 * fabs(wish.x);
    if (wish.x != 0 || wish.y != 0)
        animal->state->quarter_turns = !is_steep ? 0 : (wish.y > 0) != animal->state->faces_left ? 1 : 3;
}

static void move(Animal *animal) {
    if (is_earth(animal, animal->x, animal->y)) {
        tunnel(animal);
        return;
    }
    animal->state->quarter_turns = 0;
    if (!animal_get_clear(animal)) return;
    if (animal->velocity.y < 0 || !is_standing(animal)) {
        animal_fall(animal);
    } else if (is_earth(animal, animal->x, animal->y + 1) && !animal->state->busy) {
        animal_shift(animal, 0, 1);
        animal_set_wish(animal, (Vec2){0.3 * animal_facing(animal) * ROAMING_EFFORT, ROAMING_EFFORT});
        return;
    } else {
        animal_accelerate(animal, (Vec2){ground_velocity(animal).x + animal_wish(animal).x * animal->kind->speed, 0},
                          14);
    }
    animal_animate(animal, fabs(animal->velocity.x) * DT);
    animal_advance(animal, 1);
}

const Gait gait_burrow = {set_out, find_food, steer, move};
