/* The engine's side of the table of tunables. */
#pragma once

#include "dots/settings.h"
#include "sand/settings.h"
#include "silt/tunable.h"
#include "world/coupling/settings.h"
#include "world/gravity.h"
#include "world/tunables/presentation.h"

typedef struct Settings {
    GravitySettings gravity;
    SandSettings sand;
    DotsSettings dots;
    CouplingSettings coupling;
    LookSettings look;
    SoundSettings sound;
} Settings;

/* `tunable` comes from the table, and `value` has been checked against it. */
void settings_put(Settings *settings, const silt_tunable *tunable, const double value[2]);
silt_setting settings_get(const Settings *settings, const silt_tunable *tunable);

/* False for those that change only how a world looks or sounds, what it reports, or how fast it runs. */
bool tunable_affects_results(const silt_tunable *tunable);

/* Lays checked settings over the defaults, in order. */
Settings settings_resolve(const silt_setting *given, size_t count);

/* Changes one checked setting of a world that is running. */
void settings_change(Settings *settings, const silt_setting *setting);
