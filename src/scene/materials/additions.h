/* `add_rules` and `add_heat`: items that follow a material's own `rules` and `heat`. */
#pragma once

#include "scene/materials/field.h"

/* One added item. It never changes, because copies by `like` share it. */
typedef struct Addition {
    const Node *item;
    const Lineage *lineage; /* of the list when this was added; only later copies rename what it names */
    const struct Addition *earlier;
} Addition;

/* What has been added to one list of one material. */
typedef struct Additions {
    const Addition *last;
    size_t count;
    /* Filled by the reading, by place in the finished list: the added item if the author wrote it for this material,
     * and else null. */
    const Node **authored;
} Additions;

/* Notes the items of `list`, which may be null. */
bool additions_extend(Reader *reader, Additions *additions, const Node *list, const Lineage *lineage);

/* These append to the material's list, and skip an item that it has already, so a file can be read twice. */
bool additions_read_rules(const Owner *owner, Additions *additions, silt_material *material);
bool additions_read_thresholds(const Owner *owner, Additions *additions, silt_material *material);
