/* A material's data, in plain words. */
#pragma once

#include "silt/reference.h"

/* As silt_describe_material, for a page that has every material. A rule that reaches this one through its family or a
 * trait is told in full only under its own material. */
void describe_material_briefly(const silt_material *materials, size_t count, silt_material_id id,
                               silt_fact_function *tell, void *user);
