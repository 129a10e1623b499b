/* A window's session and document, without the window. */
#pragma once

#include <stdlib.h>

#include "play/files/document.h"
#include "support/scratch.h"

typedef struct Fixture {
    Session session;
    Document document;
} Fixture;

static inline Fixture *fixture_open_changed(const char *source, SourceChanges changes) {
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    fixture->session = (Session){.runtime = {.threads = 1}, .speed = 1};
    OpenFault fault;
    silt_error error;
    assert_true(document_begin(&fixture->document, &fixture->session, ".", source, changes, &fault, &error));
    return fixture;
}

static inline Fixture *fixture_open(const char *source) { return fixture_open_changed(source, (SourceChanges){0}); }

/* Without document_quit before it, this leaves the autosave as a crash does. */
static inline void fixture_close(Fixture *fixture) {
    document_end(&fixture->document);
    session_release(&fixture->session);
    test_free(fixture);
}

static inline void fixture_run(Fixture *fixture, int ticks) {
    for (int i = 0; i < ticks; i++) assert_true(session_step(&fixture->session));
}

static inline void fixture_paint(Fixture *fixture) {
    const silt_stroke stroke = {
        SILT_SHAPE_RECT, 2, 2, 5, 5, .material = silt_material_find(fixture->session.world, "sand")};
    assert_true(session_apply(&fixture->session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}}));
}

static inline uint64_t fixture_hash(const Fixture *fixture) { return silt_world_hash(fixture->session.world); }

static inline const char *fixture_notice(const Fixture *fixture) {
    assert_true(fixture->session.notice_count > 0);
    return fixture->session.notices[fixture->session.notice_count - 1].text;
}
