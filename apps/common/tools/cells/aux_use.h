/* What the aux of a material's cells means to someone who paints them. */
#pragma once

#include "silt/silt.h"

typedef enum AuxUse {
    AUX_UNUSED,  /* or the engine and the rules look after it */
    AUX_SIDE,    /* one of four facings */
    AUX_ANGLE,   /* any facing */
    AUX_CHANNEL, /* it pairs the cells that send with those that receive */
    AUX_COLOR    /* a place on its ramp */
} AuxUse;

enum { FULL_TURN = 256, QUARTER_TURN = FULL_TURN / 4 };

AuxUse aux_use_of(const silt_world *world, silt_material_id id);

static inline bool aux_is_facing(AuxUse use) { return use == AUX_SIDE || use == AUX_ANGLE; }

/* Degrees are clockwise from the right. */
double facing_degrees(uint8_t facing);
uint8_t facing_from_degrees(double degrees);

/* "right", "down", "left" or "up"; null for a facing between those. */
const char *facing_name(uint8_t facing);
