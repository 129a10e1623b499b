/* Turns a scene or a save into a parcel for silt-bare, and a parcel into a save. A save's contents are only unpacked or
 * packed here: it is the other platform that reads and writes them. */
#include <stdio.h>
#include <string.h>

#include "parcel.h"
#include "save/package.h"
#include "silt/scene.h"

static bool describe(const char *name, const char *path, silt_error *error) {
    silt_scene *scene = silt_scene_builtin(name, NULL, error);
    if (!scene) return false;
    silt_world_desc desc = *silt_scene_desc(scene);
    Codec codec = codec_writer(&(silt_allocator){0}, SILT_FORMAT_VERSION, error);
    parcel_code_scene(&codec, &desc);
    bool done = !codec.failed && parcel_write(path, codec.written.items, codec.written.count, error);
    codec_release(&codec);
    silt_scene_destroy(scene);
    return done;
}

static bool unpack(const char *from, const char *to, silt_error *error) {
    Codec save;
    Package package = {0};
    bool done = parcel_read(from, &save, error) &&
                package_open(save.next, save.left, &save.arena.allocator, &package, error) &&
                parcel_write(to, package.contents.data, package.contents.size, error);
    silt_bytes_release(&package.contents);
    codec_release(&save);
    return done;
}

static bool pack(const char *from, const char *to, silt_error *error) {
    Codec parcel, contents = codec_writer(&(silt_allocator){0}, SILT_FORMAT_VERSION, error);
    silt_bytes save = {0};
    uint8_t *room = parcel_read(from, &parcel, error) ? codec_bytes(&contents, parcel.left) : NULL;
    if (room) memcpy(room, parcel.next, parcel.left);
    bool done = room && package_wrap(&contents, SILT_FILE_SAVE, false, &save, error) &&
                parcel_write(to, save.data, save.size, error);
    silt_bytes_release(&save);
    codec_release(&contents);
    codec_release(&parcel);
    return done;
}

static const struct {
    const char *name;
    bool (*run)(const char *from, const char *to, silt_error *error);
} verbs[] = {{"describe", describe}, {"unpack", unpack}, {"pack", pack}};

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 4 && i < LENGTH(verbs); i++) {
        if (strcmp(argv[1], verbs[i].name) != 0) continue;
        silt_error error;
        if (verbs[i].run(argv[2], argv[3], &error)) return 0;
        fprintf(stderr, "silt-carry: %s\n", error.message);
        return 1;
    }
    fputs("usage: silt-carry describe SCENE PARCEL | unpack SAVE PARCEL | pack PARCEL SAVE\n", stderr);
    return 2;
}
