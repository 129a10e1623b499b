#define _GNU_SOURCE /* NOLINT: the C library's own switch for sched_getaffinity */
#include "core/runtime.h"

#include <unistd.h>

#include "core/cpu_quota.h"
#include "core/error.h"
#include "core/memory.h"
#include "core/numbers.h"
#include "core/pthreads.h"

const char *silt_version(void) { return SILT_VERSION; }

const char *silt_simd_name(silt_simd simd) {
    static const char *const names[SILT_SIMD_COUNT] = {"auto", "scalar", "sse2", "avx2", "neon", "simd128"};
    return (unsigned)simd < SILT_SIMD_COUNT ? names[simd] : "";
}

bool silt_simd_available(silt_simd simd) {
#if defined(SILT_HAVE_AVX2)
    if (simd == SILT_SIMD_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
               __builtin_cpu_supports("popcnt");
    if (simd == SILT_SIMD_SSE2) return true;
#elif defined(SILT_HAVE_NEON)
    if (simd == SILT_SIMD_NEON) return true;
#elif defined(SILT_HAVE_SIMD128)
    if (simd == SILT_SIMD_SIMD128) return true;
#endif
    return simd == SILT_SIMD_AUTO || simd == SILT_SIMD_SCALAR;
}

/* The cores that this process may use. Under a batch system or in a container they are fewer than the machine has. */
static int core_count(void) {
#if defined(__linux__)
    cpu_set_t allowed;
    bool has_mask = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return min_int(has_mask ? CPU_COUNT(&allowed) : (int)sysconf(_SC_NPROCESSORS_ONLN), cpu_quota(""));
#elif defined(__MINGW32__)
    return pthread_num_processors_np();
#elif defined(_SC_NPROCESSORS_ONLN)
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#else
    return 1;
#endif
}

bool runtime_resolve(const silt_runtime *given, silt_runtime *resolved, silt_error *error) {
    *resolved = given ? *given : (silt_runtime){0};
    if (resolved->threads < 0 || resolved->threads > SILT_MAX_THREADS)
        return fail(error, SILT_ERROR_INVALID, "threads must be from 1 to %d, or 0 for all cores, not %d",
                    SILT_MAX_THREADS, resolved->threads);
    if (!memory_check(&resolved->allocator, error)) return false;
    if ((unsigned)resolved->simd >= SILT_SIMD_COUNT)
        return fail(error, SILT_ERROR_INVALID, "there is no instruction set numbered %d", (int)resolved->simd);
    if (!silt_simd_available(resolved->simd))
        return fail(error, SILT_ERROR_UNSUPPORTED,
                    "this processor has no '%s' instructions; 'auto' picks the best it has",
                    silt_simd_name(resolved->simd));
    if (!resolved->threads) resolved->threads = clamp_int(core_count(), 1, SILT_MAX_THREADS);
    for (int simd = SILT_SIMD_COUNT - 1; resolved->simd == SILT_SIMD_AUTO; simd--)
        if (silt_simd_available((silt_simd)simd)) resolved->simd = (silt_simd)simd;
    return true;
}
