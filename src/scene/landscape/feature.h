/* One item of a landscape's `features`, as it was typed. A pair of numbers is a range, from which the seed draws. A
 * length is in cells, or, below 1, a share of the grid's shorter side. */
#pragma once

#include "scene/materials/field.h"

/* docs/landscapes.md states these. */
enum {
    MAX_FEATURES = 100,
    MAX_LANDSCAPE_CELLS = 4096 * 4096,
    MAX_FEATURE_LIST = 64,
    MAX_FEATURE_LENGTH = 4096,
    MAX_FEATURE_COUNT = 10000,
    MAX_STEMS = 2000
};

typedef enum FeatureKind {
    FEATURE_GROUND,
    FEATURE_FILL,
    FEATURE_STRATA,
    FEATURE_PATCHES,
    FEATURE_VEINS,
    FEATURE_STRAYS,
    FEATURE_COVER,
    FEATURE_COAT,
    FEATURE_HEAP,
    FEATURE_BLOBS,
    FEATURE_PLANT,
    FEATURE_ROWS,
    FEATURE_CREATURE,
    FEATURE_KIND_COUNT
} FeatureKind;

/* A part of a plant. Lengths are in cells, and angles in degrees. */
typedef struct Stem {
    silt_material_id material;
    double length[2];
    double width[2]; /* at its base and at its tip */
    double angle[2]; /* from its parent, to each side in turn */
    double count[2];
    double from[2]; /* the stretch of its parent that it grows from */
    double droop, wiggle, shrink;
    struct Stem *shoots;
    size_t shoot_count;
} Stem;

/* One flag for each material. */
typedef const bool *MaterialSet;

typedef struct Feature {
    FeatureKind kind;
    SourceLocation location;
    silt_material_id materials[MAX_FEATURE_LIST];
    size_t material_count;
    Stem plant;
    silt_stroke picture;
    const Node *creature;

    MaterialSet in, upon, under; /* `upon` may be null */
    double x[2], y[2];
    double chance, margin, fade, relief;
    int aux; /* negative: each material's own */

    double profile[MAX_FEATURE_LIST][2];
    size_t profile_count;
    double size[2], depth[2], count[2];
    double rough, stretch, share, slope, spacing, sink; /* a `slope` of 90 degrees is any */
    bool ridged, hangs;
} Feature;

bool feature_read(Reader *reader, const Node *map, Feature *feature);

/* Fills a stem and its shoots. */
bool stem_read(Reader *reader, const Node *map, Stem *stem);

/* The reader of a field of SHAPE_RANGE whose member is two doubles. */
bool real_range_read(const Owner *owner, const Node *node, const Field *field, void *target);
