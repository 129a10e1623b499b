/* The keys of a map as a table, which drives both the reader and the schema. */
#pragma once

#include "scene/yaml/value.h"

/* The materials that a value was copied from by `like`, the nearest first. */
typedef struct Lineage {
    size_t id;
    const struct Lineage *earlier;
} Lineage;

/* The material whose value is being read. A name of one in its lineage is read as its own name. */
typedef struct Owner {
    Reader *reader;
    size_t id;
    const Lineage *lineage;
    const Lineage *lineage_end; /* the part of it from here on is older than the value, and does not count */
} Owner;

typedef enum Shape {
    SHAPE_TEXT,              /* const char * */
    SHAPE_MATERIAL,          /* const char *: the name of a material */
    SHAPE_OPTIONAL_MATERIAL, /* the same, or null for none */
    SHAPE_SELECTOR,          /* const char *: the name of a material, a family or a trait */
    SHAPE_SWITCH,            /* bool */
    SHAPE_REAL,              /* double */
    SHAPE_INTEGER,           /* int */
    SHAPE_RANGE,             /* int[2] */
    SHAPE_REALS,             /* doubles side by side, as many as the field's `form` shows */
    /* These have a reader of their own. */
    SHAPE_OPTIONAL_REAL, /* a number, or null for none */
    SHAPE_INTERVAL,      /* `above`, `below` or both */
    SHAPE_RANGES,        /* a list of numbers and ranges */
    SHAPE_LEGEND,        /* a material for each character */
    SHAPE_CHOICE,
    SHAPE_CHOICES, /* one, or a list */
    SHAPE_FAMILY,
    SHAPE_NAMES, /* one, or a list */
    SHAPE_COLOR, /* a colour or a ramp */
    SHAPE_PLAIN_COLOR,
    SHAPE_ANY, /* one that the schema does not describe */
    SHAPE_RECORD,
    SHAPE_RECORDS /* one, or a list */
} Shape;

typedef struct Field Field;

typedef struct Record {
    const char *what; /* in messages: "a rule" */
    const Field *fields;
    size_t count;
} Record;

struct Field {
    const char *key, *help;
    Shape shape;
    size_t offset; /* of its member in the struct that is filled */
    Bounds bounds;
    /* In place of the shape's reader. `target` is the whole struct. */
    bool (*read)(const Owner *owner, const Node *node, const Field *field, void *target);
    const char *const *choices; /* ends with null */
    const Record *record;
    bool required;
    const char *form; /* as in "[x, y]" */
};

/* How many numbers its `form` shows. */
size_t field_length(const Field *field);

/* Reads a value of SHAPE_SELECTOR. */
bool selector_read(const Owner *owner, const Node *node, const char *what, const char **name);

bool field_read(const Owner *owner, const Node *node, const Field *field, void *target);

/* Sets `values[i]` to the value of the record's field i, or null. */
bool record_match_keys(Reader *reader, const Node *map, const Record *record, const Node **values);

/* The same, and reads each value that is given into `target`. */
bool record_read(const Owner *owner, const Node *map, const Record *record, const Node **values, void *target);
