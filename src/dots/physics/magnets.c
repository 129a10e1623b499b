/* Magnetic dipoles perpendicular to the plane. Like moments repel as 1 / r^4, and each makes a field that falls as
 * 1 / r^3. One N-body sum gives both, softened within the sum of the radii as gravity is. */
#include "dots/physics/nbody.h"
#include "dots/physics/physics.h"

/* The multipoles of a steeper law converge more slowly, so the opening angle is smaller than gravity's. */
static const double opening_factor = 0.7;

static bool bends_charges(const Dots *dots) {
    return dots->any_moment && dots->any_charge && dots->settings.magnet_field != 0;
}

static bool feels_magnets(const Dots *dots, size_t index) {
    const DotAttributes *attributes = &dots->attributes[index];
    return attributes->moment != 0 || (attributes->charge != 0 && bends_charges(dots));
}

bool magnets_add(const Dots *dots, double *energy, silt_error *error) {
    if (!dots->any_moment || (dots->settings.magnetism == 0 && !bends_charges(dots))) return true;
    Scratch *scratch = dots->scratch;
    Point *points = scratch->tree.points.items;
    for (size_t i = 0; i < dots->count; i++) points[i].strength = (float)dots->attributes[points[i].dot].moment;
    const NbodyRequest request = {.law = LAW_DIPOLE,
                                  .opening = opening_factor * dots->settings.opening,
                                  .with_scalars = energy || bends_charges(dots),
                                  .is_probe = feels_magnets};
    if (!nbody_solve(dots, &request, error)) return false;
    for (size_t i = 0; i < dots->count; i++) {
        const double repulsion = dots->settings.magnetism * dots->attributes[points[i].dot].moment;
        if (repulsion == 0) continue;
        Vec2 *acceleration = &scratch->accelerations.items[i];
        *acceleration = vec2_add_scaled(*acceleration, scratch->field.items[i].vector,
                                        -repulsion / dots->items[points[i].dot].mass);
        if (energy) *energy += repulsion * scratch->field.items[i].potential / 2;
    }
    return true;
}

void magnets_deflect_charges(Dots *dots) {
    if (!bends_charges(dots)) return;
    const Scratch *scratch = dots->scratch;
    for (size_t i = 0; i < dots->count; i++) {
        const uint32_t index = scratch->tree.points.items[i].dot;
        const double charge = dots->attributes[index].charge;
        if (charge == 0) continue;
        const double field = dots->settings.magnet_field * scratch->field.items[i].flux;
        dot_apply_magnetic_field(&dots->items[index], charge, field);
    }
}
