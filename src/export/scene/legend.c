#include "export/scene/legend.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "scene/sand/layers.h"

/* None of these means anything to the markup of a chat, and none is the point that stands for no cell. */
static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#%&+=@$?!^";

/* When those run out: the letters of the Latin alphabets, and then ideographs. */
static const uint32_t more[][2] = {{0xc0, 0x24f}, {0x4e00, 0x9fef}, {0x20000, 0x2a6d6}};

static Symbol kind_of(const Legend *legend, silt_cell cell) {
    if (legend->of_material[cell.material].remembers && silt_cell_remembered(cell) != SILT_EMPTY &&
        silt_cell_remembered(cell) < silt_material_count(legend->world))
        return (Symbol){.material = cell.material,
                        .remembered = silt_cell_remembered(cell),
                        .dye = silt_cell_dye(legend->world, cell)};
    return (Symbol){.material = cell.material, .aux = cell.aux, .dye = silt_cell_dye(legend->world, cell)};
}

static Symbol *find(const Legend *legend, const Symbol *kind) {
    for (size_t next = legend->of_material[kind->material].first; next;) {
        Symbol *symbol = &legend->symbols.items[next - 1];
        if (symbol->aux == kind->aux && symbol->dye == kind->dye && symbol->remembered == kind->remembered)
            return symbol;
        next = symbol->next;
    }
    return NULL;
}

const Symbol *legend_find(const Legend *legend, silt_cell cell) {
    const Symbol kind = kind_of(legend, cell);
    return find(legend, &kind);
}

bool legend_count(Legend *legend, silt_cell cell, silt_cell left, silt_error *error) {
    uint32_t *first = &legend->of_material[cell.material].first;
    if (!*first)
        legend->of_material[cell.material].remembers =
            silt_material_remembers(silt_material_get(legend->world, cell.material));
    Symbol kind = kind_of(legend, cell);
    Symbol *symbol = find(legend, &kind);
    if (!symbol) {
        kind.next = *first;
        if (!list_push(legend->allocator, &legend->symbols, kind, error)) return false;
        *first = (uint32_t)legend->symbols.count;
        symbol = &legend->symbols.items[*first - 1];
    }
    symbol->cells++;
    if (left.material == cell.material && !silt_cell_dye(legend->world, left)) {
        symbol->pairs++;
        symbol->differences += (size_t)abs(cell.shade - left.shade);
    }
    /* Boyer and Moore's vote for a majority. */
    if (!symbol->votes) symbol->temperature = cell.temperature;
    if (symbol->temperature == cell.temperature)
        symbol->votes++;
    else
        symbol->votes--;
    return true;
}

static float own_temperature(const silt_material *material) {
    return (float)temperature_from_degrees(material->temperature) / UNITS_PER_DEGREE;
}

/* Random shades differ by a third of their range, on average. With so many pairs, a quarter is 3.5 deviations less. */
static bool has_texture(const Symbol *symbol, const silt_material *material) {
    enum { LEAST_PAIRS = 100 };
    const int range = material->shade[1] - material->shade[0];
    return !symbol->dye && !silt_material_remembers(material) && range >= SHADE_DIGITS &&
           symbol->pairs >= LEAST_PAIRS && 4 * symbol->differences < symbol->pairs * (size_t)range;
}

static bool take(Symbol *symbol, char character, bool is_taken[sizeof plain]) {
    const char *found = character ? strchr(plain, character) : NULL;
    if (!found || is_taken[found - plain]) return false;
    is_taken[found - plain] = true;
    symbol->text[0] = character;
    return true;
}

static bool take_from(Symbol *symbol, const char *letters, size_t most, bool is_taken[sizeof plain]) {
    for (size_t i = 0; i < most && letters[i]; i++) {
        const bool is_small = letters[i] >= 'a' && letters[i] <= 'z';
        if (take(symbol, letters[i], is_taken) || (is_small && take(symbol, (char)(letters[i] - 'a' + 'A'), is_taken)))
            return true;
    }
    return false;
}

static bool take_rare(Symbol *symbol, uint32_t index) {
    size_t range = 0;
    for (; range < LENGTH(more) && index > more[range][1] - more[range][0]; range++)
        index -= more[range][1] - more[range][0] + 1;
    if (range == LENGTH(more)) return false;
    /* UTF-8. The characters of each range have one byte more than those before. */
    uint32_t point = more[range][0] + index;
    for (size_t i = range + 1; i > 0; i--, point >>= 6) symbol->text[i] = (char)(0x80 | (point & 0x3f));
    symbol->text[0] = (char)(0xf00 >> (range + 2) | point);
    return true;
}

/* A symbol gets the initial of its material's name, or else another letter of it, or else any character. */
bool legend_settle(Legend *legend, silt_error *error) {
    bool is_taken[sizeof plain] = {false};
    uint32_t rare = 0;
    for (Symbol *symbol = legend->symbols.items; symbol < list_end(&legend->symbols); symbol++) {
        const silt_material *material = silt_material_get(legend->world, symbol->material);
        if (symbol->votes * 8 <= symbol->cells || symbol->material == SILT_EMPTY)
            symbol->temperature = own_temperature(material);
        symbol->has_texture = has_texture(symbol, material);
        take_from(symbol, material->name, 1, is_taken);
    }
    for (Symbol *symbol = legend->symbols.items; symbol < list_end(&legend->symbols); symbol++) {
        const char *name = silt_material_get(legend->world, symbol->material)->name;
        if (!*symbol->text && !take_from(symbol, name, SILT_MAX_NAME, is_taken) &&
            !take_from(symbol, plain, sizeof plain, is_taken) && !take_rare(symbol, rare++))
            return fail(error, SILT_ERROR_INVALID, "there are %zu kinds of cell here, which is too many for a legend",
                        legend->symbols.count);
    }
    return true;
}

static void entry_aux(Entries *map, const silt_material *material, uint8_t aux) {
    static const char *const ways[] = {"right", "down", "left", "up"};
    if (material->directed && aux % SILT_FACING_DOWN == 0)
        entry_text(map, "facing", ways[aux / SILT_FACING_DOWN]);
    else
        entry_whole(map, "aux", aux);
}

static void entry_symbol(Entries *entries, const silt_world *world, const Symbol *symbol) {
    const silt_material *material = silt_material_get(world, symbol->material);
    const bool has_aux = !symbol->remembered && symbol->aux != material->aux;
    const bool has_temperature = symbol->temperature != own_temperature(material);
    if (!has_aux && !has_temperature && !symbol->dye && !symbol->remembered) {
        entry_text(entries, symbol->text, material->name);
        return;
    }
    Entries map = entries_map(entries, symbol->text);
    entry_text(&map, "material", material->name);
    if (has_temperature) entry_number(&map, "temperature", symbol->temperature);
    if (has_aux) entry_aux(&map, material, symbol->aux);
    entry_text(&map, "dye", silt_dye_name(symbol->dye));
    if (symbol->remembered) entry_text(&map, "remembers", silt_material_get(world, symbol->remembered)->name);
    entries_end(&map);
}

void entry_legend(Entries *map, const Legend *legend) {
    enum { MOST_ON_A_LINE = 3 };
    Entries entries;
    if (legend->symbols.count <= MOST_ON_A_LINE) {
        entries = entries_map(map, "legend");
    } else {
        entry_begin(map, NULL);
        put_literal(map->output, "legend:");
        entries = entries_block(map->output, "\n        ");
    }
    for (size_t i = 0; i < legend->symbols.count; i++) entry_symbol(&entries, legend->world, &legend->symbols.items[i]);
    entries_end(&entries);
}
