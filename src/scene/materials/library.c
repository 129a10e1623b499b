#include "scene/materials/library.h"

#include <assert.h>
#include <string.h>

#include "scene/files.h"
#include "scene/materials/given.h"
#include "scene/materials/lint.h"
#include "scene/materials/material.h"
#include "scene/materials/traits.h"
#include "scene/version.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/value.h"

extern const EmbeddedFiles embedded_materials;

/* The materials in built-in files from this number on are newcomers. Scenes were written before them, which may have
 * used their names, so a whole definition takes a newcomer's place and keeps nothing of it. */
static const char first_file_of_newcomers[] = "95";

/* A `materials` list that is being read, and the index of its next item. */
typedef struct OpenList {
    const Node *list;
    size_t next;
    FileIdentity file; /* zeroed if it is not from a file */
} OpenList;

typedef struct Library {
    Reader *reader;
    Draft *drafts; /* by id */
    size_t count, capacity;
    OpenList open[MAX_INCLUDE_DEPTH + 1];
    size_t depth;
} Library;

static Suggestion nearest_material(const Library *library, const char *typed) {
    Suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < library->count; i++)
        suggest_candidate(&suggestion, library->drafts[i].values[MATERIAL_NAME]->word);
    return suggestion;
}

/* The draft that `like` names. Its help is left behind, as it speaks of another material. */
static bool start_like(Library *library, const Node *like, Draft *draft) {
    Reader *reader = library->reader;
    if (!value_name(reader, like, "like")) return false;
    size_t id = names_find(&reader->material_ids, like->word);
    if (id == SILT_EMPTY) return reject(reader, like->location, "no material can be like %s", quote(like->word).text);
    if (id == NAME_UNKNOWN) {
        Suggestion suggestion = nearest_material(library, like->word);
        return reject(reader, like->location, "unknown material %s (like takes one that is defined earlier); %s",
                      quote(like->word).text, suggest_advice(&suggestion).text);
    }
    assert(library->drafts);
    *draft = library->drafts[id];
    draft->values[MATERIAL_HELP] = NULL;
    return material_inherit(reader, draft, id);
}

static bool check_change_to_empty(Reader *reader, const Draft *typed) {
    const Node *family = typed->values[MATERIAL_FAMILY];
    bool keeps_family =
        family && family->kind == NODE_SCALAR && names_equal(family->word, silt_family_name(SILT_FAMILY_EMPTY));
    for (size_t key = 0; key < MATERIAL_KEY_COUNT; key++)
        if (typed->values[key] && key != MATERIAL_NAME && key != MATERIAL_COLOR && key != MATERIAL_GROUP &&
            key != MATERIAL_HELP && !(key == MATERIAL_FAMILY && keeps_family))
            return reject(reader, typed->values[key]->location, "only the color, group and help of %s can be changed",
                          quote(typed->values[MATERIAL_NAME]->word).text);
    return true;
}

static bool add(Library *library, const Draft *draft) {
    Reader *reader = library->reader;
    const Node *name = draft->values[MATERIAL_NAME];
    if (!draft->values[MATERIAL_FAMILY]) {
        Suggestion suggestion = nearest_material(library, name->word);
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

static bool define(Library *library, const Node *map) {
    Reader *reader = library->reader;
    Draft typed, draft = {0};
    if (!material_draft(reader, map, &typed)) return false;
    const Node *name = typed.values[MATERIAL_NAME], *like = typed.values[MATERIAL_LIKE];
    if (!value_name(reader, name, "name")) return false;
    size_t id = names_find(&reader->material_ids, name->word);
    if (id == SILT_EMPTY && !check_change_to_empty(reader, &typed)) return false;
    if (id != NAME_UNKNOWN && reader->is_newcomer[id] && (like || typed.values[MATERIAL_FAMILY])) {
        reader->is_newcomer[id] = false;
    } else if (id != NAME_UNKNOWN) {
        assert(library->drafts);
        draft = library->drafts[id];
        const Node *first = draft.values[MATERIAL_NAME];
        if (first->location.source == name->location.source)
            warn_at(reader, name->location, "%s is defined on line %d too; this is laid over that",
                    quote(name->word).text, first->location.line);
        name = first; /* keeps its first spelling */
    }
    if (like && !start_like(library, like, &draft)) return false;
    for (size_t key = 0; key < MATERIAL_KEY_COUNT; key++)
        if (typed.values[key]) {
            draft.values[key] = typed.values[key];
            draft.lineages[key] = NULL;
        }
    draft.values[MATERIAL_NAME] = name;
    if (id == NAME_UNKNOWN) return add(library, &draft);
    assert(library->drafts);
    library->drafts[id] = draft;
    return true;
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

/* The names go first, so that any field can refer to any material. */
static bool finish(const Library *library) {
    Reader *reader = library->reader;
    silt_material *materials = arena_get(&reader->scene->arena, library->count, sizeof *materials, reader->error);
    if (!materials) return false;
    reader->scene->desc.materials = materials;
    reader->scene->desc.material_count = library->count;
    for (size_t i = 0; i < library->count; i++) {
        const char *name = library->drafts[i].values[MATERIAL_NAME]->word;
        materials[i].name = arena_text(&reader->scene->arena, name, strlen(name), reader->error);
        if (!materials[i].name) return false;
    }
    for (size_t i = 0; i < library->count; i++)
        if (!material_finish(reader, &library->drafts[i], i, &materials[i])) return false;
    return true;
}

static bool read_base(Library *library) {
    Reader *reader = library->reader;
    if (reader->options->material_count)
        return open_file(library, given_materials_parse(reader), (FileIdentity){0}) && read_open_lists(library);
    size_t established = 0;
    for (size_t i = 0; i < embedded_materials.count; i++) {
        const EmbeddedFile *file = &embedded_materials.files[i];
        if (!open_file(library, file_parse_builtin(reader, file), (FileIdentity){0}) || !read_open_lists(library))
            return false;
        if (strcmp(file->stem, first_file_of_newcomers) < 0) established = library->count;
    }
    for (size_t id = established; id < library->count; id++) reader->is_newcomer[id] = true;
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
