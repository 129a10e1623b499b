/* Diodes and crossings. Each patch of one acts as a whole, and what a wire meets there depends on the direction in
 * which it lies from the middle of the patch. So they work at any angle, and in any shape that a brush makes. */
#include <math.h>

#include "sand/circuits/mesh.h"

/* The cosine of the angle from a diode's facing within which a wire is at its front. So much round the other way is its
 * back, and its sides insulate. */
static const double least_alignment = 0.35;

/* The cosine of twice the least angle at which two wires cross. */
static const double most_alike = 0.6;

enum { CLUSTERING_ROUNDS = 4 };

/* Where a link meets a patch from outside. */
typedef struct Terminal {
    Link *link;
    int end;        /* of the link, that is in the patch */
    Element *patch; /* its first element */
    Vec2 way;       /* from the middle of the patch: a unit vector, or 0 */
} Terminal;

static bool is_patch(const Element *element) { return element->info->crosses || element->info->is_one_way; }

static bool is_inner(const Mesh *mesh, const Link *link) {
    const Element *a = &mesh->elements.items[link->ends[0]], *b = &mesh->elements.items[link->ends[1]];
    return is_patch(a) && a->info == b->info && a->state == b->state;
}

/* Union-find, with path halving. */
static Element *patch_of(const Mesh *mesh, int32_t index) {
    Element *elements = mesh->elements.items;
    while (elements[index].parent != index) {
        elements[index].parent = elements[elements[index].parent].parent;
        index = elements[index].parent;
    }
    return &elements[index];
}

static void find_patches(const Mesh *mesh) {
    for (const Link *link = mesh->links.items; link < list_end(&mesh->links); link++) {
        if (!is_inner(mesh, link)) continue;
        Element *a = patch_of(mesh, link->ends[0]), *b = patch_of(mesh, link->ends[1]);
        (a < b ? b : a)->parent = (a < b ? a : b)->parent;
    }
    for (size_t i = 0; i < mesh->elements.count; i++) {
        Element *element = &mesh->elements.items[i], *patch = patch_of(mesh, (int32_t)i);
        if (!is_patch(element)) continue;
        patch->patch.cells++;
        patch->patch.sum = vec2_add(patch->patch.sum, (Vec2){element->x, element->y});
        for (int channel = 0; channel < 2 && element->info->crosses; channel++)
            element->node[channel] = patch->node[channel];
    }
}

/* Goes on to the next terminal. Start it zeroed. */
static bool next_terminal(const Mesh *mesh, size_t *cursor, Terminal *terminal) {
    for (; *cursor < 2 * mesh->links.count; ++*cursor) {
        Link *link = &mesh->links.items[*cursor / 2];
        const int end = (int)(*cursor % 2);
        const Element *own = &mesh->elements.items[link->ends[end]], *other = &mesh->elements.items[link->ends[!end]];
        if (!is_patch(own) || is_inner(mesh, link)) continue;
        Element *patch = patch_of(mesh, link->ends[end]);
        const Vec2 outside = {clamp_int(own->x, other->x, other->x + other->size[ACROSS] - 1),
                              clamp_int(own->y, other->y, other->y + other->size[DOWN] - 1)};
        *terminal = (Terminal){link, end, patch,
                               vec2_unit(vec2_add_scaled(outside, patch->patch.sum, -1.0 / patch->patch.cells))};
        ++*cursor;
        return true;
    }
    return false;
}

/* Current only leaves at the front. */
static void connect_diodes(Mesh *mesh) {
    Terminal terminal;
    for (size_t cursor = 0; next_terminal(mesh, &cursor, &terminal);) {
        if (!terminal.patch->info->is_one_way) continue;
        Link *link = terminal.link;
        const double alignment = vec2_dot(terminal.way, facing_of(terminal.patch->state));
        const int outward = terminal.end ? -1 : 1;
        if (fabs(alignment) < least_alignment || (alignment > 0 && link->only == -outward)) link->conductance = 0;
        if (alignment < least_alignment || link->conductance == 0) continue;
        link->only = (int8_t)outward;
        link->is_blocked = true;
        mesh->has_diodes = true;
    }
}

/* With its angle doubled, so that the two ends of one wire are alike. */
static Vec2 line_of(const Terminal *terminal) { return vec2_rotate(terminal->way, terminal->way); }

static int channel_of(const Terminal *terminal) {
    const Vec2 *lines = terminal->patch->patch.lines;
    return vec2_dot(lines[0], lines[1]) < most_alike && vec2_dot(line_of(terminal), vec2_sub(lines[1], lines[0])) > 0;
}

/* The first terminal, and that which is least like it. */
static void seed_lines(const Mesh *mesh) {
    Terminal terminal;
    for (size_t cursor = 0; next_terminal(mesh, &cursor, &terminal);) {
        Vec2 *lines = terminal.patch->patch.lines;
        if (vec2_dot(lines[0], lines[0]) == 0) lines[0] = lines[1] = line_of(&terminal);
        if (vec2_dot(line_of(&terminal), lines[0]) < vec2_dot(lines[1], lines[0])) lines[1] = line_of(&terminal);
    }
}

/* One round of k-means. */
static void refine_lines(const Mesh *mesh) {
    Terminal terminal;
    for (size_t cursor = 0; next_terminal(mesh, &cursor, &terminal);) {
        Vec2 *sum = &terminal.patch->patch.next_lines[channel_of(&terminal)];
        *sum = vec2_add(*sum, line_of(&terminal));
    }
    for (Element *element = mesh->elements.items; element < list_end(&mesh->elements); element++)
        for (int channel = 0; channel < 2 && element->patch.cells; channel++) {
            Vec2 *sum = &element->patch.next_lines[channel];
            if (vec2_dot(*sum, *sum) > 0) element->patch.lines[channel] = vec2_unit(*sum);
            *sum = (Vec2){0, 0};
        }
}

static void connect_crossings(const Mesh *mesh) {
    seed_lines(mesh);
    for (int round = 0; round < CLUSTERING_ROUNDS; round++) refine_lines(mesh);
    Terminal terminal;
    for (size_t cursor = 0; next_terminal(mesh, &cursor, &terminal);)
        terminal.link->channels[terminal.end] = (uint8_t)channel_of(&terminal);
    for (Link *link = mesh->links.items; link < list_end(&mesh->links); link++)
        if (is_inner(mesh, link) && mesh->elements.items[link->ends[0]].info->crosses) link->conductance = 0;
}

void mesh_connect_terminals(Mesh *mesh) {
    bool has_patches = false, has_crossings = false;
    for (const Element *element = mesh->elements.items; element < list_end(&mesh->elements); element++) {
        has_patches |= is_patch(element);
        has_crossings |= element->info->crosses;
    }
    if (!has_patches) return;
    find_patches(mesh);
    connect_diodes(mesh);
    if (has_crossings) connect_crossings(mesh);
}
