/* What the passes of physics share. */
#pragma once

#include "dots/scratch.h"

bool mutual_potential(const Dots *dots, double *energy, silt_error *error);

static inline void bounce_between(double *at, double *velocity, double radius, double size, double restitution) {
    double margin = min_double(radius, size / 2);
    if (*at >= margin && *at <= size - margin) return;
    if ((*at < margin) == (*velocity < 0)) *velocity *= -restitution;
    *at = clamp_double(*at, margin, size - margin);
}

/* Keeps a dot within the world's walls, if it has any. */
static inline void dot_meet_walls(const DotsSettings *settings, Dot *body, double restitution) {
    if (!settings->walls) return;
    bounce_between(&body->at.x, &body->velocity.x, body->radius, settings->size[0], restitution);
    bounce_between(&body->at.y, &body->velocity.y, body->radius, settings->size[1], restitution);
}

/* The parts of the mutual forces. Each adds to `scratch->accelerations` and, unless `energy` is null, to that. */
bool gravity_add(const Dots *dots, double *energy, silt_error *error);
bool coulomb_add(const Dots *dots, double *energy, silt_error *error);
bool magnets_add(const Dots *dots, double *energy, silt_error *error);

/* Turns the charges near the magnets that magnets_add found. */
void magnets_bend(Dots *dots);

/* Turns a velocity as a magnetic field does in a tick, keeping its length (Boris's rotation). */
static inline void dot_apply_magnetic_field(Dot *body, double charge, double field) {
    double t = clamp_double(-charge * field * DT / (2 * body->mass), -1e9, 1e9);
    Vec2 half = vec2_add_scaled(body->velocity, vec2_perpendicular(body->velocity), t);
    body->velocity = vec2_add_scaled(body->velocity, vec2_perpendicular(half), 2 * t / (1 + t * t));
}
