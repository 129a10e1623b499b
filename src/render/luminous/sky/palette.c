#include "render/luminous/sky/palette.h"

#include "render/common/pixel.h"

#define ROCK_RELIEF 0.75
#define TWILIGHT ((silt_color){8, 18, 52}) /* a sunlit sky turns this much bluer on its way to darkness */
#define DAYLIT_SHARE 0.78                  /* of the light: what goes with "sand.daylight" */

static const SkyPalette palettes[] = {
    [SILT_SKY_NIGHT] = {.light = {0.56F, 0.6F, 0.72F},
                        .gas = {{1.32F, 1.25F, 1.2F}, 0, 1},
                        .halos = 1,
                        .shade = {0.84F, 0.85F, 0.88F},
                        .deep = {0.6F, 0.6F, 0.64F},
                        .sun = {0.22F, 0.22F, 0.2F},
                        .gradient = {{0, 0, 8}, {4, 8, 22}, {14, 22, 44}, {32, 42, 66}},
                        .hills = {{14, 21, 42}, {8, 14, 31}, {3, 8, 20}},
                        .rock = {22, 17, 14},
                        .starlight = 0.85,
                        .has_hills = true,
                        .is_over_empty = true},
    [SILT_SKY_DAY] = {.light = {1, 1, 1},
                      .gas = {{3.2F, 3, 2.8F}, 1, 2.2F},
                      .halos = 0.22,
                      .shade = {0.84F, 0.86F, 0.92F},
                      .deep = {0.57F, 0.56F, 0.6F},
                      .sun = {0.28F, 0.23F, 0.1F},
                      .shafts = 0.62F,
                      .outline = 0.46F,
                      .air_shadow = 0.16F,
                      .gradient = {{80, 146, 230}, {108, 170, 242}, {150, 198, 252}, {204, 230, 255}},
                      .hills = {{146, 182, 226}, {126, 170, 204}, {112, 162, 174}},
                      .clouds = {255, 255, 255},
                      .rock = {62, 53, 52},
                      .glows = {{0.16, 0.13, 0.42, {255, 255, 255}, 0.34, false},
                                {0.16, 0.13, 0.12, {255, 253, 236}, 0.85, false},
                                {0.16, 0.13, 0.036, {255, 255, 240}, 1, true}},
                      .cloud_opacity = 0.66,
                      .has_hills = true},
    [SILT_SKY_DUSK] = {.light = {0.9F, 0.74F, 0.76F},
                       .gas = {{2.2F, 1.65F, 1.55F}, 0.5F, 1.5F},
                       .halos = 0.65,
                       .shade = {0.76F, 0.8F, 0.9F},
                       .deep = {0.5F, 0.52F, 0.6F},
                       .sun = {0.4F, 0.26F, 0.04F},
                       .shafts = 0.34F,
                       .air_shadow = 0.1F,
                       .gradient = {{32, 40, 92}, {72, 66, 130}, {168, 100, 138}, {255, 168, 112}},
                       .hills = {{136, 88, 128}, {94, 68, 114}, {60, 52, 94}},
                       .clouds = {240, 150, 150},
                       .rock = {52, 44, 50},
                       .glows = {{0.2, 0.53, 0.6, {255, 160, 100}, 0.6, false},
                                 {0.2, 0.53, 0.17, {255, 214, 140}, 0.8, false},
                                 {0.2, 0.53, 0.05, {255, 244, 196}, 1, true}},
                       .cloud_opacity = 0.42,
                       .starlight = 0.3,
                       .has_hills = true},
    [SILT_SKY_SPACE] = {.light = {0.92F, 0.92F, 0.98F},
                        .gas = {{1.6F, 1.55F, 1.55F}, 0, 1},
                        .halos = 1,
                        .shade = {0.68F, 0.69F, 0.78F},
                        .deep = {0.5F, 0.5F, 0.58F},
                        .sun = {0.44F, 0.41F, 0.3F},
                        .gradient = {{5, 6, 16}, {7, 7, 20}, {8, 8, 23}, {7, 9, 24}},
                        .rock = {44, 41, 48},
                        .glows = {{0.28, 0.3, 0.75, {84, 40, 128}, 0.42, false},
                                  {0.74, 0.62, 0.7, {20, 84, 128}, 0.42, false},
                                  {0.46, 0.42, 0.34, {150, 64, 120}, 0.24, false}},
                        .starlight = 1},
    [SILT_SKY_CAVE] = {.light = {0.74F, 0.72F, 0.76F},
                       .gas = {{1.32F, 1.25F, 1.2F}, 0, 1},
                       .halos = 1,
                       .shade = {0.84F, 0.84F, 0.88F},
                       .deep = {0.68F, 0.68F, 0.74F},
                       .sun = {0.24F, 0.23F, 0.18F},
                       .shafts = 0.2F,
                       .rock = {39, 38, 52},
                       .is_underground = true}};

typedef struct Dimming {
    silt_color empty;
    double daylight;
    bool is_over_empty;
    silt_color twilight; /* is added */
} Dimming;

static silt_color sum_of(silt_color a, silt_color b) {
    return (silt_color){(uint8_t)min_int(a.r + b.r, UINT8_MAX), (uint8_t)min_int(a.g + b.g, UINT8_MAX),
                        (uint8_t)min_int(a.b + b.b, UINT8_MAX)};
}

static void dim(const Dimming *dimming, silt_color *colors, int count) {
    const silt_color empty = dimming->empty;
    for (silt_color *color = colors; color < colors + count; color++) {
        if (dimming->is_over_empty) *color = sum_of(*color, empty);
        *color = sum_of(color_mix(empty, *color, dimming->daylight), dimming->twilight);
    }
}

SkyPalette sky_palette(const Frame *frame, silt_color empty) {
    SkyPalette sky = palettes[frame->look.sky];
    const SkyPalette *night = &palettes[SILT_SKY_NIGHT];
    const double daylight = frame->world->settings.sand.daylight;
    const double blue_hour = sky.cloud_opacity > 0 ? 4 * daylight * (1 - daylight) : 0;
    const Dimming dimming = {empty, daylight, sky.is_over_empty, color_mix((silt_color){0}, TWILIGHT, blue_hour)};
    const Rgb even = {1, 1, 1};
    sky.light = rgb_scale(sky.light, 1 - DAYLIT_SHARE * (1 - daylight));
    sky.gas = (GasLight){rgb_mix(night->gas.sky, sky.gas.sky, daylight), sky.gas.contrast * (float)daylight,
                         1 + (sky.gas.flames - 1) * (float)daylight};
    sky.halos = 1 + (sky.halos - 1) * daylight;
    sky.shade = rgb_mix(even, sky.shade, daylight);
    sky.deep = rgb_mix(even, sky.deep, daylight);
    sky.sun = rgb_scale(sky.sun, daylight);
    sky.shafts *= (float)daylight;
    sky.relief = (float)(ROCK_RELIEF * daylight);
    sky.outline *= (float)daylight;
    sky.air_shadow *= (float)daylight;
    sky.cloud_opacity *= daylight;
    sky.starlight *= daylight;
    dim(&dimming, sky.gradient, SKY_STOPS);
    dim(&dimming, sky.hills, HILL_RANGES);
    dim(&dimming, &sky.rock, 1);
    for (int i = 0; i < SKY_GLOWS; i++) sky.glows[i].opacity *= daylight;
    return sky;
}
