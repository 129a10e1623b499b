/* The ground is traced a loop at a time, as bodies come near. What they find must not show it. */
#include "core/runtime.h"
#include "rigid/collision/chunk.h"
#include "support/worlds.h"

static const GridPoint corner = {-16, 48};
static const Aabb square = {{0, 64}, {32, 96}};

/* Blocks and holes of a size that goes with the seed: from dust to caves. */
static void draw_ground(uint64_t seed, uint64_t rows[CHUNK_WINDOW]) {
    uint64_t draws = seed << 32;
    const int size = 1 + (int)(seed % 12);
    for (int y = 0; y < CHUNK_WINDOW; y++) rows[y] = seed % 2 ? UINT64_MAX : 0;
    for (int block = 0; block < 3000 / (size * size); block++) {
        const int left = draw_below(&draws, CHUNK_WINDOW), top = draw_below(&draws, CHUNK_WINDOW);
        const uint64_t cells = (((uint64_t)2 << draw_below(&draws, size)) - 1) << left;
        for (int y = top; y < min_int(top + size, CHUNK_WINDOW); y++) rows[y] ^= cells << (y - top) * (block % 2);
    }
}

static Collider traced_whole(const Chunk *chunk, ShapeScratch *scratch, const silt_allocator *allocator) {
    Collider whole = {0};
    const Outline *outline = &scratch->outline;
    assert_true(outline_trace(&scratch->outline, &chunk->cells, &scratch->seen, allocator, NULL));
    for (const Loop *loop = outline->loops.items; loop < list_end(&outline->loops); loop++)
        assert_true(collider_add_loop(&whole, outline, *loop, square, &scratch->collider, allocator, NULL));
    return whole;
}

static bool passes_through(const Edge *edge, Aabb box) {
    for (int i = 0; i <= 100; i++) {
        const Vec2 at = vec2_add_scaled(edge->from, edge->along, edge->length * i / 100);
        if (aabb_overlap(aabb_of(box.least, box.most, -1e-9), (Aabb){at, at})) return true;
    }
    return false;
}

static bool are_equal(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

/* Returns the number of edges. */
static size_t assert_is_the_part_near(const Collider *found, const Collider *whole, Aabb near) {
    size_t vertices = 0, edges = 0;
    for (const Vertex *vertex = whole->vertices.items; vertex < list_end(&whole->vertices); vertex++)
        if (aabb_overlap(near, (Aabb){vertex->at, vertex->at}))
            assert_true(vertices < found->vertices.count &&
                        are_equal(found->vertices.items[vertices++].at, vertex->at));
    assert_int_equal(vertices, found->vertices.count);
    for (const Edge *edge = whole->edges.items; edge < list_end(&whole->edges); edge++) {
        const Edge *next = edges < found->edges.count ? &found->edges.items[edges] : NULL;
        const bool is_found = next && are_equal(next->from, edge->from) && are_equal(next->along, edge->along);
        assert_true(is_found || !passes_through(edge, near));
        edges += is_found;
    }
    assert_int_equal(edges, found->edges.count);
    return edges;
}

static void a_body_finds_all_the_ground_near_it_in_one_order_whoever_came_before(void **state) {
    (void)state;
    silt_runtime runtime;
    assert_true(runtime_resolve(NULL, &runtime, NULL));
    const silt_allocator *allocator = &runtime.allocator;
    Chunk chunk = {0};
    ShapeScratch scratch = {0};
    Collider found = {0};
    size_t edges = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        uint64_t rows[CHUNK_WINDOW], draws = seed;
        draw_ground(seed, rows);
        assert_true(chunk_reset(&chunk, corner, rows, allocator, NULL));
        Collider whole = traced_whole(&chunk, &scratch, allocator);
        for (int body = 0; body < 6; body++) {
            const Vec2 at = {draw_below(&draws, 400) / 10.0 - 4, draw_below(&draws, 400) / 10.0 + 60};
            const Aabb near = aabb_of(at, at, 0.5 + body);
            assert_true(chunk_find(&chunk, near, &found, &scratch, allocator, NULL));
            edges += assert_is_the_part_near(&found, &whole, near);
        }
        collider_release(&whole, allocator);
    }
    assert_true(edges > 5000);
    collider_release(&found, allocator);
    shape_scratch_release(&scratch, allocator);
    chunk_release(&chunk, allocator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_finds_all_the_ground_near_it_in_one_order_whoever_came_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
