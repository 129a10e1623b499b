/* Keyed random numbers. A draw is a hash of who asks, when and why, never the next of a sequence, so it does not
 * matter in which order, or on which thread, the draws are made. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum RandomStream { STREAM_GENERATION, STREAM_DECISIONS, STREAM_EFFECTS } RandomStream;

/* Hashes one more part into a key. The result serves both as 64 random bits and as a key for further parts.
 * The constants are those of SplitMix64. */
static inline uint64_t random_at(uint64_t key, uint64_t part) {
    uint64_t bits = key + (part + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline uint64_t random_key(uint64_t seed, RandomStream stream, uint64_t tick) {
    return random_at(random_at(random_at(0, seed), stream), tick);
}

/* A whole number in [0, count). It uses the low 32 bits. */
static inline uint32_t random_below(uint64_t bits, uint32_t count) {
    return (uint32_t)((bits & UINT32_MAX) * count >> 32);
}

/* A number in [0, 1). */
static inline double random_unit(uint64_t bits) { return (double)(bits >> 11) * 0x1p-53; }

/* A probability, multiplied by 2^32. */
typedef uint64_t Chance;

static inline Chance chance_of(double probability) { return (Chance)(probability * 0x1p32 + 0.5); }

/* True with that chance. It uses the high 32 bits, so it is independent of random_below on the same bits. */
static inline bool random_hits(uint64_t bits, Chance chance) { return bits >> 32 < chance; }

/* Each set bit of `members` is kept with that chance, whatever the others are. All of them compare a random fraction
 * with the chance at once, a binary digit at a time, so 64 take about 8 draws. */
static inline uint64_t random_subset(uint64_t key, uint64_t members, Chance chance) {
    if (chance >> 32) return members;
    uint64_t kept = 0;
    for (int digit = 31; members && digit >= 0; digit--) {
        const uint64_t ones = random_at(key, (uint64_t)digit), of_chance = 0 - (chance >> digit & 1);
        kept |= members & of_chance & ~ones;
        members &= ~(ones ^ of_chance);
    }
    return kept;
}
