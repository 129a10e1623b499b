/* One step of one window. */
#include "sand/flow/advection/advection.h"

/* How often the move is tried, each time with more room or at half the pace, before the cells stay for this step. */
enum { MAX_ATTEMPTS = 6 };

/* Only chunks near something carried are worked on. It is rare for a cell to outrun them, but it can. */
static void advect(FlowWindow *window) {
    window_find_active(window, 2 * ELEMENT);
    SIMD_NAME(choose_substeps)(window);
    if (window->substeps + 2 > 2 * ELEMENT) {
        window_find_active(window, MAX_SUBSTEPS + 2);
        SIMD_NAME(choose_substeps)(window);
    }
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        SIMD_NAME(refine_psi)(window);
        if (SIMD_NAME(carry_cells)(window, SIMD_NAME(trace_contours)(window))) return;
        if (attempt == 0) {
            window_find_active(window, -1);
            SIMD_NAME(choose_substeps)(window);
        } else {
            window->pace /= 2;
        }
    }
}

bool SIMD_NAME(step_window)(FlowWindow *window, silt_error *error) {
    const bool solves = window->age % STEPS_PER_SOLVE == 0;
    window_scour(window);
    if (window_classify(window) && !window_find_islands(window, error)) return false;
    window_recall_islands(window);
    window_run_nozzles(window);
    if (solves) {
        SIMD_NAME(gather_momentum)(window);
        SIMD_NAME(solve_system)(&window->system, window->age / STEPS_PER_SOLVE);
        SIMD_NAME(scatter_velocity)(window);
        if (!window_remember_islands(window, error)) return false;
    }
    advect(window);
    window->age++;
    return !solves || SIMD_NAME(sharpen_surface)(window, error);
}
