#include "render/luminous/light/tonemap.h"

#include "core/numbers.h"

/* The exact pixel value, plus 0.5 because tonemap_row rounds down. */
static double value_at(int octave, double share) {
    const double light = (ldexp(1 + share, octave - 1) - 1) * CURVE_LIFT;
    const double p = light + light * light / 2;
    return sqrt(p / (1 + p)) * UINT8_MAX + 0.5;
}

/* Each parabola passes through the middle of its octave, and ends where the next begins; the last, just short of 256.
 */
ToneCurve tonemap_curve(void) {
    ToneCurve curve = {0};
    for (int octave = 1, start = 0; octave < OCTAVES; octave++) {
        const int end = octave + 1 < OCTAVES ? (int)(value_at(octave, 1) + 0.5) : UINT8_MAX + 1;
        const int rise = end - start;
        const double bulge = value_at(octave, 0.5) - (start + end) / 2.0;
        const int bend = clamp_int((int)(4 * bulge + 0.5), 0, rise);
        curve.start[octave] = (uint8_t)start;
        curve.slope[octave] = (uint8_t)(rise + bend);
        curve.bend[octave] = (uint8_t)bend;
        start = end;
    }
    return curve;
}
