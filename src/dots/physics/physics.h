/* The functions that the phases of physics share. */
#pragma once

#include "dots/scratch.h"

/* In radii: a resting contact is a spring, and may give so far. */
#define MAX_RESTING_DEPTH 0.08

/* The first finds the accelerations by the mutual forces, and their energy unless that is null. The second adds them to
 * the velocities for a time. */
bool mutual_find(const Dots *dots, double *energy, silt_error *error);
void mutual_kick(Dots *dots, double seconds);

/* The potential energy of all the mutual forces. It rebuilds the tree. */
bool mutual_potential(const Dots *dots, double *energy, silt_error *error);

static inline void bounce_off_walls_1d(double *at, double *velocity, double radius, double size, double restitution) {
    double margin = min_double(radius, size / 2);
    if (*at >= margin && *at <= size - margin) return;
    if ((*at < margin) == (*velocity < 0)) *velocity *= -restitution;
    *at = clamp_double(*at, margin, size - margin);
}

/* Keeps a dot within the world's walls, if it has any. */
static inline void dot_bounce_off_walls(const DotsSettings *settings, Dot *dot, double restitution) {
    if (!settings->walls) return;
    bounce_off_walls_1d(&dot->at.x, &dot->velocity.x, dot->radius, settings->size[0], restitution);
    bounce_off_walls_1d(&dot->at.y, &dot->velocity.y, dot->radius, settings->size[1], restitution);
}

static inline void dot_keep_within_walls(const DotsSettings *settings, Dot *dot) {
    const double across = min_double(dot->radius, settings->size[0] / 2.0),
                 down = min_double(dot->radius, settings->size[1] / 2.0);

    dot->at = (Vec2){clamp_double(dot->at.x, across, settings->size[0] - across),
                     clamp_double(dot->at.y, down, settings->size[1] - down)};
}

/* Under the ecosystem, "dots.max_speed" limits only a dot's own effort: see dot_exert. With no limit, a great one keeps
 * all later arithmetic finite. */
static inline void dot_limit_speed(const DotsSettings *settings, Dot *dot) {
    const double ceiling = settings->max_speed > 0 && !settings->ecosystem ? settings->max_speed : 1e10;
    const double speed_squared = vec2_dot(dot->velocity, dot->velocity);
    if (speed_squared > ceiling * ceiling) dot->velocity = vec2_scale(dot->velocity, ceiling / sqrt(speed_squared));
}

/* The share of a velocity that damping leaves after this time. */
static inline double damping_over(const DotsSettings *settings, double seconds) {
    return power(max_double(settings->damping, 1e-100), seconds / DT);
}

/* The mutual forces. Each adds to `scratch->accelerations`, and adds its potential energy to `*energy` unless that is
 * null. */
bool gravity_add(const Dots *dots, double *energy, silt_error *error);
bool coulomb_add(const Dots *dots, double *energy, silt_error *error);
bool magnets_add(const Dots *dots, double *energy, silt_error *error);

/* Deflects charged dots in the field of the magnets. Call magnets_add first, as the last N-body sum. */
void magnets_deflect_charges(Dots *dots);

/* Rotates the velocity as a magnetic field does in one tick, keeping the speed (the Boris rotation). */
static inline void dot_apply_magnetic_field(Dot *dot, double charge, double field) {
    if (charge == 0) return;
    double t = clamp_double(-charge * field * DT / (2 * dot->mass), -1e9, 1e9);
    Vec2 half = vec2_add_scaled(dot->velocity, vec2_perpendicular(dot->velocity), t);
    dot->velocity = vec2_add_scaled(dot->velocity, vec2_perpendicular(half), 2 * t / (1 + t * t));
}
