#include "render/common/sand/tint.h"

#include "core/ramp.h"
#include "render/common/pixel.h"

/* In degrees: from the first to the second, a dye gives way to the colour of the heat. */
enum { FADES_FROM = 400, FADED_AT = 900 };

static int brightness_of(silt_color color) { return max_int(color.r, max_int(color.g, color.b)); }

void tint_prepare_ramp(RankRamp *ramp, const silt_material *material) {
    const silt_ramp *stops = &material->ramp;
    int brightness = 1;
    if (stops->over == SILT_RAMP_TEMPERATURE) {
        brightness = max_int(brightness, brightness_of(ramp_color(stops, material->temperature)));
    } else {
        for (size_t i = 0; i < stops->stop_count; i++)
            brightness = max_int(brightness, brightness_of(stops->stops[i].color));
    }
    ramp->brightness = (uint8_t)brightness;
    ramp->starts_hot = material->temperature > FADES_FROM;
}

silt_color tint_on_ramp(silt_color dye, silt_color plain, const RankRamp *ramp, Temperature temperature) {
    const int lit = min_int(brightness_of(plain), ramp->brightness), full = ramp->brightness;
    const silt_color tinted = {(uint8_t)(dye.r * lit / full), (uint8_t)(dye.g * lit / full),
                               (uint8_t)(dye.b * lit / full)};
    if (ramp->over != SILT_RAMP_TEMPERATURE || ramp->starts_hot || temperature <= FADES_FROM * UNITS_PER_DEGREE)
        return tinted;
    const double degrees = (double)temperature / UNITS_PER_DEGREE;
    return color_mix(tinted, plain, min_double((degrees - FADES_FROM) / (FADED_AT - FADES_FROM), 1));
}
