/* Contacts and joints that cannot all be met at once fight each other, and the solver may then end a step with more
 * speed than it began with. Nothing passive can do that, so the excess is taken away again. */
#pragma once

#include "contact/solver.h"

/* Of all that can move. */
double island_kinetic_energy(const Island *island);

/* Slows the island down until it has no more than `most`. If nothing holds it to the world it keeps its momentum. One
 * with a motor, a spring or a hand is left alone. */
void island_limit_energy(const Island *island, double most);
