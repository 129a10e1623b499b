#include "audio/sounds/ambience.h"

/* A texture is a band of noise, part of it steady and part struck at random moments. A strike may ring, too. */
typedef struct Recipe {
    double half_cells;              /* this many give half of its power */
    double lowest, highest;         /* hertz */
    double steady, struck, ringing; /* levels */
    double strikes_per_second, strike_seconds;
} Recipe;

static const Recipe recipes[TEXTURE_COUNT] = {
    [POURING] = {800, 900, 4500, .steady = 0.12, .struck = 0.3, .strikes_per_second = 400, .strike_seconds = 0.002},
    [FLOWING] = {1200, 150, 900, .steady = 0.26, .ringing = 0.09, .strikes_per_second = 22, .strike_seconds = 0.014},
    [CRACKLING] = {400, 300, 4000, .steady = 0.03, .struck = 0.9, .strikes_per_second = 30, .strike_seconds = 0.003},
    [HISSING] = {1500, 5000, 11000, .steady = 0.13},
};

#define GLIDE_SECONDS 0.12
#define INAUDIBLE 1e-7
#define BUBBLE_RISE 1.0004 /* in each sample: a bubble's note rises as it nears the surface */

void bed_follow(Bed *bed, const Activity activities[TEXTURE_COUNT]) {
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        Layer *layer = &bed->layers[i];
        layer->wanted = activities[i].cells / (activities[i].cells + recipes[i].half_cells);
        if (activities[i].cells > 0) layer->wanted_pan = 0.7 * activities[i].pan;
        if (!layer->noise) layer->noise = random_at(0, (uint64_t)i);
    }
}

static double band_next(Band *band, const Recipe *recipe, double noise) {
    double low = dsp_lowpass(&band->upper, noise, dsp_below(recipe->highest));
    return low - dsp_lowpass(&band->lower, low, dsp_below(recipe->lowest));
}

/* A strike begins only when the last has nearly died away, so that none is cut short. */
static void strike_next(Layer *layer, const Recipe *recipe, double loudness) {
    if (recipe->strikes_per_second == 0) return;
    dsp_follow(&layer->strike, 0, dsp_within(recipe->strike_seconds));
    double chance = recipe->strikes_per_second * loudness * SAMPLE_SECONDS;
    if (layer->strike > 0.02 || fabs(dsp_noise(&layer->noise)) >= chance) return;
    double force = dsp_noise(&layer->noise);
    layer->strike = 0.2 + 0.8 * force * force;
    layer->strike_hertz = recipe->highest * (0.8 + 0.4 * dsp_noise(&layer->noise));
    layer->strike_phase = 0;
}

static double ring_next(Layer *layer, const Recipe *recipe) {
    if (recipe->ringing == 0) return 0;
    layer->strike_hertz = min_double(layer->strike_hertz * BUBBLE_RISE, 4 * recipe->highest);
    return recipe->ringing * layer->strike * dsp_oscillate(&layer->strike_phase, layer->strike_hertz);
}

static Stereo layer_next(Layer *layer, const Recipe *recipe) {
    if (dsp_follow(&layer->amount, layer->wanted, dsp_within(GLIDE_SECONDS)) < INAUDIBLE) return (Stereo){0};
    double loudness = sqrt(layer->amount);
    strike_next(layer, recipe, loudness);
    double level = recipe->steady + recipe->struck * layer->strike;
    double ring = ring_next(layer, recipe);
    double left = ring + level * band_next(&layer->bands[0], recipe, dsp_noise(&layer->noise));
    double right = ring + level * band_next(&layer->bands[1], recipe, dsp_noise(&layer->noise));
    Stereo gains = stereo_pan(dsp_follow(&layer->pan, layer->wanted_pan, dsp_within(GLIDE_SECONDS)));
    return stereo_scale((Stereo){left * gains.left, right * gains.right}, loudness);
}

Stereo bed_next(Bed *bed) {
    Stereo sum = {0};
    for (int i = 0; i < TEXTURE_COUNT; i++) stereo_mix(&sum, layer_next(&bed->layers[i], &recipes[i]), 1);
    return sum;
}
