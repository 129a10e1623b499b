/* Walking and hopping. A walker judges a way by following the ground along it. */
#include "world/creatures/animal.h"

/* Rates, each second, at which it reaches the speed that it wants. */
static const double grip = 14, air_control = 3;

static const double paddling_effort = 0.5;
static const double stamina = 0.7; /* the share of its breath for which it keeps itself afloat */
static const double cells_per_frame = 2.5;
static const double digging_seconds = 0.05; /* for a layer of cells */

/* How high it bounds, in its own heights, at its full speed. */
static const double bound_height = 0.6;

static int step_of(const Animal *animal) { return 1 + animal->kind->height / 4; }
static int leap_of(const Animal *animal) { return max_int((int)animal->kind->rises, step_of(animal)); }

static bool is_deep_at(const Animal *animal, int x, int y) {
    return is_wet_at(animal, x, y - animal->bulk.up) && is_wet_at(animal, x, y);
}

/* How far up it must go to take a step to one side; more than `most` if it cannot. */
static int ledge_at(const Animal *animal, int x, int y, int side, int most) {
    for (int up = 0; up <= most && fits_at(animal, x, y - up); up++)
        if (fits_at(animal, x + side, y - up)) return up;
    return most + 1;
}

/* The ground to one side. Each is a distance, or 0 where it found none. */
typedef struct Way {
    int wall;  /* too high to leap, or harmful */
    int cliff; /* too deep to come back from */
    int water, shore;
    int food;
} Way;

static bool has_food(const Animal *animal, int x, int y) {
    for (int row = y + animal->bulk.down + 1; row >= y - 2 * animal->kind->height; row--)
        if (can_eat_at(animal, x, row)) return true;
    return false;
}

static Way survey(const Animal *animal, int side, int range, bool seeks_food) {
    const int leap = leap_of(animal);
    Way way = {0};
    int x = animal->x, y = animal->y;
    for (int distance = 1; distance <= range && !way.food; distance++) {
        const int up = ledge_at(animal, x, y, side, leap);
        x += side;
        y -= up;
        int drop = 0;
        while (up <= leap && drop <= 2 * leap && !is_deep_at(animal, x, y + drop) && fits_at(animal, x, y + drop + 1))
            drop++;
        y += drop;
        const int feet = y + animal->bulk.down;
        if (up > leap || is_harmful_at(animal, x, feet) || is_harmful_at(animal, x, feet + 1)) {
            way.wall = distance;
            break;
        }
        if (drop > 2 * leap && !way.cliff) way.cliff = distance;
        const bool is_deep = is_deep_at(animal, x, y);
        if (is_deep && !way.water) way.water = distance;
        if (!is_deep && way.water && !way.shore) way.shore = distance;
        if (seeks_food && !way.cliff && !is_deep && has_food(animal, x, y)) way.food = distance;
    }
    return way;
}

static int swimming_range(const Animal *animal) {
    const double margin = 0.7;
    const double range = margin * animal->kind->speed * paddling_effort * animal->kind->breath * stamina;
    return (int)min_double(range, SILT_MAX_CREATURE_SIGHT);
}

static void set_out(Animal *animal) {
    const double turning_chance = is_hungry(animal) ? 0.1 : 0.35;
    const int side = animal_chance(animal) < turning_chance ? -animal_facing(animal) : animal_facing(animal);
    animal_set_wish(animal, (Vec2){animal->state->mood == MOOD_REST ? 0 : side * ROAMING_EFFORT, 0});
}

static bool find_food(Animal *animal, Vec2 *offset) {
    for (int turn = 0, side = animal_facing(animal); turn < 2; turn++, side = -side) {
        const Way way = survey(animal, side, (int)animal->kind->sight, true);
        *offset = (Vec2){side * way.food, 0};
        if (way.food && !way.water) return true;
    }
    return false;
}

/* Hunger takes it across water that it can swim, and despair over a cliff. */
static bool is_barred(const Animal *animal, int side, double effort) {
    const int ahead = animal->kind->width / 2 + 1 + (int)(2 * effort * animal->kind->speed * THINK_PERIOD * DT);
    Way way = survey(animal, side, ahead, false);
    if (way.water && is_hungry(animal) && !animal->state->choking) {
        way = survey(animal, side, way.water + swimming_range(animal), false);
        return !way.shore;
    }
    return way.water || (way.wall && way.wall <= animal->kind->width / 2 + 1 + (int)(effort * 4)) ||
           (way.cliff && !is_desperate(animal));
}

static void make_for_shore(Animal *animal) {
    const int range = (int)SILT_MAX_CREATURE_SIGHT, side = animal_facing(animal);
    const Way ahead = survey(animal, side, range, false), behind = survey(animal, -side, range, false);
    const double strength_left = 1 - animal->state->choking * DT / (animal->kind->breath * stamina + DT);
    const bool can_go_on = ahead.shore && ahead.shore < swimming_range(animal) * strength_left + animal->kind->width;
    const bool is_nearer_behind = behind.shore && (!ahead.shore || behind.shore < ahead.shore);
    const bool turns = !can_go_on && (is_nearer_behind || (ahead.wall && ahead.wall < 3));
    animal_set_wish(animal, (Vec2){turns ? -side : side, 0});
}

/* It does not rest on top of another of its kind. */
static void make_room(Animal *animal, const Company *company) {
    CreatureState *state = animal->state;
    if (!company->kin || state->mood != MOOD_REST || state->busy > 2 * THINK_PERIOD ||
        vec2_length(company->nearest_kin) > animal->kind->width)
        return;
    state->mood = MOOD_ROAM;
    animal_set_wish(animal, (Vec2){company->kin_offset.x > 0 ? -ROAMING_EFFORT : ROAMING_EFFORT, 0});
}

static void steer(Animal *animal, const Company *company) {
    make_room(animal, company);
    CreatureState *state = animal->state;
    const Vec2 wish = animal_wish(animal);
    const double effort = vec2_length(wish);
    const int side = wish.x < 0 ? -1 : 1;
    if (is_wet_at(animal, animal->x, animal->y) && is_out_of_depth(animal)) {
        make_for_shore(animal);
        return;
    }
    if (effort == 0 || !is_barred(animal, side, effort)) {
        animal_set_wish(animal, (Vec2){side * effort, 0});
        return;
    }
    /* Prey that is cornered bolts past its hunter. A hunter that is thwarted gives up for a while. */
    animal_set_wish(animal, (Vec2){is_barred(animal, -side, effort) ? 0 : -side * effort, 0});
    state->patience = (uint16_t)max_int(state->patience, SILT_TICKS_PER_SECOND);
    if (state->mood != MOOD_HUNT) return;
    state->mood = MOOD_REST;
    state->busy = state->patience = 2 * SILT_TICKS_PER_SECOND;
    animal_set_wish(animal, vec2_scale(animal_wish(animal), ROAMING_EFFORT));
}

static void jump(Animal *animal, double height) {
    animal->velocity.y = -sqrt(2 * max_double(animal->gravity, 10) * (height + 1));
}

/* One with a will of its own leaps at a ledge. A steered one does so when it is asked to. */
static bool leap_if_wanted(Animal *animal) {
    const Vec2 wish = animal_wish(animal);
    int height = wish.y < 0 ? leap_of(animal) : 0;
    if (!animal->kind->steered) {
        height = wish.x == 0 ? 0 : ledge_at(animal, animal->x, animal->y, wish.x < 0 ? -1 : 1, leap_of(animal));
        if (height <= step_of(animal) || height > leap_of(animal)) return false;
    }
    if (height) jump(animal, height + 1);
    return height > 0;
}

static void paddle(Animal *animal) {
    const silt_creature *kind = animal->kind;
    Vec2 wish = animal_wish(animal);
    const bool is_spent = animal->state->choking > ticks_of(kind->breath * stamina);
    const bool is_at_surface = !is_wet_at(animal, animal->x, animal->y - 1);
    animal_fall(animal);
    animal_animate(animal, is_spent ? 0 : 6 * DT);
    if (is_spent && !kind->steered) return;
    if (!kind->steered) wish.y = is_at_surface ? 0 : -1;
    const Vec2 stroke = vec2_scale(wish, kind->speed * paddling_effort);
    animal->velocity = vec2_add_scaled(animal->velocity, stroke, 6 * DT);
    const bool is_at_bank = wish.x != 0 && !fits_at(animal, animal->x + animal_facing(animal), animal->y);
    if (is_at_surface && is_at_bank) leap_if_wanted(animal);
}

/* It throws the grains under its feet, and those that it walks into, up and behind it. */
static void dig(Animal *animal) {
    const Bulk bulk = animal->bulk;
    const int ahead = animal_wish(animal).x == 0 ? 0 : animal_facing(animal);
    for (int y = animal->y - bulk.up; y <= animal->y + bulk.down + 1; y++)
        for (int x = animal->x - bulk.side + min_int(ahead, 0); x <= animal->x + bulk.side + max_int(ahead, 0); x++) {
            if (!animal_finds(animal, x, y, IS_DIGGABLE) || !stops_at(animal, x, y) || !flight_has_room(animal->sand))
                continue;
            const double speed = sqrt(2 * max_double(animal->gravity, 10) * 3 * animal->kind->height);
            const int side = ahead ? -ahead : animal_chance(animal) < 0.5 ? -1 : 1;
            const Vec2 toss = {side * animal_between(animal, 0.15, 0.35) * speed,
                               -animal_between(animal, 0.8, 1.1) * speed};
            const Cell grain = sand_cell(animal->sand, x, y);
            sand_set(animal->sand, x, y, (Cell){0});
            flight_launch(animal->sand, grain, animal->x, animal->y,
                          vec2_scale(toss, DT / animal->sand->settings.speed));
        }
    animal->state->busy = ticks_of(digging_seconds);
}

static void stride(Animal *animal) {
    const silt_creature *kind = animal->kind;
    const double effort = animal_wish(animal).x;
    const Vec2 ground = ground_velocity(animal);
    const bool hops = kind->gait == SILT_GAIT_HOP && effort != 0;
    animal_accelerate(animal, (Vec2){ground.x + (hops ? 0 : effort * kind->speed), max_double(ground.y, 0)}, grip);
    animal->velocity.y = max_double(ground.y, 0);
    animal_animate(animal, hops || effort == 0 ? 0 : fabs(effort) * kind->speed * DT / cells_per_frame);
    if (leap_if_wanted(animal) || !hops || animal->state->busy) return;
    jump(animal, bound_height * kind->height * fabs(effort) - 1 + 0.5);
    animal->velocity.x = ground.x + effort * kind->speed;
}

static void sail(Animal *animal) {
    const double wanted = animal_wish(animal).x * animal->kind->speed;
    animal_fall(animal);
    if (animal->kind->steered || wanted * animal->velocity.x < wanted * wanted)
        animal->velocity.x += (wanted - animal->velocity.x) * air_control * DT;
    animal->state->animation = 1;
    if (wanted != 0) animal->state->faces_left = wanted < 0;
    if (animal->kind->gait == SILT_GAIT_HOP && animal->state->mood != MOOD_REST)
        animal->state->busy = animal->state->mood == MOOD_FLEE ? 2 : 10;
}

/* Keeps its feet on the ground on the way down a slope. */
static void step_down(Animal *animal) {
    for (int down = 1; down <= step_of(animal) && fits_at(animal, animal->x, animal->y + down); down++)
        if (!fits_at(animal, animal->x, animal->y + down + 1)) {
            animal_shift(animal, 0, down);
            return;
        }
}

static void move(Animal *animal) {
    if (animal->kind->steered && animal_wish(animal).y > 0 && !animal->state->busy) dig(animal);
    if (!animal_get_clear(animal)) return;
    const bool stands = animal->velocity.y >= 0 && is_standing(animal);
    const bool swims = is_wet_at(animal, animal->x, animal->y) && is_out_of_depth(animal);
    if (swims)
        paddle(animal);
    else if (stands)
        stride(animal);
    else
        sail(animal);
    animal_advance(animal, step_of(animal));
    if (stands && !swims && animal->velocity.y >= 0) step_down(animal);
}

const Gait gait_walk = {set_out, find_food, steer, move};
