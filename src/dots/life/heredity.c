#include "dots/life/heredity.h"

/* However frugal its genes, a dot pays this share of the upkeep. */
static const double least_upkeep = 0.2;

/* Rises and falls by one ratio are equally likely, so that without selection a gene goes nowhere. */
static float varied(double gene, double most, uint64_t bits) {
    double ratio = 1 + most * random_unit(bits);
    return (float)clamp_double(bits & 1 ? gene * ratio : gene / ratio, SILT_MIN_GENE, SILT_MAX_GENE);
}

static void resize(Dot *body, double factor) {
    body->radius = clamp_double(body->radius * factor, SILT_MIN_RADIUS, SILT_MAX_RADIUS);
}

void heredity_found(const DotsSettings *settings, Dot *body, Life *life, silt_genes given, uint64_t key) {
    const double chosen[GENE_COUNT] = {given.speed, given.sight, given.size};
    double variety = settings->heredity.enabled ? settings->heredity.variety : 0;
    for (unsigned i = 0; i < GENE_COUNT; i++)
        life->genes[i] = chosen[i] > 0 ? (float)chosen[i] : varied(1, variety, random_at(key, i));
    resize(body, life->genes[GENE_SIZE]);
}

void heredity_hand_down(const DotsSettings *settings, const Life *parent, Dot *child, Life *life, uint64_t key) {
    for (unsigned i = 0; i < GENE_COUNT; i++)
        life->genes[i] =
            settings->heredity.enabled ? varied(parent->genes[i], settings->heredity.mutation, random_at(key, i)) : 1;
    resize(child, (double)life->genes[GENE_SIZE] / parent->genes[GENE_SIZE]);
}

double heredity_upkeep(const DotsSettings *settings, const Life *life) {
    silt_genes genes = heredity_describe(life);
    return max_double(1 + settings->heredity.speed_cost * (genes.speed * genes.speed - 1) +
                          settings->heredity.sight_cost * (genes.sight - 1) +
                          settings->heredity.size_cost * (genes.size - 1) +
                          settings->heredity.ability_cost * count_bits(life->abilities),
                      least_upkeep);
}
