/* The passes of physics, in the order of a tick. Those before `travel` need the tree to be current. */
#pragma once

#include "dots/scratch.h"

/* Gravity, charges and magnets change each velocity by a tick's worth. */
bool mutual_forces_apply(Dots *dots, silt_error *error);
bool mutual_potential(const Dots *dots, double *energy, silt_error *error);

/* So do the force fields. */
void fields_apply(Dots *dots);
bool field_check(const silt_field *field, silt_error *error);

/* Dots that overlap bounce, or merge. */
bool contacts_resolve(Dots *dots, silt_error *error);

/* Damping, the ceiling, the move itself, and the walls. */
void travel(Dots *dots);

/* Lifetimes and decay. */
bool decay_apply(Dots *dots, silt_error *error);

/* The parts of the mutual forces. Each adds to `scratch->accelerations` and, unless `energy` is null, to that. */
bool gravity_add(const Dots *dots, double *energy, silt_error *error);
bool coulomb_add(const Dots *dots, double *energy, silt_error *error);
bool magnets_add(const Dots *dots, double *energy, silt_error *error);

/* Turns the charges near the magnets that magnets_add found. */
void magnets_bend(Dots *dots);

/* Turns a velocity as a magnetic field does in a tick, keeping its length (Boris's rotation). */
static inline void body_bend(Body *body, double charge, double field) {
    double t = clamp_double(-charge * field * DT / (2 * body->mass), -1e9, 1e9);
    Vec half = vec_add_scaled(body->velocity, vec_turned(body->velocity), t);
    body->velocity = vec_add_scaled(body->velocity, vec_turned(half), 2 * t / (1 + t * t));
}
