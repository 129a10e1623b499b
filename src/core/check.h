/* Invariants that cost too much to test in every build. `assert` guards cheap contracts, and is always on. CHECK is
 * on where SILT_CHECKS is, which every sanitised build sets. */
#pragma once

#include <assert.h>

#if defined(SILT_CHECKS)
#define CHECKS_ARE_ON 1
#else
#define CHECKS_ARE_ON 0
#endif

/* The condition is compiled in every build, so it cannot go stale. */
#define CHECK(condition) (CHECKS_ARE_ON ? assert(condition) : (void)0)
