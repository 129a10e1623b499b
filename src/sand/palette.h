/* A world's materials: their definitions, by id, and the tables that the passes read, by kind. */
#pragma once

#include "core/memory.h"
#include "core/names.h"
#include "sand/cell.h"
#include "silt/material.h"

typedef struct KindInfo {
    silt_material_id id;
    Kind weight;        /* the first kind of the same density */
    uint8_t properties; /* a bit for each Property */
    uint8_t spread;
    uint8_t sight; /* how far along its row a fluid notices a way on */
    uint8_t least_shade;
    uint16_t shades;
    Heat start_heat;
} KindInfo;

typedef struct Palette {
    size_t count;
    silt_material *definitions; /* by id */
    Kind *kind_of;              /* by id */
    KindInfo *kinds;            /* by kind */
    NameIndex ids;
    Arena arena;
} Palette;

/* Checks and copies the definitions. Destroy the palette even if this fails. */
bool palette_create(Palette *palette, const silt_material *materials, size_t count, const silt_allocator *allocator,
                    silt_error *error);
void palette_destroy(Palette *palette);

/* A new cell of a kind, with its starting state drawn from `bits`. */
static inline Cell palette_spawn(const Palette *palette, Kind kind, uint64_t bits) {
    const KindInfo *info = &palette->kinds[kind];
    uint8_t shade = (uint8_t)(info->least_shade + ((bits & 0xffff) * info->shades >> 16));
    return (Cell){kind, info->start_heat, {.shade = shade}};
}
