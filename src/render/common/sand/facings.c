#include "render/common/sand/facings.h"

enum {
    WIDEST_FIT = 16,   /* cells: the chevrons of a strip up to this thick are centred on it */
    TICKS_A_PITCH = 16 /* in which a moving chevron reaches the place of the next */
};

#define SMALLEST_CELL 1.5 /* pixels; smaller cells show no facing */
#define LEAST_PITCH 12.0  /* pixels from one chevron to the next */
#define ARM 0.36          /* how far one reaches to each side, in pitches */
#define OPACITY 0.4
#define LEAST_CURRENT 1e-5 /* amperes */

/* The grid, or a cutout. Lengths are in cells of its own frame. */
typedef struct Sheet {
    const CellPicture *picture;
    const Canvas *canvas;
    const Cutout *cutout; /* null for the grid */
    Pose pose;
    Vec2 corner, pixel; /* as in Cutouts */
    double pitch;
    double travel; /* of the chevrons that move */
} Sheet;

static Cell cell_of(const Sheet *sheet, int x, int y) {
    if (sheet->cutout) return cutout_cell(sheet->picture->bodies, sheet->cutout->body, x, y);
    return sand_contains(sheet->picture->sand, x, y) ? sand_cell(sheet->picture->sand, x, y) : (Cell){0};
}

static int count_alike(const Sheet *sheet, Cell cell, GridPoint at, int dx, int dy, int most) {
    int count = 0;
    for (; count < most; count++) {
        const Cell next = cell_of(sheet, at.x + (count + 1) * dx, at.y + (count + 1) * dy);
        if (next.rank != cell.rank || next.data.aux != cell.data.aux) break;
    }
    return count;
}

/* A point on the middle line of the strip that a cell is in. For a wide or slanting one, it is the origin. */
static Vec2 middle_of_strip(const Sheet *sheet, Cell cell, GridPoint at, Vec2 heading) {
    const int dx = fabs(heading.y) > 0.999, dy = fabs(heading.x) > 0.999;
    if (!dx && !dy) return (Vec2){0, 0};
    const int before = count_alike(sheet, cell, at, -dx, -dy, WIDEST_FIT);
    const int after = count_alike(sheet, cell, at, dx, dy, WIDEST_FIT - before);
    if (before + after == WIDEST_FIT) return (Vec2){0, 0};
    return vec2_add_scaled(point_centre(at), (Vec2){dx, dy}, (after - before) / 2.0);
}

/* From the nearest whole number. */
static double offset_of(double number) { return number - floor(number + 0.5); }

/* How much of a pixel the chevrons cover. Its place is in pitches, along the facing and across it. */
static double coverage_at(double along, double across, double pixels_a_pitch) {
    const double side = fabs(offset_of(across));
    const double gap = fabs(offset_of(along + side - 0.5 - ARM / 2)) * sqrt(0.5);
    const double half_width = 0.06;
    return clamp_double(min_double(half_width - gap, ARM - side) * pixels_a_pitch + 0.5, 0, 1);
}

/* Dark on a light cell, and light on a dark one. */
static Pixel ink_for(silt_color color) {
    const uint8_t level = color.r + 2 * color.g + color.b > 4 * 150 ? 0 : UINT8_MAX;
    return pixel_of((silt_color){level, level, level});
}

/* `position` is where the cell lies in the grid. */
static void paint_cell(const Sheet *sheet, Cell cell, GridPoint at, GridPoint position) {
    const Sand *sand = sheet->picture->sand;
    const Vec2 heading = vec2_unrotate(vec2_at_angle(wrap_angle(cell.data.aux * (2 * PI / 256))), sheet->pose.rotation);
    const Vec2 middle = middle_of_strip(sheet, cell, at, heading);
    const bool moves = sand_contains(sand, position.x, position.y) &&
                       sand_electricity(sand, position.x, position.y).current > LEAST_CURRENT;
    const Pixel ink = ink_for(sand_definition(sand, cell.rank)->color);
    const Vec2 centre = vec2_sub(pose_to_world(sheet->pose, point_centre(at)), sheet->corner);
    const double reach = sheet->cutout ? sqrt(0.5) : 0.5;
    const Interval rows = interval_around(centre.y / sheet->pixel.y, reach / sheet->pixel.y + 1, sheet->canvas->rows);
    const Interval columns =
        interval_around(centre.x / sheet->pixel.x, reach / sheet->pixel.x + 1, canvas_columns(sheet->canvas));
    const double per_pitch = 1 / sheet->pitch,
                 pixels_a_pitch = sheet->pitch / max_double(sheet->pixel.x, sheet->pixel.y);
    for (int32_t y = rows.first; y < rows.end; y++)
        for (int32_t x = columns.first; x < columns.end; x++) {
            const Vec2 place = pose_to_local(
                sheet->pose, vec2_add(sheet->corner, (Vec2){(x + 0.5) * sheet->pixel.x, (y + 0.5) * sheet->pixel.y}));
            if (place.x < at.x || place.x >= at.x + 1 || place.y < at.y || place.y >= at.y + 1) continue;
            const double along = vec2_dot(place, heading) - (moves ? sheet->travel : 0);
            const double across = vec2_dot(vec2_sub(place, middle), vec2_perpendicular(heading));
            pixel_blend(canvas_at(sheet->canvas, x, y), ink,
                        coverage_of(OPACITY * coverage_at(along * per_pitch, across * per_pitch, pixels_a_pitch)));
        }
}

/* Its pitch is 0 if cells are too small. */
static Sheet sheet_of(const Frame *frame, const CellPicture *picture, const Cutouts *cutouts, const Canvas *canvas) {
    Sheet sheet = {picture, canvas, .pose = {.rotation = {1, 0}}, .corner = cutouts->corner, .pixel = cutouts->pixel};
    const double cell_pixels = 1 / max_double(sheet.pixel.x, sheet.pixel.y);
    if (cell_pixels < SMALLEST_CELL) return sheet;
    for (sheet.pitch = 1; sheet.pitch * cell_pixels < LEAST_PITCH;) sheet.pitch *= 2;
    sheet.travel = sheet.pitch * (double)(frame->world->tick % TICKS_A_PITCH) / TICKS_A_PITCH;
    return sheet;
}

/* A gas is left plain: Luminous does not draw its cells. */
static bool shows_facing(const CellPicture *picture, DensityRank rank) {
    if (!pixel_is_marked(shades_at_rest(picture->shades->pixels, rank, 0))) return false;
    const silt_material *material = sand_definition(picture->sand, rank);
    return material->directed && material->family != SILT_FAMILY_GAS;
}

static bool is_in_cutout(const CellPicture *picture, const Cutouts *cutouts, int x, int y) {
    return cutouts->list.count && sand_is_in_body(picture->sand, x, y) &&
           cutouts->by_handle.items[*bodies_owner_at(picture->bodies, point_at(x, y))];
}

void facings_paint_grid(const Frame *frame, const CellPicture *picture, const Cutouts *cutouts, const Canvas *canvas) {
    const Sheet sheet = sheet_of(frame, picture, cutouts, canvas);
    const Axis *axis = picture->rows;
    const Interval rows = interval_clip(canvas->rows, (Interval){(int32_t)axis->first, (int32_t)axis->end});
    if (sheet.pitch == 0 || rows.first >= rows.end) return;
    const Area view = cells_in_view(picture);
    for (int y = (int)span_first_cell(axis->spans[rows.first]); y < (int)span_end_cell(axis->spans[rows.end - 1]);
         y++) {
        const DensityRank *ranks = sand_row(picture->sand, 0, y).rank;
        for (int x = view.left; x < view.right; x++)
            if (shows_facing(picture, ranks[x]) && !is_in_cutout(picture, cutouts, x, y))
                paint_cell(&sheet, sand_cell(picture->sand, x, y), point_at(x, y), point_at(x, y));
    }
}

static void paint_cutout(const Sheet *sheet) {
    const Cutout *cutout = sheet->cutout;
    const Interval rows = sheet->canvas->rows;
    const double top = sheet->corner.y + rows.first * sheet->pixel.y - 1,
                 bottom = sheet->corner.y + rows.end * sheet->pixel.y + 1;
    for (int y = cutout->box.top; y < cutout->box.bottom; y++)
        for (int x = cutout->box.left; x < cutout->box.right; x++) {
            const double height = pose_to_world(cutout->pose, (Vec2){x + 0.5, y + 0.5}).y;
            if (height < top || height > bottom) continue;
            const Cell cell = cell_of(sheet, x, y);
            if (shows_facing(sheet->picture, cell.rank))
                paint_cell(sheet, cell, point_at(x, y), cutout_position(cutout->body, x, y));
        }
}

void facings_paint_cutouts(const Frame *frame, const CellPicture *picture, const Cutouts *cutouts,
                           const Canvas *canvas) {
    Sheet sheet = sheet_of(frame, picture, cutouts, canvas);
    for (size_t i = 0; sheet.pitch > 0 && i < cutouts->list.count; i++) {
        const Interval rows = interval_clip(cutouts->bins.rows.items[i], canvas->rows);
        if (!cutouts->list.items[i].has_facings || rows.first >= rows.end) continue;
        sheet.cutout = &cutouts->list.items[i];
        sheet.pose = sheet.cutout->pose;
        paint_cutout(&sheet);
    }
}
