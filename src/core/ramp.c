#include "core/ramp.h"

static uint8_t blend(uint8_t from, uint8_t to, double fraction) {
    return (uint8_t)(from + (to - from) * fraction + 0.5);
}

silt_color ramp_color(const silt_ramp *ramp, double at) {
    size_t next = 0;
    while (next < ramp->stop_count && ramp->stops[next].at <= at) next++;
    if (next == 0) return ramp->stops[0].color;
    const silt_color_stop *from = &ramp->stops[next - 1];
    if (next == ramp->stop_count) return from->color;
    const silt_color_stop *to = from + 1;
    double fraction = (at - from->at) / (to->at - from->at);
    return (silt_color){blend(from->color.r, to->color.r, fraction), blend(from->color.g, to->color.g, fraction),
                        blend(from->color.b, to->color.b, fraction)};
}
