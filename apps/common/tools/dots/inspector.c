#include "common/tools/dots/inspector.h"

#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

static bool is_disc(const silt_world *world, const silt_dot *dot) {
    (void)world;
    return !(dot->state & SILT_DOT_CREATURE);
}

static bool has_mass(const silt_world *world, const silt_dot *dot) { return is_disc(world, dot) && dot->mass > 0; }
static bool can_float(const silt_world *world, const silt_dot *dot) {
    return has_mass(world, dot) && silt_world_has_sand(world);
}
static bool can_move(const silt_world *world, const silt_dot *dot) {
    return is_disc(world, dot) && !(dot->state & SILT_DOT_STATIC);
}

static bool has_energy(const silt_world *world, const silt_dot *dot) {
    (void)world;
    return dot->capacity > 0;
}

static bool is_mortal(const silt_world *world, const silt_dot *dot) {
    (void)world;
    return dot->life > 0;
}

static bool has_genes(const silt_world *world, const silt_dot *dot) {
    const bool is_plain = dot->genes.speed == 1 && dot->genes.sight == 1 && dot->genes.size == 1;
    return is_disc(world, dot) && (dot->sight > 0 || !is_plain);
}

const InspectorField inspector_fields[] = {
    {"Age", "s", offsetof(silt_dot, age), 0, 0, false, NULL},
    {"Density", "× water's", offsetof(silt_dot, density), 0, 0, false, can_float},
    {"Energy", "", offsetof(silt_dot, energy), 0.01, 1, false, has_energy},
    {"Life left", "s", offsetof(silt_dot, life), 0.1, 600, true, is_mortal},
    {"Mass", "", offsetof(silt_dot, mass), 0.1, 10000, true, has_mass},
    {"Radius", "px", offsetof(silt_dot, radius), 1, 200, true, is_disc},
    {"Charge", "", offsetof(silt_dot, charge), -10, 10, false, has_mass},
    {"Speed right", "px/s", offsetof(silt_dot, vx), -500, 500, false, can_move},
    {"Speed down", "px/s", offsetof(silt_dot, vy), -500, 500, false, can_move},
    {"Spin", "rad/s", offsetof(silt_dot, spin), -20, 20, false, can_move},
    {"Speed gene", "×", offsetof(silt_dot, genes.speed), SILT_MIN_GENE, SILT_MAX_GENE, true, has_genes},
    {"Sight gene", "×", offsetof(silt_dot, genes.sight), SILT_MIN_GENE, SILT_MAX_GENE, true, has_genes},
    {"Size gene", "×", offsetof(silt_dot, genes.size), SILT_MIN_GENE, SILT_MAX_GENE, true, has_genes},
    {0},
};

bool inspector_applies(const InspectorField *field, const silt_world *world, const silt_dot *dot) {
    return !field->applies || field->applies(world, dot);
}

double inspector_get(const InspectorField *field, const silt_dot *dot) {
    double value;
    memcpy(&value, (const char *)dot + field->offset, sizeof value);
    return value;
}

/* The range of energy is a share of what the dot can hold. */
void inspector_range(const InspectorField *field, const silt_dot *dot, double *least, double *most) {
    const double unit = field->offset == offsetof(silt_dot, energy) ? dot->capacity : 1;
    *least = fmin(field->least * unit, inspector_get(field, dot));
    *most = fmax(field->most * unit, inspector_get(field, dot));
}

void inspector_set(const InspectorField *field, silt_dot *dot, double value) {
    if (field->offset == offsetof(silt_dot, genes.size)) dot->radius *= value / dot->genes.size;
    memcpy((char *)dot + field->offset, &value, sizeof value);
}

static silt_dot_desc desc_of(const silt_world *world, const silt_dot *dot) {
    const bool is_static = dot->state & SILT_DOT_STATIC;
    return (silt_dot_desc){.x = dot->x,
                           .y = dot->y,
                           .vx = is_static ? 0 : dot->vx,
                           .vy = is_static ? 0 : dot->vy,
                           .mass = dot->mass,
                           .radius = dot->radius,
                           .type = silt_dot_type_get(world, dot->type)->name,
                           .is_static = is_static,
                           .charge = dot->charge,
                           .moment = dot->moment,
                           .life = dot->life,
                           .decay = dot->decay,
                           .energy = dot->energy,
                           .has_abilities = true,
                           .abilities = dot->abilities,
                           .tag = dot->tag,
                           .genes = dot->genes,
                           .is_massless = dot->mass == 0,
                           .spin = is_static ? 0 : dot->spin,
                           .angle = dot->angle};
}

bool inspector_apply(Session *session, const silt_dot *dot) {
    return session_apply(session,
                         &(silt_command){SILT_COMMAND_EDIT_DOT, {.edit = {dot->id, desc_of(session->world, dot)}}});
}

bool inspector_clone(Session *session, const silt_dot *dot) {
    const double radii_apart = 2.5;
    silt_dot_desc clone = desc_of(session->world, dot);
    clone.radius /= dot->genes.size; /* the gene of a new dot multiplies it */
    double width, height;
    silt_world_extent(session->world, &width, &height);
    clone.x += (dot->x < width / 2 ? radii_apart : -radii_apart) * dot->radius;
    session_begin_action(session);
    return session_apply(session, &(silt_command){SILT_COMMAND_PLACE, {.place = clone}});
}

static const char *idle_state(const silt_world *world, const silt_dot *dot) {
    if (dot->state & SILT_DOT_CREATURE)
        return silt_dot_type_get(world, dot->type)->creature->steered ? "yours to steer" : "wandering";
    return dot->sight > 0 ? "wandering" : "drifting";
}

Caption inspector_state(const silt_world *world, const silt_dot *dot) {
    static const struct {
        uint32_t bit;
        const char *name;
    } states[] = {{SILT_DOT_STATIC, "fixed"},      {SILT_DOT_HUNTING, "hunting"},   {SILT_DOT_FLEEING, "fleeing"},
                  {SILT_DOT_EATING, "eating"},     {SILT_DOT_BREEDING, "breeding"}, {SILT_DOT_PHASING, "phasing"},
                  {SILT_DOT_BURSTING, "bursting"}, {SILT_DOT_GROWING, "growing"},   {SILT_DOT_SHRINKING, "shrinking"},
                  {SILT_DOT_BURIED, "buried"},     {SILT_DOT_CHOKING, "choking"}};
    Caption caption = {""};
    for (size_t i = 0; i < sizeof states / sizeof *states; i++) {
        const size_t used = strlen(caption.text);
        if (dot->state & states[i].bit)
            snprintf(caption.text + used, sizeof caption.text - used, "%s%s", used ? ", " : "", states[i].name);
    }
    if (!*caption.text) snprintf(caption.text, sizeof caption.text, "%s", idle_state(world, dot));
    return caption;
}

Caption inspector_measure(double value, const char *unit) {
    Caption caption;
    snprintf(caption.text, sizeof caption.text, fabs(value) >= 100 && fabs(value) < 1e9 ? "%.0f%s%s" : "%.3g%s%s",
             value, *unit ? " " : "", unit);
    return caption;
}
