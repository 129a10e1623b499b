/* Sends the commands of a clip's scene to another world, moved and turned. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/tools/cells/aux_use.h"
#include "common/tools/clip/definitions.h"
#include "common/tools/clip/placement.h"

static const double quarter_turn = 1.5707963267948966;

typedef struct Paste {
    const silt_world_desc *clip;
    Session *session;
    Placement placement;
    bool as_body;
    double scale;  /* of the clip's dots, in pixels a cell */
    unsigned copy; /* from 2 on, it follows the names of the bodies */
    silt_material_id ids[SILT_MAX_MATERIALS];
} Paste;

static Name name_of_copy(const char *name, unsigned copy) {
    enum { LONGEST_SUFFIX = sizeof " 4294967295" };
    Name copied;
    size_t length = strlen(name);
    if (copy < 2 || !length) {
        snprintf(copied.text, sizeof copied.text, "%s", name);
        return copied;
    }
    while (length > sizeof copied.text - LONGEST_SUFFIX || (name[length] & 0xc0) == 0x80) length--;
    snprintf(copied.text, sizeof copied.text, "%.*s %u", (int)length, name, copy);
    return copied;
}

/* A stroke would join a body that has its name already. */
static bool names_are_free(const Paste *paste) {
    for (size_t i = 0; i < paste->clip->start_count; i++) {
        const silt_command *command = &paste->clip->start[i];
        if (command->kind == SILT_COMMAND_PAINT && command->as.paint.body &&
            silt_body_find(paste->session->world, name_of_copy(command->as.paint.body, paste->copy).text))
            return false;
    }
    return true;
}

static silt_rect place_rect(const Placement *placement, silt_rect rect) {
    const silt_point a = place_point(placement, rect.x, rect.y);
    const silt_point b = place_point(placement, rect.x + rect.width, rect.y + rect.height);
    return (silt_rect){(int32_t)fmin(a.x, b.x), (int32_t)fmin(a.y, b.y), (int32_t)fabs(a.x - b.x),
                       (int32_t)fabs(a.y - b.y)};
}

/* What a stroke leaves to a material is the clip's, since the world's material of that name may differ. */
static silt_cell turned_cell(const Paste *paste, const silt_stroke *stroke, size_t index) {
    const silt_material *own = &paste->clip->materials[stroke->pattern[index]];
    const Orientation orientation = paste->placement.orientation;
    silt_cell cell = {.material = paste->ids[stroke->pattern[index]],
                      .shade = stroke->shade_pattern ? stroke->shade_pattern[index] : 0,
                      .aux = stroke->aux_pattern ? stroke->aux_pattern[index] : (uint8_t)own->aux,
                      .life = stroke->life_pattern ? stroke->life_pattern[index] : 0,
                      .temperature =
                          stroke->temperature_pattern ? stroke->temperature_pattern[index] : (float)own->temperature};
    const silt_material_id remembered = cell.shade && cell.aux ? silt_cell_remembered(cell) : SILT_EMPTY;
    if (remembered && remembered < paste->clip->material_count && silt_material_remembers(own))
        silt_cell_remember(&cell, paste->ids[remembered]);
    else if (silt_material_get(paste->session->world, cell.material)->directed)
        cell.aux =
            (uint8_t)(orientation_heading(orientation) * QUARTER_TURN + orientation_sign(orientation) * cell.aux);
    return cell;
}

/* Fills the arrays of `turned`, which lie in one block that the caller frees. Null if memory is short. */
static void *turn_cells(const Paste *paste, const silt_stroke *stroke, silt_stroke *turned) {
    const size_t area = (size_t)stroke->width * (size_t)stroke->height;
    float *temperatures = calloc(area, sizeof(float) + sizeof(silt_material_id) + sizeof(uint16_t) + 2);
    if (!temperatures) return NULL;
    silt_material_id *materials = (silt_material_id *)(temperatures + area);
    uint16_t *lives = materials + area;
    uint8_t *aux = (uint8_t *)(lives + area), *shades = aux + area;
    size_t from = 0;
    for (int32_t y = stroke->y; y < stroke->y + stroke->height; y++)
        for (int32_t x = stroke->x; x < stroke->x + stroke->width; x++, from++) {
            const silt_point at = place_point(&paste->placement, x + 0.5, y + 0.5);
            const size_t to = (size_t)(at.y - turned->y) * (size_t)turned->width + (size_t)(at.x - turned->x);
            const silt_cell cell = stroke->pattern[from] == SILT_KEEP ? (silt_cell){.material = SILT_KEEP}
                                                                      : turned_cell(paste, stroke, from);
            materials[to] = cell.material;
            temperatures[to] = cell.temperature;
            lives[to] = cell.life;
            aux[to] = cell.aux;
            shades[to] = cell.shade;
        }
    turned->pattern = materials;
    turned->temperature_pattern = temperatures;
    turned->life_pattern = stroke->life_pattern ? lives : NULL;
    turned->aux_pattern = aux;
    turned->shade_pattern = stroke->shade_pattern ? shades : NULL;
    return temperatures;
}

static silt_tilt turn_tilt(const Placement *placement, const silt_stroke *stroke, silt_rect turned) {
    const Orientation orientation = placement->orientation;
    silt_tilt tilt = stroke->tilt;
    const silt_point offset = turn_vector(orientation, tilt.dx, tilt.dy);
    const silt_point shift = turn_vector(orientation, tilt.pivot_shift[0], tilt.pivot_shift[1]);
    const silt_point pivot = place_point(placement, stroke->x + tilt.pivot[0] + 0.5, stroke->y + tilt.pivot[1] + 0.5);
    tilt.angle *= orientation_sign(orientation);
    tilt.raster_angle *= orientation_sign(orientation);
    tilt.dx = offset.x;
    tilt.dy = offset.y;
    tilt.pivot[0] = (int32_t)floor(pivot.x) - turned.x;
    tilt.pivot[1] = (int32_t)floor(pivot.y) - turned.y;
    tilt.pivot_shift[0] = (int32_t)shift.x;
    tilt.pivot_shift[1] = (int32_t)shift.y;
    return tilt;
}

static bool paste_stroke(const Paste *paste, const silt_stroke *stroke) {
    const Placement *placement = &paste->placement;
    const silt_rect box = place_rect(placement, (silt_rect){stroke->x, stroke->y, stroke->width, stroke->height});
    const silt_point velocity = turn_vector(placement->orientation, stroke->vx, stroke->vy);
    const Name name = name_of_copy(stroke->body ? stroke->body : "", paste->copy);
    silt_stroke turned = {.shape = SILT_SHAPE_PATTERN,
                          .x = box.x,
                          .y = box.y,
                          .width = box.width,
                          .height = box.height,
                          .vx = velocity.x,
                          .vy = velocity.y,
                          .spin = stroke->spin * orientation_sign(placement->orientation),
                          .body = stroke->body || (paste->as_body && !stroke->is_loose) ? name.text : NULL,
                          .is_loose = stroke->is_loose,
                          .tilt = turn_tilt(placement, stroke, box)};
    void *arrays = turn_cells(paste, stroke, &turned);
    if (!arrays) session_notify(paste->session, true, "There is not enough memory to paste this.");
    const bool done = arrays && session_apply(paste->session, &(silt_command){SILT_COMMAND_PAINT, {.paint = turned}});
    free(arrays);
    return done;
}

static bool paste_joint(const Paste *paste, silt_joint joint) {
    const Orientation orientation = paste->placement.orientation;
    const Name own = name_of_copy(joint.body_name, paste->copy);
    const Name other = name_of_copy(joint.to_name ? joint.to_name : "", paste->copy);
    const silt_point at = place_point(&paste->placement, joint.x, joint.y);
    const silt_point to = place_point(&paste->placement, joint.to_x, joint.to_y);
    const silt_point direction = turn_vector(orientation, joint.direction[0], joint.direction[1]);
    joint.body_name = own.text;
    if (joint.to_name) joint.to_name = other.text;
    joint.x = at.x;
    joint.y = at.y;
    joint.to_x = to.x;
    joint.to_y = to.y;
    joint.direction[0] = direction.x;
    joint.direction[1] = direction.y;
    if (joint.kind == SILT_JOINT_HINGE) joint.motor *= orientation_sign(orientation);
    return session_apply(paste->session, &(silt_command){SILT_COMMAND_ADD_JOINT, {.joint = joint}});
}

static bool is_in_world(const Paste *paste, silt_point cell) {
    const silt_rect bounds = silt_sand_bounds(paste->session->world);
    return cell.x >= 0 && cell.y >= 0 && cell.x < bounds.width && cell.y < bounds.height;
}

static double scale_of(const silt_world *world) { return silt_world_setting(world, "dots.scale").value[0]; }

static bool has_type(const silt_world *world, const char *name) {
    for (uint32_t i = 0; i < silt_dot_type_count(world); i++)
        if (strcmp(silt_dot_type_get(world, i)->name, name) == 0) return true;
    return false;
}

static double within(double value, double least, double most) { return fmin(fmax(value, least), most); }

/* It keeps its size in cells, and its density. */
static bool paste_dot(const Paste *paste, silt_dot_desc dot) {
    const Orientation orientation = paste->placement.orientation;
    const silt_point cell = place_point(&paste->placement, dot.x / paste->scale, dot.y / paste->scale);
    if (!is_in_world(paste, cell)) return true;
    if (!has_type(paste->session->world, dot.type) &&
        !session_apply(paste->session,
                       &(silt_command){SILT_COMMAND_ADD_TYPE, {.type = *clip_find_type(paste->clip, dot.type)}}))
        return false;
    const double scale = scale_of(paste->session->world), zoom = scale / paste->scale;
    const silt_point velocity = turn_vector(orientation, dot.vx * zoom, dot.vy * zoom);
    dot.x = cell.x * scale;
    dot.y = cell.y * scale;
    dot.vx = within(velocity.x, -SILT_MAX_NUMBER, SILT_MAX_NUMBER);
    dot.vy = within(velocity.y, -SILT_MAX_NUMBER, SILT_MAX_NUMBER);
    if (dot.radius > 0) dot.radius = within(dot.radius * zoom, SILT_MIN_RADIUS, SILT_MAX_RADIUS);
    if (dot.mass > 0) dot.mass = within(dot.mass * zoom * zoom, SILT_MIN_MASS, SILT_MAX_MASS);
    dot.spin *= orientation_sign(orientation);
    dot.angle = orientation_heading(orientation) * quarter_turn + orientation_sign(orientation) * dot.angle;
    return session_apply(paste->session, &(silt_command){SILT_COMMAND_PLACE, {.place = dot}});
}

/* One of the dots' layer becomes the sand's where there are no dots. */
static bool paste_field(const Paste *paste, silt_field field) {
    const silt_world *world = paste->session->world;
    const Orientation orientation = paste->placement.orientation;
    const double from_unit = field.in_cells ? 1 : paste->scale;
    field.in_cells |= !silt_world_has_dots(world);
    if (field.in_cells && field.kind == SILT_FIELD_MAGNETIC) return true;
    const double unit = field.in_cells ? 1 : scale_of(world);
    const silt_point a = place_point(&paste->placement, field.x / from_unit, field.y / from_unit);
    const silt_point b =
        place_point(&paste->placement, (field.x + field.width) / from_unit, (field.y + field.height) / from_unit);
    const bool has_direction = field.direction[0] != 0 || field.direction[1] != 0;
    const silt_point direction = turn_vector(orientation, has_direction ? field.direction[0] : 1, field.direction[1]);
    field.x = fmin(a.x, b.x) * unit;
    field.y = fmin(a.y, b.y) * unit;
    field.width = fabs(a.x - b.x) * unit;
    field.height = fabs(a.y - b.y) * unit;
    field.radius *= unit / from_unit;
    field.direction[0] = direction.x;
    field.direction[1] = direction.y;
    if (field.kind == SILT_FIELD_VORTEX || field.kind == SILT_FIELD_MAGNETIC)
        field.strength *= orientation_sign(orientation);
    if (field.kind != SILT_FIELD_DRAG && field.kind != SILT_FIELD_MAGNETIC) field.strength *= unit / from_unit;
    return session_apply(paste->session, &(silt_command){SILT_COMMAND_ADD_FIELD, {.field = field}});
}

static bool paste_sign(const Paste *paste, const silt_sign *sign) {
    const silt_point at = place_point(&paste->placement, sign->x, sign->y);
    return !is_in_world(paste, at) ||
           session_apply(paste->session, &(silt_command){SILT_COMMAND_ADD_SIGN, {.sign = {at.x, at.y, sign->text}}});
}

static bool paste_command(const Paste *paste, const silt_command *command) {
    switch (command->kind) {
    case SILT_COMMAND_PAINT: return paste_stroke(paste, &command->as.paint);
    case SILT_COMMAND_ADD_JOINT: return paste_joint(paste, command->as.joint);
    case SILT_COMMAND_PLACE: return paste_dot(paste, command->as.place);
    case SILT_COMMAND_ADD_FIELD: return paste_field(paste, command->as.field);
    case SILT_COMMAND_ADD_SIGN: return paste_sign(paste, &command->as.sign);
    default: return true;
    }
}

bool clip_paste(const Clip *clip, Session *session, CellPoint middle, bool as_body) {
    if (clip_is_empty(clip) || !silt_world_has_sand(session->world)) return false;
    const silt_rect bounds = clip_bounds(clip, middle);
    Paste paste = {.clip = silt_scene_desc(clip->scene),
                   .session = session,
                   .placement = clip_placement(clip, bounds.x, bounds.y),
                   .as_body = as_body,
                   .scale = clip->scale,
                   .copy = 1};
    while (!names_are_free(&paste)) paste.copy++;
    session_begin_action(session);
    bool done = clip_bring_materials(paste.clip, session, paste.ids);
    for (size_t i = 0; done && i < paste.clip->start_count; i++) done = paste_command(&paste, &paste.clip->start[i]);
    return done;
}
