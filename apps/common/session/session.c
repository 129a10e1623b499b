#include "common/session/session.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double notice_seconds = 4;
static const double error_seconds = 12;

void session_notify(Session *session, bool is_error, const char *format, ...) {
    Notice notice = {.is_error = is_error, .seconds_left = is_error ? error_seconds : notice_seconds};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    if (session->notice_count && strcmp(session->notices[session->notice_count - 1].text, notice.text) == 0)
        session->notice_count--;
    if (session->notice_count == MAX_NOTICES) {
        session->notice_count--;
        memmove(session->notices, session->notices + 1, (size_t)session->notice_count * sizeof notice);
    }
    session->notices[session->notice_count++] = notice;
}

static bool report(Session *session, bool worked, const silt_error *error) {
    if (!worked) session_notify(session, true, "%s", error->message);
    session->changed = true;
    return worked;
}

bool session_adopt(Session *session, silt_world *world, silt_history *history, const char *title) {
    silt_error error;
    if (!history) history = silt_history_create(world, 0, &error);
    silt_renderer *renderer = history ? silt_renderer_create(&session->runtime, &error) : NULL;
    if (!renderer) {
        silt_history_destroy(history);
        silt_world_destroy(world);
        return report(session, false, &error);
    }
    char kept[TITLE_BYTES]; /* `title` may be the session's own */
    snprintf(kept, sizeof kept, "%s", title);
    session_release(session);
    memcpy(session->title, kept, sizeof kept);
    session->world = world;
    session->history = history;
    session->renderer = renderer;
    session->generation++;
    session->unsaved = false;
    session->has_told_of_dot_limit = false;
    session->replaying = silt_history_describe(history).has_future;
    session->override_count = 0;
    session->changed = true;
    return true;
}

void session_release(Session *session) {
    silt_renderer_destroy(session->renderer);
    silt_history_destroy(session->history);
    silt_world_destroy(session->world);
    session->world = NULL;
    session->history = NULL;
    session->renderer = NULL;
}

void session_begin_action(Session *session) {
    silt_error error;
    report(session, silt_history_mark(session->history, &error), &error);
}

bool session_apply(Session *session, const silt_command *command) {
    silt_error error;
    if (!report(session, silt_world_apply(session->world, command, &error), &error)) return false;
    session->unsaved = true;
    session->replaying = false;
    session->commands++;
    if (command->kind == SILT_COMMAND_MATERIALS) session->generation++;
    return true;
}

bool session_is_presentation_key(const char *key) {
    return strncmp(key, "look.", 5) == 0 || strncmp(key, "sound.", 6) == 0;
}

/* A change of look or sound is not unsaved work, and must not cut off a replay. So it is stored outside the world,
 * where it also survives a rewind. */
bool session_set(Session *session, const silt_setting *setting) {
    silt_error error;
    if (!report(session, silt_setting_check(setting, &error), &error)) return false;
    const char *key = silt_tunable_find(setting->key)->key;
    if (!session_is_presentation_key(key))
        return session_apply(session, &(silt_command){SILT_COMMAND_SET, {.set = *setting}});
    int index = 0;
    while (index < session->override_count && session->overrides[index].key != key) index++;
    if (index == MAX_OVERRIDES) return false;
    session->overrides[index] = (silt_setting){key, {setting->value[0], setting->value[1]}};
    if (index == session->override_count) session->override_count++;
    bool is_look = strncmp(key, "look.", strlen("look.")) == 0;
    return !is_look || report(session, silt_renderer_set(session->renderer, setting, &error), &error);
}

silt_setting session_setting(const Session *session, const char *key) {
    silt_setting setting = silt_world_setting(session->world, key);
    for (int i = 0; i < session->override_count; i++)
        if (session->overrides[i].key == setting.key) return session->overrides[i];
    return setting;
}

bool session_apply_overrides(const Session *session, silt_renderer *renderer, silt_synth *synth, silt_error *error) {
    for (int i = 0; i < session->override_count; i++) {
        const silt_setting *setting = &session->overrides[i];
        bool is_look = strncmp(setting->key, "look.", strlen("look.")) == 0;
        if (is_look && !silt_renderer_set(renderer, setting, error)) return false;
        if (!is_look && synth && !silt_synth_set(synth, setting, error)) return false;
    }
    return true;
}

static bool finish_move(Session *session, bool worked, const silt_error *error) {
    session->paused |= !worked;
    session->generation++;
    return report(session, worked, error);
}

bool session_seek(Session *session, uint64_t tick) {
    silt_error error;
    session->paused = true;
    return finish_move(session, silt_history_seek(session->history, tick, &error), &error);
}

static void check_end_of_replay(Session *session) {
    const silt_history_info history = silt_history_describe(session->history);
    if (silt_world_tick(session->world) < history.last_tick) return;
    session->replaying = false;
    session->paused = true;
    if (history.has_future) session_seek(session, UINT64_MAX); /* the commands of the last tick */
    if (history.has_parted)
        session_notify(session, true, "The replay has ended, but after tick %" PRIu64 " it was not what was recorded.",
                       history.agreed_tick);
    else
        session_notify(session, false, "The replay has ended. Space goes on from here.");
}

/* A population that levels off at the limit would otherwise look like a balance of the ecosystem. */
static void tell_of_dot_limit(Session *session) {
    const silt_world *world = session->world;
    if (session->has_told_of_dot_limit || !silt_world_has_dots(world) || !silt_dots_births_refused(world)) return;
    session->has_told_of_dot_limit = true;
    session_notify(session, true, "The dots have reached their limit, dots.max_count, so births are being refused.");
}

bool session_step(Session *session) {
    silt_error error;
    if (session->before_tick.call) session->before_tick.call(session, session->before_tick.user);
    if (session->replaying) session->replaying = silt_history_describe(session->history).has_future;
    bool stepped = report(session, silt_history_play(session->history, &error), &error);
    session->paused |= !stepped;
    if (stepped && session->after_tick.call) session->after_tick.call(session, session->after_tick.user);
    if (stepped) tell_of_dot_limit(session);
    if (stepped && session->replaying) check_end_of_replay(session);
    return stepped;
}

bool session_undo(Session *session) {
    silt_error error;
    return silt_history_describe(session->history).can_undo &&
           finish_move(session, silt_history_retract(session->history, &error), &error);
}

bool session_redo(Session *session) {
    silt_error error;
    return silt_history_describe(session->history).can_redo &&
           finish_move(session, silt_history_redo(session->history, &error), &error);
}

/* The user's look goes into a copy, since a command to the world itself would cut off its recorded future. */
static silt_world *copy_with_overrides(const Session *session, silt_error *error) {
    silt_bytes bytes;
    if (!silt_world_save(session->world, &bytes, error)) return NULL;
    const silt_load_options options = {.runtime = &session->runtime};
    silt_world *copy = silt_world_load(bytes.data, bytes.size, &options, error);
    silt_bytes_release(&bytes);
    for (int i = 0; copy && i < session->override_count; i++) {
        if (silt_world_apply(copy, &(silt_command){SILT_COMMAND_SET, {.set = session->overrides[i]}}, error)) continue;
        silt_world_destroy(copy);
        return NULL;
    }
    return copy;
}

bool session_save(const Session *session, silt_bytes *bytes, silt_error *error) {
    if (!session->override_count) return silt_world_save(session->world, bytes, error);
    silt_world *copy = copy_with_overrides(session, error);
    bool done = copy && silt_world_save(copy, bytes, error);
    silt_world_destroy(copy);
    return done;
}

bool session_write_scene(const Session *session, silt_output *output, silt_error *error) {
    const silt_write_scene_options options = {.title = session->title};
    if (!session->override_count) return silt_write_scene(output, session->world, &options, error);
    silt_world *copy = copy_with_overrides(session, error);
    bool done = copy && silt_write_scene(output, copy, &options, error);
    silt_world_destroy(copy);
    return done;
}
