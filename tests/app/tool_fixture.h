/* A session for the tests of the tools. */
#pragma once

#include "common/session/session.h"
#include "support/worlds.h"

static inline Session session_of(silt_world *world) {
    Session session = {.runtime = {.threads = 1}, .speed = 1};
    assert_true(session_adopt(&session, world, NULL, "test"));
    return session;
}

static inline const char *last_notice(const Session *session) {
    assert_true(session->notice_count > 0);
    return session->notices[session->notice_count - 1].text;
}
