/* The invariants of the dots layer, for use in CHECK. Each takes time linear in the number of dots. */
#pragma once

#include "dots/tree.h"

/* Whether the position, velocity, mass and radius are finite, the mass is not negative and the radius is positive. */
bool dot_is_finite(const Dot *dot);

/* Whether every dot is finite, has a known type, an id that has been issued, and no negative energy. */
bool dots_are_valid(const Dots *dots);

bool dots_have_unique_ids(const Dots *dots);

/* A checksum of the dots that are not removed, over all three arrays. It does not depend on their order, so a
 * permutation leaves it the same. */
uint64_t dots_unordered_checksum(const Dots *dots);

/* Whether the tree holds each dot exactly once and at its position, its nodes nest, and its groups and its regions each
 * cover all the points. */
bool tree_is_valid(const Tree *tree, const Dots *dots);
