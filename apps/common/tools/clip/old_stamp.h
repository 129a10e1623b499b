/* Stamps from before they were scenes.
 *
 * One is lines of text: `silt stamp 1`, the title, `WIDTH HEIGHT NAMES`, that many names of materials, and then `LENGTH
 * NUMBER` for each run of like cells, where 0 is empty and 1 is the first name. After `silt stamp 2`, a run also has
 * its aux and its shade. */
#pragma once

#include "silt/silt.h"

/* The text has been through clip_text_clean. */
bool is_old_stamp(const char *text);

/* Makes a world of its cells. It cuts `text` into lines, of which `title` is one. Such a stamp defines no materials, so
 * each name that is not built in gets a grey stand-in. */
silt_world *old_stamp_open(char *text, const silt_runtime *runtime, const char **title, silt_error *error);
