/* What can be read from one dot, and changed in it. An interface makes its inspector from this table. */
#pragma once

#include "common/session/session.h"

typedef struct InspectorField {
    const char *name, *unit;
    size_t offset;      /* of a double in silt_dot */
    double least, most; /* the ordinary range of one that can be changed; zeroed for one that cannot */
    bool logarithmic;
    bool (*applies)(const silt_world *world, const silt_dot *dot); /* null: always */
} InspectorField;

/* It ends with a null name. */
extern const InspectorField inspector_fields[];

typedef struct Caption {
    char text[256];
} Caption;

bool inspector_applies(const InspectorField *field, const silt_world *world, const silt_dot *dot);
double inspector_get(const InspectorField *field, const silt_dot *dot);

/* The range of a slider for this dot, which takes in its present value. */
void inspector_range(const InspectorField *field, const silt_dot *dot, double *least, double *most);

/* Changes the copy, for inspector_apply. */
void inspector_set(const InspectorField *field, silt_dot *dot, double value);

/* Gives the world's dot of that id the place, type, numbers, abilities and fixedness of a copy. It begins no action, so
 * that a drag can be one. */
bool inspector_apply(Session *session, const silt_dot *dot);

/* Puts its like beside it, as one undoable action. */
bool inspector_clone(Session *session, const silt_dot *dot);

/* As in "hunting, eating"; and as in "12.5 px/s". */
Caption inspector_state(const silt_world *world, const silt_dot *dot);
Caption inspector_measure(double value, const char *unit);
