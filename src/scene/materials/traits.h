/* The names that stand for many materials at once: families and traits. */
#pragma once

#include "scene/reader.h"

/* SILT_FAMILY_COUNT if there is no such family. */
silt_family family_named(const char *name);

/* Makes the well-known traits known. */
bool traits_begin(Reader *reader);

/* Makes known the traits in a material's `traits`, which may be null. They stay known if it is redefined. */
bool traits_declare(Reader *reader, const Node *list);

/* Null if it is not known. */
Trait *traits_find(const Reader *reader, const char *name);

void traits_release(Reader *reader);
