/* Files that the build compiles in; see cmake/embed.cmake. */
#pragma once

#include <stddef.h>

typedef struct EmbeddedFile {
    const char *path;           /* as in "data/scenes/dam.yaml" */
    const char *stem;           /* as in "dam" */
    const unsigned char *bytes; /* with a zero after them */
    size_t size;
} EmbeddedFile;

typedef struct EmbeddedFiles {
    const EmbeddedFile *files;
    size_t count;
} EmbeddedFiles;
