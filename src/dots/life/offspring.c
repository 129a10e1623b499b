/* The starting state of a living dot, with or without a parent. */
#include "dots/life/ability.h"
#include "dots/life/heredity.h"
#include "dots/life/life.h"
#include "dots/place.h"

typedef enum Purpose { FIRST_ABILITY = 0, FIRST_THRESHOLD = 32, NEW_TYPE = 64, WHICH_TYPE, DIRECTION, GENES } Purpose;

static double random_signed(uint64_t bits) { return 2 * random_unit(bits) - 1; }

/* A positive diet makes eating and chasing more likely, up to certain at 1. A negative one makes them less likely, down
 * to impossible at -1. */
static double chance_for_diet(double chance, unsigned ability, double diet) {
    if (chance == 0 || (ability != ABILITY_EAT && ability != ABILITY_CHASE)) return chance;
    return chance + diet * (diet > 0 ? 1 - chance : chance);
}

Life life_random(const Dots *dots, const Dot *dot, uint64_t key) {
    const DotsSettings *settings = &dots->settings;
    Life life = {.energy = capacity_of(settings, dot)};
    for (unsigned i = 0; i < THRESHOLD_COUNT; i++)
        life.threshold_offsets[i] =
            (float)(settings->energy.variation * random_signed(random_at(key, FIRST_THRESHOLD + i)));
    for (unsigned i = 0; i < ABILITY_COUNT; i++) {
        double chance = chance_for_diet(settings->ability[i].share, i, dots->types[dot->type].diet);
        if (random_unit(random_at(key, FIRST_ABILITY + i)) < chance) life.abilities |= 1U << i;
        life.ticks_since_use[i] = MAX_TICKS_SINCE_USE;
    }
    return life;
}

void life_stagger(const Dots *dots, Life *life, uint64_t key) {
    const AbilitySettings *ability = dots->settings.ability;
    life->ticks_since_use[ABILITY_BREED] =
        (uint16_t)(random_unit(key) * ability[ABILITY_BREED].cooldown * SILT_TICKS_PER_SECOND);
    life->ticks_since_use[ABILITY_SPLIT] =
        (uint16_t)(random_unit(key) * ability[ABILITY_SPLIT].cooldown * SILT_TICKS_PER_SECOND);
}

/* Abilities can be gained as well as lost, or they would all die out; one whose share is 0 never appears. */
static double chance_to_inherit(const DotsSettings *settings, bool parent_has, double share) {
    if (!settings->heredity.enabled)
        return parent_has ? settings->offspring.keep_ability : settings->offspring.gain_ability * share;
    if (parent_has) return 1 - settings->heredity.ability_mutation;
    return share > 0 ? settings->heredity.ability_mutation : 0;
}

static Life inherit(const DotsSettings *settings, const Life *parent, double diet, uint64_t key) {
    Life life = {0};
    double variation = settings->energy.variation;
    for (unsigned i = 0; i < THRESHOLD_COUNT; i++) {
        double offset =
            parent->threshold_offsets[i] + variation / 4 * random_signed(random_at(key, FIRST_THRESHOLD + i));
        life.threshold_offsets[i] = (float)clamp_double(offset, -variation, variation);
    }
    for (unsigned i = 0; i < ABILITY_COUNT; i++) {
        double chance = chance_to_inherit(settings, parent->abilities >> i & 1, settings->ability[i].share);
        if (random_unit(random_at(key, FIRST_ABILITY + i)) < chance_for_diet(chance, i, diet))
            life.abilities |= 1U << i;
        life.ticks_since_use[i] = i == ABILITY_BREED || i == ABILITY_SPLIT ? 0 : MAX_TICKS_SINCE_USE;
    }
    return life;
}

/* Puts parent and child side by side and pushes them apart, keeping their centre of mass and their momentum. */
static void separate(Dot *parent, Dot *child, double fraction, double speed, Vec2 direction) {
    double distance = parent->radius + child->radius;
    child->at = vec2_add_scaled(parent->at, direction, distance * (1 - fraction));
    parent->at = vec2_add_scaled(parent->at, direction, -distance * fraction);
    child->velocity = vec2_add_scaled(parent->velocity, direction, speed * (1 - fraction));
    parent->velocity = vec2_add_scaled(parent->velocity, direction, -speed * fraction);
}

const Dot *create_offspring(const Agent *agent, double mass_fraction, double energy_fraction) {
    CHECK(mass_fraction > 0 && mass_fraction < 1);
    CHECK(energy_fraction >= 0 && energy_fraction <= 1);
    Dots *dots = agent->dots;
    uint64_t key = random_at(random_key(dots->seed, STREAM_GENERATION, dots->tick), ~agent->dot->id);
    Dot child = *agent->dot;
    dot_set_mass(&child, agent->dot->mass * mass_fraction);
    dot_set_mass(agent->dot, agent->dot->mass - child.mass);
    separate(agent->dot, &child, mass_fraction, agent->settings->offspring.push,
             random_direction(random_at(key, DIRECTION)));
    child.flags = 0;
    /* A hunter's child keeps its type, or hunters could breed their own prey. */
    const double change_type = agent->settings->offspring.change_type * (1 - max_double(agent->type->diet, 0));
    if (random_unit(random_at(key, NEW_TYPE)) < change_type) child.type = random_type(dots, random_at(key, WHICH_TYPE));

    Life life = inherit(agent->settings, agent->life, dots->types[child.type].diet, key);
    heredity_inherit(agent->settings, agent->life, &child, &life, random_at(key, GENES));
    life.energy = min_double(agent->life->energy * energy_fraction, capacity_of(agent->settings, &child));
    agent->life->energy -= life.energy;

    DotAttributes *parent = &dots->attributes[agent->index];
    DotAttributes attributes = *parent;
    attributes.lag = (Vec2){0, 0};
    attributes.charge *= mass_fraction;
    attributes.moment *= mass_fraction;
    parent->charge -= attributes.charge;
    parent->moment -= attributes.moment;
    return &dots->items[dots_add(dots, child, attributes, life)];
}
