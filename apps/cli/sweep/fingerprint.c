/* Fingerprints of what a sweep runs. They are taken from worlds and not from files, so they see a change in any file
 * that a scene names, and do not see a changed comment. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sweep/sweep.h"

/* FNV-1a. The terminating zero counts, so that one text cannot run into the next. */
uint64_t fingerprint_text(uint64_t fingerprint, const char *text) {
    for (size_t i = 0, length = strlen(text); i <= length; i++)
        fingerprint = (fingerprint ^ (unsigned char)text[i]) * UINT64_C(0x100000001b3);
    return fingerprint;
}

uint64_t fingerprint_integer(uint64_t fingerprint, uint64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIx64, value);
    return fingerprint_text(fingerprint, digits);
}

uint64_t fingerprint_world(uint64_t fingerprint, const silt_world *world) {
    size_t count;
    const silt_probe *probes = silt_world_probes(world, &count);
    for (size_t i = 0; i < count; i++) {
        fingerprint = fingerprint_text(fingerprint, probes[i].name);
        fingerprint = fingerprint_integer(fingerprint, (uint64_t)probes[i].x);
        fingerprint = fingerprint_integer(fingerprint, (uint64_t)probes[i].y);
    }
    return fingerprint_integer(fingerprint, silt_world_hash(world));
}

/* Two scenes can paint the same cells under one seed, and different cells under the next. So this makes a world whose
 * starting commands wait on its timeline, where its hash covers the commands themselves. */
bool fingerprint_scene(const silt_scene *scene, uint64_t *fingerprint, silt_error *error) {
    const silt_world_desc *given = silt_scene_desc(scene);
    silt_timed_command *commands = calloc(given->start_count + given->timeline_count + 1, sizeof *commands);
    if (!commands) return set_no_memory(error);
    for (size_t i = 0; i < given->start_count; i++) commands[i].command = given->start[i];
    for (size_t i = 0; i < given->timeline_count; i++) commands[given->start_count + i] = given->timeline[i];

    silt_world_desc desc = *given;
    desc.seed = 0;
    desc.start_count = 0;
    desc.timeline = commands;
    desc.timeline_count += given->start_count;
    silt_world *world = silt_world_create(&desc, &(silt_runtime){.threads = 1}, error);
    free(commands);
    if (!world) return false;
    *fingerprint = fingerprint_world(given->start_count, world);
    silt_world_destroy(world);
    return true;
}
