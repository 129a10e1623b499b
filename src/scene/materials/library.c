#include "scene/materials/library.h"

#include <assert.h>
#include <string.h>

#include "scene/files.h"
#include "scene/materials/given.h"
#include "scene/materials/lint.h"
#include "scene/materials/material.h"
#include "scene/materials/synonyms.h"
#include "scene/materials/traits.h"
#include "scene/version.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/value.h"

extern const EmbeddedFiles embedded_materials;

/* A `materials` list that is being read, and the index of its next item. */
typedef struct OpenList {
    const Node *list;
    size_t next;
    FileIdentity file; /* zeroed if it is not from a file */
} OpenList;

typedef struct Library {
    Reader *reader;
    MaterialDraft *drafts; /* by id */
    size_t count, capacity;
    OpenList open[MAX_INCLUDE_DEPTH + 1];
    size_t depth;
} Library;

static Suggestion suggest_draft(const Library *library, const char *typed) {
    Suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < library->count; i++)
        suggest_candidate(&suggestion, DRAFT_VALUE(&library->drafts[i], name)->word);
    return suggestion;
}

/* As synonyms_find, among the definitions so far. */
static size_t find_draft(const Library *library, const char *name) {
    const size_t named = names_find(&library->reader->material_ids, name);
    for (size_t id = 0; named == NAME_UNKNOWN && id < library->count; id++) {
        const Node *synonyms = DRAFT_VALUE(&library->drafts[id], synonyms);
        for (size_t i = 0; i < item_count(synonyms); i++)
            if (names_equal(item_at(synonyms, i)->word, name)) return id;
    }
    return named;
}

/* Copies the draft that `like` names, without the keys that only say how that material is listed and found. */
static bool start_like(Library *library, const Node *like, MaterialDraft *draft) {
    Reader *reader = library->reader;
    if (!value_name(reader, like, "like")) return false;
    size_t id = find_draft(library, like->word);
    if (id == SILT_EMPTY) return reject(reader, like->location, "no material can be like %s", quote(like->word).text);
    if (id == NAME_UNKNOWN) {
        Suggestion suggestion = suggest_draft(library, like->word);
        return reject(reader, like->location, "unknown material %s (like takes one that is defined earlier); %s",
                      quote(like->word).text, suggest_advice(&suggestion).text);
    }
    assert(library->drafts);
    *draft = library->drafts[id];
    DRAFT_VALUE(draft, help) = NULL;
    DRAFT_VALUE(draft, synonyms) = NULL;
    DRAFT_VALUE(draft, hidden) = NULL;
    DRAFT_VALUE(draft, tip) = NULL;
    DRAFT_VALUE(draft, appeal) = NULL;
    return material_inherit(reader, draft, id);
}

/* The first value in a definition of the empty material that it cannot have, or null. */
static const Node *forbidden_for_empty(const MaterialDraft *definition) {
    if (definition->like) return definition->like;
    const Node *family = DRAFT_VALUE(definition, family);
    if (family && (family->kind != NODE_SCALAR || family_named(family->word) != SILT_FAMILY_EMPTY)) return family;
    for (size_t i = 0; i < silt_property_count(); i++)
        if (definition->values[i] && !property_suits_family(silt_property_at(i), SILT_FAMILY_EMPTY))
            return definition->values[i];
    if (definition->add_heat) return definition->add_heat;
    return definition->add_rules ? definition->add_rules : definition->displaceable;
}

static bool reject_synonym(const Library *library, const Node *name, size_t meant) {
    assert(library->drafts);
    return reject(library->reader, name->location,
                  "%s is a synonym: write %s to change that material, or give a new one a family or a like",
                  quote(name->word).text, quote(DRAFT_VALUE(&library->drafts[meant], name)->word).text);
}

static bool add(Library *library, const MaterialDraft *draft) {
    Reader *reader = library->reader;
    const Node *name = DRAFT_VALUE(draft, name);
    if (!DRAFT_VALUE(draft, family)) {
        const size_t meant = find_draft(library, name->word);
        if (meant != NAME_UNKNOWN) return reject_synonym(library, name, meant);
        Suggestion suggestion = suggest_draft(library, name->word);
        bool close = suggest_is_close(&suggestion);
        return reject(reader, name->location,
                      "the new material %s needs a family (powder, liquid, gas, static or organic) or a like%s%s",
                      quote(name->word).text, close ? "; or " : "", close ? suggest_advice(&suggestion).text : "");
    }
    if (library->count == SILT_MAX_MATERIALS)
        return reject(reader, name->location,
                      "too many materials: the limit is %d, with the built-in ones, and %s is one too many",
                      SILT_MAX_MATERIALS, quote(name->word).text);
    if (!memory_reserve(&reader->scratch.allocator, &library->drafts, &library->capacity, library->count + 1,
                        sizeof *draft, reader->error))
        return false;
    library->drafts[library->count] = *draft;
    return names_put(&reader->material_ids, name->word, library->count++, reader->error);
}

/* To change a material of another file is what packs are for. To define it again loses that file's work. */
static void warn_if_repeated(Reader *reader, const Node *earlier_name, const Node *name, bool starts_afresh) {
    const SourceLocation earlier = earlier_name->location;
    const Source *source = name->location.source;
    if (earlier.source == source)
        warn_at(reader, name->location, "%s is defined on line %d too; this %s that", quote(name->word).text,
                earlier.line, starts_afresh ? "replaces" : "changes");
    else if (starts_afresh && !earlier.source->is_builtin && strcmp(earlier.source->name, source->name) != 0)
        warn_at(reader, name->location, "%s is defined in %s too; this replaces that", quote(name->word).text,
                earlier.source->name);
}

/* A definition with `family` or `like` starts afresh, and any other changes the known material. Either way, a known
 * name keeps its id. */
static bool define(Library *library, const Node *map) {
    Reader *reader = library->reader;
    MaterialDraft definition;
    if (!material_draft(reader, map, &definition)) return false;
    const Node *name = DRAFT_VALUE(&definition, name);
    if (!value_name(reader, name, "name")) return false;
    size_t id = names_find(&reader->material_ids, name->word);
    const Node *forbidden = id == SILT_EMPTY ? forbidden_for_empty(&definition) : NULL;
    if (forbidden)
        return reject(reader, forbidden->location, "only the color, group and help of %s can be changed",
                      quote(name->word).text);

    MaterialDraft draft = {0};
    if (definition.like && !start_like(library, definition.like, &draft)) return false;
    if (!material_change(reader, &draft, &definition)) return false;
    if (id == NAME_UNKNOWN) return add(library, &draft);

    assert(library->drafts);
    MaterialDraft *known = &library->drafts[id];
    bool starts_afresh = definition.like || DRAFT_VALUE(&definition, family);
    bool copies_itself = definition.like && names_equal(definition.like->word, name->word);
    warn_if_repeated(reader, DRAFT_VALUE(known, name), name, starts_afresh && !copies_itself);
    if (starts_afresh) {
        *known = draft;
        return true;
    }
    DRAFT_VALUE(&definition, name) = NULL; /* the name keeps its spelling */
    return material_change(reader, known, &definition);
}

static bool open_file(Library *library, const Node *root, FileIdentity file) {
    static const char *const names[] = {"materials", "silt"};
    const Node *values[LENGTH(names)];
    if (!root || !version_check(library->reader, root) ||
        !keys_read(library->reader, root, (Keys){"a file of materials", names, LENGTH(names)}, values))
        return false;
    library->open[library->depth++] = (OpenList){values[0], 0, file};
    return true;
}

static bool include(Library *library, const Node *name) {
    Reader *reader = library->reader;
    const char *path = file_path(reader, name);
    if (!path) return false;
    FileIdentity file = {0};
    if (file_identify(path, &file) && file.number)
        for (size_t i = 0; i < library->depth; i++)
            if (library->open[i].file.device == file.device && library->open[i].file.number == file.number)
                return reject(reader, name->location, "%s includes itself", quote(path).text);
    if (library->depth == LENGTH(library->open))
        return reject(reader, name->location, "files include one another deeper than the limit of %d",
                      MAX_INCLUDE_DEPTH);
    if (++reader->files > MAX_FILES)
        return reject(reader, name->location, "a scene includes at most %d files of materials", MAX_FILES);
    if (reader->options->uses_materials) reader->options->uses_materials(reader->options->user, path);
    return open_file(library, file_parse(reader, name, path), file);
}

/* Reads the open lists to their ends. A file that one of them names is read in its place. */
static bool read_open_lists(Library *library) {
    while (library->depth) {
        OpenList *open = &library->open[library->depth - 1];
        if (open->next == item_count(open->list)) {
            library->depth--;
            continue;
        }
        const Node *item = item_at(open->list, open->next++);
        if (!(item->kind == NODE_SCALAR ? include(library, item) : define(library, item))) return false;
    }
    return true;
}

/* The names and synonyms go first, so that any field can refer to any material. */
static bool finish(const Library *library) {
    Reader *reader = library->reader;
    silt_material *materials = arena_get(&reader->scene->arena, library->count, sizeof *materials, reader->error);
    if (!materials) return false;
    reader->scene->desc.materials = materials;
    reader->scene->desc.material_count = library->count;
    for (size_t i = 0; i < library->count; i++) {
        const char *name = DRAFT_VALUE(&library->drafts[i], name)->word;
        materials[i].name = arena_text(&reader->scene->arena, name, strlen(name), reader->error);
        if (!materials[i].name ||
            !synonyms_read(reader, DRAFT_VALUE(&library->drafts[i], synonyms), i, &materials[i].synonyms))
            return false;
    }
    for (size_t i = 0; i < library->count; i++)
        if (!material_finish(reader, &library->drafts[i], i, &materials[i])) return false;
    return true;
}

/* The materials that a scene starts from: the caller's if there are any, and else the built-in ones. */
static bool read_base(Library *library) {
    Reader *reader = library->reader;
    if (reader->options->material_count)
        return open_file(library, given_materials_parse(reader), (FileIdentity){0}) && read_open_lists(library);
    for (size_t i = 0; i < embedded_materials.count; i++) {
        const EmbeddedFile *file = &embedded_materials.files[i];
        if (!open_file(library, file_parse_builtin(reader, file), (FileIdentity){0}) || !read_open_lists(library))
            return false;
    }
    return true;
}

bool library_read(Reader *reader, const Node *list, const char *path) {
    Library library = {.reader = reader};
    bool ok = traits_begin(reader) && read_base(&library);
    library.open[0] = (OpenList){.list = list};
    library.depth = 1;
    if (path) file_identify(path, &library.open[0].file);
    ok = ok && read_open_lists(&library) && finish(&library);
    if (ok) lint_materials(reader, library.drafts);
    memory_release(&reader->scratch.allocator, library.drafts);
    return ok;
}
