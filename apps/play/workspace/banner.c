/* The banner over a challenge: its goal, its progress and its hint, and the reward for solving it. */
#include <math.h>
#include <stdio.h>

#include "host/clock.h"
#include "play/ui/host.h"
#include "play/workspace/state.h"

enum { CONFETTI = 160 };

static const double celebration_seconds = 4;
static const float button_width = 130, hint_width = 76;
static const float margins = 12; /* of a panel, in points, less the gap after its last widget */
static const UiColor open_color = {0xf2, 0xb0, 0x5a, 255}, won_color = {0x6f, 0xd0, 0x82, 255};

void workspace_follow_challenge(Workspace *workspace) {
    Banner *banner = &workspace->banner;
    const Session *session = workspace->session;
    const silt_goal_state *goal = silt_world_goal_state(session->world);
    const bool is_won = goal && goal->outcome == SILT_GOAL_WON;
    if (banner->world != workspace->document.worlds)
        *banner = (Banner){.world = workspace->document.worlds, .was_won = is_won, .height = banner->height};
    if (is_won && !banner->was_won) banner->celebration_end = clock_seconds() + celebration_seconds;
    banner->was_won = is_won;
    if (!is_won) banner->celebration_end = 0;
    const bool is_attempt = !goal || goal->outcome == SILT_GOAL_OPEN;
    if (is_attempt || clock_seconds() < banner->celebration_end) banner->solution_commands = session->commands;
    silt_error error;
    if (solved_note(&workspace->solved, session->world) &&
        !solved_write(workspace->document.autosave.folder.text, &workspace->solved, &error))
        session_notify(workspace->session, true, "Cannot remember that this is solved: %s", error.message);
}

float workspace_banner_height(const Workspace *workspace) {
    return silt_world_goal(workspace->session->world) ? fmaxf(workspace->banner.height, margins) : 0;
}

/* An attempt is given up without a question. What was built after a challenge was won or lost is work like any other.
 */
static void leave_attempt(Workspace *workspace) {
    if (workspace->banner.solution_commands == workspace->session->commands) document_confirm(&workspace->document);
}

static void go_to(Workspace *workspace, const char *challenge) {
    if (challenge ? document_open_builtin(&workspace->document, challenge, workspace->display_shape)
                  : document_reset(&workspace->document))
        leave_attempt(workspace);
}

/* Returns whether the button at the end of the line was pressed. */
static bool headline(UiText style, const char *text, const char *button) {
    ui_label(style, text, ui_width() - button_width - UI_GAP);
    ui_keep_right(button_width);
    return ui_primary_button(button, button_width);
}

static void show_won(Workspace *workspace, const ChallengeBanner *facts) {
    const silt_world *world = workspace->session->world;
    char text[64] = "★ Solved!";
    if (challenge_index(world) < challenge_count())
        snprintf(text, sizeof text, "★ Solved!  %zu of %zu", solved_count(&workspace->solved), challenge_count());
    const char *next = challenge_next(world);
    const bool goes_on = headline(UI_TITLE, text, next ? "Next challenge" : "All challenges");
    ui_text(UI_DIM, facts->progress);
    ui_meter(facts->share, won_color, NULL);
    if (goes_on && next) go_to(workspace, next);
    if (!goes_on || next) return;
    workspace->dialog = DIALOG_GALLERY;
    workspace->gallery.section = SECTION_CHALLENGES;
}

static void show_lost(Workspace *workspace, const ChallengeBanner *facts) {
    const bool tries_again = headline(UI_ERROR, facts->progress, "Try again");
    ui_text(UI_DIM, *facts->hint ? facts->hint : facts->text);
    if (tries_again) go_to(workspace, challenge_name(challenge_index(workspace->session->world)));
}

static void show_open(Banner *banner, const ChallengeBanner *facts) {
    ui_text(UI_HEADING, facts->text);
    char line[2 * CHALLENGE_LINE_BYTES + 8];
    snprintf(line, sizeof line, "%s%s%s", facts->progress, *facts->supplies ? "  ·  " : "", facts->supplies);
    if (*facts->hint) {
        if (ui_choice_button("Hint", banner->shows_hint, hint_width)) banner->shows_hint = !banner->shows_hint;
        ui_same_line();
    }
    ui_text(UI_PLAIN, line);
    if (banner->shows_hint) ui_text(UI_ACCENT, facts->hint);
    ui_meter(facts->share, open_color, NULL);
}

static void throw_confetti(silt_rect view, float seconds) {
    static const UiColor colors[] = {{0xf2, 0xb0, 0x5a, 255},
                                     {0x6f, 0xd0, 0x82, 255},
                                     {0x6a, 0xb8, 0xf5, 255},
                                     {0xf0, 0x6e, 0x8c, 255},
                                     {0xff, 0xf4, 0xd6, 255}};
    const float size = (float)view.height / 90;
    Uint64 draws = 1; /* the same in each frame, so that each piece keeps its path */
    for (size_t i = 0; i < CONFETTI; i++) {
        const float across = SDL_randf_r(&draws), delay = SDL_randf_r(&draws),
                    speed = 0.4F + 0.4F * SDL_randf_r(&draws);
        const float turn = 9 * speed * seconds + (float)i;
        const UiPoint at = {(float)view.x + across * (float)view.width + 2 * size * sinf(turn / 2),
                            (float)view.y + (seconds - delay) * speed * (float)view.height};
        ui_mark_rect(at, (UiPoint){at.x + size, at.y + size * (0.3F + fabsf(sinf(turn)))},
                     colors[i % SDL_arraysize(colors)], true);
    }
    workspace_wake();
}

void workspace_banner(Workspace *workspace, silt_rect place, silt_rect view) {
    Banner *banner = &workspace->banner;
    ChallengeBanner facts;
    if (!challenge_banner(workspace->session->world, &facts)) return;
    ui_begin_panel("banner", place);
    const float room = ui_height();
    switch (facts.outcome) {
    case SILT_GOAL_OPEN: show_open(banner, &facts); break;
    case SILT_GOAL_WON: show_won(workspace, &facts); break;
    case SILT_GOAL_LOST: show_lost(workspace, &facts);
    }
    const float height = roundf(room - ui_height()) + margins;
    ui_end_panel();
    if (height != banner->height) workspace_wake();
    banner->height = height;
    const double left = banner->celebration_end - clock_seconds();
    if (left > 0) throw_confetti(view, (float)(celebration_seconds - left));
}
