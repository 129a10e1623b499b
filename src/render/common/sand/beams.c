#include "render/common/sand/beams.h"

enum { MAX_LIGHTS = 20000, PROBES_A_CELL = 4 };

#define SPARK_LENGTH 2.5 /* cells */

/* The index of refraction, which is 1 in air and gas, and 0 in what is opaque or outside the grid. */
static double medium_at(const Sand *sand, Vec2 place) {
    const int x = floor_int(place.x), y = floor_int(place.y);
    return sand_contains(sand, x, y) ? sand_material(sand, sand_rank(sand, x, y))->refraction : 0;
}

/* How far light goes straight, up to `most` cells. It is taken to pass unbent through a pane that is thinner. */
static double straight_run(const Sand *sand, Vec2 start, Vec2 way, double most) {
    const double own = medium_at(sand, start);
    double run = most;
    for (int probe = 1; probe <= most * PROBES_A_CELL; probe++) {
        const double distance = (double)probe / PROBES_A_CELL;
        const Vec2 at = vec2_add_scaled(start, way, distance), before = vec2_add_scaled(at, way, -1.0 / PROBES_A_CELL);
        const bool is_between_corners =
            medium_at(sand, (Vec2){at.x, before.y}) == 0 && medium_at(sand, (Vec2){before.x, at.y}) == 0;
        const double medium = is_between_corners ? 0 : medium_at(sand, at);
        run = medium == own ? most : min_double(run, distance - 0.5 / PROBES_A_CELL);
        if (medium == 0) break;
    }
    return run;
}

/* In cells. The last ray before a mirror or a lens also reaches forward to it, because the next has turned already. */
static Beam beam_of(const Sand *sand, const FlyingCell *ray) {
    const MaterialInfo *material = sand_material(sand, ray->cell.rank);
    const Vec2 at = vec2_scale((Vec2){ray->at[0], ray->at[1]}, 1.0 / FLIGHT_UNIT);
    const Vec2 way = vec2_unit((Vec2){ray->velocity[0], ray->velocity[1]});
    if (material->refraction == 0) return (Beam){vec2_add_scaled(at, way, -SPARK_LENGTH), at, ray->cell, true};
    const double step = material->ray_speed / (1 + max_double(medium_at(sand, at) - 1, 0) * material->refraction);
    const double behind = straight_run(sand, at, vec2_scale(way, -1), step), ahead = straight_run(sand, at, way, step);
    return (Beam){vec2_add_scaled(at, way, -behind), vec2_add_scaled(at, way, ahead < step ? ahead : 0), ray->cell,
                  false};
}

/* Light that is inside something opaque, as it is when a laser has just made it. */
static bool is_hidden(const Sand *sand, const FlyingCell *ray) {
    return sand_material(sand, ray->cell.rank)->refraction > 0 &&
           sand_material(sand, sand_rank(sand, flying_x(ray), flying_y(ray)))->refraction == 0;
}

bool beams_gather(Beams *beams, const Frame *frame, const Sprites *sprites, silt_error *error) {
    beams->list.count = beams->bins.rows.count = 0;
    if (!sprites->has_rays) return true;
    const Sand *sand = frame->world->sand;
    const double cell = world_cell_size(frame->world);
    const Vec2 scale = vec2_scale(frame->scale, cell);
    beams->cell_pixels = min_double(scale.x, scale.y);
    for (const FlyingCell *ray = sand->flying.items; ray < list_end(&sand->flying); ray++) {
        const int speed = sand_material(sand, ray->cell.rank)->ray_speed;
        const Vec2 at = frame_to_pixels(frame, vec2_scale((Vec2){ray->at[0], ray->at[1]}, cell / FLIGHT_UNIT));
        if (!speed || !frame_shows(frame, at, vec2_scale(scale, speed + SPARK_LENGTH), 1)) continue;
        if (is_hidden(sand, ray)) continue;
        Beam beam = beam_of(sand, ray);
        beam.from = frame_to_pixels(frame, vec2_scale(beam.from, cell));
        beam.to = frame_to_pixels(frame, vec2_scale(beam.to, cell));
        const Interval rows =
            interval_around((beam.from.y + beam.to.y) / 2, fabs(beam.to.y - beam.from.y) / 2 + beams->cell_pixels + 2,
                            (Interval){0, frame->image.height});
        if (!list_push(frame->allocator, &beams->list, beam, error) ||
            !list_push(frame->allocator, &beams->bins.rows, rows, error))
            return false;
    }
    return strip_bins_sort(&beams->bins, frame->image.height, frame->allocator, error);
}

void beams_release(Beams *beams, const silt_allocator *allocator) {
    memory_release(allocator, beams->list.items);
    strip_bins_release(&beams->bins, allocator);
}

bool beam_is_light(const Beams *beams, const Sand *sand, size_t index) {
    return index + MAX_LIGHTS >= beams->list.count &&
           sand_definition(sand, beams->list.items[index].cell.rank)->glow > 0;
}

/* A beam is a little wider than a cell, so that those of a wide source leave no seam between them. */
static void paint_beam(const Beams *beams, const Beam *beam, silt_color color, const Canvas *canvas) {
    const double cell = beams->cell_pixels;
    if (!beam->is_spark) {
        canvas_line(canvas, beam->from, beam->to, max_double(cell + min_double(cell - 1, 1), 1), (Ink){color, 1});
        return;
    }
    const double width = max_double(0.35 * cell, 1);
    canvas_line(canvas, beam->from, beam->to, width, (Ink){color, 0.45});
    canvas_stroke(canvas, beam->to, beam->to, max_double(0.7 * cell, 1), (Ink){color, 1});
}

void beams_paint(const Beams *beams, const CellPicture *picture, const Canvas *canvas) {
    for (Canvas strip = {canvas->image, strip_from(canvas->rows.first, canvas->rows)};
         beams->list.count && strip.rows.first < strip.rows.end;
         strip.rows = strip_from(strip.rows.end, canvas->rows)) {
        const Bin bin = strip_bins_at(&beams->bins, strip.rows.first);
        for (size_t i = 0; i < bin.count; i++) {
            const Beam *beam = &beams->list.items[bin.indices[i]];
            if (picture->style != SILT_LOOK_LUMINOUS || !beam_is_light(beams, picture->sand, bin.indices[i]))
                paint_beam(beams, beam, color_of_pixel(cells_color_of(picture, beam->cell)), &strip);
        }
    }
}
