/* Reads one value of a given type from a node. If the node is wrong, the message calls the value `what`, and says what
 * would be right. */
#pragma once

#include "scene/reader.h"

typedef struct Bounds {
    double min, max; /* inclusive */
    bool whole;
} Bounds;

#define TEMPERATURES ((Bounds){SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, false})

bool value_number(Reader *reader, const Node *node, const char *what, Bounds bounds, double *value);
bool value_unsigned(Reader *reader, const Node *node, const char *what, uint64_t *value);
bool value_switch(Reader *reader, const Node *node, const char *what, bool *value);
bool value_color(Reader *reader, const Node *node, const char *what, silt_color *color);

/* One of `choices`, which end with null. */
bool value_choice(Reader *reader, const Node *node, const char *what, const char *const *choices, size_t *index);

/* A list of exactly `count` items, which `form` shows, as in "[x, y]". */
bool value_tuple(Reader *reader, const Node *node, const char *what, const char *form, size_t count);

/* The same, with each item a number within `bounds`. */
bool value_numbers(Reader *reader, const Node *node, const char *what, const char *form, size_t count, Bounds bounds,
                   double *values);

/* [least, greatest], or one number for both. */
bool value_range(Reader *reader, const Node *node, const char *what, Bounds bounds, double range[2]);

/* Any text, copied into the scene. */
bool value_text(Reader *reader, const Node *node, const char *what, const char **text);

/* A name: one line, shorter than SILT_MAX_NAME bytes. It is `node->word`. */
bool value_name(Reader *reader, const Node *node, const char *what);

/* The name of a material that has been defined, or a synonym of it. */
bool value_material(Reader *reader, const Node *node, const char *what, silt_material_id *id);

/* Reads any node as a list: a blank one has no items, and a single value needs no brackets. */
size_t item_count(const Node *node);
const Node *item_at(const Node *node, size_t index);
