/* The names that strokes give to rigid bodies, and the places that refer to them. Events may be listed in any order, so
 * the references are checked once the whole scene has been read. */
#pragma once

#include "scene/reader.h"

/* Reads the name of a body into the scene. */
bool body_name_read(Reader *reader, const Node *node, const char *what, const char **name);

/* A bare `true`, `yes` or `on` stands for a body with no name, and their opposites for no body. */
bool body_name_is_anonymous(const Node *node);
bool body_name_is_none(const Node *node);

/* Call these in the order of the commands. `tick` is as for timeline_add. */
bool body_name_define(Reader *reader, const Node *name, const uint64_t *tick);
bool body_name_refer(Reader *reader, const Node *name, const uint64_t *tick);
bool body_name_is_defined(const Reader *reader, const Node *name);

/* Rejects the first reference to a body that no earlier stroke makes. */
bool body_names_check(Reader *reader);
