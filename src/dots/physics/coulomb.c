/* Coulomb's law, F = k q1 q2 / r^2. */
#include "dots/physics/nbody.h"
#include "dots/physics/physics.h"

/* The fields of the two signs nearly cancel but their errors do not, so the opening angle is smaller than gravity's. */
static const double opening_factor = 0.6;

static bool has_charge(const Dots *dots, size_t index) { return dots->attributes[index].charge != 0; }

bool coulomb_add(const Dots *dots, double *energy, silt_error *error) {
    if (!dots->any_charge || dots->settings.coulomb == 0) return true;
    Scratch *scratch = dots->scratch;
    Point *points = scratch->tree.points.items;
    for (size_t i = 0; i < dots->count; i++) points[i].strength = (float)dots->attributes[points[i].dot].charge;
    const NbodyRequest request = {.law = LAW_INVERSE_SQUARE,
                                  .opening = opening_factor * dots->settings.opening,
                                  .with_scalars = energy != NULL,
                                  .is_probe = has_charge};
    if (!nbody_solve(dots, &request, error)) return false;
    for (size_t i = 0; i < dots->count; i++) {
        if (!has_charge(dots, points[i].dot)) continue;
        const double repulsion = dots->settings.coulomb * dots->attributes[points[i].dot].charge;
        Vec2 *acceleration = &scratch->accelerations.items[i];
        *acceleration = vec2_add_scaled(*acceleration, scratch->field.items[i].vector,
                                        -repulsion / dots->items[points[i].dot].mass);
        if (energy) *energy += repulsion * scratch->field.items[i].potential / 2;
    }
    return true;
}
