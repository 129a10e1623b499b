#include "audio/presets.h"

/* clang-format off */
static const Preset presets[SOUND_COUNT] = {
    [SOUND_ENERGY_WEAPON] = {
        .seconds = 0.22, .attack = 0.003, .tone = 0.26, .pitch = {1300, 130},
        .fm = {1.41, 2.2}, .echo = 0.25},
    [SOUND_FAILING_REACTOR] = {
        .seconds = 0.9, .attack = 0.008, .tone = 0.26, .pitch = {520, 130},
        .ring = {0.37, 0.85}, .sub = 0.1, .noise = 0.25, .cutoff = {5000, 120}, .echo = 0.3},
    [SOUND_MATERIALISING] = {
        .seconds = 0.6, .attack = 0.16, .tone = 0.14, .pitch = {330, 1100},
        .fm = {2.01, 1.1}, .vibrato = {11, 0.025}, .echo = 0.75},
    [SOUND_REPLICATOR] = {
        .seconds = 0.45, .attack = 0.015, .tone = 0.16, .pitch = {520, 660},
        .ring = {0.26, 0.7}, .twin = {1.045, 0.7}, .echo = 0.35},
    [SOUND_TRANSPORTER] = {
        .seconds = 1.2, .attack = 0.45, .tone = 0.13, .pitch = {280, 1300},
        .ring = {1.53, 0.6}, .vibrato = {15, 0.11}, .echo = 0.9},
    [SOUND_THRUSTER] = {
        .seconds = 0.5, .attack = 0.14, .tone = 0.07, .pitch = {160, 520},
        .noise = 0.5, .cutoff = {300, 7000}, .echo = 0.2},
    [SOUND_DROPLET] = {
        .seconds = 0.2, .attack = 0.008, .tone = 0.08, .pitch = {260, 440},
        .fm = {0.51, 0.4}, .echo = 0.3},
};
/* clang-format on */

const Preset *preset_of(Sound sound) { return &presets[sound]; }
