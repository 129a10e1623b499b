/* Rays that glow: a bright thread in a faint haze, or a spark with a short tail. */
#include "render/luminous/sources/sources.h"

void emit_beams(Lights *lights, const Visible *visible) {
    const Beams *beams = visible->beams;
    const Sand *sand = lights->frame->world->sand;
    const double cell = beams->cell_pixels, haze = 4 * lights->frame->look.glow;
    for (size_t i = 0; i < beams->list.count; i++) {
        if (!beam_is_light(beams, sand, i)) continue;
        const Beam *beam = &beams->list.items[i];
        const Rgb light = light_of_cell(sand, visible->cells->shades, beam->cell);
        if (beam->is_spark) {
            lights_add_streak(lights, (Streak){beam->from, beam->to, 0.35 * cell, 0, 0.6}, light);
            lights_add_glow(lights, beam->to, 1.6 * cell, FALLOFF_HALO, rgb_scale(light, 1.5));
        } else {
            lights_add_streak(lights, (Streak){beam->from, beam->to, cell, 1, 1}, rgb_scale(light, 0.6));
            lights_add_streak(lights, (Streak){beam->from, beam->to, haze * cell, 1, 1}, rgb_scale(light, 0.06 / haze));
        }
    }
}
