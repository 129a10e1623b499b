/* The tunables of a world with both layers, as fields. The table in world/tunables/table.c describes them. */
#pragma once

#include <stdbool.h>

typedef struct CouplingSettings {
    bool enabled;
    bool solids, liquids, displacement, sight, grazing, remains, harm, harm_plain_dots, blasts, fields;
    double friction, firmness, drag, digging, smothering;
    double bites, seeking, avoiding;
    double comfort[2], burning, corrosion;
} CouplingSettings;
