#include "sand/flow/solver/shape.h"

#include "core/hash.h"

enum { RELAXATIONS = 20, MAX_CACHED_BASES = 30000 };

/* A little weight on the chequered part keeps the matrix from being singular. */
static const float hourglass_weight = 0.001F;

void shape_weigh(const Basis *bases, int count, const Quad densities[ELEMENT],
                 float matrix[MAX_UNKNOWNS][MAX_UNKNOWNS]) {
    for (int a = 1; a < count; a++)
        for (int b = 0; b < a; b++) {
            const Basis *first = &bases[a], *second = &bases[b];
            Quad sum = {0};
            for (int y = 0; y < ELEMENT; y++)
                sum += densities[y] * (first->u[y] * second->u[y] + first->v[y] * second->v[y] +
                                       first->hourglass[y] * second->hourglass[y] * hourglass_weight);
            /* Each row adds up to 0, since a constant psi is no motion. */
            const float entry = quad_sum(sum);
            matrix[a][b] += entry;
            matrix[b][a] += entry;
            matrix[a][a] -= entry;
            matrix[b][b] -= entry;
        }
}

typedef float Weights[CORNERS][CORNERS];

/* Linear along the sides of the element, so that neighbours agree, and harmonic within it. */
static float interpolate(Weights weights, int x, int y) {
    const bool on_row = y % ELEMENT == 0, on_column = x % ELEMENT == 0;
    const float along_row = on_column ? 0 : weights[y][x - 1] + weights[y][x + 1];
    const float along_column = on_row ? 0 : weights[y - 1][x] + weights[y + 1][x];
    return (along_row + along_column) / (on_row || on_column ? 2.0F : 4.0F);
}

static void relax(const ShapeKey *key, int unknown, Weights weights) {
    for (int y = 0; y < CORNERS; y++)
        for (int x = 0; x < CORNERS; x++) weights[y][x] = key->corners[y][x] == unknown + 1;
    for (int pass = 0; pass < RELAXATIONS; pass++)
        for (int y = 0; y < CORNERS; y++)
            for (int x = 0; x < CORNERS; x++)
                if (!key->corners[y][x]) weights[y][x] = interpolate(weights, x, y);
}

static void fill_basis(Basis *basis, Weights weights) {
    for (int y = 0; y < ELEMENT; y++)
        for (int x = 0; x < ELEMENT; x++) {
            const float falling = weights[y + 1][x + 1] - weights[y][x], rising = weights[y + 1][x] - weights[y][x + 1];
            basis->psi[y][x] = weights[y][x];
            basis->u[y][x] = (rising + falling) / 2;
            basis->v[y][x] = (rising - falling) / 2;
            basis->hourglass[y][x] = (weights[y][x] + weights[y + 1][x + 1]) - (weights[y][x + 1] + weights[y + 1][x]);
        }
}

static void work_out(const ShapeKey *key, Basis *bases) {
    Weights weights[MAX_UNKNOWNS];
    for (int i = 0; i < key->count; i++) relax(key, i, weights[i]);
    for (int y = 0; y < CORNERS; y++) /* the relaxation is unfinished, but the weights of a corner must add up to 1 */
        for (int x = 0; x < CORNERS; x++) {
            float total = 0;
            for (int i = 0; i < key->count; i++) total += weights[i][y][x];
            for (int i = 0; i < key->count; i++) weights[i][y][x] /= total;
        }
    for (int i = 0; i < key->count; i++) fill_basis(&bases[i], weights[i]);
    const Quad one = {1, 1, 1, 1};
    float matrix[MAX_UNKNOWNS][MAX_UNKNOWNS] = {0};
    shape_weigh(bases, key->count, (Quad[ELEMENT]){one, one, one, one}, matrix);
    for (int i = 0; i < key->count; i++) memcpy(bases[i].unit_mass, matrix[i], sizeof matrix[i]);
}

/* The slot that has the key, or the free one where it belongs. */
static ShapeSlot *slot_of(ShapeSlot *slots, size_t capacity, const ShapeKey *key) {
    size_t index = (size_t)hash_bytes(0, key, sizeof *key) & (capacity - 1);
    while (slots[index].key.count && memcmp(&slots[index].key, key, sizeof *key) != 0)
        index = (index + 1) & (capacity - 1);
    return &slots[index];
}

static bool grow(ShapeCache *cache, const silt_allocator *allocator, silt_error *error) {
    const size_t capacity = cache->capacity ? 2 * cache->capacity : 256;
    ShapeSlot *slots = memory_get(allocator, capacity, sizeof *slots, "the flow", error);
    if (!slots) return false;
    for (size_t i = 0; i < cache->capacity; i++)
        if (cache->slots[i].key.count) *slot_of(slots, capacity, &cache->slots[i].key) = cache->slots[i];
    memory_release(allocator, cache->slots);
    cache->slots = slots;
    cache->capacity = capacity;
    return true;
}

bool shape_find(ShapeCache *cache, const ShapeKey *key, const silt_allocator *allocator, uint32_t *first,
                silt_error *error) {
    if (2 * cache->count >= cache->capacity && !grow(cache, allocator, error)) return false;
    ShapeSlot *slot = slot_of(cache->slots, cache->capacity, key);
    if (!slot->key.count) {
        if (!list_reserve(allocator, &cache->bases, cache->bases.count + key->count, error)) return false;
        *slot = (ShapeSlot){*key, (uint32_t)cache->bases.count};
        work_out(key, &cache->bases.items[slot->first]);
        cache->bases.count += key->count;
        cache->count++;
    }
    *first = slot->first;
    return true;
}

void shape_cache_trim(ShapeCache *cache) {
    if (cache->bases.count < MAX_CACHED_BASES) return;
    memset(cache->slots, 0, cache->capacity * sizeof *cache->slots);
    cache->count = 0;
    cache->bases.count = 0;
}

void shape_cache_release(ShapeCache *cache, const silt_allocator *allocator) {
    memory_release(allocator, cache->bases.items);
    memory_release(allocator, cache->slots);
}
