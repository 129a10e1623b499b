/* Genes: what a child takes from its parent, and what each advantage costs. */
#pragma once

#include "dots/dots.h"

/* Gives genes to a dot that has no parent, and scales its radius by the size gene. A gene of `given` that is 0 is drawn
 * at random. */
void heredity_init(const DotsSettings *settings, Dot *dot, Life *life, silt_genes given, uint64_t key);

/* Gives a child its parent's genes, mutated. Its radius still reflects the parent's size gene, and is rescaled to its
 * own. */
void heredity_inherit(const DotsSettings *settings, const Life *parent, Dot *child, Life *life, uint64_t key);

/* The factor by which a dot's genes and abilities multiply its upkeep. */
double heredity_upkeep(const DotsSettings *settings, const Life *life);

static inline silt_genes heredity_describe(const Life *life) {
    return (silt_genes){life->genes[GENE_SPEED], life->genes[GENE_SIGHT], life->genes[GENE_SIZE]};
}
