/* The adaptive integrator, which takes the place of the phases of forces, contacts and Euler's step in a plain system
 * of few bodies. It keeps nothing from one tick to the next. */
#pragma once

#include "dots/dots.h"

/* Whether "dots.integrator" and the present state call for it. */
bool adaptive_applies(const Dots *dots);

/* Moves the dots by one tick under every force. The fields are in pixels and seconds. */
bool adaptive_advance(Dots *dots, const silt_field *fields, size_t field_count, silt_error *error);

struct System;
void adaptive_release(struct System *system, const silt_allocator *allocator);
