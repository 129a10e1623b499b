/* The table behind silt/tunable.h. */
#pragma once

#include "world/tunables/tunables.h"

/* A tunable and its field in Settings: a bool for a switch, doubles for a number or a range, ints for the rest. */
typedef struct TunableEntry {
    silt_tunable tunable;
    size_t offset;
} TunableEntry;

extern const TunableEntry tunable_table[];
extern const size_t tunable_table_length;
