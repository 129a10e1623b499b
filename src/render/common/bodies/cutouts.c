#include "render/common/bodies/cutouts.h"

#include "core/workers.h"

/* A body settles into whole cells between these counts of the steps for which it has been still. */
enum { SETTLES_FROM = 12, SETTLED_AT = 32 };

enum {
    VIEW_MARGIN = 4, /* cells: further than a body's positions lie from its shape */
    MIN_TEXELS_PER_JOB = 30000
};

/* In cells: a square body that slides along something lies flush with it, if it is this near. */
static const double flush_within = 0.25;

/* Which of the two axes a body's contacts hold it along. */
static Vec2 held_axes(const RigidBody *rigid) {
    Vec2 held = {0, 0};
    for (const ContactMemory *contact = rigid->contacts.items; contact < list_end(&rigid->contacts); contact++) {
        if (fabs(contact->normal.x) > 0.999) held.x = 1;
        if (fabs(contact->normal.y) > 0.999) held.y = 1;
    }
    return held;
}

/* The raster's, unless another solid has some of those positions. */
static Pose pose_in_whole_cells(const CellBody *body) {
    const Shears *shears = &body->raster.shears;
    if (!body->has_conflicts) return raster_pose(&body->raster);
    const Vec2 pivot = point_centre(shears->pivot);
    return pose_about(pivot, point_centre(point_under(pose_to_world(body_pose(&body->rigid), pivot))),
                      shears->rotation);
}

Pose drawn_pose(const CellBody *body) {
    const RigidBody *rigid = &body->rigid;
    if (!shears_are_square(&body->raster.shears)) return body_pose(rigid);
    const Pose whole = pose_in_whole_cells(body);
    if (body_is_asleep(rigid) || rigid->still_steps >= SETTLED_AT) return whole;

    const Vec2 lag = vec2_sub(pose_to_world(whole, rigid->centre), rigid->position);
    const Vec2 lag_turn = vec2_sub(whole.rotation, rigid->rotation);
    const double turned = vec2_length(lag_turn) * rigid->reach;
    if (vec2_length(lag) + turned < 1e-6) return whole;
    const double settled = max_double((double)rigid->still_steps - SETTLES_FROM, 0) / (SETTLED_AT - SETTLES_FROM);
    const Vec2 held = held_axes(rigid);
    const Vec2 share = {max_double(settled, fabs(lag.x) + turned < flush_within ? held.x : 0),
                        max_double(settled, fabs(lag.y) + turned < flush_within ? held.y : 0)};
    return pose_about(rigid->centre, vec2_add(rigid->position, (Vec2){lag.x * share.x, lag.y * share.y}),
                      vec2_unit(vec2_add_scaled(rigid->rotation, lag_turn, max_double(share.x, share.y))));
}

static bool poses_equal(Pose a, Pose b) {
    return a.origin.x == b.origin.x && a.origin.y == b.origin.y && a.rotation.x == b.rotation.x &&
           a.rotation.y == b.rotation.y;
}

/* A box of the grid that holds one which has been moved by a pose. */
static Area box_moved(Area box, Pose pose) {
    const Vec2 half = {(box.right - box.left) / 2.0, (box.bottom - box.top) / 2.0};
    const Vec2 middle = pose_to_world(pose, (Vec2){box.left + half.x, box.top + half.y});
    const double cosine = fabs(pose.rotation.x), sine = fabs(pose.rotation.y);
    const Vec2 reach = {half.x * cosine + half.y * sine, half.x * sine + half.y * cosine};
    return (Area){floor_int(middle.x - reach.x), floor_int(middle.y - reach.y), floor_int(middle.x + reach.x) + 1,
                  floor_int(middle.y + reach.y) + 1};
}

static Pose pose_inverse(Pose pose) {
    return (Pose){pose_to_local(pose, (Vec2){0, 0}), {pose.rotation.x, -pose.rotation.y}};
}

static Interval pixels_between(int from, int to, double corner, double pixel, const Axis *axis) {
    return interval_between((from - corner) / pixel, (to - corner) / pixel,
                            (Interval){(int32_t)axis->first, (int32_t)axis->end});
}

static bool add_cutout(Cutouts *cutouts, const Frame *frame, const CellPicture *picture, const CellBody *body,
                       silt_error *error) {
    const Area view = area_grow(cells_in_view(picture), VIEW_MARGIN);
    const Pose pose = drawn_pose(body);
    const Area bounds = area_grow(box_moved(body->rigid.shape.box, pose), 1);
    if (area_is_empty(area_clip(bounds, view))) return true;
    const bool is_aligned = shears_are_square(&body->raster.shears) && poses_equal(pose, pose_in_whole_cells(body));
    if (is_aligned && !body->has_conflicts && !body->seals.count) return true;

    const Cutout cutout = {
        .body = body,
        .pose = pose,
        .box = area_clip(area_grow(body->rigid.shape.box, 1), box_moved(view, pose_inverse(pose))),
        .first = cutouts->texels.count,
        .columns = pixels_between(bounds.left, bounds.right, cutouts->corner.x, cutouts->pixel.x, picture->columns),
        .is_aligned = is_aligned};
    if (area_is_empty(cutout.box)) return true;
    const Interval rows = pixels_between(bounds.top, bounds.bottom, cutouts->corner.y, cutouts->pixel.y, picture->rows);
    if (!list_push(frame->allocator, &cutouts->list, cutout, error) ||
        !list_push(frame->allocator, &cutouts->bins.rows, rows, error))
        return false;
    cutouts->texels.count = cutout_texel(&cutout, cutout.box.left, cutout.box.bottom);
    cutouts->by_handle.items[body->handle] = (uint32_t)cutouts->list.count;
    return true;
}

typedef struct TextureJob {
    const Cutouts *cutouts;
    const CellPicture *picture;
} TextureJob;

static Pixel color_of_texel(const Cutout *cutout, const CellPicture *picture, Cell cell, int x, int y) {
    const bool is_shaded = picture->style == SILT_LOOK_CLASSIC || picture->style == SILT_LOOK_LUMINOUS;
    if (is_shaded && !is_electric(picture->shades->ramps.by_rank[cell.rank].over))
        return shades_color_cell(picture->shades, cell);
    if (is_shaded || picture->style == SILT_LOOK_VOLTAGE) {
        const GridPoint at = cutout_position(cutout->body, x, y);
        return cells_color_as_at(picture, cell, at.x, at.y);
    }
    return cells_color_in_body(picture, cell, &cutout->body->rigid,
                               pose_to_world(cutout->pose, (Vec2){x + 0.5, y + 0.5}));
}

static void color_texture(Cutout *cutout, const CellPicture *picture, WidePixel *texel) {
    const Area box = cutout->box;
    Pixel common = ~(Pixel)0; /* the bits that all its materials have in the table */
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++, texel++) {
            const Cell cell = cutout_cell(picture->bodies, cutout->body, x, y);
            *texel = cell.rank ? wide_of(color_of_texel(cutout, picture, cell, x, y)) : 0;
            common &= shades_at_rest(picture->shades->pixels, cell.rank, cell.data.shade);
        }
    cutout->has_facings =
        pixel_is_marked(common) && (picture->style == SILT_LOOK_CLASSIC || picture->style == SILT_LOOK_LUMINOUS);
}

/* A window slides along each row, and takes in one column at a time. */
static void find_neighbours(const Cutout *cutout, const WidePixel *texels, uint16_t *neighbours) {
    const unsigned but_right_column = 0xdb;
    const int width = cutout_pitch(cutout), height = cutout->box.bottom - cutout->box.top;
    for (int y = 0; y < height; y++, texels += width, neighbours += width) {
        unsigned window = 0;
        for (int x = 0; x <= width; x++) {
            window = window >> 1 & but_right_column;
            if (x < width)
                window |= (unsigned)(y > 0 && texels[x - width]) << 2 | (unsigned)(texels[x] != 0) << 5 |
                          (unsigned)(y + 1 < height && texels[x + width]) << 8;
            if (x > 0) neighbours[x - 1] = (uint16_t)window;
        }
    }
}

static void make_textures(void *context, size_t first, size_t end, int share) {
    (void)share;
    const TextureJob *job = context;
    const Cutouts *cutouts = job->cutouts;
    for (Cutout *cutout = cutouts->list.items + first; cutout < cutouts->list.items + end; cutout++) {
        color_texture(cutout, job->picture, cutouts->texels.items + cutout->first);
        find_neighbours(cutout, cutouts->texels.items + cutout->first, cutouts->neighbours.items + cutout->first);
    }
}

static bool magnifies(const Axis *axis, double pixel) { return axis->cell_count && pixel < 1 - 1.0 / CELL_PARTS; }

bool cutouts_gather(Cutouts *cutouts, const Frame *frame, const CellPicture *picture, silt_error *error) {
    const Bodies *bodies = picture->bodies;
    const double cell = world_cell_size(frame->world);
    cutouts->list.count = cutouts->texels.count = cutouts->bins.rows.count = 0;
    cutouts->corner = vec2_scale(frame->origin, 1 / cell);
    cutouts->pixel = (Vec2){1 / (cell * frame->scale.x), 1 / (cell * frame->scale.y)};
    if (!bodies || !magnifies(picture->columns, cutouts->pixel.x) || !magnifies(picture->rows, cutouts->pixel.y))
        return true;

    if (!list_reserve(frame->allocator, &cutouts->by_handle, bodies->by_handle.capacity, error)) return false;
    memset(cutouts->by_handle.items, 0, bodies->by_handle.capacity * sizeof *cutouts->by_handle.items);
    for (size_t i = 0; i < bodies_count(bodies); i++)
        if (!add_cutout(cutouts, frame, picture, bodies_at(bodies, i), error)) return false;
    if (!cutouts->list.count) return true;

    const size_t texels = cutouts->texels.count;
    if (!list_reserve(frame->allocator, &cutouts->texels, texels, error) ||
        !list_reserve(frame->allocator, &cutouts->neighbours, texels, error))
        return false;
    workers_for(frame->workers, cutouts->list.count, MIN_TEXELS_PER_JOB * cutouts->list.count / texels + 1,
                make_textures, &(TextureJob){cutouts, picture});
    return strip_bins_sort(&cutouts->bins, frame->image.height, frame->allocator, error);
}

void cutouts_release(Cutouts *cutouts, const silt_allocator *allocator) {
    memory_release(allocator, cutouts->list.items);
    memory_release(allocator, cutouts->texels.items);
    memory_release(allocator, cutouts->neighbours.items);
    memory_release(allocator, cutouts->by_handle.items);
    strip_bins_release(&cutouts->bins, allocator);
}
