/* Enlarges the gas field bilinearly, and lays it over a strip. A pixel leans toward a neighbouring texel only if that
 * is air or gas, first along its row and then up or down, so nothing shows through a wall, nor between the corners of
 * one. The curves are applied to each pixel, which keeps the edge of a flame crisp at any zoom. A lane is one pixel. */
#include "core/vector.h"
#include "render/luminous/gas/gas.h"

enum { RUN = 128 }; /* pixels that are enlarged at a time */

/* A flame's light is multiplied by the first, and by the second for each unit that it has, up to CORE_FULL. So its core
 * burns to white. A primary that is fainter than FLAME_EDGE dies away, so its rim has only the strongest. */
#define FLAME_GAIN 1.7F
#define CORE_GAIN 1.6F
#define CORE_FULL 2.0F
#define FLAME_EDGE 0.13F
#define FLAME_COVER 7.0F /* how fast a flame hides what is behind it. A bright sky would bleach it. */

/* Smoke that is thinner than this depth counts for less, down to the share HAZE. That gives a billow an outline. */
#define BILLOW_EDGE 0.4F
#define HAZE 0.35F

#define SCATTERING 40.0F /* how much brighter light looks on gas than in the air */
#define MAX_SCATTERED 2.6F
#define GLARE 24.0F /* how fast other light drowns the sky's, which would turn firelit smoke pink */

/* One row of texels, enlarged to a run of pixels. */
typedef struct Line {
    float is[TEXEL_MEMBERS][RUN];
} Line;

/* The pixels of one patch that are painted together. */
typedef struct Run {
    const Patch *patch;
    const Sample *samples; /* from its first pixel */
    int first, count;
    Line lines[3]; /* by the row of texels, modulo 3 */
    int rows[3];
} Run;

static const Line *line_of(Run *run, int row) {
    Line *line = &run->lines[row % 3];
    if (run->rows[row % 3] == row) return line;
    run->rows[row % 3] = row;
    const Texel *texels = run->patch->texels[row];
    const int origin = run->patch->column * PATCH - 1;
    for (int i = 0; i < run->count; i++) {
        const Sample sample = run->samples[i];
        const Texel *own = &texels[sample.texel - origin], *next = sample.lean < 0 ? own - 1 : own + 1;
        const float share = own->is[SKY] < 0 || next->is[SKY] < 0 ? 0 : fabsf(sample.lean);
        Texel mixed;
        UNROLLED for (int m = 0; m < TEXEL_MEMBERS; m += INTS) {
            const Floats from = floats_load(own->is + m);
            floats_store(mixed.is + m, from + (floats_load(next->is + m) - from) * share);
        }
        UNROLLED for (int m = 0; m < TEXEL_MEMBERS; m++) line->is[m][i] = mixed.is[m];
    }
    for (int i = run->count; i % INTS; i++) /* what is left of the last vector is a wall, and so stays as it is */
        for (int m = 0; m < TEXEL_MEMBERS; m++) line->is[m][i] = -1;
    return line;
}

/* A pixel's value is the root of its light. Two channels are scaled at once, as in pixel_mix. */
INLINE Ints dim_pixels(Ints pixels, Floats passed) {
    typedef uint32_t Words __attribute__((vector_size(sizeof(Ints))));
    const uint32_t mask = 0x00ff00ff;
    const Words scale = (Words) __builtin_convertvector(floats_sqrt(passed) * (float)FULL_COVERAGE, Ints);
    const Words even = ((Words)pixels & mask) * scale, odd = ((Words)pixels >> 8 & mask) * scale;
    return (Ints)((even >> 8 & mask) | (odd & ~mask) | pixel_of((silt_color){0}));
}

/* Returns the share of what lies behind that passes. 1 / (1 + d + d^2 / 2) stands in for exp(-d). */
INLINE Floats light_pixels(const Floats gas[TEXEL_MEMBERS], GasLight lighting, float *light, size_t pitch) {
    const Floats steep = gas[DEPTH] * gas[DEPTH] * gas[DEPTH];
    const Floats firmness = HAZE + (1 - HAZE) * steep / (steep + BILLOW_EDGE * BILLOW_EDGE * BILLOW_EDGE);
    const Floats depth = gas[DEPTH] * firmness;
    const Floats passed = 1 / (1 + depth * (1 + 0.5F * depth));
    const Floats growth = firmness * (1 + 0.5F * depth); /* times `passed`, it is the opacity for each unit of DEPTH */
    const Floats own = gas[GLOW] + gas[GLOW + 1] + gas[GLOW + 2];
    const Floats nearby = floats_load(light) + floats_load(light + pitch) + floats_load(light + 2 * pitch);
    const float skylight[PRIMARIES] = {lighting.sky.r, lighting.sky.g, lighting.sky.b};
    const Floats albedo = (gas[TINT] + gas[TINT + 1] + gas[TINT + 2]) / (PRIMARIES * gas[DEPTH] + 1e-6F);
    const Floats sky = gas[SKY] * (1 + lighting.contrast * (albedo - 1)) / (1 + GLARE * (own + nearby));
    const Floats scattering = SCATTERING / (1 + nearby * (SCATTERING / MAX_SCATTERED));
    const Floats gain = FLAME_GAIN + CORE_GAIN * floats_min(own, floats_of(CORE_FULL));
    Floats flames = {0};
    UNROLLED for (size_t c = 0; c < PRIMARIES; c++) {
        const Floats behind = floats_load(light + c * pitch), glow = gas[GLOW + c];
        const Floats falling = skylight[c] * sky + behind * scattering;
        const Floats squared = glow * glow;
        const Floats flame = gain * glow * squared / (squared + FLAME_EDGE * FLAME_EDGE);
        floats_store(light + c * pitch, (behind + gas[TINT + c] * growth * falling) * passed + flame * lighting.flames);
        flames += flame;
    }
    return passed / (1 + FLAME_COVER * flames);
}

static void paint_row(Run *run, Sample row, GasLight lighting, float *light, size_t pitch, uint8_t *pixels) {
    const int texel = row.texel - run->patch->row * PATCH + 1;
    const Line *own = line_of(run, texel), *next = line_of(run, row.lean < 0 ? texel - 1 : texel + 1);
    for (int i = 0; i < run->count; i += INTS) {
        const Ints is_open = floats_load(own->is[SKY] + i) >= 0;
        const Floats share = floats_where(floats_load(next->is[SKY] + i) >= 0, floats_of(fabsf(row.lean)));
        Floats gas[TEXEL_MEMBERS];
        UNROLLED for (int m = 0; m < TEXEL_MEMBERS; m++) {
            const Floats from = floats_load(own->is[m] + i);
            gas[m] = floats_where(is_open, from + (floats_load(next->is[m] + i) - from) * share);
        }
        if (!ints_to_bits(gas[DEPTH] > 0)) continue;
        const Floats passed = light_pixels(gas, lighting, light + i, pitch);
        uint8_t *at = pixels + (size_t)i * CHANNELS;
        if (i + INTS <= run->count) {
            ints_store(at, dim_pixels(ints_load(at), passed));
        } else {
            Ints last = {0};
            memcpy(&last, at, (size_t)(run->count - i) * CHANNELS);
            last = dim_pixels(last, passed);
            memcpy(at, &last, (size_t)(run->count - i) * CHANNELS);
        }
    }
}

/* The first pixel of some that shows this texel or a later one. */
static int first_pixel_of(const GasAxis *axis, Interval pixels, int texel) {
    while (pixels.first < pixels.end) {
        const int middle = (pixels.first + pixels.end) / 2;
        if (axis->samples.items[middle].texel < texel)
            pixels.first = middle + 1;
        else
            pixels.end = middle;
    }
    return pixels.first;
}

static Interval pixels_of(const GasAxis *axis, Interval pixels, int patch, Interval texels) {
    return (Interval){first_pixel_of(axis, pixels, patch * PATCH + texels.first),
                      first_pixel_of(axis, pixels, patch * PATCH + texels.end)};
}

void SIMD_NAME(gas_paint)(const Gas *gas, GasLight lighting, const Strip *strip, const silt_image *image) {
    const Interval strip_rows = interval_grown((Interval){strip->top, strip->bottom}, 0, gas->rows.pixels);
    Run run;
    for (size_t i = 0; i < gas->patches.count; i++) {
        run.patch = &gas->patches.items[i];
        const Interval rows = pixels_of(&gas->rows, strip_rows, run.patch->row, run.patch->shown.y);
        if (rows.first >= rows.end) continue;
        const Interval columns = pixels_of(&gas->columns, gas->columns.pixels, run.patch->column, run.patch->shown.x);
        for (run.first = columns.first; run.first < columns.end; run.first += RUN) {
            run.samples = gas->columns.samples.items + run.first;
            run.count = min_int(columns.end - run.first, RUN);
            run.rows[0] = run.rows[1] = run.rows[2] = -1;
            for (int y = rows.first; y < rows.end; y++)
                paint_row(&run, gas->rows.samples.items[y], lighting, strip_row(strip, y) + run.first, strip->pitch,
                          image->pixels + (size_t)y * image->stride + (size_t)run.first * CHANNELS);
        }
    }
}
