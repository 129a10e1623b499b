/* Materials: all that the engine knows about sand, water or anything else. */
#ifndef SILT_MATERIAL_H
#define SILT_MATERIAL_H

#include "silt/base.h"

SILT_BEGIN

/* A material's place in its world's list. */
typedef uint16_t silt_material_id;

#define SILT_EMPTY 0 /* the first material of every world */
#define SILT_MAX_MATERIALS 4096
#define SILT_MAX_NAME 128 /* bytes in the name of a material, trait or probe */
#define SILT_MAX_SPREAD 32
#define SILT_MAX_DENSITY 1000000.0
#define SILT_MAX_LIFE 36000 /* ticks */
#define SILT_MIN_TEMPERATURE (-273.0)
#define SILT_MAX_TEMPERATURE 3800.0

/* The one trait that movement reads: something denser can sink through it. */
#define SILT_TRAIT_DISPLACEABLE "displaceable"

typedef enum silt_family {
    SILT_FAMILY_EMPTY, /* for the first material, and no other */
    SILT_FAMILY_POWDER,
    SILT_FAMILY_LIQUID,
    SILT_FAMILY_GAS,
    SILT_FAMILY_STATIC,
    SILT_FAMILY_ORGANIC,
    SILT_FAMILY_COUNT
} silt_family;

typedef struct silt_color {
    uint8_t r, g, b;
} silt_color;

/* A complete definition: defaults and `like` belong to the file format, and are already applied here. */
typedef struct silt_material {
    const char *name; /* unique, whatever the letter case */
    const char *group, *help;
    silt_family family;
    silt_color color;
    uint8_t shade[2]; /* each cell draws one from this range, and looks like color * shade / 128; zeroed: 128 */
    double density;
    int spread; /* how far a liquid or gas looks sideways in a tick */
    const char *const *traits;
    size_t trait_count;
    double temperature; /* when painted or spawned */
} silt_material;

/* "empty", "powder", "liquid", "gas", "static" or "organic". */
const char *silt_family_name(silt_family family);

/* Ignores letter case. */
bool silt_material_has_trait(const silt_material *material, const char *trait);

SILT_END

#endif
