/* Genes: what a child takes from its parent, and what each advantage costs. */
#pragma once

#include "dots/dots.h"

/* Gives genes to a dot that has no parent, and sizes its body by them. Those of `given` that are not 0 are kept. */
void heredity_found(const DotsSettings *settings, Dot *body, Life *life, silt_genes given, uint64_t key);

/* The child's body is a part of its parent's so far. */
void heredity_hand_down(const DotsSettings *settings, const Life *parent, Dot *child, Life *life, uint64_t key);

/* What a dot's genes and abilities multiply its upkeep by. */
double heredity_upkeep(const DotsSettings *settings, const Life *life);

static inline silt_genes heredity_describe(const Life *life) {
    return (silt_genes){life->genes[GENE_SPEED], life->genes[GENE_SIGHT], life->genes[GENE_SIZE]};
}
