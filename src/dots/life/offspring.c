/* What a new life begins with. */
#include "dots/life/ability.h"
#include "dots/life/heredity.h"
#include "dots/life/life.h"
#include "dots/place.h"

typedef enum Purpose { FIRST_ABILITY = 0, FIRST_LEANING = 32, NEW_TYPE = 64, WHICH_TYPE, BEARING, GENES } Purpose;

static double either_way(uint64_t bits) { return 2 * random_unit(bits) - 1; }

/* A diet makes the abilities of the hunt likelier, up to certain, or rarer, down to unknown. */
static double chance_for_diet(double chance, unsigned ability, double diet) {
    if (chance == 0 || (ability != ABILITY_EAT && ability != ABILITY_CHASE)) return chance;
    return chance + diet * (diet > 0 ? 1 - chance : chance);
}

Life life_draw(const Dots *dots, const Dot *body, uint64_t key) {
    const DotsSettings *settings = &dots->settings;
    Life life = {.energy = capacity_of(settings, body)};
    for (unsigned i = 0; i < LEANING_COUNT; i++)
        life.leaning[i] = (float)(settings->energy.variation * either_way(random_at(key, FIRST_LEANING + i)));
    for (unsigned i = 0; i < ABILITY_COUNT; i++) {
        double chance = chance_for_diet(settings->ability[i].share, i, dots->types[body->type].diet);
        if (random_unit(random_at(key, FIRST_ABILITY + i)) < chance) life.abilities |= 1U << i;
        life.since[i] = LONG_AGO;
    }
    return life;
}

void life_stagger(const Dots *dots, Life *life, uint64_t key) {
    const AbilitySettings *ability = dots->settings.ability;
    life->since[ABILITY_BREED] = (uint16_t)(random_unit(key) * ability[ABILITY_BREED].cooldown * SILT_TICKS_PER_SECOND);
    life->since[ABILITY_SPLIT] = (uint16_t)(random_unit(key) * ability[ABILITY_SPLIT].cooldown * SILT_TICKS_PER_SECOND);
}

/* Abilities can be gained as well as lost, or they would all die out; one whose share is 0 never appears. */
static double chance_to_inherit(const DotsSettings *settings, bool parent_has, double share) {
    if (!settings->heredity.enabled)
        return parent_has ? settings->offspring.keep_ability : settings->offspring.gain_ability * share;
    return parent_has ? 1 - settings->heredity.ability_mutation : share > 0 ? settings->heredity.ability_mutation : 0;
}

static Life inherit(const DotsSettings *settings, const Life *parent, double diet, uint64_t key) {
    Life life = {0};
    double variation = settings->energy.variation;
    for (unsigned i = 0; i < LEANING_COUNT; i++) {
        double leaning = parent->leaning[i] + variation / 4 * either_way(random_at(key, FIRST_LEANING + i));
        life.leaning[i] = (float)clamp_double(leaning, -variation, variation);
    }
    for (unsigned i = 0; i < ABILITY_COUNT; i++) {
        double chance = chance_to_inherit(settings, parent->abilities >> i & 1, settings->ability[i].share);
        if (random_unit(random_at(key, FIRST_ABILITY + i)) < chance_for_diet(chance, i, diet))
            life.abilities |= 1U << i;
        life.since[i] = i == ABILITY_BREED || i == ABILITY_SPLIT ? 0 : LONG_AGO;
    }
    return life;
}

/* The two end side by side about the old centre of mass, and part with no change of momentum. */
static void set_apart(Dot *parent, Dot *child, double share, double speed, Vec2 way) {
    double distance = parent->radius + child->radius;
    child->at = vec2_add_scaled(parent->at, way, distance * (1 - share));
    parent->at = vec2_add_scaled(parent->at, way, -distance * share);
    child->velocity = vec2_add_scaled(parent->velocity, way, speed * (1 - share));
    parent->velocity = vec2_add_scaled(parent->velocity, way, -speed * share);
}

const Dot *bear_offspring(const Turn *turn, double mass_share, double energy_share) {
    Dots *dots = turn->dots;
    uint64_t key = random_at(random_key(dots->seed, STREAM_GENERATION, dots->tick), ~turn->body->id);
    Dot child = *turn->body;
    dot_set_mass(&child, turn->body->mass * mass_share);
    dot_set_mass(turn->body, turn->body->mass - child.mass);
    set_apart(turn->body, &child, mass_share, turn->settings->offspring.push,
              random_direction(random_at(key, BEARING)));
    child.flags = 0;
    if (random_unit(random_at(key, NEW_TYPE)) < turn->settings->offspring.change_type)
        child.type = draw_type(dots, random_at(key, WHICH_TYPE));

    Life life = inherit(turn->settings, turn->life, dots->types[child.type].diet, key);
    heredity_hand_down(turn->settings, turn->life, &child, &life, random_at(key, GENES));
    life.energy = min_double(turn->life->energy * energy_share, capacity_of(turn->settings, &child));
    turn->life->energy -= life.energy;

    DotAttributes *parent = &dots->attributes[turn->index], extra = *parent;
    extra.charge *= mass_share;
    extra.moment *= mass_share;
    parent->charge -= extra.charge;
    parent->moment -= extra.moment;
    return &dots->items[dots_add(dots, child, extra, life)];
}
