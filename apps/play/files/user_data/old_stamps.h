/* Stamps from before the library, which lie in the data folder as `stamp-N.txt`. */
#pragma once

#include "common/library/library.h"

/* Copies each into the library, and adds `.old` to its name. One that cannot be copied stays as it is, and the error is
 * about the last of those. */
bool old_stamps_move(const char *data_folder, Library *library, silt_error *error);
