#include "audio/sounds/bed.h"

/* A texture is band-passed noise. Part of it is steady, and part comes in short strikes at random moments. A strike
 * may also sound a tone. */
typedef struct TextureSpec {
    double half_cells;              /* this many give half of its power; if it follows speed, at one cell a step */
    double lowest, highest;         /* hertz */
    double steady, struck, ringing; /* levels */
    double strikes_per_second, strike_seconds;
    bool follows_speed;
} TextureSpec;

static const TextureSpec specs[TEXTURE_COUNT] = {
    [POURING] = {800, 900, 4500, .steady = 0.12, .struck = 0.3, .strikes_per_second = 400, .strike_seconds = 0.002},
    [FLOWING] = {1200, 150, 900, .steady = 0.26, .ringing = 0.09, .strikes_per_second = 22, .strike_seconds = 0.014,
                 .follows_speed = true},
    [CRACKLING] = {400, 300, 4000, .steady = 0.03, .struck = 0.9, .strikes_per_second = 30, .strike_seconds = 0.003},
    [HISSING] = {1500, 5000, 11000, .steady = 0.13},
    [BLOWING] = {20000, 90, 520, .steady = 0.3, .follows_speed = true},
    [JETTING] = {150, 2200, 5000, .steady = 0.2, .follows_speed = true},
};

#define GLIDE_SECONDS 0.12
#define INAUDIBLE 1e-7
#define BUBBLE_RISE 1.0004 /* in each sample: a bubble's note rises as it nears the surface */

/* It is 1 at one cell a step, and runs from the murmur of a swell to the hiss of a jet. */
static double brightness_at(double speed) { return min_double(0.4 + 0.6 * speed, 2.5); }

void bed_follow(Bed *bed, const Activity activities[TEXTURE_COUNT]) {
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        TextureState *texture = &bed->textures[i];
        const double speed = specs[i].follows_speed ? activities[i].speed : 1;
        const double energy = activities[i].cells * speed * speed;
        texture->wanted = energy / (energy + specs[i].half_cells);
        if (activities[i].cells > 0) {
            texture->wanted_pan = 0.7 * activities[i].pan;
            texture->wanted_brightness = brightness_at(speed);
        }
        if (texture->amount < INAUDIBLE) texture->brightness = texture->wanted_brightness;
        if (!texture->noise) texture->noise = random_at(0, (uint64_t)i);
    }
}

static double bandpass_next(Bandpass *band, const TextureSpec *spec, double brightness, double noise) {
    double low = dsp_lowpass(&band->upper, noise, dsp_cutoff(spec->highest * brightness));
    return low - dsp_lowpass(&band->lower, low, dsp_cutoff(spec->lowest));
}

/* A strike begins only when the last has nearly died away, so that none is cut short. */
static void strike_next(TextureState *texture, const TextureSpec *spec, double loudness) {
    if (spec->strikes_per_second == 0) return;
    dsp_smooth(&texture->strike, 0, dsp_time_constant(spec->strike_seconds));
    double chance = spec->strikes_per_second * loudness * SAMPLE_SECONDS;
    if (texture->strike > 0.02 || fabs(dsp_noise(&texture->noise)) >= chance) return;
    double force = dsp_noise(&texture->noise);
    texture->strike = 0.2 + 0.8 * force * force;
    texture->strike_hertz = spec->highest * (0.8 + 0.4 * dsp_noise(&texture->noise));
    texture->strike_phase = 0;
}

static double ring_next(TextureState *texture, const TextureSpec *spec) {
    if (spec->ringing == 0) return 0;
    texture->strike_hertz = min_double(texture->strike_hertz * BUBBLE_RISE, 4 * spec->highest);
    return spec->ringing * texture->strike * dsp_oscillate(&texture->strike_phase, texture->strike_hertz);
}

static Stereo texture_next(TextureState *texture, const TextureSpec *spec) {
    if (dsp_smooth(&texture->amount, texture->wanted, dsp_time_constant(GLIDE_SECONDS)) < INAUDIBLE) return (Stereo){0};
    double loudness = sqrt(texture->amount);
    strike_next(texture, spec, loudness);
    double level = spec->steady + spec->struck * texture->strike;
    double ring = ring_next(texture, spec);
    double brightness = dsp_smooth(&texture->brightness, texture->wanted_brightness, dsp_time_constant(GLIDE_SECONDS));
    double left = ring + level * bandpass_next(&texture->bands[0], spec, brightness, dsp_noise(&texture->noise));
    double right = ring + level * bandpass_next(&texture->bands[1], spec, brightness, dsp_noise(&texture->noise));
    Stereo gains = stereo_pan(dsp_smooth(&texture->pan, texture->wanted_pan, dsp_time_constant(GLIDE_SECONDS)));
    return stereo_scale((Stereo){left * gains.left, right * gains.right}, loudness);
}

Stereo bed_next(Bed *bed) {
    Stereo sum = {0};
    for (int i = 0; i < TEXTURE_COUNT; i++) stereo_mix(&sum, texture_next(&bed->textures[i], &specs[i]), 1);
    return sum;
}
