/* The dots as they are seen from outside. */
#include "core/hash.h"

#include "dots/life/heredity.h"
#include "dots/life/life.h"
#include "dots/physics/physics.h"

silt_dot dots_describe(const Dots *dots, size_t index) {
    const Dot *body = &dots->items[index];
    const DotAttributes *extra = &dots->attributes[index];
    silt_dot dot = {body->id,
                    body->at.x,
                    body->at.y,
                    body->velocity.x,
                    body->velocity.y,
                    body->mass,
                    body->radius,
                    .charge = extra->charge,
                    .moment = extra->moment,
                    .life = extra->ends ? (double)(extra->ends - dots->tick) * DT : 0,
                    .age = (double)(dots->tick - extra->born) * DT,
                    .type = body->type,
                    .state = body->flags & DOT_STATIC ? SILT_DOT_STATIC : 0,
                    .tag = extra->tag,
                    .genes = heredity_describe(&dots->lives[index]),
                    .density = dot_density(&dots->settings, body)};
    if (extra->buried_ticks) dot.state |= SILT_DOT_BURIED;
    if (dots->settings.ecosystem) life_describe(dots, index, &dot);
    return dot;
}

bool dots_totals(const Dots *dots, silt_dot_totals *totals, silt_error *error) {
    *totals = (silt_dot_totals){0};
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *body = &dots->items[i];
        Vec2 momentum = vec2_scale(body->velocity, body->mass);
        totals->mass += body->mass;
        totals->energy += dots->settings.ecosystem ? dots->lives[i].energy : 0;
        totals->kinetic += vec2_dot(momentum, body->velocity) / 2;
        totals->momentum[0] += momentum.x;
        totals->momentum[1] += momentum.y;
        totals->angular_momentum += vec2_dot(vec2_perpendicular(body->at), momentum);
    }
    return mutual_potential(dots, &totals->potential, error);
}

static uint64_t hash_dot(uint64_t hash, const Dot *body, const DotAttributes *extra, const Life *life) {
    const double numbers[] = {body->at.x, body->at.y,    body->velocity.x, body->velocity.y, body->mass,  body->radius,
                              body->pace, extra->charge, extra->moment,    extra->kept,      life->energy};
    const uint64_t words[] = {body->id,    body->type, body->flags,         extra->born,
                              extra->ends, extra->tag, extra->buried_ticks, life->abilities};
    for (size_t i = 0; i < LENGTH(numbers); i++) hash = hash_double(hash, numbers[i]);
    for (size_t i = 0; i < LENGTH(words); i++) hash = random_at(hash, words[i]);
    for (size_t i = 0; i < LEANING_COUNT; i++) hash = hash_double(hash, life->leaning[i]);
    for (size_t i = 0; i < ABILITY_COUNT; i++) hash = random_at(hash, life->since[i]);
    for (size_t i = 0; i < GENE_COUNT; i++) hash = hash_double(hash, life->genes[i]);
    return hash;
}

uint64_t dots_hash(const Dots *dots, uint64_t hash) {
    hash = random_at(random_at(hash, dots->next_id), dots->first_count);
    for (size_t i = 0; i < dots->count; i++)
        hash = hash_dot(hash, &dots->items[i], &dots->attributes[i], &dots->lives[i]);
    return hash;
}
