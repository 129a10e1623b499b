#include "export/creatures.h"

#include "scene/dots/creatures.h"

static const char symbols[SILT_MAX_CREATURE_COLORS + 2] = ".abcdefghijklmopqrstuvwxzABCDEFGH";

static void put_legend(Entries *map, const silt_creature *creature) {
    Entries legend = entries_map(map, "legend");
    for (size_t i = 0; i < creature->color_count; i++) {
        const char key[] = {symbols[i + 1], 0};
        if (creature->colors[i].glow == 0) {
            entry_color(&legend, key, creature->colors[i].color);
            continue;
        }
        Entries entry = entries_map(&legend, key);
        entry_color(&entry, "color", creature->colors[i].color);
        entry_number(&entry, "glow", creature->colors[i].glow);
        entries_end(&entry);
    }
    entries_end(&legend);
}

static void put_frames(Entries *map, const silt_creature *creature) {
    Entries frames = entries_list(map, "frames");
    const uint8_t *cell = creature->frames;
    for (int frame = 0; frame < creature->frame_count; frame++) {
        char text[SILT_MAX_CREATURE_SIZE * (SILT_MAX_CREATURE_SIZE + 1)], *next = text;
        for (int y = 0; y < creature->height; y++) {
            for (int x = 0; x < creature->width; x++) *next++ = symbols[*cell++];
            *next++ = y + 1 < creature->height ? ' ' : '\0';
        }
        entry_text(&frames, NULL, text);
    }
    entries_end(&frames);
}

static void put_names(Entries *map, const char *key, const silt_names *names) {
    Entries list = entries_list(map, key);
    for (size_t i = 0; i < names->count; i++) entry_text(&list, NULL, names->items[i]);
    entries_end(&list);
}

void put_creature_keys(Entries *map, const silt_creature *creature) {
    entry_text(map, "gait", silt_gait_name(creature->gait));
    put_legend(map, creature);
    put_frames(map, creature);
    entry_pair(map, "comfort", creature->comfort[0], creature->comfort[1]);
    for (const Field *field = creature_record.fields; field < creature_record.fields + creature_record.count; field++) {
        const void *member = (const char *)creature + field->offset;
        if (!field->offset) continue;
        if (field->shape == SHAPE_REAL) entry_number(map, field->key, *(const double *)member);
        if (field->shape == SHAPE_INTEGER) entry_number(map, field->key, *(const int *)member);
        if (field->shape == SHAPE_SWITCH) entry_switch(map, field->key, *(const bool *)member);
        if (field->shape == SHAPE_NAMES) put_names(map, field->key, member);
        if (field->shape == SHAPE_SELECTOR || field->shape == SHAPE_OPTIONAL_MATERIAL)
            entry_text_or_null(map, field->key, *(const char *const *)member);
    }
}

void put_creature(Entries *list, const silt_dot_type *type) {
    Entries map = entries_map(list, NULL);
    entry_text(&map, "name", type->name);
    entry_color(&map, "color", type->color);
    entry_text(&map, "help", type->help);
    entry_number(&map, "flocking", type->flocking);
    entry_pair(&map, "life_span", type->life_span[0], type->life_span[1]);
    entry_text_or_null(&map, "remains", type->remains);
    put_creature_keys(&map, type->creature);
    entries_end(&map);
}
