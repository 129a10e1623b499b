/* Listens to a world, and mixes its effects, its drone and its bed. */
#include <assert.h>
#include <string.h>

#include "audio/activity.h"
#include "audio/blows.h"
#include "audio/score.h"
#include "audio/sounds/boom.h"
#include "audio/sounds/delay.h"
#include "audio/sounds/drone.h"
#include "core/error.h"
#include "world/world.h"

#define NOT_SET (-1.0)
#define FADER_SECONDS 0.01

enum { MAX_DOTS_READ = 2048 };

struct silt_synth {
    silt_allocator allocator;
    Settings overrides;          /* only `sound` is used */
    SoundSettings asked, faders; /* what the world last asked for, and the levels now, which glide */
    uint64_t clock;              /* samples made */
    uint64_t unheard_tick;
    Score score;
    Boom boom;
    Blows blows;
    Delay delay;
    Drone drone;
    Bed bed;
};

silt_synth *silt_synth_create(const silt_allocator *allocator, silt_error *error) {
    silt_allocator chosen = allocator ? *allocator : (silt_allocator){0};
    silt_synth *synth = memory_get(&chosen, 1, sizeof *synth, "the synthesiser", error);
    if (!synth) return NULL;
    synth->allocator = chosen;
    synth->overrides.sound = (SoundSettings){NOT_SET, NOT_SET, NOT_SET, NOT_SET};
    return synth;
}

void silt_synth_destroy(silt_synth *synth) {
    if (!synth) return;
    silt_allocator allocator = synth->allocator;
    memory_release(&allocator, synth);
}

bool silt_synth_set(silt_synth *synth, const silt_setting *setting, silt_error *error) {
    assert(synth);
    if (!silt_setting_check(setting, error)) return false;
    const silt_tunable *tunable = silt_tunable_find(setting->key);
    if (strcmp(tunable->group, "sound") != 0)
        return fail(error, SILT_ERROR_INVALID, "%s is not a setting of the sound", tunable->key);
    settings_put(&synth->overrides, tunable, setting->value);
    return true;
}

static double either(double override, double asked) { return override == NOT_SET ? asked : override; }

static SoundSettings levels_wanted(const silt_synth *synth) {
    const SoundSettings *own = &synth->overrides.sound, *asked = &synth->asked;
    return (SoundSettings){either(own->volume, asked->volume), either(own->effects, asked->effects),
                           either(own->drone, asked->drone), either(own->bed, asked->bed)};
}

/* Pitch goes by ratios, so the middle is the geometric one. */
static double middle_mass(const DotsSettings *settings) { return sqrt(settings->mass[0] * settings->mass[1]); }

/* The unit is the energy of a full dot of the middle mass. For a large population this is an estimate. */
static double total_energy(const Dots *dots) {
    if (!dots->settings.ecosystem) return 0;
    size_t stride = dots->count / MAX_DOTS_READ + 1;
    double sum = 0;
    for (size_t i = 0; i < dots->count; i += stride)
        if (!dot_is_creature(&dots->items[i])) sum += max_double(dots->lives[i].energy, 0);
    return sum * (double)stride / (dots->settings.energy.capacity * middle_mass(&dots->settings));
}

static void listen_to_events(silt_synth *synth, const silt_world *world) {
    NoteScale scale = {.middle_mass = middle_mass(&world->settings.dots)};
    double height;
    silt_world_extent(world, &scale.width, &height);
    size_t count;
    const silt_event *events = silt_world_events(world, synth->unheard_tick, &count);
    while (count && events[count - 1].tick >= world->tick) count--; /* a command's event is heard with its step */
    score_play(&synth->score, events, count, scale, synth->clock);
    boom_hear(&synth->boom, events, count, scale.width);
    blows_hear(&synth->blows, world, events, count, synth->clock);
    synth->unheard_tick = world->tick;
}

void silt_synth_listen(silt_synth *synth, const silt_world *world) {
    assert(synth && world);
    synth->asked = world->settings.sound;
    listen_to_events(synth, world);

    const Dots *dots = world->dots;
    drone_follow(&synth->drone, dots ? (double)(dots->count - dots->creature_count) : 0, dots ? total_energy(dots) : 0);

    Activity activities[TEXTURE_COUNT] = {0};
    if (world->sand) activity_measure(world->sand, random_key(world->seed, STREAM_EFFECTS, world->tick), activities);
    bed_follow(&synth->bed, activities);
}

static Stereo mix_next(silt_synth *synth, const SoundSettings *wanted) {
    SoundSettings *faders = &synth->faders;
    double share = dsp_time_constant(FADER_SECONDS);
    Stereo send, effects = score_next(&synth->score, &send), sum = {0};
    stereo_mix(&effects, boom_next(&synth->boom), 1);
    stereo_mix(&effects, knocks_next(&synth->blows.knocks), 1);
    stereo_mix(&effects, delay_next(&synth->delay, send), 1);
    stereo_mix(&sum, effects, dsp_smooth(&faders->effects, wanted->effects, share));
    stereo_mix(&sum, drone_next(&synth->drone), dsp_smooth(&faders->drone, wanted->drone, share));
    stereo_mix(&sum, bed_next(&synth->bed), dsp_smooth(&faders->bed, wanted->bed, share));
    return stereo_scale((Stereo){dsp_saturate(sum.left), dsp_saturate(sum.right)},
                        dsp_smooth(&faders->volume, wanted->volume, share));
}

void silt_synth_pull(silt_synth *synth, float *samples, size_t frames) {
    assert(synth && (samples || !frames));
    SoundSettings wanted = levels_wanted(synth);
    if (!synth->clock) synth->faders = wanted;
    for (size_t i = 0; i < frames; i++) {
        Stereo sample = mix_next(synth, &wanted);
        samples[2 * i] = (float)sample.left;
        samples[2 * i + 1] = (float)sample.right;
    }
    synth->clock += frames;
}

int silt_synth_voices(const silt_synth *synth) {
    assert(synth);
    return score_voices(&synth->score);
}
