/* Coulomb's law, F = k q1 q2 / r^2. A mix of both signs has no useful centre of charge, so each sign is solved
 * separately. */
#include "dots/physics/nbody.h"
#include "dots/physics/physics.h"

/* The two fields nearly cancel but their errors do not, so the opening angle is smaller than for gravity. */
static const double opening_factor = 0.6;

static bool add_charges_of_sign(const Dots *dots, double sign, double *energy, silt_error *error) {
    Scratch *scratch = dots->scratch;
    Point *points = scratch->tree.points.items;
    for (size_t i = 0; i < dots->count; i++)
        points[i].strength = (float)max_double(sign * dots->attributes[points[i].dot].charge, 0);
    if (!nbody_solve(dots, opening_factor * dots->settings.opening, energy != NULL, error)) return false;
    for (size_t i = 0; i < dots->count; i++) {
        double repulsion = dots->settings.coulomb * sign * dots->attributes[points[i].dot].charge;
        Vec2 *acceleration = &scratch->accelerations.items[i];
        *acceleration = vec2_add_scaled(*acceleration, scratch->field.items[i].vector,
                                        -repulsion / dots->items[points[i].dot].mass);
        if (energy) *energy += repulsion * scratch->field.items[i].potential / 2;
    }
    return true;
}

bool coulomb_add(const Dots *dots, double *energy, silt_error *error) {
    if (!dots->any_charge) return true;
    return add_charges_of_sign(dots, 1, energy, error) && add_charges_of_sign(dots, -1, energy, error);
}
