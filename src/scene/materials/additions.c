#include "scene/materials/additions.h"

#include <string.h>

#include "scene/materials/rule.h"

/* How to read and compare the items of one kind of list. */
typedef struct ListKind {
    const char *what;
    size_t item_size;
    bool (*read)(const Owner *owner, const Node *map, void *item);
    bool (*equal)(const void *a, const void *b);
} ListKind;

static bool same_rule(const void *a, const void *b) { return rules_equal(a, b); }

static bool same_threshold(const void *left, const void *right) {
    const silt_threshold *a = left;
    const silt_threshold *b = right;
    return a->below == b->below && a->temperature == b->temperature && names_equal(a->becomes, b->becomes) &&
           a->chance == b->chance && a->latent == b->latent;
}

bool additions_extend(Reader *reader, Additions *additions, const Node *list, const Lineage *lineage) {
    for (size_t i = 0; i < item_count(list); i++) {
        const Addition addition = {item_at(list, i), lineage, additions->last};
        if (additions->count == SILT_MAX_RULES)
            return reject(reader, addition.item->location, "at most %d items can be added to a material's list",
                          SILT_MAX_RULES);
        additions->last = arena_copy(&reader->scratch, &addition, 1, sizeof addition, reader->error);
        if (!additions->last) return false;
        additions->count++;
    }
    return true;
}

static bool contains(const ListKind *kind, const char *items, size_t count, const void *item) {
    for (size_t i = 0; i < count; i++)
        if (kind->equal(items + i * kind->item_size, item)) return true;
    return false;
}

/* Returns a copy of the `count` items of `own` with the additions after them, and updates `count`. Null on failure. */
static void *join(const Owner *owner, Additions *additions, const ListKind *kind, const void *own, size_t *count) {
    Reader *reader = owner->reader;
    size_t capacity = *count + additions->count;
    char *items = arena_get(&reader->scene->arena, capacity, kind->item_size, reader->error);
    additions->authored = (const Node **)arena_get(&reader->scratch, capacity, sizeof(Node *), reader->error);
    if (!items || !additions->authored) return NULL;
    if (*count) memcpy(items, own, *count * kind->item_size);

    const Addition *stack[SILT_MAX_RULES];
    size_t depth = 0;
    for (const Addition *addition = additions->last; addition; addition = addition->earlier) stack[depth++] = addition;
    while (depth) {
        const Addition *addition = stack[--depth];
        const Owner adder = {reader, owner->id, owner->lineage, addition->lineage};
        char *item = items + *count * kind->item_size;
        memset(item, 0, kind->item_size);
        if (!kind->read(&adder, addition->item, item)) return NULL;
        if (contains(kind, items, *count, item)) continue;
        if (*count == SILT_MAX_RULES) {
            reject(reader, addition->item->location, "a material has at most %d %s", SILT_MAX_RULES, kind->what);
            return NULL;
        }
        if (addition->lineage == owner->lineage && !addition->item->location.source->is_builtin)
            additions->authored[*count] = addition->item;
        (*count)++;
    }
    return items;
}

bool additions_read_rules(const Owner *owner, Additions *additions, silt_material *material) {
    static const ListKind kind = {"rules", sizeof(silt_rule), rule_read, same_rule};
    if (!additions->count) return true;
    material->rules = join(owner, additions, &kind, material->rules, &material->rule_count);
    return material->rules != NULL;
}

bool additions_read_thresholds(const Owner *owner, Additions *additions, silt_material *material) {
    static const ListKind kind = {"thresholds", sizeof(silt_threshold), threshold_read, same_threshold};
    if (!additions->count) return true;
    material->thresholds = join(owner, additions, &kind, material->thresholds, &material->threshold_count);
    return material->thresholds != NULL;
}
