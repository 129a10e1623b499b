/* What the parts of the scene writer share. */
#pragma once

#include "core/bitmap.h"
#include "export/entries.h"
#include "silt/scene.h"
#include "world/world.h"

typedef struct Writer {
    silt_output *output;
    const silt_world *world;
    const silt_world_desc *builtin; /* the materials, types and creatures that need no definition */
    silt_rect region;               /* in cells or, without sand, in pixels. Its corner becomes (0, 0). */
    bool is_whole;
    bool has_dots; /* whether the scene has that layer */
    Arena scratch;
    silt_error *error;
} Writer;

/* The unit of a place, as a multiple of the region's. */
static inline double writer_unit(const Writer *writer, bool in_cells) {
    return in_cells || !writer->world->sand ? 1 : writer->world->settings.dots.scale;
}

static inline Vec2 writer_corner(const Writer *writer, bool in_cells) {
    return vec2_scale((Vec2){writer->region.x, writer->region.y}, writer_unit(writer, in_cells));
}

/* A whole world also has what lies beyond its edges. */
static inline bool writer_has(const Writer *writer, Vec2 at, bool in_cells) {
    const silt_rect region = writer->region;
    const double unit = writer_unit(writer, in_cells);
    return writer->is_whole || (at.x >= region.x * unit && at.x < (region.x + region.width) * unit &&
                                at.y >= region.y * unit && at.y < (region.y + region.height) * unit);
}

/* The keys of a map, each on a line that begins with `indent`. */
static inline Entries entries_block(silt_output *output, const char *indent) {
    return (Entries){output, true, indent, indent, ""};
}

/* A list with an item on each line. `heading` ends with the first dash; neither is written if there are no items. */
static inline Entries entries_items(silt_output *output, const char *heading, const char *dash) {
    return (Entries){output, true, heading, dash, ""};
}

/* Rounded to millionths, for what arithmetic has blurred anyway. Adding 0 turns -0 into 0. */
static inline double tidy(double value) { return round(value * 1e6) / 1e6 + 0; }

void entry_numbers(Entries *entries, const char *key, const double *values, size_t count);

/* settings.c */
void entry_setting(Entries *entries, const char *key, const silt_setting *setting);

/* Those of a group, such as "sand", that differ from their defaults. */
void put_settings(const Writer *writer, Entries *map, const char *group);

/* What a scene must define. */
typedef struct Used {
    bool materials[SILT_MAX_MATERIALS], types[SILT_MAX_DOT_TYPES];
} Used;

/* used.c: for a whole world, everything. */
void find_used(const Writer *writer, Used *used);

/* materials.c and types.c: those that are used and differ from the built-in ones. */
bool put_materials(const Writer *writer, Used *used);
bool put_types(const Writer *writer, const Used *used);

/* cells.c: the strokes for all cells that are in no body. */
bool put_cells(Writer *writer, Entries *strokes);

/* bodies.c */
bool put_bodies(Writer *writer, Entries *strokes);
void put_joints(const Writer *writer, Entries *list);

/* Its ends are as the scene has them, and its bodies are given by name. */
void put_joint(Entries *list, const silt_joint *joint);

/* The keys of a stroke that only go with `body`. */
void entry_body(Entries *map, const silt_stroke *stroke);

/* dots.c */
bool region_has_dots(const Writer *writer);
bool put_dots(Writer *writer, Entries *list);
void put_dot(Entries *list, const silt_dot_desc *dot);
void put_fields(const Writer *writer, Entries *list, bool in_cells);
void put_field(Entries *list, const silt_field *field, bool names_layer);

/* events.c */
bool put_events(Writer *writer);
