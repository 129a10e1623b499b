#include "scene/dots/table.h"

#include <assert.h>
#include <string.h>

#include "scene/dots/commands.h"
#include "scene/dots/csv.h"
#include "scene/files.h"
#include "scene/yaml/encoding.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/number.h"

/* The columns before TYPE hold numbers. Those from MASS to STATIC are read as the keys of a dot are. */
typedef enum Column {
    X,
    Y,
    VX,
    VY,
    MASS,
    RADIUS,
    DENSITY,
    ENERGY,
    CHARGE,
    MOMENT,
    LIFE,
    DECAY,
    SPIN,
    ANGLE,
    TYPE,
    STATIC,
    ID,
    TICK,
    COLUMN_COUNT
} Column;

static const char *const names[COLUMN_COUNT] = {"x",       "y",      "vx",     "vy",     "mass", "radius",
                                                "density", "energy", "charge", "moment", "life", "decay",
                                                "spin",    "angle",  "type",   "static", "id",   "tick"};

enum { MAX_HEADER_LINE = 100 };

#define ABSENT SIZE_MAX

typedef struct Table {
    Reader *reader;
    Csv csv;
    size_t positions[COLUMN_COUNT]; /* of each column in a row, or ABSENT */
    const Field *fields[COLUMN_COUNT];
    size_t width;      /* cells in the header */
    char decimal_mark; /* 0 if no number shows it */
    int decimal_mark_line;
    size_t rows; /* dots so far */
    bool has_numeric_ids;
    double tick;
} Table;

/* A heading may have a unit after it, as in "x (px)", and the first may follow a #. This cuts the unit off. */
static Column column_named(char *heading) {
    heading += strspn(heading, "# ");
    size_t length = strcspn(heading, "([");
    while (length && strchr(" \n", heading[length - 1])) length--;
    if (length) heading[length] = '\0';
    return (Column)keys_index((Keys){"a table", names, COLUMN_COUNT}, heading);
}

/* How many cells of the current row name a column; 0 unless x and y are among them. */
static size_t header_score(const Csv *csv) {
    bool named[COLUMN_COUNT + 1] = {0};
    for (size_t i = 0; i < csv->row.count; i++) named[column_named(csv->row.items[i].text)] = true;
    size_t score = 0;
    for (size_t i = 0; i < COLUMN_COUNT; i++) score += named[i];
    return named[X] && named[Y] && !csv->is_unclosed ? score : 0;
}

/* Moves the cursor to the line, and chooses the separator, that name the most columns. Lines above it are titles. */
static bool find_header(Table *table) {
    Csv *csv = &table->csv;
    CsvCursor line = csv->cursor;
    CsvCursor header = line;
    char separator = 0;
    size_t best = 0;
    while (line.location.line <= MAX_HEADER_LINE) {
        for (const char *candidate = ",;\t|: "; *candidate; candidate++) {
            csv->cursor = line;
            csv->separator = *candidate;
            if (!csv_read_row(csv)) return false;
            size_t score = header_score(csv);
            /* Prose has spaces too, so a title such as "x and y" yields to a header with any other separator. */
            bool beats_title = score == best && separator == ' ' && *candidate != ' ';
            if (score <= best && !beats_title) continue;
            best = score;
            header = line;
            separator = *candidate;
        }
        const char *end = strchr(line.at, '\n');
        if (!end) break;
        line.at = end + 1;
        line.location.line++;
    }
    csv->cursor = header;
    csv->separator = separator;
    return best || reject(table->reader, header.location,
                          "this table needs a row that names its columns, with at least x and y, as in x,y,vx,vy,mass");
}

static void warn_of_unknown_column(Reader *reader, const CsvCell *cell) {
    Suggestion suggestion = {.typed = cell->text};
    for (size_t i = 0; i < ID; i++) suggest_candidate(&suggestion, names[i]);
    warn_at(reader, cell->location, "the column %s is not used; %s", quote(cell->text).text,
            suggest_advice(&suggestion).text);
}

static bool read_header(Table *table) {
    Csv *csv = &table->csv;
    if (!find_header(table) || !csv_read_row(csv)) return false;
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        table->positions[column] = ABSENT;
        for (size_t i = 0; i < dot_record.count; i++)
            if (!strcmp(dot_record.fields[i].key, names[column])) table->fields[column] = &dot_record.fields[i];
    }
    size_t skipped = csv->separator == ' ' && !strcmp(csv->row.items[0].text, "#"); /* as in "# x y" */
    for (size_t i = skipped; i < csv->row.count; i++) {
        const CsvCell *cell = &csv->row.items[i];
        if (!*cell->text) continue;
        table->width = i + 1 - skipped;
        Column column = column_named(cell->text);
        if (column == COLUMN_COUNT)
            warn_of_unknown_column(table->reader, cell);
        else if (table->positions[column] != ABSENT)
            return reject(table->reader, cell->location, "two columns are named '%s'", names[column]);
        else
            table->positions[column] = i - skipped;
    }
    return true;
}

/* Null if the table has no such column, or the cell is blank. */
static const CsvCell *cell_at(const Table *table, Column column) {
    size_t position = table->positions[column];
    if (position >= table->csv.row.count) return NULL;
    const CsvCell *cell = &table->csv.row.items[position];
    return *cell->text ? cell : NULL;
}

/* Blank rows, comments and repeats of the header hold no dot. */
static bool holds_dot(const Table *table) {
    const Csv *csv = &table->csv;
    if (csv->is_unclosed) return true;
    const char *first = csv->row.items[0].text;
    if (first[0] == '#' && (first[1] == ' ' || csv->row.count == 1)) return false;
    const CsvCell *x = cell_at(table, X);
    if (x) return !names_equal(x->text, names[X]);
    for (size_t i = 0; i < csv->row.count; i++)
        if (*csv->row.items[i].text) return true;
    return false;
}

/* Whether it has only the bytes of digits, signs and marks, among them the UTF-8 of typographic ones. */
static bool is_numeric(const char *text) {
    return !text[strspn(text, "0123456789.,+-eE '\xc2\xa0\xe2\x80\x88\x89\x92\x99\xaf")];
}

/* One number such as 2,5 settles what 1,250 means in every other row. */
static bool find_decimal_mark(Table *table) {
    Csv *csv = &table->csv;
    CsvCursor start = csv->cursor;
    while (*csv->cursor.at && !table->decimal_mark) {
        if (!csv_read_row(csv)) return false;
        if (!holds_dot(table)) continue;
        for (Column column = X; column < TYPE && !table->decimal_mark; column++) {
            const CsvCell *cell = cell_at(table, column);
            if (!cell || !is_numeric(cell->text)) continue;
            table->decimal_mark = csv_decimal_mark(cell->text);
            table->decimal_mark_line = cell->location.line;
        }
    }
    csv->cursor = start;
    return true;
}

static bool normalize_number(Table *table, const CsvCell *cell) {
    if (!is_numeric(cell->text)) return true; /* the field's reader says what is wrong with it */
    char mark = table->decimal_mark;
    if (!mark) {
        /* Where commas separate the cells, a point is a decimal point. */
        const char *doubtful = strpbrk(cell->text, table->csv.separator == ',' ? "," : ".,");
        if (doubtful)
            return reject(table->reader, cell->location,
                          "%s is ambiguous: no number in the table shows whether '%c' marks decimals or thousands; "
                          "add a 0 after the decimals, or remove the mark between thousands",
                          quote(cell->text).text, *doubtful);
        mark = '.';
    }
    char own = csv_decimal_mark(cell->text);
    if (own && own != mark)
        return reject(table->reader, cell->location, "%s does not fit line %d, where the decimal mark is '%c'",
                      quote(cell->text).text, table->decimal_mark_line, mark);
    return csv_normalize_number(cell->text, mark) ||
           reject(table->reader, cell->location, "%s is not a number", quote(cell->text).text);
}

/* `--dots` puts an apostrophe before a name that a spreadsheet would take for a formula. */
static const char *type_name(const Reader *reader, const char *text) {
    bool is_guarded = text[0] == '\'' && text[1] && strchr("=+-@", text[1]);
    return is_guarded && names_find(&reader->type_ids, text) == NAME_UNKNOWN ? text + 1 : text;
}

static bool read_cell(Table *table, Column column, const CsvCell *cell, silt_dot_desc *dot) {
    Reader *reader = table->reader;
    if (column < TYPE && !normalize_number(table, cell)) return false;
    const char *text = column == TYPE ? type_name(reader, cell->text) : cell->text;
    Node node = {.location = cell->location, .kind = NODE_SCALAR, .quoted = true, .text = text, .word = text};
    if (column < MASS) {
        double *const members[] = {&dot->x, &dot->y, &dot->vx, &dot->vy};
        return value_number(reader, &node, names[column], (Bounds){-SILT_MAX_NUMBER, SILT_MAX_NUMBER, false},
                            members[column]);
    }
    /* `--dots` writes an energy of 0 where there is no ecosystem. */
    if (column == ENERGY)
        return value_number(reader, &node, names[column], (Bounds){0, SILT_MAX_NUMBER, false}, &dot->energy);
    assert(table->fields[column]);
    return field_read(&(Owner){.reader = reader}, &node, table->fields[column], dot);
}

static bool check_row_length(const Table *table) {
    const Csv *csv = &table->csv;
    const CsvCell *last = &csv->row.items[csv->row.count - 1];
    if (csv->is_unclosed) return reject(table->reader, last->location, "this quote is never closed");
    for (size_t i = table->width; i < csv->row.count; i++)
        if (*csv->row.items[i].text)
            return reject(table->reader, csv->row.items[i].location, "this row has more cells than the header's %zu%s",
                          table->width, csv->separator == ',' ? "; a number with a comma in it needs quotes" : "");
    /* Some spreadsheets leave out the blank cells at the end of a row. But a last row may have been cut short, and
     * spaces do not show which cell is missing. */
    bool may_be_short = csv->separator != ' ' && csv->cursor.at[-1] == '\n';
    return csv->row.count >= table->width || may_be_short ||
           reject(table->reader, last->location, "this row ends after %zu of the header's %zu cells", csv->row.count,
                  table->width);
}

static bool labels_summary(const char *text) {
    static const char *const labels[] = {"total", "totals", "grand total", "sum", "average", "mean"};
    for (size_t i = 0; i < LENGTH(labels); i++)
        if (names_equal(text, labels[i])) return true;
    return false;
}

/* A row of totals, or the same dots at a later tick, would pass for more dots. */
static bool check_is_new_dot(Table *table) {
    const CsvCell *first = table->csv.row.items;
    if (table->positions[TYPE] != 0 && labels_summary(first->text))
        return reject(table->reader, first->location, "the row %s is not a dot; remove it", quote(first->text).text);
    const CsvCell *id = cell_at(table, ID);
    if (id && !table->rows) table->has_numeric_ids = is_numeric(id->text);
    if (id && table->has_numeric_ids && !is_numeric(id->text))
        return reject(table->reader, id->location, "the id %s is not a number; if this row is not a dot, remove it",
                      quote(id->text).text);
    const CsvCell *cell = cell_at(table, TICK);
    double tick;
    if (!cell || !number_parse(cell->text, &tick)) return true;
    if (!table->rows) table->tick = tick;
    return tick == table->tick ||
           reject(table->reader, cell->location, "this table holds dots at more than one tick; keep the rows of one");
}

static bool place_row(Table *table, const uint64_t *tick) {
    Reader *reader = table->reader;
    SourceLocation location = table->csv.row.items[0].location;
    if (!check_row_length(table) || !check_is_new_dot(table)) return false;
    silt_dot_desc dot = {.count = 1};
    for (Column column = X; column < ID; column++) {
        const CsvCell *cell = cell_at(table, column);
        if (!cell && column <= Y) return reject(reader, location, "this row has no %s", names[column]);
        if (cell && !read_cell(table, column, cell, &dot)) return false;
    }
    if (dot.density != 0 && dot.mass != 0 && dot.radius != 0)
        return reject(reader, location, "a dot takes any two of mass, radius and density, but not all three");
    /* The radius of a dot that has lived is final. Heredity must not multiply it by a random gene again. */
    if (dot.radius != 0 && dot.energy > 0) dot.genes.size = 1;
    /* `--dots` writes a type even for plain physics, where its energy of 0 shows that the dot does not live. */
    bool is_lifeless = cell_at(table, ENERGY) && dot.energy == 0;
    reader->names_a_type |= dot.type && !is_lifeless;
    table->rows++;
    if (++reader->table_rows > SILT_MAX_DOTS)
        return reject(reader, location, "the tables of a scene hold at most %d rows in all", SILT_MAX_DOTS);
    if (!tick && dot_commands_is_beyond_walls(reader, &dot)) return reject(reader, location, BEYOND_WALLS);
    return dot_commands_add_dots(reader, location, &dot, tick);
}

static bool place_rows(Table *table, const uint64_t *tick) {
    Csv *csv = &table->csv;
    if (!read_header(table) || !find_decimal_mark(table)) return false;
    while (*csv->cursor.at) {
        if (!csv_read_row(csv)) return false;
        if (holds_dot(table) && !place_row(table, tick)) return false;
    }
    if (!table->rows) warn_at(table->reader, csv->cursor.location, "this table has no rows, so it places no dots");
    return true;
}

/* The signatures of a ZIP file, as .xlsx and .ods are, and of an .xls file. */
static bool is_workbook(const unsigned char *bytes, size_t size) {
    return size >= 4 && (!memcmp(bytes, "PK\3\4", 4) || !memcmp(bytes, "\xd0\xcf\x11\xe0", 4));
}

static const Source *read_source(Reader *reader, const Node *name) {
    const char *path = file_path(reader, name);
    Source *source = path ? arena_get(&reader->scratch, 1, sizeof *source, reader->error) : NULL;
    size_t size = 0;
    unsigned char *bytes = source ? file_read(reader, name->location, path, SILT_MAX_SCENE_BYTES, &size) : NULL;
    if (!bytes) return NULL;
    *source = (Source){.name = path, .folder = ""};
    bool ok = is_workbook(bytes, size)
                  ? reject(reader, name->location, "%s is a workbook; save its sheet as CSV", quote(name->word).text)
                  : encoding_decode(reader, source, bytes, size);
    memory_release(&reader->scratch.allocator, bytes);
    return ok ? source : NULL;
}

bool dot_table_place(Reader *reader, const Node *name, const uint64_t *tick) {
    if (++reader->files > MAX_FILES)
        return reject(reader, name->location, "too many files: a scene may name %d in all", MAX_FILES);
    const Source *source = read_source(reader, name);
    if (!source) return false;
    const silt_allocator *allocator = &reader->scratch.allocator;
    Table table = {.reader = reader, .csv = {.reader = reader, .cursor = {source->text, {source, 1, 1}}}};
    table.csv.buffer = memory_get(allocator, source->size + 1, 1, "a table", reader->error);
    bool ok = table.csv.buffer && place_rows(&table, tick);
    memory_release(allocator, table.csv.buffer);
    memory_release(allocator, table.csv.row.items);
    return ok;
}
