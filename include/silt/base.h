/* Errors, and what the library takes from its host: memory, threads and a clock. */
#ifndef SILT_BASE_H
#define SILT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SILT_BEGIN extern "C" {
#define SILT_END }
#else
#define SILT_BEGIN
#define SILT_END
#endif

SILT_BEGIN

#define SILT_VERSION "2.0.0"
#define SILT_VERSION_MAJOR 2
#define SILT_VERSION_MINOR 0
#define SILT_VERSION_PATCH 0

#define SILT_TICKS_PER_SECOND 60
#define SILT_MAX_THREADS 256

typedef struct silt_world silt_world;

typedef enum silt_status {
    SILT_OK,
    SILT_ERROR_INVALID,    /* a value, a scene or a save is wrong, or past a limit */
    SILT_ERROR_MEMORY,     /* from any function that can fail */
    SILT_ERROR_FILE,       /* a file could not be read, or an output could not be written */
    SILT_ERROR_UNSUPPORTED /* this machine or this build cannot do it: an instruction set, a later format, a hook */
} silt_status;

/* It means something only after a call has failed. */
typedef struct silt_error {
    silt_status status;
    char message[1024]; /* one line of UTF-8; about a file, it begins `file:line:column: ` */
} silt_error;

/* `allocate` returns null, or memory aligned as by malloc. Both are called only on the thread that called the
 * library. Zeroed: malloc and free. */
typedef struct silt_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;
} silt_allocator;

/* `run` calls `job(context, i)` once for each i below `count`, in any order, on any threads, and returns when all
 * have returned. Jobs never wait for one another. Zeroed: the library starts its own threads. */
typedef struct silt_jobs {
    void (*run)(void *user, int count, void (*job)(void *context, int index), void *context);
    void *user;
} silt_jobs;

typedef enum silt_simd {
    SILT_SIMD_AUTO, /* the fastest that this processor has */
    SILT_SIMD_SCALAR,
    SILT_SIMD_SSE2,
    SILT_SIMD_AVX2,
    SILT_SIMD_NEON,
    SILT_SIMD_SIMD128, /* WebAssembly's */
    SILT_SIMD_COUNT
} silt_simd;

/* How the work is done. Nothing in here changes a result. */
typedef struct silt_runtime {
    int threads; /* 1 to SILT_MAX_THREADS; 0: one for each core, within a container's CPU quota */
    silt_simd simd;
    bool no_sleep; /* work on resting cells too */
    silt_allocator allocator;
    silt_jobs jobs;
    double (*clock)(void); /* seconds from any origin; with it, the phases of a tick are timed */
} silt_runtime;

/* A rectangle of cells or pixels. */
typedef struct silt_rect {
    int32_t x, y, width, height;
} silt_rect;

/* The version of the library that is linked, in the form of SILT_VERSION. */
const char *silt_version(void);

/* "auto", "scalar", "sse2", "avx2", "neon" or "simd128"; "" for any other value. */
const char *silt_simd_name(silt_simd simd);

/* Whether this build, on this processor, can run that instruction set. */
bool silt_simd_available(silt_simd simd);

/* For "did you mean" messages: the fewest insertions, deletions, replacements and swaps of neighbours that turn `a`
 * into `b`. It counts bytes, ignores the case of ASCII letters, and compares only the first SILT_EDIT_DISTANCE_BYTES.
 */
#define SILT_EDIT_DISTANCE_BYTES 48
size_t silt_edit_distance(const char *a, const char *b);

/* Whether one name negates the other (`not_touching`, `touching`) or has its antonym (`min_count`, `max_count`). Such
 * a name is near in spelling, but must not be suggested. */
bool silt_names_are_opposite(const char *a, const char *b);

SILT_END

#endif
