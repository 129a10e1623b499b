/* Moving through a history. */
#include "save/history.h"
#include "save/save.h"
#include "world/encoding/records.h"
#include "world/world.h"

static bool replay_command(silt_history *history, silt_error *error) {
    Codec codec = history_reader(history, history->applied, error);
    silt_command command = {0};
    code_command(&codec, &command);
    bool done = !codec.failed && silt_world_apply(history->world, &command, error);
    codec_release(&codec);
    return done;
}

static bool replay_to(silt_history *history, Moment target, silt_error *error) {
    bool ok = true;
    history->replaying = true;
    while (ok && !moment_at_or_before(target, history_now(history))) {
        bool is_due =
            history->applied < target.commands && history->entries.items[history->applied].tick <= history->world->tick;
        ok = is_due ? replay_command(history, error) : silt_world_step(history->world, error);
    }
    history->replaying = false;
    return ok;
}

/* Replays from the latest key frame before `target`, or from the present if that is nearer. */
static bool go_to(silt_history *history, Moment target, silt_error *error) {
    const KeyFrame *frame = &history->frames.items[history->frames.count - 1];
    while (frame > history->frames.items && !moment_at_or_before(frame->at, target)) frame--;
    Moment now = history_now(history);
    if (!moment_at_or_before(now, target) || !moment_at_or_before(frame->at, now)) {
        silt_load_options options = {.name = "a key frame", .runtime = &history->world->runtime};
        silt_world *past = save_unpack(frame->save.data, frame->save.size, &options, history->world, error);
        if (!past) return false;
        world_become(history->world, past);
        history->applied = frame->at.commands;
    }
    return replay_to(history, target, error);
}

/* The moment at which the world reaches `tick`, before that tick's commands. */
static Moment start_of_tick(const silt_history *history, uint64_t tick) {
    size_t low = 0;
    size_t high = history->entries.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (history->entries.items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return (Moment){tick, low};
}

/* Each redo starts from the timeline that the later ones leave, so none can stay unless all do. */
static void forget_passing_redo(silt_history *history) {
    for (size_t i = 0; i < history->undone.count; i++)
        if (!history->undone.items[i].lasts) history_forget_redo(history);
}

bool silt_history_seek(silt_history *history, uint64_t tick, silt_error *error) {
    Moment start = history->frames.items[0].at;
    Moment end = {history->last_tick, history->entries.count};
    forget_passing_redo(history);
    if (tick <= start.tick) return go_to(history, start, error);
    if (tick > end.tick) return go_to(history, end, error);
    return go_to(history, start_of_tick(history, tick), error);
}

bool silt_history_play(silt_history *history, silt_error *error) {
    forget_passing_redo(history);
    return replay_to(history, start_of_tick(history, history->world->tick + 1), error);
}

/* Makes a branch that was cut off at the present the future, and gives the id of the future that it replaces. */
static bool switch_future(silt_history *history, BranchId wanted, BranchId *replaced, silt_error *error) {
    if (!branch_set_aside(history, replaced, error)) return false;
    branch_restore(history, wanted);
    return true;
}

static bool undo(silt_history *history, bool sets_action_aside, silt_error *error) {
    size_t count = history->marks.count;
    while (count && history->marks.items[count - 1].at.commands >= history->applied) count--;
    if (!count) return true;
    const Mark mark = history->marks.items[count - 1];
    Redo redo = {.fork = mark.at, .end = history_now(history), .lasts = sets_action_aside};
    if (!list_reserve(&history->allocator, &history->undone, history->undone.count + 1, error)) return false;
    bool done = go_to(history, mark.at, error);
    if (done && (sets_action_aside || branch_find(history, mark.replaced)))
        done = switch_future(history, mark.replaced, &redo.action, error);
    if (done)
        history->undone.items[history->undone.count++] = redo;
    else
        history_forget_redo(history); /* each redo starts from where its undo ended */
    return done;
}

bool silt_history_undo(silt_history *history, silt_error *error) { return undo(history, false, error); }
bool silt_history_retract(silt_history *history, silt_error *error) { return undo(history, true, error); }

/* Puts back the branch that begins with an undone action. The action's mark then leads to the future that was there. */
static bool redo_branch(silt_history *history, BranchId id, silt_error *error) {
    BranchId replaced;
    if (!branch_set_aside(history, &replaced, error)) return false;
    branch_find(history, id)->marks.items[0].replaced = replaced;
    branch_restore(history, id);
    return true;
}

bool silt_history_redo(silt_history *history, silt_error *error) {
    if (!history->undone.count) return true;
    const Redo redo = history->undone.items[history->undone.count - 1];
    if (redo.action && !(go_to(history, redo.fork, error) && redo_branch(history, redo.action, error))) return false;
    history->undone.count--;
    if (go_to(history, redo.end, error)) return true;
    history_forget_redo(history);
    return false;
}
