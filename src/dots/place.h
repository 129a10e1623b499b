/* Making new dots. */
#pragma once

#include "dots/dots.h"

bool place_check(const Dots *dots, const silt_dot_desc *desc, silt_error *error);

static inline size_t place_count(const silt_dot_desc *desc) { return desc->count ? desc->count : 1; }

/* `desc` has been checked. */
bool place_dots(Dots *dots, const silt_dot_desc *desc, uint64_t key, silt_error *error);

/* The "dots.count" random ones of a new world. They do not overlap one another if there is room for that. */
bool place_population(Dots *dots, uint64_t key, silt_error *error);

/* By the types' shares. */
uint16_t draw_type(const Dots *dots, uint64_t bits);
