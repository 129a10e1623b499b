#include "dots/life/life.h"

#include "dots/life/ability.h"
#include "dots/scratch.h"

enum { LEAST_JOB_GROUPS = 16, LEAST_JOB_DOTS = 2000, LEAST_CAP = 1000 };

#define ABILITY_AT_NUMBER(name, NAME, number, ...) [number] = &ability_##name,
#define ABILITY_NAME_AT_NUMBER(name, NAME, number, ...) [number] = #name,
#define ABILITY_IN_ORDER(name, NAME, ...) ABILITY_##NAME,
static const Ability *const abilities[ABILITY_COUNT] = {ABILITIES(ABILITY_AT_NUMBER)};
static const AbilityNumber preferred[ABILITY_COUNT] = {ABILITIES(ABILITY_IN_ORDER)};

const char *silt_ability_name(size_t number) {
    static const char *const names[ABILITY_COUNT] = {ABILITIES(ABILITY_NAME_AT_NUMBER)};
    return number < ABILITY_COUNT ? names[number] : NULL;
}

typedef struct Intention {
    Senses senses;
    Vec2 wandering;
    AbilityNumber choice;
    int32_t taker; /* the dot that has won this one as prey, or NOBODY */
} Intention;

static Turn turn_of(Dots *dots, size_t index) {
    Dot *body = &dots->items[index];
    Life *life = &dots->lives[index];
    return (Turn){dots,
                  &dots->settings,
                  &dots->types[body->type],
                  &dots->scratch->intentions.items[index].senses,
                  index,
                  body,
                  life,
                  capacity_of(&dots->settings, body),
                  fullness_of(&dots->settings, body, life)};
}

static bool has_room(const Dots *dots) {
    int automatic = clamp_int(4 * (int)dots->first_count, LEAST_CAP, SILT_MAX_DOTS);
    return dots->count < (size_t)(dots->settings.max_count ? dots->settings.max_count : automatic);
}

static double price_of(const Turn *turn, AbilityNumber number) {
    return abilities[number]->price(turn, turn->settings->ability[number].cost) * turn->type->cost;
}

static bool can(const Turn *turn, AbilityNumber number) {
    return turn_has(turn, number) && !used_within(turn->life, number, turn->settings->ability[number].cooldown) &&
           (!abilities[number]->makes_a_dot || has_room(turn->dots)) && price_of(turn, number) < turn->life->energy;
}

/* A bit for each place in the table whose ability is worth asking about. Each test is a toss-up, so none is a branch.
 */
static uint64_t candidates_of(const Turn *turn) {
    unsigned sees = (turn->senses->prey.dot != NOBODY) * SEES_PREY | (turn->senses->threat.dot != NOBODY) * SEES_THREAT;
    uint64_t candidates = 0;
    UNROLLED for (int i = 0; i < ABILITY_COUNT; i++) {
        AbilityNumber number = preferred[i];
        unsigned needs = abilities[number]->needs, has = turn->life->abilities >> number & 1;
        bool is_ready = !used_within(turn->life, number, turn->settings->ability[number].cooldown);
        candidates |= (uint64_t)(has & is_ready & ((needs == 0) | ((needs & sees) != 0))) << i;
    }
    return candidates;
}

/* The first ability of the table that the dot has, has ready, can pay for, and wants. Capacity grows with mass, so a
 * giant is always hungry: it splits before it hunts, or eating would be a ratchet. */
static AbilityNumber choose(const Turn *turn) {
    bool must_split = is_a_giant(turn) && can(turn, ABILITY_SPLIT);
    uint64_t candidates = candidates_of(turn) & (must_split ? (1U << PLACE_OF_chase) - 1 : UINT64_MAX);
    while (candidates) {
        AbilityNumber number = preferred[take_bit(&candidates)];
        if (abilities[number]->wants(turn) && can(turn, number)) return number;
    }
    return must_split ? ABILITY_SPLIT : NO_ABILITY;
}

static void decide(void *context, size_t first, size_t end, int share) {
    (void)share;
    Dots *dots = context;
    const Tree *tree = &dots->scratch->tree;
    for (size_t g = first; g < end; g++) {
        const TreeNode *group = &tree->nodes.items[tree->groups.items[g]];
        Senses senses[GROUP_POINTS];
        sense_group(dots, group, senses);
        for (uint32_t i = 0; i < group->count; i++) {
            uint32_t index = tree->points.items[group->first + i].dot;
            Intention *intention = &dots->scratch->intentions.items[index];
            *intention = (Intention){.senses = senses[i], .choice = NO_ABILITY, .taker = NOBODY};
            Turn turn = turn_of(dots, index);
            if (turn.body->flags & DOT_STATIC) continue;
            intention->choice = choose(&turn);
            if (intention->choice == NO_ABILITY) intention->wandering = wander(&turn);
        }
    }
}

static bool act(Dots *dots, size_t index, AbilityNumber number, silt_error *error) {
    if (abilities[number]->makes_a_dot && !has_room(dots)) return true;
    if (!dots_reserve(dots, dots->count + 1, error)) return false;
    Turn turn = turn_of(dots, index);
    turn.life->energy -= price_of(&turn, number);
    turn.life->since[number] = 0;
    return abilities[number]->act(&turn, error);
}

/* The highest draw wins. */
static void claim_prey(const Dots *dots, int32_t claimant) {
    Intention *intentions = dots->scratch->intentions.items;
    int32_t *taker = &intentions[intentions[claimant].senses.prey.dot].taker;
    uint64_t key = dots_key(dots, DOT_DRAW_CLAIM);
    if (*taker == NOBODY || random_at(key, dots->items[claimant].id) > random_at(key, dots->items[*taker].id))
        *taker = claimant;
}

/* Meals come last, so that a prey that phases in this tick is safe. A dot that is itself caught does not eat. The
 * others act from a random one on, so that no corner of a nearly full world gets the last births. */
static bool carry_out(Dots *dots, size_t count, silt_error *error) {
    const Intention *intentions = dots->scratch->intentions.items;
    size_t start = random_below(dots_key(dots, DOT_DRAW_FIRST), (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        size_t index = start + i < count ? start + i : start + i - count;
        AbilityNumber choice = intentions[index].choice;
        if (choice == NO_ABILITY) continue;
        if (abilities[choice]->takes_prey)
            claim_prey(dots, (int32_t)index);
        else if (!act(dots, index, choice, error))
            return false;
    }
    for (size_t prey = 0; prey < count; prey++) {
        int32_t taker = intentions[prey].taker;
        if (taker == NOBODY || intentions[taker].taker != NOBODY || dots->items[prey].flags & DOT_PHASING) continue;
        if (!act(dots, (size_t)taker, intentions[taker].choice, error)) return false;
    }
    return true;
}

/* Dots of one type want the same food, so a common type is worse fed than a rare one, and none takes over. Those that
 * flock have made their peace. */
static double crowd_of(const DotsSettings *settings, const silt_dot_type *type, const Senses *senses) {
    return senses->crowd + senses->rivals * settings->energy.rivalry * (1 - type->flocking);
}

static bool still_lasts(const DotsSettings *settings, const Life *life, AbilityNumber ability, double duration) {
    return settings->ability[ability].enabled && used_within(life, ability, duration);
}

static void live(void *context, size_t first, size_t end, int share) {
    (void)share;
    Dots *dots = context;
    const DotsSettings *settings = &dots->settings;
    for (size_t i = first; i < end; i++) {
        Dot *body = &dots->items[i];
        Life *life = &dots->lives[i];
        const Intention *intention = &dots->scratch->intentions.items[i];
        if (body->flags & (DOT_STATIC | DOT_REMOVED)) continue;
        if (!metabolise(settings, body, life, crowd_of(settings, &dots->types[body->type], &intention->senses)))
            continue;
        body->velocity = vec2_add(body->velocity, intention->wandering);
        body->flags = still_lasts(settings, life, ABILITY_PHASE, settings->phase.duration) ? DOT_PHASING : 0;
        double burst =
            still_lasts(settings, life, ABILITY_BURST, settings->burst.duration) ? settings->burst.ceiling : 1;
        body->pace =
            (float)(burst * vigour_of(settings, life, fullness_of(settings, body, life)) * life->genes[GENE_SPEED]);
        for (int a = 0; a < ABILITY_COUNT; a++)
            life->since[a] = (uint16_t)(life->since[a] + (life->since[a] < LONG_AGO));
    }
}

bool dots_live(Dots *dots, silt_error *error) {
    size_t count = dots->count; /* those born in this tick begin to live in the next */
    if (!list_reserve(&dots->runtime.allocator, &dots->scratch->intentions, count, error)) return false;
    if (!dots->settings.ability[ABILITY_PHASE].enabled) /* those in the midst of it are seen, and are prey, at once */
        for (size_t i = 0; i < count; i++) dots->items[i].flags &= (uint16_t)~DOT_PHASING;
    workers_for(dots->workers, dots->scratch->tree.groups.count, LEAST_JOB_GROUPS, decide, dots);
    if (!carry_out(dots, count, error)) return false;
    workers_for(dots->workers, count, LEAST_JOB_DOTS, live, dots);
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *body = &dots->items[i];
        if (dots->lives[i].energy > 0 || body->flags & (DOT_STATIC | DOT_REMOVED)) continue;
        dots_remove(dots, i);
        if (!dots_report(dots, SILT_EVENT_DEATH, body, body, body, error)) return false;
    }
    return true;
}

void life_suspend(Dots *dots) {
    for (Dot *body = dots->items; body && body < dots->items + dots->count; body++) {
        body->pace = 1;
        body->flags &= (uint16_t)~DOT_PHASING;
    }
}

void life_describe(const Dots *dots, size_t index, silt_dot *dot) {
    const double a_moment = 0.1, a_while = 0.5; /* seconds for which a deed shows */
    const DotsSettings *settings = &dots->settings;
    const Dot *body = &dots->items[index];
    const Life *life = &dots->lives[index];
    double fullness = fullness_of(settings, body, life);
    dot->energy = life->energy;
    dot->capacity = capacity_of(settings, body);
    if (body->flags & DOT_STATIC) return;
    dot->sight = sight_of(dots, index);
    dot->abilities = life->abilities;
    if (used_within(life, ABILITY_CHASE, a_moment)) dot->state |= SILT_DOT_HUNTING;
    if (used_within(life, ABILITY_FLEE, a_moment)) dot->state |= SILT_DOT_FLEEING;
    if (used_within(life, ABILITY_EAT, a_while)) dot->state |= SILT_DOT_EATING;
    if (dot->age > 0 && (used_within(life, ABILITY_BREED, a_while) || used_within(life, ABILITY_SPLIT, a_while)))
        dot->state |= SILT_DOT_BREEDING;
    if (body->flags & DOT_PHASING) dot->state |= SILT_DOT_PHASING;
    if (still_lasts(settings, life, ABILITY_BURST, settings->burst.duration)) dot->state |= SILT_DOT_BURSTING;
    if (is_growing(settings, life, fullness)) dot->state |= SILT_DOT_GROWING;
    if (is_starving(settings, life, fullness) && body->mass > settings->energy.least_mass)
        dot->state |= SILT_DOT_SHRINKING;
}
