#include "dots/life/life.h"

#include "dots/life/ability.h"
#include "dots/scratch.h"

enum { MIN_JOB_GROUPS = 16, MIN_JOB_DOTS = 2000, BATCH = 64, MIN_AUTOMATIC_MAX_COUNT = 1000 };

#define ABILITY_AT_NUMBER(name, NAME, number, ...) [number] = &ability_##name,
#define ABILITY_NAME_AT_NUMBER(name, NAME, number, ...) [number] = #name,
#define ABILITY_IN_ORDER(name, NAME, ...) ABILITY_##NAME,
static const Ability *const abilities[ABILITY_COUNT] = {ABILITIES(ABILITY_AT_NUMBER)};
static const AbilityNumber preferred[ABILITY_COUNT] = {ABILITIES(ABILITY_IN_ORDER)};

const char *silt_ability_name(size_t number) {
    static const char *const names[ABILITY_COUNT] = {ABILITIES(ABILITY_NAME_AT_NUMBER)};
    return number < ABILITY_COUNT ? names[number] : NULL;
}

typedef struct Decision {
    Senses senses;
    Vec2 wandering;
    AbilityNumber choice;
    int32_t eater; /* the dot that has won this one as prey, or NO_DOT */
    bool is_birth_refused;
} Decision;

/* In px². An ecosystem with the default settings levels off at about a tenth of this density. */
enum { AREA_PER_DOT_AT_MAX_COUNT = 480 };

static inline Agent agent_at(Dots *dots, size_t index) {
    Dot *dot = &dots->items[index];
    Life *life = &dots->lives[index];
    return (Agent){.dots = dots,
                   .settings = &dots->settings,
                   .type = &dots->types[dot->type],
                   .senses = &dots->scratch->decisions.items[index].senses,
                   .index = index,
                   .dot = dot,
                   .life = life,
                   .capacity = capacity_of(&dots->settings, dot),
                   .fullness = fullness_of(&dots->settings, dot, life)};
}

size_t life_max_count(const Dots *dots) {
    const DotsSettings *settings = &dots->settings;
    if (settings->max_count) return (size_t)settings->max_count;
    const double by_area = (double)settings->size[0] * settings->size[1] / AREA_PER_DOT_AT_MAX_COUNT;
    const double wanted = max_double(by_area, 4 * (double)dots->initial_count);
    return (size_t)clamp_double(wanted, MIN_AUTOMATIC_MAX_COUNT, SILT_MAX_DOTS);
}

static bool is_below_max_count(const Dots *dots) { return dots->count < life_max_count(dots); }

static double price_of(const Agent *agent, AbilityNumber number) {
    return abilities[number]->price(agent, agent->settings->ability[number].cost) * agent->type->cost;
}

/* Sets `*is_refused` if only "dots.max_count" stands in the way. */
static bool can(const Agent *agent, AbilityNumber number, bool *is_refused) {
    if (!agent_has(agent, number) || used_within(agent->life, number, agent->settings->ability[number].cooldown) ||
        price_of(agent, number) >= agent->life->energy)
        return false;
    if (!abilities[number]->creates_dot || is_below_max_count(agent->dots)) return true;
    *is_refused = true;
    return false;
}

/* One bit for each ability that may apply, in order of priority. The tests are unpredictable, so they avoid branches.
 */
static uint64_t candidates_of(const Agent *agent) {
    unsigned sees =
        (agent->senses->prey.dot != NO_DOT) * SEES_PREY | (agent->senses->threat.dot != NO_DOT) * SEES_THREAT;
    uint64_t candidates = 0;
    UNROLLED for (int i = 0; i < ABILITY_COUNT; i++) {
        AbilityNumber number = preferred[i];
        unsigned needs = abilities[number]->needs;
        unsigned has = agent->life->abilities >> number & 1;
        bool sees_enough = (needs == 0) | ((needs & sees) != 0);
        bool is_ready = !used_within(agent->life, number, agent->settings->ability[number].cooldown);
        candidates |= (uint64_t)(has & is_ready & sees_enough) << i;
    }
    return candidates;
}

/* Picks the first ability in the table that the dot has, has ready, can pay for, and wants. Capacity grows with mass,
 * so a giant is always hungry. It must split before it chases, or it would grow without bound. */
static AbilityNumber choose(const Agent *agent, bool *is_refused) {
    bool must_split = is_giant(agent) && can(agent, ABILITY_SPLIT, is_refused);
    uint64_t candidates = candidates_of(agent);
    if (must_split) candidates &= (1U << PRIORITY_OF_chase) - 1;
    while (candidates) {
        AbilityNumber number = preferred[take_bit(&candidates)];
        if (abilities[number]->wants(agent) && can(agent, number, is_refused)) return number;
    }
    return must_split ? ABILITY_SPLIT : NO_ABILITY;
}

static void decide_group(Dots *dots, const TreeNode *group) {
    const Point *points = dots->scratch->tree.points.items + group->first;
    Decision *decisions = dots->scratch->decisions.items;
    Senses senses[GROUP_POINTS];
    sense_group(dots, group, senses);

    Agent idle[GROUP_POINTS];
    size_t idle_count = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        Decision *decision = &decisions[points[i].dot];
        *decision = (Decision){.senses = senses[i], .choice = NO_ABILITY, .eater = NO_DOT};
        Agent *agent = &idle[idle_count];
        *agent = agent_at(dots, points[i].dot);
        if (dot_is_inert(agent->dot)) continue;
        decision->choice = choose(agent, &decision->is_birth_refused);
        idle_count += decision->choice == NO_ABILITY;
    }
    Vec2 changes[GROUP_POINTS];
    wander(idle, idle_count, changes);
    for (size_t i = 0; i < idle_count; i++) decisions[idle[i].index].wandering = changes[i];
}

static void decide(void *context, size_t first, size_t end, int job) {
    (void)job;
    Dots *dots = context;
    const Tree *tree = &dots->scratch->tree;
    for (size_t g = first; g < end; g++) decide_group(dots, &tree->nodes.items[tree->groups.items[g]]);
}

static bool act(Dots *dots, size_t index, AbilityNumber number, silt_error *error) {
    CHECK(index < dots->count && number != NO_ABILITY);
    if (abilities[number]->creates_dot && !is_below_max_count(dots)) {
        dots->births_refused++;
        return true;
    }
    if (!dots_reserve(dots, dots->count + 1, error)) return false;
    Agent agent = agent_at(dots, index);
    agent.life->energy -= price_of(&agent, number);
    agent.life->ticks_since_use[number] = 0;
    return abilities[number]->act(&agent, error);
}

/* Of the dots that claim one prey, the one with the highest random number wins. */
static void claim_prey(const Dots *dots, int32_t claimant) {
    Decision *decisions = dots->scratch->decisions.items;
    const int32_t prey = decisions[claimant].senses.prey.dot;
    CHECK(prey != NO_DOT && prey != claimant);
    int32_t *eater = &decisions[prey].eater;
    uint64_t key = dots_random_key(dots, DOT_RANDOM_CLAIM);
    if (*eater == NO_DOT || random_at(key, dots->items[claimant].id) > random_at(key, dots->items[*eater].id))
        *eater = claimant;
}

/* Eating comes last, so that a prey that phases in this tick is safe. A dot that is itself claimed does not eat. The
 * other abilities start from a random dot, so that no corner of a nearly full world always gets the last births. */
static bool apply_decisions(Dots *dots, size_t count, silt_error *error) {
    const Decision *decisions = dots->scratch->decisions.items;
    size_t start = random_below(dots_random_key(dots, DOT_RANDOM_FIRST_AGENT), (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        size_t index = start + i < count ? start + i : start + i - count;
        AbilityNumber choice = decisions[index].choice;
        dots->births_refused += decisions[index].is_birth_refused;
        if (choice == NO_ABILITY) continue;
        if (abilities[choice]->takes_prey)
            claim_prey(dots, (int32_t)index);
        else if (!act(dots, index, choice, error))
            return false;
    }
    for (size_t prey = 0; prey < count; prey++) {
        int32_t eater = decisions[prey].eater;
        if (eater == NO_DOT || decisions[eater].eater != NO_DOT || dots->items[prey].flags & DOT_PHASING) continue;
        CHECK(decisions[eater].senses.prey.dot == (int32_t)prey);
        if (!act(dots, (size_t)eater, decisions[eater].choice, error)) return false;
    }
    return true;
}

/* Dots of one type compete for the same food, so a common type gains less than a rare one, and none takes over.
 * Flocking reduces this rivalry. */
static double crowding_of(const DotsSettings *settings, const silt_dot_type *type, const Senses *senses) {
    return senses->crowd + senses->rivals * settings->energy.rivalry * (1 - type->flocking);
}

static bool is_active(const DotsSettings *settings, const Life *life, AbilityNumber ability, double duration) {
    return settings->ability[ability].enabled && used_within(life, ability, duration);
}

static void update_life(Dots *dots, size_t index, double metabolic_rate) {
    const DotsSettings *settings = &dots->settings;
    Dot *dot = &dots->items[index];
    Life *life = &dots->lives[index];
    const Decision *decision = &dots->scratch->decisions.items[index];
    const silt_dot_type *type = &dots->types[dot->type];
    if (!metabolise(settings, dot, life, type->diet, crowding_of(settings, type, &decision->senses), metabolic_rate))
        return;

    dot->flags = is_active(settings, life, ABILITY_PHASE, settings->phase.duration) ? DOT_PHASING : 0;
    dot->speed_factor =
        speed_factor_of(settings, dot, life, is_active(settings, life, ABILITY_BURST, settings->burst.duration));
    dot_exert(settings, dot, decision->wandering);
    for (int a = 0; a < ABILITY_COUNT; a++)
        life->ticks_since_use[a] =
            (uint16_t)(life->ticks_since_use[a] + (life->ticks_since_use[a] < MAX_TICKS_SINCE_USE));
}

/* A power is one long chain of arithmetic. In a loop of their own, the processor overlaps those of a batch. */
static void update_lives(void *context, size_t first, size_t end, int job) {
    (void)job;
    Dots *dots = context;
    for (size_t next = first; next < end;) {
        size_t indices[BATCH];
        double rates[BATCH];
        size_t count = 0;
        for (; next < end && count < BATCH; next++) {
            Dot *dot = &dots->items[next];
            if (dot_is_inert(dot) || dot_is_removed(dot)) continue;
            grow_or_waste(&dots->settings, dot, &dots->lives[next]);
            indices[count] = next;
            rates[count++] = upkeep_mass(&dots->settings, dot);
        }
        for (size_t i = 0; i < count; i++) rates[i] = power(rates[i], dots->settings.energy.exponent);
        for (size_t i = 0; i < count; i++) update_life(dots, indices[i], rates[i]);
    }
}

bool dots_live(Dots *dots, silt_error *error) {
    CHECK(dots->scratch->tree.points.count == dots->count);
    size_t count = dots->count; /* those born in this tick begin to live in the next */
    if (!list_reserve(&dots->runtime.allocator, &dots->scratch->decisions, count, error)) return false;
    if (!dots->settings.ability[ABILITY_PHASE].enabled) /* dots that are phasing become prey again at once */
        for (size_t i = 0; i < count; i++) dots->items[i].flags &= (uint16_t)~DOT_PHASING;
    workers_for(dots->workers, dots->scratch->tree.groups.count, MIN_JOB_GROUPS, decide, dots);
    if (!apply_decisions(dots, count, error)) return false;
    workers_for(dots->workers, count, MIN_JOB_DOTS, update_lives, dots);
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (dots->lives[i].energy > 0 || dot_is_inert(dot) || dot_is_removed(dot)) continue;
        dots_remove(dots, i);
        if (!dots_log_event(dots, SILT_EVENT_DEATH, dot, dot, dot, error)) return false;
    }
    return true;
}

void life_suspend(Dots *dots) {
    for (size_t i = 0; i < dots->count; i++) {
        Dot *dot = &dots->items[i];
        dot->speed_factor = 1;
        dot->flags &= (uint16_t)~DOT_PHASING;
    }
}

void life_describe(const Dots *dots, size_t index, silt_dot *description) {
    const double steering_shown = 0.1, action_shown = 0.5; /* seconds for which each state is reported */
    const DotsSettings *settings = &dots->settings;
    const Dot *dot = &dots->items[index];
    const Life *life = &dots->lives[index];
    double fullness = fullness_of(settings, dot, life);
    if (dot_is_inert(dot)) return;
    description->sight = sight_of(dots, index);
    description->abilities = life->abilities;
    if (used_within(life, ABILITY_CHASE, steering_shown)) description->state |= SILT_DOT_HUNTING;
    if (used_within(life, ABILITY_FLEE, steering_shown)) description->state |= SILT_DOT_FLEEING;
    if (used_within(life, ABILITY_EAT, action_shown)) description->state |= SILT_DOT_EATING;
    if (description->age > 0 &&
        (used_within(life, ABILITY_BREED, action_shown) || used_within(life, ABILITY_SPLIT, action_shown)))
        description->state |= SILT_DOT_BREEDING;
    if (dot->flags & DOT_PHASING) description->state |= SILT_DOT_PHASING;
    if (is_active(settings, life, ABILITY_BURST, settings->burst.duration)) description->state |= SILT_DOT_BURSTING;
    if (is_growing(settings, life, fullness)) description->state |= SILT_DOT_GROWING;
    if (is_starving(settings, life, fullness) && dot->mass > settings->energy.least_mass)
        description->state |= SILT_DOT_SHRINKING;
}
