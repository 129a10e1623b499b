/* Reads a world's source from a file or a pipe. Its kind is told from its first bytes, never from its name. */
#pragma once

#include "common/source/opened_world.h"

/* The file that a name means. Where no file and no built-in scene has the name, that is one which has it with an
 * ending, as `my yard.silt` does. Failing that, it is the name itself. */
Path source_find(const char *name);

/* `path` goes through source_find, and may be "-" for standard input. A PNG with no world in it becomes a grid of its
 * size. A scene in a regular file is left for the scene reader, as SOURCE_SCENE_FILE.
 * So is a path with no file, which may be a built-in scene's name. Release the source afterwards, even on failure. */
bool source_read(WorldSource *source, const char *path, silt_error *error);

/* The same, but a scene in a regular file is read too. */
bool source_read_whole(WorldSource *source, const char *path, silt_error *error);

/* Reads only the start of a file. Anything but a regular file is SILT_FILE_OTHER, since reading a pipe empties it. */
silt_file_kind source_kind_of_file(const char *path);

/* Options for opening a source on this machine: with its files, and within its memory. */
OpenOptions source_open_options(silt_runtime runtime);
