#include "play/files/user_data/stamps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A run of cells is a line of numbers: its length and its material, and since version 2 its aux and its shade. */
static const char first_heading[] = "silt stamp 1", heading[] = "silt stamp 2";

static Path stamp_path(const Stamps *stamps, int number) {
    char name[32];
    snprintf(name, sizeof name, "stamp-%d.txt", number);
    return path_join(stamps->folder.text, name);
}

static bool read_line(FILE *file, Name *line) {
    char text[SILT_MAX_NAME + 2];
    if (!fgets(text, sizeof text, file)) return false;
    size_t length = strcspn(text, "\r\n");
    if (length >= sizeof line->text) return false;
    memcpy(line->text, text, length);
    line->text[length] = 0;
    return true;
}

static bool read_numbers(FILE *file, long *numbers, int count) {
    Name line;
    if (!read_line(file, &line)) return false;
    char *next = line.text;
    for (int i = 0; i < count; i++) {
        const char *start = next;
        numbers[i] = strtol(start, &next, 10);
        if (next == start || numbers[i] < 0) return false;
    }
    return true;
}

/* Returns how many numbers each run has, or 0 if the file is no stamp. */
static int read_title(FILE *file, Name *title) {
    Name line;
    if (!read_line(file, &line) || !read_line(file, title)) return 0;
    if (strcmp(line.text, first_heading) == 0) return 2;
    return strcmp(line.text, heading) == 0 ? 4 : 0;
}

static bool read_clip(FILE *file, Clip *clip) {
    Name title;
    const int run_numbers = read_title(file, &title);
    long size[3], run[4] = {0};
    if (!run_numbers) return false;
    if (!read_numbers(file, size, 3) || !size[0] || !size[1] || size[0] > SILT_MAX_GRID || size[1] > SILT_MAX_GRID ||
        size[2] > SILT_MAX_MATERIALS || !clip_create(clip, (int32_t)size[0], (int32_t)size[1], (size_t)size[2]))
        return false;
    for (size_t i = 0; i < clip->name_count; i++)
        if (!read_line(file, &clip->names[i])) return false;
    for (long done = 0, area = size[0] * size[1]; done < area;) {
        if (!read_numbers(file, run, run_numbers) || run[0] > area - done || run[1] > size[2] || run[2] > UINT8_MAX ||
            run[3] > UINT8_MAX)
            return false;
        while (run[0]--) clip->cells[done++] = (ClipCell){(uint16_t)run[1], (uint8_t)run[2], (uint8_t)run[3]};
    }
    return true;
}

static void list_stamps(Stamps *stamps) {
    stamps->count = 0;
    for (int number = 1; *stamps->folder.text && number <= MAX_STAMPS; number++) {
        FILE *file = fopen(stamp_path(stamps, number).text, "r");
        if (!file) continue;
        Stamp *stamp = &stamps->items[stamps->count];
        stamp->number = number;
        if (read_title(file, &stamp->title)) stamps->count++;
        fclose(file);
    }
}

void stamps_open(Stamps *stamps, const char *folder) {
    stamps->folder = path_of(folder ? folder : "");
    list_stamps(stamps);
}

/* An output keeps its first failure for the commit. */
static void write_line(silt_output *output, const char *text) {
    silt_output_write(output, text, strnlen(text, SILT_MAX_NAME - 1), NULL);
    silt_output_write(output, "\n", 1, NULL);
}

static void write_clip(silt_output *output, const Clip *clip) {
    char line[64];
    snprintf(line, sizeof line, "%d %d %zu", clip->width, clip->height, clip->name_count);
    write_line(output, line);
    for (size_t i = 0; i < clip->name_count; i++) write_line(output, clip->names[i].text);
    for (size_t start = 0, end = 0, area = (size_t)clip->width * (size_t)clip->height; start < area; start = end) {
        const ClipCell cell = clip->cells[start];
        while (end < area && memcmp(&clip->cells[end], &cell, sizeof cell) == 0) end++;
        snprintf(line, sizeof line, "%zu %d %d %d", end - start, cell.material, cell.aux, cell.shade);
        write_line(output, line);
    }
}

bool stamps_save(Stamps *stamps, Session *session, const Clip *clip, const char *title) {
    int number = 1;
    while (number <= MAX_STAMPS && disk_exists(stamp_path(stamps, number).text)) number++;
    if (!*stamps->folder.text || number > MAX_STAMPS) {
        session_notify(session, true, "%s",
                       *stamps->folder.text ? "There is no room for another stamp; remove one first."
                                            : "There is no data folder to keep stamps in.");
        return false;
    }
    Name plain;
    snprintf(plain.text, sizeof plain.text, "Stamp %d (%d × %d)", number, clip->width, clip->height);
    silt_error error;
    silt_output *output = silt_output_open(stamp_path(stamps, number).text, NULL, &error);
    if (output) {
        write_line(output, heading);
        write_line(output, *title ? title : plain.text);
        write_clip(output, clip);
    }
    bool done = output && silt_output_commit(output, &error);
    silt_output_destroy(output);
    if (!done) session_notify(session, true, "%s", error.message);
    list_stamps(stamps);
    return done;
}

bool stamps_load(const Stamps *stamps, Session *session, int index, Clip *clip) {
    Path path = stamp_path(stamps, stamps->items[index].number);
    FILE *file = fopen(path.text, "r");
    Clip taken = {0};
    bool done = file && read_clip(file, &taken);
    if (file) fclose(file);
    clip_release(done ? clip : &taken);
    if (done)
        *clip = taken;
    else
        session_notify(session, true, "%s: this stamp is damaged or cannot be read.", path.text);
    return done;
}

void stamps_remove(Stamps *stamps, Session *session, int index) {
    Path path = stamp_path(stamps, stamps->items[index].number);
    if (remove(path.text) != 0) session_notify(session, true, "%s: this stamp cannot be removed.", path.text);
    list_stamps(stamps);
}
