/* One cell: in the grid, or in flight. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "silt/material.h"

/* A material's position in the order of density, so that a vector can compare densities with no table. Empty is 0.
 * The MaterialTable turns a rank into a material's id and back. */
typedef int16_t DensityRank;

/* In eighths of a degree Celsius. The difference of any two temperatures fits too. */
typedef int16_t Temperature;
enum { UNITS_PER_DEGREE = 8 };

typedef struct CellData {
    uint8_t shade, aux;
    uint16_t life; /* steps left, or 0 for what lasts. Past SILT_MAX_LIFE it is no life: see cell_latent. */
} CellData;

/* The planes of the grid: X(type, name, the first save format that has it). A line here gives every cell a member
 * that is allocated, moved, hashed and saved with it. A type is 2 or 4 bytes without padding. New planes go last,
 * because saves keep this order. */
#define CELL_PLANES(X)                                                                                                 \
    X(DensityRank, rank, 1)                                                                                            \
    X(CellData, data, 1)                                                                                               \
    X(Temperature, temperature, 1)

/* Every member of an empty cell is 0, so moving into one is a swap. */
typedef struct Cell {
#define MEMBER(Type, name, format) Type name;
    CELL_PLANES(MEMBER)
#undef MEMBER
} Cell;

/* A cell that lasts has no use for `life`, and keeps there the latent heat of a change of state that it has begun. A
 * plane of its own would slow every move. */
enum { MAX_LATENT_STEPS = (UINT16_MAX - SILT_MAX_LIFE - 1) / 2, LATENT_ZERO = UINT16_MAX - MAX_LATENT_STEPS };

static inline uint16_t data_life(CellData data) { return data.life <= SILT_MAX_LIFE ? data.life : 0; }

/* In steps of its material's `latent_step`: above 0 for heat taken up, and below 0 for heat given off. */
static inline int cell_latent(Cell cell) { return cell.data.life > SILT_MAX_LIFE ? cell.data.life - LATENT_ZERO : 0; }

static inline void cell_set_latent(Cell *cell, int steps) {
    if (!data_life(cell->data)) cell->data.life = (uint16_t)(steps ? LATENT_ZERO + steps : 0);
}

static inline Temperature temperature_from_degrees(double degrees) {
    return (Temperature)(degrees * UNITS_PER_DEGREE + (degrees < 0 ? -0.5 : 0.5));
}

static inline bool cell_is_possible(Cell cell) {
    return cell.temperature >= temperature_from_degrees(SILT_MIN_TEMPERATURE) &&
           cell.temperature <= temperature_from_degrees(SILT_MAX_TEMPERATURE);
}

enum { FLIGHT_BITS = 16, FLIGHT_UNIT = 1 << FLIGHT_BITS };

/* In cells a step: nothing flies faster along either axis. */
enum { FLIGHT_TOP_SPEED = 12 };

/* A cell that has left the grid to follow an arc. Lengths are fixed point, with FLIGHT_UNIT to a cell. */
typedef struct FlyingCell {
    Cell cell;
    int32_t at[2];       /* within the grid */
    int32_t velocity[2]; /* per step */
} FlyingCell;

static inline int flying_x(const FlyingCell *flying) { return flying->at[0] >> FLIGHT_BITS; }
static inline int flying_y(const FlyingCell *flying) { return flying->at[1] >> FLIGHT_BITS; }
