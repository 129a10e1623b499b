/* The hash of one cell. */
#pragma once

#include "core/hash.h"
#include "sand/cell.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "hashes and saves take a cell's bytes as they lie in memory");

/* Covers every plane. */
static inline uint64_t cell_hash(Cell cell) { return hash_bytes(0, &cell, sizeof cell); }
