/* The light of creatures that glow. */
#include "render/luminous/sources/sources.h"

/* In cells. */
static const double core_reach = 1.6, halo_reach = 11;

void emit_creatures(Lights *lights, const Figures *figures, const Skylight *skylight) {
    const Frame *frame = lights->frame;
    const double cell = world_cell_size(frame->world), pixels = max_double(cell * lights->zoom, 1);
    for (const Figure *figure = figures->items; figure < figures->items + figures->count; figure++)
        for (int y = 0; y < figure->pose.height; y++)
            for (int x = 0; x < figure->pose.width; x++) {
                const silt_creature_color *own = silt_pose_color(figure->creature, &figure->pose, x, y);
                if (!own || own->glow == 0) continue;
                const Vec2 centre = {figure->pose.x + x + 0.5, figure->pose.y + y + 0.5};
                const Vec2 at = frame_to_pixels(frame, vec2_scale(centre, cell));
                const Rgb light = rgb_scale(light_tinted(own->color), own->glow);
                const double seen = skylight_halo_at(skylight, figure->pose.x, figure->pose.y);
                lights_add_glow(lights, at, core_reach * pixels, FALLOFF_BELL, light);
                lights_add_glow(lights, at, halo_reach * pixels, FALLOFF_HALO,
                                rgb_scale(light, 0.07 * frame->look.glow * seen));
            }
}
