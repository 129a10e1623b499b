#pragma once

#include <stddef.h>

/* Undoes what chats, mail and editors do to a text: a byte order mark, other line ends, spaces at the ends of lines,
 * indentation or quoting of the whole, and a code fence with words round it. The caller frees the result, which is null
 * if memory is short. */
char *clip_text_clean(const char *text, size_t size);
