#include "audio/sounds/boom.h"

/* For a boom of size 1: how loud each part is, and the seconds in which it rises, and falls, by two thirds. */
static const struct {
    double level, rise, fall;
} parts[BOOM_PARTS] = {[BOOM_CRACK] = {0.3, 0.0005, 0.022},
                       [BOOM_THUMP] = {0.33, 0.002, 0.22},
                       [BOOM_ROAR] = {0.6, 0.003, 0.3},
                       [BOOM_RUMBLE] = {2.2, 0.08, 0.8}};

#define HALF_STRENGTH 8.0   /* gives a size of a half */
#define GREAT_STRENGTH 48.0 /* from here on the size hardly grows, and a boom gains bulk instead */
#define MAX_COMBINED 1.2    /* any number of equal strikes are at most this much louder than one */
#define WIDEST_PAN 0.8
#define INAUDIBLE 1e-5

enum { MIN_REST = SILT_SAMPLE_RATE / 20 };

void boom_hear(Boom *boom, const silt_event *events, size_t count, double width) {
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind != SILT_EVENT_BLAST) continue;
        const double energy = events[i].mass * events[i].mass;
        boom->energy += energy;
        boom->weighted_pan += energy * WIDEST_PAN * (2 * events[i].x / width - 1);
        boom->noise ^= events[i].noise;
    }
}

static double combined_level(double ringing, double added) {
    const double ceiling = min_double(MAX_COMBINED * added, 1);
    return max_double(ringing, min_double(sqrt(ringing * ringing + added * added), ceiling));
}

static double channel_sum(Stereo a) { return a.left + a.right; }

/* The pause before the next strike is random, because even pauses would make a long chain buzz. */
static void strike(Boom *boom) {
    const double strength = sqrt(boom->energy);
    const double size = strength / (strength + HALF_STRENGTH);
    const Stereo added = stereo_scale(stereo_pan(boom->weighted_pan / boom->energy), size);
    const double share = channel_sum(added) / (channel_sum(added) + channel_sum(boom->peaks[BOOM_ROAR]));
    for (Stereo *peak = boom->peaks; peak < boom->peaks + BOOM_PARTS; peak++)
        *peak = (Stereo){combined_level(peak->left, added.left), combined_level(peak->right, added.right)};
    dsp_smooth(&boom->size, size, share);
    dsp_smooth(&boom->bulk, max_double(strength - GREAT_STRENGTH, 0) / (strength + GREAT_STRENGTH), share);
    dsp_smooth(&boom->hertz, 290 - 190 * size, share);
    dsp_smooth(&boom->cutoff, 5500 - 3300 * size, share);
    boom->energy = boom->weighted_pan = 0;
    boom->resting = (int)(MIN_REST * (1 + fabs(dsp_noise(&boom->noise))));
}

static double filtered_noise(Boom *boom, BoomPart part, double hertz) {
    return dsp_lowpass(&boom->filters[part], dsp_noise(&boom->noise), dsp_cutoff(hertz));
}

Stereo boom_next(Boom *boom) {
    if (boom->resting)
        boom->resting--;
    else if (boom->energy > 0)
        strike(boom);
    Stereo sum = {0};
    if (channel_sum(boom->peaks[BOOM_RUMBLE]) < INAUDIBLE) return sum;

    const double length = (0.12 + 0.88 * boom->size * boom->size) * (1 + 2 * boom->bulk);
    dsp_smooth(&boom->hertz, 95 - 62 * boom->size, dsp_time_constant(0.045 + 0.1 * boom->bulk));
    dsp_smooth(&boom->cutoff, 350 - 150 * boom->bulk, dsp_time_constant(0.25 * length));
    double sounds[BOOM_PARTS];
    sounds[BOOM_CRACK] = filtered_noise(boom, BOOM_CRACK, 9000);
    sounds[BOOM_THUMP] = dsp_oscillate(&boom->phase, boom->hertz);
    sounds[BOOM_ROAR] = filtered_noise(boom, BOOM_ROAR, boom->cutoff);
    sounds[BOOM_RUMBLE] = filtered_noise(boom, BOOM_RUMBLE, 110) * boom->size;
    for (int i = 0; i < BOOM_PARTS; i++) {
        Stereo *peak = &boom->peaks[i], *level = &boom->levels[i];
        const double fall = dsp_time_constant(parts[i].fall * length);
        const double rise = dsp_time_constant(parts[i].rise);
        dsp_smooth(&level->left, dsp_smooth(&peak->left, 0, fall), rise);
        dsp_smooth(&level->right, dsp_smooth(&peak->right, 0, fall), rise);
        stereo_mix(&sum, *level, parts[i].level * sounds[i]);
    }
    return sum;
}
