#include "export/reference/prose.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/names.h"
#include "core/number_text.h"

void prose_add(Prose *prose, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prose->text + prose->length, sizeof prose->text - prose->length, format, arguments);
    va_end(arguments);
    prose->length += strlen(prose->text + prose->length);
}

void prose_end(Prose *prose, silt_fact_kind kind) {
    prose_add(prose, ".");
    prose->tell(prose->user, kind, prose->text);
    prose->length = 0;
}

bool prose_begin_item(Prose *prose, size_t index, size_t count, const char *last_separator) {
    if (index == MAX_LISTED) prose_add(prose, "%s%zu more", last_separator, count - index);
    if (index >= MAX_LISTED) return false;
    if (index) prose_add(prose, "%s", index + 1 == count ? last_separator : ", ");
    return true;
}

void prose_add_item(Prose *prose, const char *name, size_t index, size_t count, const char *last_separator) {
    if (prose_begin_item(prose, index, count, last_separator)) prose_add(prose, "%s", name);
}

void prose_add_range(Prose *prose, const int range[2]) {
    prose_add(prose, "%d", range[0]);
    if (range[1] != range[0]) prose_add(prose, " to %d", range[1]);
}

void prose_add_chance(Prose *prose, double chance) {
    if (chance < 1) prose_add(prose, " (%s%% a tick)", format_double(100 * chance).text);
}

void prose_add_change(Prose *prose, const char *name) {
    if (prose_names_empty(prose, name))
        prose_add(prose, "vanishes");
    else
        prose_add(prose, "turns into %s", name);
}

bool is_name_of(const char *name, const silt_material *material) { return name && names_equal(name, material->name); }

bool prose_names_empty(const Prose *prose, const char *name) {
    return !name || is_name_of(name, &prose->materials[SILT_EMPTY]);
}
