/* Every solid is a mixture of four timbres, and what is soft muffles it. */
#include "audio/timbres.h"

#define MIDDLE_RADIUS 6.0 /* cells: a body of this size has the pitches below */
#define OCTAVES_PER_DOUBLING 0.7
#define MAX_PITCH 3.5 /* up or down */

/* The ratios of metal are those of a free bar. */
/* clang-format off */
static const Timbre
    thud  = {.hertz = 125,  .ratios = {1, 1.59, 2.3, 3.4, 5.1},    .tone = 0.42, .ring_seconds = 0.03,  .brightness = 0.6,
             .noise = 1.5,  .noise_seconds = 0.018, .cutoff = 1300},
    knock = {.hertz = 340,  .ratios = {1, 1.72, 2.57, 3.9, 5.6},   .tone = 0.42, .ring_seconds = 0.04,  .brightness = 0.62,
             .noise = 0.6,  .noise_seconds = 0.005, .cutoff = 3500},
    ring  = {.hertz = 430,  .ratios = {1, 2.76, 5.4, 8.93, 13.34}, .tone = 0.2,  .ring_seconds = 0.42,  .brightness = 0.75,
             .noise = 0.45, .noise_seconds = 0.004, .cutoff = 7000},
    clink = {.hertz = 1500, .ratios = {1, 1.93, 2.9, 4.25, 6.1},   .tone = 0.2,  .ring_seconds = 0.09,  .brightness = 0.75,
             .noise = 0.35, .noise_seconds = 0.003, .cutoff = 10000},
    muffled = {.hertz = 85, .ratios = {1, 1.5, 2.1, 2.9, 3.8},     .tone = 0.07, .ring_seconds = 0.035, .brightness = 0.3,
             .noise = 0.6,  .noise_seconds = 0.055, .cutoff = 450};
/* clang-format on */

/* From 0 at `from` to 1 at `to`. */
static double ramp(double value, double from, double to) { return clamp_double((value - from) / (to - from), 0, 1); }

/* The ear goes by ratios. */
static double between(double from, double to, double share) { return from * power(to / from, share); }

static Timbre mixed(Timbre from, const Timbre *to, double share) {
    for (int i = 0; i < KNOCK_MODES; i++) from.ratios[i] = between(from.ratios[i], to->ratios[i], share);
    from.hertz = between(from.hertz, to->hertz, share);
    from.tone = between(from.tone, to->tone, share);
    from.ring_seconds = between(from.ring_seconds, to->ring_seconds, share);
    from.brightness = between(from.brightness, to->brightness, share);
    from.noise = between(from.noise, to->noise, share);
    from.noise_seconds = between(from.noise_seconds, to->noise_seconds, share);
    from.cutoff = between(from.cutoff, to->cutoff, share);
    return from;
}

/* A material that has gone since the event, with a redefinition, reads as empty. */
static const silt_material *material_of(const MaterialTable *table, silt_material_id id) {
    return &table->definitions[id < table->count ? id : SILT_EMPTY];
}

static bool is_soft(const silt_material *material) {
    return material->family != SILT_FAMILY_STATIC && material->family != SILT_FAMILY_EMPTY;
}

/* What is light knocks, what is weak for its weight clinks, and what is dense and conducts well rings. */
static Timbre timbre_of(const silt_material *material) {
    if (is_soft(material)) return muffled;
    if (material->family == SILT_FAMILY_EMPTY) return thud;
    const double density = max_double(material->density, 0.01);
    const double lightness = ramp(density, 2, 0.9);
    const double brittleness = material->toughness > 0 ? ramp(material->toughness / density, 2.5, 1) : 0;
    const double conduction = ramp(material->conductivity, 0.2, 0.6);
    const double iciness = 0.6 * lightness * conduction, metal = conduction * ramp(density, 1.2, 2.7);
    return mixed(mixed(mixed(thud, &knock, lightness), &clink, max_double(brittleness, iciness)), &ring, metal);
}

static Timbre sized(Timbre timbre, double radius) {
    const double pitch =
        clamp_double(power(max_double(radius, 0.1) / MIDDLE_RADIUS, -OCTAVES_PER_DOUBLING), 1 / MAX_PITCH, MAX_PITCH);
    timbre.hertz *= pitch;
    timbre.cutoff *= sqrt(pitch);
    timbre.ring_seconds /= sqrt(pitch);
    timbre.noise_seconds /= sqrt(pitch);
    return timbre;
}

/* Of two hard things, the one that rings longer gives most of the sound. */
Timbre timbre_of_blow(const MaterialTable *table, silt_material_id own, silt_material_id other, double radius) {
    const silt_material *struck = material_of(table, own), *striker = material_of(table, other);
    if (is_soft(struck) || is_soft(striker)) return sized(muffled, radius);
    const Timbre first = timbre_of(struck), second = timbre_of(striker);
    return sized(mixed(first, &second, second.ring_seconds > 2 * first.ring_seconds ? 0.6 : 0), radius);
}

/* A crack is noisier and sharper than a blow. */
Timbre timbre_of_shard(const MaterialTable *table, silt_material_id material, double radius) {
    Timbre timbre = sized(timbre_of(material_of(table, material)), radius);
    timbre.noise_seconds = max_double(timbre.noise_seconds, 0.025);
    timbre.cutoff *= 1.5;
    return timbre;
}
