/* Saves: a whole world as bytes, from which it goes on exactly as it would have. docs/saves.md has the format.
 * The working memory of the compressor, a few megabytes for the length of a call, comes from malloc and not from your
 * allocator. */
#ifndef SILT_SAVE_H
#define SILT_SAVE_H

#include "silt/hook.h"
#include "silt/output.h"
#include "silt/world.h"

SILT_BEGIN

/* Of the file format. Every earlier one can be read. */
#define SILT_FORMAT_VERSION 3

/* Of the rules of the simulation. Under another, the same start and commands may give another result. */
#define SILT_SIMULATION_VERSION 3

/* No save claims more than this, once unpacked. */
#define SILT_MAX_SAVE_BYTES 4000000000U

/* Bytes that the library made. Release them with silt_bytes_release. */
typedef struct silt_bytes {
    uint8_t *data;
    size_t size;
    silt_allocator allocator;
} silt_bytes;

/* Accepts zeroed bytes, and leaves them so. */
void silt_bytes_release(silt_bytes *bytes);

typedef enum silt_file_kind { SILT_FILE_OTHER, SILT_FILE_SAVE, SILT_FILE_RECORDING } silt_file_kind;

/* What some bytes are meant to be, by the first SILT_SIGNATURE_BYTES of them. A save that is cut short or damaged there
 * is still told from a scene, so that it is refused for what it is. A PNG counts as what it carries. */
silt_file_kind silt_identify(const void *data, size_t size);
#define SILT_SIGNATURE_BYTES 64

typedef struct silt_load_options {
    const char *name;            /* for messages; zeroed: "save" */
    const silt_runtime *runtime; /* may be null */
    const silt_hook *hooks;      /* each hook that the save names must be among these */
    size_t hook_count;
} silt_load_options;

/* Trails and the log of recent events are not kept: nothing simulated depends on them. */
bool silt_world_save(const silt_world *world, silt_bytes *bytes, silt_error *error);

/* The same bytes, streamed to an output. This takes a few megabytes of memory, however large the world is. */
bool silt_write_save(silt_output *output, const silt_world *world, silt_error *error);

/* A PNG that any viewer shows, and that carries a save or a recording. It loads wherever those bytes would. They lie
 * in private chunks of this name, which an editor drops if it changes the picture. */
#define SILT_PNG_CHUNK "siLT"
bool silt_write_png_with_save(silt_output *output, const silt_image *image, const silt_bytes *save, silt_error *error);

/* Of a recording, this gives the state at its end. `options` may be null. Damaged bytes are SILT_ERROR_INVALID; a later
 * format, or a hook that `options` lacks, is SILT_ERROR_UNSUPPORTED. */
silt_world *silt_world_load(const void *data, size_t size, const silt_load_options *options, silt_error *error);

SILT_END

#endif
