/* The commands that are still to come, each as an event. Those that a scene has no key for are left out. */
#include "export/scene/picture.h"
#include "world/bodies/bodies.h"

typedef struct Events {
    Writer *writer;
    Entries list;
    uint64_t tick;  /* of the command in hand, counted from now */
    uint32_t every; /* likewise */
    bool unless_edited;
    NameIndex names; /* of the bodies that the events so far make */

    /* A scene numbers the sand's fields first. For each field of the world by then: its index in the scene's world. */
    uint32_t fields[SILT_MAX_FIELDS], field_count;
} Events;

static Entries begin_event(Events *events) {
    Entries map = entries_map(&events->list, NULL);
    entry_whole(&map, "tick", events->tick);
    if (events->every) entry_whole(&map, "every", events->every);
    if (events->unless_edited) entry_switch(&map, "unless_edited", true);
    return map;
}

static bool is_known(const Events *events, const char *body) {
    return silt_body_find(events->writer->world, body) || names_find(&events->names, body) != NAME_UNKNOWN;
}

typedef struct PatternSource {
    const Sand *sand;
    const silt_stroke *stroke;
} PatternSource;

static bool read_pattern(const void *source, int x, int y, silt_cell *cell) {
    const PatternSource *of = source;
    const silt_stroke *stroke = of->stroke;
    const size_t index = (size_t)y * (size_t)stroke->width + (size_t)x;
    if (stroke->pattern[index] == SILT_KEEP) return false;
    *cell = sand_describe(of->sand, sand_stroke_cell(of->sand, stroke, 0, stroke->x + x, stroke->y + y));
    if (!stroke->life_pattern || !stroke->life_pattern[index]) cell->life = 0;
    return true;
}

static void entry_shape(Entries *map, const silt_world *world, const silt_stroke *stroke) {
    if (stroke->shape == SILT_SHAPE_RECT)
        entry_numbers(map, "rect", (double[]){stroke->x, stroke->y, stroke->width, stroke->height}, 4);
    if (stroke->shape == SILT_SHAPE_CIRCLE)
        entry_numbers(map, "circle", (double[]){stroke->x, stroke->y, stroke->radius}, 3);
    if (stroke->shape == SILT_SHAPE_LINE) {
        entry_numbers(map, "line", (double[]){stroke->x, stroke->y, stroke->to_x, stroke->to_y}, 4);
        if (stroke->radius > 0) entry_number(map, "radius", stroke->radius);
    }
    if (stroke->material == SILT_KEEP) return;
    if (stroke->dye || stroke->only_dyes) entry_text(map, "dye", stroke->dye ? silt_dye_name(stroke->dye) : "none");
    if (stroke->only_dyes) return;
    entry_text(map, "material", silt_material_get(world, stroke->material)->name);
    if (stroke->has_temperature) entry_number(map, "temperature", stroke->temperature);
    if (stroke->has_aux) entry_whole(map, "aux", stroke->aux);
}

static void entry_options(Entries *map, const silt_stroke *stroke, bool has_shape) {
    if (stroke->fill > 0 && stroke->fill < 1) entry_number(map, "fill", stroke->fill);
    if (stroke->only_empty) entry_switch(map, "only_empty", true);
    if (stroke->is_loose) entry_switch(map, "loose", true);
    if (stroke->body) entry_body(map, stroke);
    if (stroke->vx != 0 || stroke->vy != 0 || !has_shape) entry_pair(map, "velocity", stroke->vx, stroke->vy);
}

static bool put_pattern(Events *events, const silt_stroke *stroke) {
    const PatternSource source = {events->writer->world->sand, stroke};
    Picture picture = {read_pattern, &source, {0, 0, stroke->width, stroke->height}};
    if (!picture_crop(&picture)) return true;
    silt_output *output = events->writer->output;
    entry_begin(&events->list, NULL);
    put_literal(output, "tick: ");
    put_whole(output, events->tick);
    Entries strokes = entries_items(output, "\n    paint:\n    - ", "");
    Entries map = stroke_begin(&strokes);
    silt_stroke cropped = *stroke;
    cropped.tilt.pivot[0] -= picture.box.left;
    cropped.tilt.pivot[1] -= picture.box.top;
    entry_pair(&map, "at", stroke->x + picture.box.left, stroke->y + picture.box.top);
    entry_options(&map, &cropped, true);
    return put_picture(events->writer, &map, &picture);
}

static bool put_paint(Events *events, const silt_stroke *stroke) {
    const bool has_shape = stroke->shape != SILT_SHAPE_RECT || stroke->width || stroke->height;
    if (stroke->replaces || stroke->warming != 0) return true;
    if (!has_shape && (!stroke->body || !is_known(events, stroke->body))) return true;
    if (stroke->body && *stroke->body && !names_put(&events->names, stroke->body, 0, events->writer->error))
        return false;
    if (stroke->shape == SILT_SHAPE_PATTERN) return put_pattern(events, stroke);
    Entries event = begin_event(events);
    Entries map = entries_map(&event, "paint");
    if (has_shape) entry_shape(&map, events->writer->world, stroke);
    entry_options(&map, stroke, has_shape);
    entries_end(&map);
    entries_end(&event);
    return true;
}

/* The scene numbers its dots afresh. Returns false for one that is gone. */
static bool renumber_dot(const Dots *dots, silt_dot_id *id) {
    if (*id >= dots->next_id) {
        *id = *id - dots->next_id + dots->count;
        return true;
    }
    if (dots_find(dots, *id) == SILT_NO_DOT) return false;
    silt_dot_id older = 0;
    for (size_t i = 0; i < dots->count; i++) older += dots->items[i].id < *id;
    *id = older;
    return true;
}

static void number_fields(Events *events) {
    const silt_world *world = events->writer->world;
    for (int in_cells = 1; in_cells >= 0; in_cells--)
        for (size_t i = 0; i < world->fields.count; i++)
            if (world->fields.items[i].in_cells == in_cells) events->fields[i] = events->field_count++;
}

/* Follows the removal of a field. Returns false if there is no such field. */
static bool renumber_field(Events *events, uint32_t *index) {
    if (*index >= events->field_count) return false;
    const uint32_t removed = events->fields[*index];
    events->field_count--;
    for (uint32_t i = 0; i < events->field_count; i++) {
        const uint32_t field = events->fields[i + (i >= *index)];
        events->fields[i] = field - (field > removed);
    }
    *index = removed;
    return true;
}

/* Makes a command refer to things as the scene does. Returns false if it is to be left out. */
static bool adapt(Events *events, silt_command *command) {
    const silt_joint *joint = &command->as.joint;
    switch (command->kind) {
    case SILT_COMMAND_SET:
    case SILT_COMMAND_PLACE:
    case SILT_COMMAND_BLAST:
    case SILT_COMMAND_TOGGLE: return true;
    case SILT_COMMAND_PUSH:
    case SILT_COMMAND_REMOVE: return renumber_dot(events->writer->world->dots, &command->as.dot.id);
    case SILT_COMMAND_REMOVE_FIELD: return renumber_field(events, &command->as.field_index);
    case SILT_COMMAND_ADD_FIELD:
        if (events->field_count == SILT_MAX_FIELDS) return false;
        events->fields[events->field_count] = events->field_count;
        events->field_count++;
        return true;
    case SILT_COMMAND_ADD_JOINT:
        return joint->body_name && is_known(events, joint->body_name) &&
               (joint->to_name ? is_known(events, joint->to_name) : !joint->to);
    default: return false;
    }
}

static void entry_command(Entries *event, const silt_command *command) {
    Entries inner = {event->output, true, "", "", ""};
    switch (command->kind) {
    case SILT_COMMAND_SET:
        inner = entries_map(event, "set");
        entry_setting(&inner, command->as.set.key, &command->as.set);
        break;
    case SILT_COMMAND_PLACE:
        entry_begin(event, "place");
        put_dot(&inner, &command->as.place);
        break;
    case SILT_COMMAND_PUSH:
        inner = entries_map(event, "push");
        entry_whole(&inner, "id", command->as.dot.id);
        entry_pair(&inner, "velocity", command->as.dot.vx, command->as.dot.vy);
        break;
    case SILT_COMMAND_BLAST:
        inner = entries_map(event, "blast");
        entry_pair(&inner, "at", command->as.blast.x, command->as.blast.y);
        entry_number(&inner, "strength", command->as.blast.strength);
        break;
    case SILT_COMMAND_ADD_FIELD:
        entry_begin(event, "fields");
        put_field(&inner, &command->as.field, true);
        break;
    case SILT_COMMAND_ADD_JOINT:
        entry_begin(event, "joints");
        put_joint(&inner, &command->as.joint);
        break;
    case SILT_COMMAND_REMOVE: entry_whole(event, "remove", command->as.dot.id); break;
    case SILT_COMMAND_REMOVE_FIELD: entry_whole(event, "remove_fields", command->as.field_index); break;
    case SILT_COMMAND_TOGGLE: entry_pair(event, "toggle", command->as.toggle.x, command->as.toggle.y); break;
    default: break;
    }
    entries_end(&inner);
}

bool put_events(Writer *writer) {
    const Timeline *timeline = &writer->world->timeline;
    Events events = {.writer = writer,
                     .list = entries_items(writer->output, "\nevents:\n  - ", "\n  - "),
                     .names.allocator = writer->scratch.allocator};
    number_fields(&events);
    bool done = true;
    for (size_t i = 0; done && i < timeline->count; i++) {
        silt_command command = timeline->pending[i]->command;
        events.tick = timeline->pending[i]->tick - writer->world->tick;
        events.every = timeline->pending[i]->every;
        events.unless_edited = timeline->pending[i]->unless_edited;
        if (command.kind == SILT_COMMAND_PAINT) {
            done = put_paint(&events, &command.as.paint);
        } else if (adapt(&events, &command)) {
            Entries event = begin_event(&events);
            entry_command(&event, &command);
            entries_end(&event);
        }
    }
    names_release(&events.names);
    return done;
}
