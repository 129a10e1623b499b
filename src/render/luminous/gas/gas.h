/* Smoke, steam and flame as soft volumes. The cells of gas are added to a field of optical depth, colour and light,
 * which is stretched along the air's velocity, blurred, shaded by the sky, and enlarged smoothly. The field exists only
 * in patches near gas, so a world without any pays for one look at its masks. */
#pragma once

#include "render/common/visible.h"
#include "render/luminous/gas/patch.h"
#include "render/luminous/light/strip.h"
#include "render/luminous/sky/palette.h"

enum { SHADOW_TEXEL = 4, SHADOWS_IN_PATCH = PATCH / SHADOW_TEXEL }; /* the sky's light is found on a coarser grid */

/* Where a pixel lies in the field, along one axis. */
typedef struct Sample {
    int32_t texel;
    float lean; /* from -0.5 to 0.5: how far it is from that texel's middle */
} Sample;

/* The field along one axis of the picture. */
typedef struct GasAxis {
    Interval patches;     /* those that the picture shows, and one more each way, whose gas may shade them */
    Interval pixels;      /* those that show any of the grid */
    LIST(Sample) samples; /* by pixel */
} GasAxis;

/* Start one zeroed. */
typedef struct Gas {
    int shift; /* a texel is 2^shift cells wide */
    GasAxis columns, rows;
    LIST(uint8_t) is_needed; /* by patch, row by row */
    LIST(Patch) patches;     /* likewise, but only those that are needed */
    LIST(uint32_t) flying;   /* the gas among the cells in flight, by its index there */
    StripBins flying_bins;   /* a strip for each row of patches */
    LIST(float) shadows;     /* row by row: first the optical depth, and then the share of the sky's light */
    LIST(PatchWork) work;    /* one for each thread */
} Gas;

bool gas_prepare(Gas *gas, const Frame *frame, const CellPicture *cells, silt_error *error);
void gas_release(Gas *gas, const silt_allocator *allocator);

static inline int interval_length(Interval interval) { return interval.end - interval.first; }

/* In deposit.c: fills the work area round a patch with its gas, its walls and the stretch of its air. */
void gas_deposit(const Gas *gas, const CellPicture *cells, const Patch *patch, PatchWork *work);

/* In shading.c. The first keeps a blurred work area as a patch, lit as if no other gas shaded it, and notes its depth
 * in `shadows`. The second lets the sky's light down through all of those. The third dims a patch by the result. */
void gas_keep_patch(const Gas *gas, const CellPicture *cells, const PatchWork *work, Patch *patch);
void gas_cast_shadows(const Gas *gas);
void gas_shade_patch(const Gas *gas, Patch *patch);

/* In paint.simd.c: gas hides some of the light and of the image behind it, and adds what it scatters and gives. */
typedef void GasPaint(const Gas *gas, GasLight lighting, const Strip *strip, const silt_image *image);
SIMD_DECLARE(GasPaint, gas_paint);
