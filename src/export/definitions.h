/* The values of a material's properties as text, for the writers of materials, the schema and the reference. */
#pragma once

#include "export/entries.h"
#include "silt/material.h"

void entry_property(Entries *entries, const char *key, const silt_property *property, const silt_material *material);

/* False if the property has no default, or if its default depends on the family. */
bool property_has_one_default(const silt_property *property);

/* Writes that one default as JSON. */
void put_property_default(silt_output *output, const silt_property *property);
