/* Joining values to a hash. Whole numbers are joined by random_at itself. */
#pragma once

#include <stddef.h>
#include <string.h>

#include "core/random.h"

static inline uint64_t hash_double(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return random_at(hash, bits);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done, size - done < sizeof word ? size - done : sizeof word);
        hash = random_at(hash, word);
    }
    return hash;
}
