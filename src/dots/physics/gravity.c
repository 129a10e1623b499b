/* Newtonian gravity between dots, F = G m1 m2 / r^2. It must run first, while the points' strengths are still the
 * masses. */
#include "dots/physics/nbody.h"
#include "dots/physics/physics.h"

bool gravity_add(const Dots *dots, double *energy, silt_error *error) {
    Scratch *scratch = dots->scratch;
    double gravity = dots->settings.gravity;
    if (gravity == 0) return true;
    const NbodyRequest request = {
        .law = LAW_INVERSE_SQUARE, .opening = dots->settings.opening, .with_scalars = energy != NULL};
    if (!nbody_solve(dots, &request, error)) return false;
    for (size_t i = 0; i < dots->count; i++) {
        scratch->accelerations.items[i] =
            vec2_add_scaled(scratch->accelerations.items[i], scratch->field.items[i].vector, gravity);
        if (energy)
            *energy -=
                gravity * dots->items[scratch->tree.points.items[i].dot].mass * scratch->field.items[i].potential / 2;
    }
    return true;
}
