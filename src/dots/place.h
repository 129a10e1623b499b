/* Making new dots. */
#pragma once

#include "dots/dots.h"

/* Why this description of a massless dot makes no sense. Null if it does, or if the dot has mass. */
const char *place_massless_fault(const silt_dot_desc *desc);

bool place_check(const Dots *dots, const silt_dot_desc *desc, silt_error *error);

static inline size_t place_count(const silt_dot_desc *desc) { return desc->count ? desc->count : 1; }

/* Adds the dots of a description that has passed place_check. */
bool place_dots(Dots *dots, const silt_dot_desc *desc, uint64_t key, silt_error *error);

/* Makes one of them in the place of a dot, unless that is gone. With no `type`, it keeps the one that it had. */
void place_over(Dots *dots, silt_dot_id id, const silt_dot_desc *desc, uint64_t key);

/* Adds the "dots.count" random dots of a new world. They do not overlap if the world is large enough. */
bool place_population(Dots *dots, uint64_t key, silt_error *error);

/* Picks a type at random, weighted by the types' shares. */
uint16_t random_type(const Dots *dots, uint64_t bits);
