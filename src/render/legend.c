#include "render/legend.h"

#include <stdio.h>

#include "render/common/dots/discs.h"
#include "render/common/dots/marks.h"
#include "render/common/maps/heat_map.h"
#include "render/common/maps/pressure_map.h"
#include "render/common/maps/velocity_map.h"
#include "render/common/maps/voltage_map.h"
#include "render/text/label.h"
#include "silt/sand.h"

enum { MAX_ENTRIES = 40, NUMBER_BYTES = 24, MAX_MARKS = PRESSURE_MARKS };

static const Ink panel_ink = {{26, 30, 40}, 0.9}, text_ink = {{222, 227, 238}, 1}, quiet_ink = {{150, 158, 176}, 1};
static const silt_color neutral_color = {140, 150, 172};

typedef enum Swatch { SWATCH_CELL, SWATCH_DOT, SWATCH_EVENT } Swatch;

typedef struct Entry {
    const char *name;
    Swatch swatch;
    silt_color color;
    uint32_t sign; /* a dot's state, or the kind of an event */
} Entry;

typedef struct LegendEntries {
    Entry items[MAX_ENTRIES];
    size_t count; /* this includes those for which `items` has no room */
} LegendEntries;

/* `em` is the height of a capital letter. Every length in the legend is a multiple of it. */
typedef struct Page {
    Font *font;
    Canvas canvas;
    double em;
} Page;

static void add(LegendEntries *entries, Entry entry) {
    if (entries->count < MAX_ENTRIES) entries->items[entries->count] = entry;
    entries->count++;
}

static void add_types(LegendEntries *entries, const Dots *dots) {
    bool present[SILT_MAX_DOT_TYPES] = {0};
    for (size_t i = 0; i < dots->count; i++) present[dots->items[i].type] = true;
    for (size_t type = 0; type < dots->type_count; type++)
        if (present[type]) add(entries, (Entry){dots->types[type].name, SWATCH_DOT, dots->types[type].color, 0});
}

static bool add_materials(LegendEntries *entries, const Frame *frame, silt_error *error) {
    const size_t count = silt_material_count(frame->world);
    uint64_t *cells = memory_get(frame->allocator, count, sizeof *cells, "a legend", error);
    if (!cells) return false;
    silt_sand_counts(frame->world, cells);
    for (size_t id = SILT_EMPTY + 1; id < count; id++) {
        const silt_material *material = silt_material_get(frame->world, (silt_material_id)id);
        if (cells[id]) add(entries, (Entry){material->name, SWATCH_CELL, material->color, 0});
    }
    memory_release(frame->allocator, cells);
    return true;
}

static void add_signs(LegendEntries *entries) {
    static const struct {
        const char *name;
        Swatch swatch;
        uint32_t sign;
    } signs[] = {{"hunting", SWATCH_DOT, SILT_DOT_HUNTING},   {"fleeing", SWATCH_DOT, SILT_DOT_FLEEING},
                 {"bursting", SWATCH_DOT, SILT_DOT_BURSTING}, {"phasing", SWATCH_DOT, SILT_DOT_PHASING},
                 {"eating", SWATCH_DOT, SILT_DOT_EATING},     {"breeding", SWATCH_DOT, SILT_DOT_BREEDING},
                 {"growing", SWATCH_DOT, SILT_DOT_GROWING},   {"shrinking", SWATCH_DOT, SILT_DOT_SHRINKING},
                 {"born", SWATCH_EVENT, SILT_EVENT_BIRTH},    {"eaten", SWATCH_EVENT, SILT_EVENT_EAT},
                 {"died", SWATCH_EVENT, SILT_EVENT_DEATH}};
    for (size_t i = 0; i < LENGTH(signs); i++)
        add(entries, (Entry){signs[i].name, signs[i].swatch, neutral_color, signs[i].sign});
}

static void draw_swatch(const Page *page, const Entry *entry, Vec2 at) {
    const double radius = page->em * 0.55;
    const Vec2 radii = {radius, radius};
    if (entry->swatch == SWATCH_CELL) {
        const double side = round(2 * radius);
        canvas_box(&page->canvas, (Vec2){round(at.x - radius), round(at.y - radius)}, (Vec2){side, side},
                   (Ink){entry->color, 1});
    } else if (entry->swatch == SWATCH_DOT) {
        disc_paint(&page->canvas, at, radii, pixel_of(entry->color));
        marks_paint_state(&page->canvas, at, radii, (Vec2){1, 0}, entry->sign);
    } else {
        marks_paint_event(&page->canvas, at, vec2_scale(radii, 0.7), (silt_event_kind)entry->sign, 0);
    }
}

/* Draws a panel at the top that ends at `right`. Returns where the next panel can end. */
static double draw_list(const Page *page, const LegendEntries *entries, double right, double indent) {
    const double em = page->em, pitch = round(2.1 * em), pad = round(em / 2);
    const int room = min_int((int)((page->canvas.image.height - 2 * em - 2 * pad) / pitch), MAX_ENTRIES);
    if (!entries->count || room < 2) return right;
    const size_t shown = entries->count <= (size_t)room ? entries->count : (size_t)room - 1;
    char more[NUMBER_BYTES + 8] = "";
    if (shown < entries->count) (void)snprintf(more, sizeof more, "%zu more", entries->count - shown);

    double widest = label_width(page->font, more, em);
    for (size_t i = 0; i < shown; i++) widest = max_double(widest, label_width(page->font, entries->items[i].name, em));
    widest = min_double(widest, 16 * em);
    const Vec2 size = {round(indent + widest + em), (double)(shown + (*more != 0)) * pitch + 2 * pad};
    const Vec2 corner = {right - size.x, em};
    if (corner.x < page->canvas.image.width / 3.0) return right;
    canvas_box(&page->canvas, corner, size, panel_ink);
    for (size_t i = 0; i <= shown; i++) {
        const double middle = corner.y + pad + ((double)i + 0.5) * pitch;
        if (i < shown) draw_swatch(page, &entries->items[i], (Vec2){corner.x + indent * 0.55, middle});
        label_draw_within(page->font, &page->canvas, i < shown ? entries->items[i].name : more,
                          (Vec2){corner.x + indent, middle + em / 2}, em, widest, i < shown ? text_ink : quiet_ink);
    }
    return corner.x - pad;
}

typedef struct ColorScale {
    const char *unit;
    silt_color (*color)(double share);
    char marks[MAX_MARKS][NUMBER_BYTES]; /* spaced evenly along the scale */
    int count;
} ColorScale;

/* Draws an upright panel at the top that begins at `left`. Returns where the next panel can begin. */
static double draw_scale(const Page *page, const ColorScale *scale, double left) {
    const Canvas *canvas = &page->canvas;
    const double em = page->em, length = round(1.7 * em) * (max_int(scale->count, HEAT_MARKS) - 1);
    double widest = label_width(page->font, scale->unit, em) - 1.7 * em;
    for (int i = 0; i < scale->count; i++) widest = max_double(widest, label_width(page->font, scale->marks[i], em));
    const Vec2 size = {round(3.3 * em + widest), round(length + 4.4 * em)};
    const Vec2 bar = {round(left + 0.8 * em), round(4.2 * em)};
    if (left + size.x > canvas->image.width / 2.0 || size.y + 2 * em > canvas->image.height) return left;
    canvas_box(canvas, (Vec2){left, em}, size, panel_ink);
    label_draw(page->font, canvas, scale->unit, (Vec2){bar.x, 2.8 * em}, em, quiet_ink);
    for (int row = 0; row <= (int)length; row++)
        canvas_box(canvas, (Vec2){bar.x, bar.y + row}, (Vec2){em, 1}, (Ink){scale->color(1 - row / length), 1});
    for (int i = 0; i < scale->count; i++) {
        const double y = bar.y + round(length * (1 - (double)i / (scale->count - 1)));
        canvas_box(canvas, (Vec2){bar.x + em, y}, (Vec2){round(0.35 * em), 1}, quiet_ink);
        label_draw(page->font, canvas, scale->marks[i], (Vec2){bar.x + 1.7 * em, y + 0.5 + em / 2}, em, text_ink);
    }
    return left + size.x + round(em / 2);
}

static ColorScale heat_scale(void) {
    ColorScale scale = {"°C", heat_map_color, .count = HEAT_MARKS};
    for (int i = 0; i < HEAT_MARKS; i++) (void)snprintf(scale.marks[i], NUMBER_BYTES, "%d", heat_marks[i]);
    return scale;
}

/* Writes three significant digits. It prints only whole numbers, because %g would follow the host's locale. */
static void write_number(char *text, double number) {
    double size = fabs(number);
    int places = 0;
    for (; size < 99.5 && places < 9; places++) size *= 10;
    unsigned long long digits = (unsigned long long)(size + 0.5), one = 1;
    for (; places && digits % 10 == 0; places--) digits /= 10;
    for (int i = 0; i < places; i++) one *= 10;
    (void)snprintf(text, NUMBER_BYTES, "%s%llu%s%.*llu", number < 0 ? "-" : "", digits / one, places ? "." : "",
                   min_int(places, 9), digits % one);
}

static ColorScale mass_scale(const Frame *frame) {
    ColorScale scale = {"mass", frame_mass_color, .count = 3};
    write_number(scale.marks[0], frame->masses.x);
    write_number(scale.marks[1], sqrt(frame->masses.x * frame->masses.y));
    write_number(scale.marks[2], frame->masses.y);
    return scale;
}

static ColorScale scale_of(const char *unit, silt_color (*color)(double share), const double *marks, int count) {
    ColorScale scale = {unit, color, .count = count};
    for (int i = 0; i < count; i++) write_number(scale.marks[i], marks[i]);
    return scale;
}

static silt_color speed_color(double share) { return velocity_map_color((Vec2){0, -1}, share); }

/* The hue of each direction, as a disc that is at rest in its middle. It is placed as draw_scale places a scale. */
static double draw_compass(const Page *page, double left) {
    const Canvas *canvas = &page->canvas;
    const double em = page->em, radius = round(2.5 * em), side = 2 * (radius + round(0.6 * em));
    if (left + side > canvas->image.width / 2.0 || side + 2 * em > canvas->image.height) return left;
    canvas_box(canvas, (Vec2){left, em}, (Vec2){side, side}, panel_ink);
    const Vec2 centre = {left + side / 2, em + side / 2};
    for (int y = -(int)radius; y < (int)radius; y++)
        for (int x = -(int)radius; x < (int)radius; x++) {
            const Vec2 way = {x + 0.5, y + 0.5};
            const double length = vec2_length(way);
            const Ink ink = {velocity_map_color(vec2_scale(way, 1 / length), min_double(length / radius, 1)),
                             clamp_double(radius - length, 0, 1)};
            canvas_box(canvas, (Vec2){centre.x + x, centre.y + y}, (Vec2){1, 1}, ink);
        }
    Vec2 heading = {1, 0};
    for (int i = 0; i < 4; i++, heading = vec2_perpendicular(heading))
        canvas_chevron(canvas, vec2_add_scaled(centre, heading, 0.8 * radius), heading, em / 2, em / 7, text_ink);
    return left + side + round(em / 2);
}

/* Returns where the next panel can begin. */
static double draw_map_key(const Page *page, int style, double left) {
    ColorScale scale = heat_scale();
    if (style == SILT_LOOK_VELOCITY) scale = scale_of("cells/s", speed_color, speed_marks, SPEED_MARKS);
    if (style == SILT_LOOK_PRESSURE)
        scale = scale_of("cells of water", pressure_map_color, pressure_marks, PRESSURE_MARKS);
    if (style == SILT_LOOK_VOLTAGE) {
        scale = scale_of("volts", voltage_map_color, voltage_marks, VOLTAGE_MARKS);
        left = draw_scale(page, &scale, left);
        scale = scale_of("mA", current_map_color, current_marks, CURRENT_MARKS);
    }
    left = draw_scale(page, &scale, left);
    return style == SILT_LOOK_VELOCITY ? draw_compass(page, left) : left;
}

static bool has_map_key(const Frame *frame) { return frame_is_map(frame) && frame->world->sand; }

bool legend_is_shown(const Frame *frame) { return frame->look.legend || has_map_key(frame); }

bool legend_draw(const Frame *frame, Font *font, silt_error *error) {
    const silt_world *world = frame->world;
    const Page page = {font, canvas_of(&frame->image),
                       max_double(round(min_int(frame->image.width, frame->image.height) / 72.0), 7)};
    const double left = has_map_key(frame) ? draw_map_key(&page, frame->look.style, page.em) : page.em;
    if (!frame->look.legend) return true;

    LegendEntries colors = {0}, signs = {0};
    if (world->dots && frame->look.color_by == SILT_COLOR_BY_MASS) {
        const ColorScale scale = mass_scale(frame);
        draw_scale(&page, &scale, left);
    } else if (world->dots) {
        add_types(&colors, world->dots);
    }
    if (world->sand && !frame_is_map(frame) && !add_materials(&colors, frame, error)) return false;
    if (world->dots && world->dots->settings.ecosystem && frame->look.style != SILT_LOOK_LUMINOUS) add_signs(&signs);
    const double right = draw_list(&page, &colors, frame->image.width - page.em, 2.5 * page.em);
    draw_list(&page, &signs, right, 4 * page.em);
    return true;
}
