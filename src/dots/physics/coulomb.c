/* F = k q1 q2 / r^2. A cloud of both signs has no centre to speak of, so each sign is solved by itself. */
#include "dots/physics/nbody.h"
#include "dots/physics/physics.h"

/* The two fields nearly cancel and their errors do not, so the tree looks more closely than for gravity. */
static const double closer_look = 0.6;

static bool add_sign(const Dots *dots, double sign, double *energy, silt_error *error) {
    Scratch *scratch = dots->scratch;
    Point *points = scratch->tree.points.items;
    for (size_t i = 0; i < dots->count; i++)
        points[i].strength = (float)max_double(sign * dots->attributes[points[i].dot].charge, 0);
    if (!pull_solve(dots, closer_look * dots->settings.opening, energy != NULL, error)) return false;
    for (size_t i = 0; i < dots->count; i++) {
        double repulsion = dots->settings.coulomb * sign * dots->attributes[points[i].dot].charge;
        Vec2 *acceleration = &scratch->accelerations.items[i];
        *acceleration =
            vec2_add_scaled(*acceleration, scratch->felt.items[i].pull, -repulsion / dots->items[points[i].dot].mass);
        if (energy) *energy += repulsion * scratch->felt.items[i].depth / 2;
    }
    return true;
}

bool coulomb_add(const Dots *dots, double *energy, silt_error *error) {
    return !dots->any_charge || (add_sign(dots, 1, energy, error) && add_sign(dots, -1, energy, error));
}
