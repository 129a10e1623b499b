#include "dots/life/heredity.h"

/* However cheap its genes are, a dot pays at least this fraction of the upkeep. */
static const double min_upkeep_factor = 0.2;

/* Multiplies or divides by the same random ratio with equal chance, so that mutation has no bias. */
static float mutate(double gene, double max_change, uint64_t bits) {
    double ratio = 1 + max_change * random_unit(bits);
    return (float)clamp_double(bits & 1 ? gene * ratio : gene / ratio, SILT_MIN_GENE, SILT_MAX_GENE);
}

static void resize(Dot *dot, double factor) {
    dot->radius = clamp_double(dot->radius * factor, SILT_MIN_RADIUS, SILT_MAX_RADIUS);
}

void heredity_init(const DotsSettings *settings, Dot *dot, Life *life, silt_genes given, uint64_t key) {
    const double chosen[GENE_COUNT] = {given.speed, given.sight, given.size};
    double variety = settings->heredity.enabled ? settings->heredity.variety : 0;
    for (unsigned i = 0; i < GENE_COUNT; i++)
        life->genes[i] = chosen[i] > 0 ? (float)chosen[i] : mutate(1, variety, random_at(key, i));
    resize(dot, life->genes[GENE_SIZE]);
}

void heredity_inherit(const DotsSettings *settings, const Life *parent, Dot *child, Life *life, uint64_t key) {
    for (unsigned i = 0; i < GENE_COUNT; i++)
        life->genes[i] =
            settings->heredity.enabled ? mutate(parent->genes[i], settings->heredity.mutation, random_at(key, i)) : 1;
    resize(child, (double)life->genes[GENE_SIZE] / parent->genes[GENE_SIZE]);
}

double heredity_upkeep(const DotsSettings *settings, const Life *life) {
    silt_genes genes = heredity_describe(life);
    return max_double(1 + settings->heredity.speed_cost * (genes.speed * genes.speed - 1) +
                          settings->heredity.sight_cost * (genes.sight - 1) +
                          settings->heredity.size_cost * (genes.size - 1) +
                          settings->heredity.ability_cost * count_bits(life->abilities),
                      min_upkeep_factor);
}
