/* Tunables: every number and switch of a world, described once. Scene files, `--set`, and the reference all read
 * this table. */
#ifndef SILT_TUNABLE_H
#define SILT_TUNABLE_H

#include "silt/base.h"

SILT_BEGIN

typedef enum silt_tunable_type {
    SILT_TUNABLE_SWITCH, /* 0 or 1 */
    SILT_TUNABLE_INTEGER,
    SILT_TUNABLE_NUMBER,
    SILT_TUNABLE_CHOICE, /* an index into `choices` */
    SILT_TUNABLE_SIZE,   /* two whole numbers: width and height */
    SILT_TUNABLE_RANGE   /* two numbers: the least and the greatest */
} silt_tunable_type;

typedef struct silt_tunable {
    const char *key; /* its path in a scene, as in "sand.ambient" */
    silt_tunable_type type;
    double min, max; /* inclusive, for each of its numbers */
    double initial[2];
    const char *unit; /* "" if it has none */
    const char *group;
    const char *help;
    const char *const *choices; /* ends with null; null for other types */
    bool fixed;                 /* given when the world is made, and not changed afterwards */
} silt_tunable;

/* A value for one tunable, as in `{"sand.size", {300, 200}}`. */
typedef struct silt_setting {
    const char *key;
    double value[2];
} silt_setting;

/* The choices of "sand.edges". */
enum { SILT_EDGES_WALL, SILT_EDGES_OPEN };

/* The choices of "dots.integrator". */
enum { SILT_INTEGRATOR_AUTO, SILT_INTEGRATOR_EULER, SILT_INTEGRATOR_ADAPTIVE };

/* The choices of "dots.solver". */
enum { SILT_SOLVER_AUTO, SILT_SOLVER_DIRECT, SILT_SOLVER_TREE };

/* The choices of "dots.broadphase". */
enum { SILT_BROADPHASE_AUTO, SILT_BROADPHASE_PAIRS, SILT_BROADPHASE_GRID };

/* The choices of "look.style" and "look.color_by". */
enum {
    SILT_LOOK_CLASSIC,
    SILT_LOOK_LUMINOUS,
    SILT_LOOK_HEAT,
    SILT_LOOK_VELOCITY,
    SILT_LOOK_PRESSURE,
    SILT_LOOK_VOLTAGE
};
enum { SILT_COLOR_BY_TYPE, SILT_COLOR_BY_MASS };
enum { SILT_SKY_NIGHT, SILT_SKY_DAY, SILT_SKY_DUSK, SILT_SKY_SPACE, SILT_SKY_CAVE };

size_t silt_tunable_count(void);

/* Null past the last. */
const silt_tunable *silt_tunable_at(size_t index);

/* Ignores letter case. Null if there is no such key. */
const silt_tunable *silt_tunable_find(const char *key);

/* Whether the key exists and the value suits it. The message gives the range. */
bool silt_setting_check(const silt_setting *setting, silt_error *error);

SILT_END

#endif
