/* The table of a material's properties. silt/material.h declares the public ways to read it. */
#pragma once

#include "core/memory.h"
#include "silt/material.h"

enum { MAX_PROPERTIES = 56 }; /* for arrays with an item for each property */

enum { PLAIN_SHADE = 128 }; /* the shade that leaves a colour as it is */

extern const silt_property property_table[];

/* The place in the table of the property that a member of silt_material holds. */
#define PROPERTY_INDEX(member) property_index(offsetof(silt_material, member))
size_t property_index(size_t offset);

/* Whether silt_property_get and silt_property_set take it. */
bool property_is_numeric(const silt_property *property);

/* Whether silt_property_get_text and silt_property_set_text take it. */
bool property_is_text(const silt_property *property);

bool property_suits_family(const silt_property *property, silt_family family);
