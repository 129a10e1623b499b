/* Read-only views of the dots: the public description of one, the totals of all, and their hash. */
#include "core/hash.h"

#include "dots/contacts/contacts.h"
#include "dots/life/energy.h"
#include "dots/life/heredity.h"
#include "dots/life/life.h"
#include "dots/life/life_span.h"
#include "dots/physics/physics.h"
#include "silt/save.h"

/* Decay can leave a plain dot with more than it can hold. */
static double energy_of(const Dots *dots, size_t index) {
    if (dot_is_creature(&dots->items[index])) return dots->lives[index].energy;
    if (!dots_have_energy(dots)) return 0;
    const double energy = dots->lives[index].energy;
    if (dots->settings.ecosystem) return energy;
    return min_double(energy, capacity_of(&dots->settings, &dots->items[index]));
}

static void describe_creature(const Dots *dots, size_t index, silt_dot *description) {
    static const uint32_t states[MOOD_COUNT] = {
        [MOOD_FEED] = SILT_DOT_EATING, [MOOD_HUNT] = SILT_DOT_HUNTING, [MOOD_FLEE] = SILT_DOT_FLEEING};
    const CreatureState *state = &dots->lives[index].creature;
    description->state = SILT_DOT_CREATURE | states[state->mood] | (state->choking ? SILT_DOT_CHOKING : 0);
    description->capacity = CREATURE_CAPACITY;
    description->sight = dots->types[description->type].creature->sight * dots->settings.scale;
}

silt_dot dots_describe(const Dots *dots, size_t index) {
    CHECK(index < dots->count);
    const Dot *dot = &dots->items[index];
    const DotAttributes *attributes = &dots->attributes[index];
    const uint64_t last_tick = last_tick_of(dots, index);
    silt_dot description = {.id = dot->id,
                            .x = dot->at.x,
                            .y = dot->at.y,
                            .vx = dot->velocity.x,
                            .vy = dot->velocity.y,
                            .mass = dot->mass,
                            .radius = dot->radius,
                            .charge = attributes->charge,
                            .moment = attributes->moment,
                            .spin = attributes->spin,
                            .angle = attributes->angle,
                            .life = last_tick > dots->tick ? (double)(last_tick - dots->tick) * DT : 0,
                            .age = (double)(dots->tick - attributes->birth_tick) * DT,
                            .type = dot->type,
                            .state = dot->flags & DOT_STATIC ? SILT_DOT_STATIC : 0,
                            .tag = attributes->tag,
                            .genes = heredity_describe(&dots->lives[index]),
                            .density = dot_is_massless(dot) ? 0 : dot_density(&dots->settings, dot)};
    if (attributes->decay_factor < 1)
        description.decay =
            attributes->decay_factor > 0 ? 1 - power(attributes->decay_factor, SILT_TICKS_PER_SECOND) : 1;
    if (attributes->buried_ticks) description.state |= SILT_DOT_BURIED;
    description.energy = energy_of(dots, index);
    if (dots_have_energy(dots)) description.capacity = capacity_of(&dots->settings, dot);
    if (dots->settings.ecosystem) life_describe(dots, index, &description);
    if (dot_is_creature(dot)) describe_creature(dots, index, &description);
    return description;
}

/* Of the downward gravity. It is 0 at the floor of the world. */
static double potential_of_height(const Dots *dots) {
    double energy = 0;
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (!(dot->flags & DOT_STATIC))
            energy += dot->mass * gravity_on(dots, dot) * (dots->settings.size[1] - dot->at.y);
    }
    return energy;
}

bool dots_totals(const Dots *dots, silt_dot_totals *totals, silt_error *error) {
    *totals = (silt_dot_totals){0};
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        Vec2 momentum = vec2_scale(dot->velocity, dot->mass);
        totals->mass += dot->mass;
        totals->energy += energy_of(dots, i);
        const double spin = dots->attributes[i].spin, inertia = dot->mass * dot->radius * dot->radius / 2;
        totals->kinetic += (vec2_dot(momentum, dot->velocity) + inertia * spin * spin) / 2;
        totals->momentum[0] += momentum.x;
        totals->momentum[1] += momentum.y;
        totals->angular_momentum += vec2_dot(vec2_perpendicular(dot->at), momentum) + inertia * spin;
    }
    if (!mutual_potential(dots, &totals->potential, error)) return false;
    totals->potential += potential_of_height(dots);
    return true;
}

static uint64_t hash_dot(uint64_t hash, const Dot *dot, const DotAttributes *attributes, const Life *life) {
    const double numbers[] = {
        dot->at.x,        dot->at.y,         dot->velocity.x,    dot->velocity.y,    dot->mass,
        dot->radius,      dot->speed_factor, attributes->charge, attributes->moment, attributes->decay_factor,
        attributes->spin, attributes->angle, attributes->lag.x,  attributes->lag.y,  life->energy};
    const uint64_t words[] = {dot->id,
                              dot->type,
                              dot->flags,
                              attributes->birth_tick,
                              attributes->death_tick,
                              attributes->tag,
                              attributes->buried_ticks,
                              life->abilities};
    for (size_t i = 0; i < LENGTH(numbers); i++) hash = hash_double(hash, numbers[i]);
    for (size_t i = 0; i < LENGTH(words); i++) hash = random_at(hash, words[i]);
    if (dot_is_creature(dot)) {
        Codec hasher = codec_hasher(SILT_FORMAT_VERSION, hash);
        CreatureState state = life->creature;
        creature_state_code(&hasher, &state);
        return hasher.hash;
    }
    for (size_t i = 0; i < THRESHOLD_COUNT; i++) hash = hash_double(hash, life->threshold_offsets[i]);
    for (size_t i = 0; i < ABILITY_COUNT; i++) hash = random_at(hash, life->ticks_since_use[i]);
    for (size_t i = 0; i < GENE_COUNT; i++) hash = hash_double(hash, life->genes[i]);
    return hash;
}

uint64_t dots_hash(const Dots *dots, uint64_t hash) {
    hash = random_at(random_at(hash, dots->next_id), dots->initial_count);
    hash = hash_double(hash_double(hash, dots->steering.x), dots->steering.y);
    for (size_t i = 0; i < dots->count; i++)
        hash = hash_dot(hash, &dots->items[i], &dots->attributes[i], &dots->lives[i]);
    Codec hasher = codec_hasher(SILT_FORMAT_VERSION, hash);
    contacts_code(&hasher, (Dots *)dots);
    return hasher.hash;
}
