/* Crawling: from cell to cell along any surface, each time to the one that lies most nearly ahead. */
#include "world/creatures/gaits/tunnels.h"

static const double digging_share = 0.3; /* of its bouts of roaming */
static const double digging_seconds[2] = {4, 12}, seconds_per_dig = 0.35;

/* Something faster than this has been thrown, and does not catch hold in passing. */
static const double grabbing_speed = 40;

static bool is_foothold(const Animal *animal, int x, int y) {
    if (y < 0 || x < 0 || x >= sand_width(animal->sand)) return false;
    return stops_at(animal, x, y) || material_at(animal->coupling, x, y)->family == SILT_FAMILY_ORGANIC;
}

static bool has_hold_at(const Animal *animal, int x, int y) {
    for (int dy = 1; dy >= -1; dy--)
        for (int dx = -1; dx <= 1; dx++)
            if (is_foothold(animal, x + dx, y + dy)) return true;
    return false;
}

static bool is_crawlable(const Animal *animal, int x, int y) {
    return sand_contains(animal->sand, x, y) && !stops_at(animal, x, y) && !is_harmful_at(animal, x, y) &&
           (!is_wet_at(animal, x, y) || animal->state->choking);
}

static void set_out(Animal *animal) {
    CreatureState *state = animal->state;
    Vec2 heading = vec2_unit(animal_wish(animal));
    if (vec2_length(heading) == 0 || animal_chance(animal) < 0.25) heading = (Vec2){-animal_facing(animal), 0};
    if (state->mood == MOOD_REST) state->patience /= 4;
    if (state->mood == MOOD_ROAM && animal->kind->digs.count && animal_chance(animal) < digging_share) {
        state->mood = MOOD_DIG;
        state->patience = ticks_of(animal_between(animal, digging_seconds[0], digging_seconds[1]));
        heading = vec2_unit((Vec2){animal_between(animal, -1, 1), animal_between(animal, 0, 1)});
    }
    animal_set_wish(animal, vec2_scale(heading, state->mood == MOOD_REST ? 0 : ROAMING_EFFORT));
}

static bool find_food(Animal *animal, Vec2 *offset) { return roving_find_food(animal, is_crawlable, offset); }

static void steer(Animal *animal, const Company *company) {
    (void)company;
    if (animal->state->mood != MOOD_DIG) return;
    const Vec2 heading = vec2_rotate(vec2_unit(animal_wish(animal)), vec2_at_angle(animal_between(animal, -0.2, 0.2)));
    animal_set_wish(animal, vec2_scale(heading, ROAMING_EFFORT));
}

/* Turns the picture so that its feet are on the surface, and its head is ahead. */
static void orient(Animal *animal, int dx, int dy) {
    static const int feet[4][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}}; /* for each quarter turn */
    static const int preferred[4] = {0, 1, 3, 2};
    for (int i = 0; i < 4; i++) {
        const int *down = feet[preferred[i]];
        const int ahead = dx * down[1] - dy * down[0];
        if (!ahead || !is_foothold(animal, animal->x + down[0], animal->y + down[1])) continue;
        animal->state->quarter_turns = (uint8_t)preferred[i];
        animal->state->faces_left = ahead < 0;
        return;
    }
}

static void go(Animal *animal, int dx, int dy, double seconds) {
    const bool faced_left = animal->state->faces_left;
    animal_shift(animal, dx, dy);
    animal_animate(animal, 1);
    animal->state->faces_left = faced_left;
    orient(animal, dx, dy);
    animal->state->busy = ticks_of(min_double(seconds, 60));
}

/* It digs along one axis at a time, each as often as its heading says. */
static bool dig(Animal *animal, Vec2 heading) {
    const bool is_level = animal_chance(animal) * (fabs(heading.x) + fabs(heading.y)) < fabs(heading.x);
    const int dx = is_level ? (heading.x < 0 ? -1 : 1) : 0, dy = is_level ? 0 : (heading.y < 0 ? -1 : 1);
    if (!tunnel_dig(animal, animal->x + dx, animal->y + dy)) return false;
    go(animal, dx, dy, seconds_per_dig);
    return true;
}

static bool can_step(const Animal *animal, int dx, int dy) {
    const int x = animal->x + dx, y = animal->y + dy;
    return (dx || dy) && is_crawlable(animal, x, y) && has_hold_at(animal, x, y) &&
           (!stops_at(animal, x, animal->y) || !stops_at(animal, animal->x, y));
}

static void step(Animal *animal) {
    const Vec2 wish = animal_wish(animal), heading = vec2_unit(wish);
    const double effort = vec2_length(wish);
    if (effort == 0 || animal->kind->speed == 0) {
        animal->state->animation = 0;
        return;
    }
    if (animal->state->mood == MOOD_DIG && dig(animal, heading)) return;
    Vec2 best = {0, 0};
    double highest = -INFINITY;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            if (!can_step(animal, dx, dy)) continue;
            const double score = vec2_dot(vec2_unit((Vec2){dx, dy}), heading) + 0.2 * animal_chance(animal);
            if (score <= highest) continue;
            highest = score;
            best = (Vec2){dx, dy};
        }
    go(animal, (int)best.x, (int)best.y, max_double(vec2_length(best), 1) / (effort * animal->kind->speed));
    if (animal->state->mood == MOOD_ROAM && !animal->kind->steered)
        animal_set_wish(animal, vec2_scale(vec2_unit(vec2_add_scaled(vec2_unit(best), heading, 0.3)), effort + 0.005));
}

static void move(Animal *animal) {
    if (!animal_get_clear(animal)) return;
    const bool has_landed =
        vec2_length(animal->velocity) < grabbing_speed || (animal->velocity.y >= 0 && is_standing(animal));
    if (has_landed && has_hold_at(animal, animal->x, animal->y)) {
        animal->velocity = ground_velocity(animal);
        if (!animal->state->busy) step(animal);
    } else {
        animal_fall(animal);
    }
    animal_advance(animal, 0);
}

const Gait gait_crawl = {set_out, find_food, steer, move};
