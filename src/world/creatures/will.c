/* What a creature chooses to do: the first that applies of fleeing, hunting, feeding, and roaming or resting. */
#include "world/creatures/animal.h"

static const double resting_share = 0.35; /* of the bouts in which it has nothing to do */
static const double bout_seconds[2] = {1, 4};
static const double fright_seconds = 0.8; /* it runs on for so long after it has lost sight of the threat */

/* The fullness at which it goes past a hunter to find food. */
static const double reckless_below = 0.45;

static void begin(Animal *animal, Mood mood, Vec2 direction, double effort, double seconds) {
    animal->state->mood = (uint8_t)mood;
    animal->state->patience = ticks_of(seconds);
    animal_set_wish(animal, vec2_scale(vec2_unit(direction), effort));
}

/* The sum of the directions to what is harmful, among some points round it. */
static Vec2 danger_round(Animal *animal) {
    enum { POINTS = 8 };
    const Vec2 eighth_of_a_turn = {0.7071067811865476, 0.7071067811865476};
    Vec2 direction = {1, 0}, sum = {0, 0};
    for (int i = 0; i < POINTS; i++) {
        const Vec2 point = vec2_add_scaled(animal->at, direction, animal_between(animal, 1, 6 + animal->kind->width));
        if (is_harmful_at(animal, cell_at(point.x), cell_at(point.y)) &&
            !is_line_blocked(animal->coupling, animal->at, point, true))
            sum = vec2_add(sum, direction);
        direction = vec2_rotate(direction, eighth_of_a_turn);
    }
    return sum;
}

static bool flee(Animal *animal, const Company *company) {
    const bool is_reckless = animal->kind->starves && animal_fullness(animal) < reckless_below;
    Vec2 from = danger_round(animal);
    if (from.x == 0 && from.y == 0) {
        if (!company->threats || is_reckless || (animal->state->mood == MOOD_FLEE && animal->state->patience))
            return false;
        from = company->nearest_threat;
    }
    if (fabs(from.x) < 0.1) from.x = -animal_facing(animal);
    begin(animal, MOOD_FLEE, vec2_scale(from, -1), 1, fright_seconds);
    return true;
}

static bool feed(Animal *animal, const Gait *gait, const Company *company) {
    const bool is_feeding = animal->state->mood == MOOD_FEED && animal_fullness(animal) < 1 - animal->kind->meal;
    if (!is_hungry(animal) && !is_feeding) return false;
    if (animal->state->mood == MOOD_REST && animal->state->busy) return false;
    Vec2 food;
    if (company->prey)
        begin(animal, MOOD_HUNT, company->nearest_prey, 1, 0);
    else if (needs_graze(animal))
        begin(animal, MOOD_FEED, (Vec2){0, 0}, 0, 0);
    else if (animal->species->eats_cells && gait->find_food(animal, &food))
        begin(animal, MOOD_FEED, food, ROAMING_EFFORT, 1);
    else
        return false;
    return true;
}

static void idle(Animal *animal, const Gait *gait) {
    const double seconds = animal_between(animal, bout_seconds[0], bout_seconds[1]);
    const bool rests = animal->state->mood != MOOD_REST && animal_chance(animal) < resting_share;
    animal->state->mood = (uint8_t)(rests ? MOOD_REST : MOOD_ROAM);
    animal->state->patience = ticks_of(seconds);
    gait->set_out(animal);
}

void will_choose(Animal *animal, const Gait *gait, const Company *company) {
    CreatureState *state = animal->state;
    state->patience = (uint16_t)max_int(state->patience - THINK_PERIOD, 0);
    const bool is_committed = (state->mood == MOOD_FLEE || state->mood == MOOD_DIG) && state->patience;
    if (!flee(animal, company) && !is_committed && !feed(animal, gait, company) && !state->patience) idle(animal, gait);
    gait->steer(animal, company);
}
