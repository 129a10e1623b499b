#include "parcel.h"

#include <stdio.h>

#include "core/error.h"
#include "save/records.h"
#include "silt/save.h"

void parcel_code_scene(Codec *codec, silt_world_desc *desc) {
    code_description(codec, desc);
    silt_command *start = CODE_LIST(codec, desc->start, desc->start_count, codec->reading ? codec->left : SIZE_MAX);
    for (size_t i = 0; i < desc->start_count && !codec->failed; i++) code_command(codec, &start[i]);
}

bool parcel_read(const char *path, Codec *reader, silt_error *error) {
    *reader = codec_reader(&(silt_allocator){0}, SILT_FORMAT_VERSION, NULL, 0, error);
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    uint8_t *bytes = size > 0 ? arena_get(&reader->arena, (size_t)size, 1, error) : NULL;
    bool read = bytes && fseek(file, 0, SEEK_SET) == 0 && fread(bytes, (size_t)size, 1, file) == 1;
    if (file) fclose(file);
    if (!read) return fail(error, SILT_ERROR_FILE, "%s: cannot read it", path);
    reader->next = bytes;
    reader->left = (size_t)size;
    return true;
}

bool parcel_write(const char *path, const void *bytes, size_t size, silt_error *error) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, size, 1, file) == 1;
    if (file && fclose(file) != 0) written = false;
    return written || fail(error, SILT_ERROR_FILE, "%s: cannot write it", path);
}
