/* What Silt can say about itself, made from the same data that it runs on. */
#ifndef SILT_REFERENCE_H
#define SILT_REFERENCE_H

#include "silt/output.h"

SILT_BEGIN

typedef enum silt_fact_kind {
    SILT_FACT_NUMBERS, /* its family, density, traits and so on */
    SILT_FACT_DOES,    /* its life, or one of its thresholds or rules */
    SILT_FACT_SUFFERS, /* a rule of another material that changes or moves it */
    SILT_FACT_ORIGIN   /* the materials that make it */
} silt_fact_kind;

/* `sentence` is plain text, and lasts only for the call. */
typedef void silt_fact_function(void *user, silt_fact_kind kind, const char *sentence);

/* Tells all about `materials[id]` in plain sentences, in the order of the kinds above. `id` is below `count`. */
void silt_describe_material(const silt_material *materials, size_t count, silt_material_id id, silt_fact_function *tell,
                            void *user);

/* Markdown: those sentences for every material, by group. */
bool silt_write_material_reference(silt_output *output, const silt_material *materials, size_t count,
                                   silt_error *error);

/* Markdown: a table of the tunables. */
bool silt_write_tunable_reference(silt_output *output, silt_error *error);

/* A JSON Schema (draft 7) of scenes and files of materials, for editors. */
bool silt_write_schema(silt_output *output, silt_error *error);

SILT_END

#endif
