#include "play/window/bars.h"

#include "play/ui/host.h"
#include "play/window/actions.h"
#include "play/window/input.h"

/* A button's slow work waits for the end of the frame: a frame that is half made cannot be shown meanwhile. */
typedef void Action(Window *window);

static bool button(const char *label, float width, bool enabled, const char *help) {
    ui_begin_disabled(!enabled);
    bool clicked = ui_quiet_button(label, width);
    ui_help(help);
    ui_end_disabled();
    return clicked;
}

static void scale_menu(Preferences *preferences) {
    static const char *const names[] = {"75%", "100%", "125%", "150%", "175%", "200%", "250%", "300%"};
    static const double scales[] = {0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3};
    const int count = SDL_arraysize(scales);
    int choice = 0;
    while (choice < count - 1 && scales[choice] < preferences->interface_scale) choice++;
    ui_next_width(72);
    if (ui_combo("scale", &choice, names, count)) preferences->interface_scale = scales[choice];
    ui_help("The size of the interface, as far as the window has room");
}

static void top_bar(Window *window, Action **action) {
    ui_begin_bar("top", (silt_rect){0, 0, window->width, window->banner.y});
    workspace_buttons(window->workspace);
    bool is_wide = (float)window->width / window->scale >= 1100;
    ui_keep_right(is_wide ? 438 : 242);
    silt_history_info history = silt_history_describe(window->session.history);
    if (button(is_wide ? "↶ Undo" : "↶", is_wide ? 70 : 28, history.can_undo, "Undo (Ctrl+Z)")) *action = action_undo;
    ui_same_line();
    if (button(is_wide ? "↷ Redo" : "↷", is_wide ? 70 : 28, history.can_redo, "Redo (Ctrl+Y)")) *action = action_redo;
    ui_same_line();
    bool *muted = &window->preferences.muted;
    const char *const sound[2][2] = {{"♪", "⊘"}, {"♪ Sound", "⊘ Muted"}};
    if (button(sound[is_wide][*muted], is_wide ? 78 : 28, true, "Sound off or on (M)")) *muted = !*muted;
    ui_same_line();
    scale_menu(&window->preferences);
    ui_same_line();
    if (button(is_wide ? "Full screen" : "▣", is_wide ? 90 : 28, true, "Only the world, on the whole display (F11)"))
        window_set_full_screen(window, true);
    ui_same_line();
    if (button("?", 28, true, "The keys")) window->keys_shown = true;
    ui_end_panel();
}

static void timeline(Window *window, Action **action) {
    const Session *session = &window->session;
    silt_history_info history = silt_history_describe(session->history);
    uint64_t tick = silt_world_tick(session->world);
    double span = (double)(history.last_tick - history.first_tick);
    double share = span > 0 ? (double)(tick - history.first_tick) / span : 1;
    if (ui_timeline(&share, SDL_max(ui_width() - 92, 24))) {
        /* Its very end is after the last tick's commands, too. */
        window->seek_tick = share < 1 ? history.first_tick + (uint64_t)(share * span + 0.5) : UINT64_MAX;
        *action = action_seek;
    }
    ui_help("Drag back to any moment. What came after it stays, until you change something.");
    char text[40];
    SDL_snprintf(text, sizeof text, "tick %" SDL_PRIu64, tick);
    ui_same_line();
    ui_label(UI_DIM, text, -1);
}

static void status_line(const Window *window) {
    const Session *session = &window->session;
    char rate[32] = "stopped";
    char flight[48] = "";
    char text[128];
    if (!session->paused)
        SDL_snprintf(rate, sizeof rate, "%.*f ticks/s", session->ticks_per_second < 10, session->ticks_per_second);
    int flying = (int)silt_sand_flying_count(session->world);
    if (flying) SDL_snprintf(flight, sizeof flight, "%d cell%s in flight  ·  ", flying, flying == 1 ? "" : "s");
    SDL_snprintf(text, sizeof text, "%szoom %.0f%%  ·  %s", flight, 100 * window->camera.zoom, rate);
    ui_label(UI_SMALL, toolbox_status(window->toolbox), ui_width() - 170 - ui_text_width(UI_SMALL, flight));
    ui_keep_right(ui_text_width(UI_SMALL, text));
    ui_label(UI_SMALL, text, 0);
}

static void bottom_bar(Window *window, Action **action) {
    Session *session = &window->session;
    silt_rect viewport = window->camera.viewport;
    int top = viewport.y + viewport.height;
    ui_begin_bar("bottom", (silt_rect){0, top, viewport.width, window->height - top});
    if (ui_primary_button(session->paused ? "▶  Start" : "■  Stop", 84)) session->paused = !session->paused;
    window->pause_button = ui_last_place();
    ui_help("Start or stop (Space)");
    ui_same_line();
    if (ui_button("Step", 56)) *action = action_step;
    ui_help("One tick (.)");
    ui_same_line();
    if (ui_button("Reset", 60)) workspace_reset(window->workspace);
    ui_help("Back to the start, with the settings as they are now");
    ui_same_line();
    int speed = action_speed(window);
    ui_next_width(86);
    if (ui_combo("speed", &speed, speed_names, SPEED_COUNT)) action_set_speed(window, speed);
    ui_help("Speed (Page Up, Page Down)");
    ui_same_line();
    timeline(window, action);
    status_line(window);
    ui_end_panel();
}

static int pixels(const Window *window, int points) { return (int)SDL_lroundf((float)points * window->scale); }

silt_rect bars_sidebar(const Window *window) {
    const int width = pixels(window, SIDEBAR_WIDTH);
    const int top = window->full_screen ? window->camera.viewport.y : window->banner.y;
    return (silt_rect){window->width - width, top, width, window->height - top};
}

silt_rect bars_drawer_handle(const Window *window) {
    const int margin = pixels(window, 12), width = pixels(window, 96);
    const int right = window->drawer == DRAWER_SHUT ? window->width : bars_sidebar(window).x;
    return (silt_rect){right - margin - width, window->camera.viewport.y + margin, width, pixels(window, 28)};
}

static void sidebar(Window *window) {
    static const char *const titles[] = {"Tools", "World", "Life", "Look", "Plots"};
    const char *shown[TAB_COUNT];
    int tabs[TAB_COUNT];
    int count = 0;
    int choice = 0;
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        if (tab == TAB_LIFE && !silt_world_has_dots(window->session.world)) continue;
        if (tab == window->tab) choice = count;
        tabs[count] = tab;
        shown[count++] = titles[tab];
    }
    ui_begin_panel("side", bars_sidebar(window));
    ui_tabs(&choice, shown, count);
    window->tab = tabs[choice];
    ui_begin_scroll(titles[window->tab], 0);
    switch (window->tab) {
    case TAB_WORLD: workspace_world_panel(window->workspace); break;
    case TAB_LIFE: workspace_life_panel(window->workspace); break;
    case TAB_LOOK: workspace_look_panel(window->workspace); break;
    case TAB_PLOTS: workspace_plots_panel(window->workspace); break;
    default: toolbox_panel(window->toolbox);
    }
    ui_end_scroll();
    ui_end_panel();
}

static void key_group(const char *title, const KeyHelp *keys) {
    ui_text(UI_HEADING, title);
    for (; keys->keys; keys++) ui_key_line(keys->keys, keys->does);
}

static void tool_key_lines(void) {
    enum { TOOLS_A_LINE = 6 };
    char line[128] = "";
    char keys[32] = "";
    int count = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (!tool_table[tool].key) continue;
        SDL_snprintf(keys + SDL_strlen(keys), sizeof keys - SDL_strlen(keys), "%s%c", *keys ? ", " : "",
                     SDL_toupper(tool_table[tool].key));
        SDL_snprintf(line + SDL_strlen(line), sizeof line - SDL_strlen(line), "%s%s", *line ? ", " : "",
                     tool_table[tool].name);
        if (++count % TOOLS_A_LINE && tool + 1 < TOOL_CLEAR) continue;
        ui_key_line(keys, line);
        *keys = *line = 0;
    }
}

static void key_list(Window *window) {
    if (!ui_begin_dialog("Keys", &window->keys_shown, 900, 0)) return;
    ui_begin_gaps(3);
    ui_begin_columns();
    key_group("Time and the view", input_keys);
    ui_space(6);
    key_group("Files", workspace_keys);
    ui_next_column();
    key_group("Tools", tool_keys);
    tool_key_lines();
    ui_end_columns();
    ui_end_gaps();
    ui_end_dialog();
}

static void toasts(const Session *session) {
    float rise = 16;
    for (int i = session->notice_count; i-- > 0;) {
        const Notice *notice = &session->notices[i];
        rise +=
            8 + ui_toast(notice->text, notice->is_error, (float)SDL_min(notice->seconds_left / FADE_SECONDS, 1), rise);
    }
}

/* In place of the bars. It leaves a running world alone once the pointer and the keys rest. */
static void full_screen_controls(Window *window) {
    const Uint64 lingering_milliseconds = 2000;
    const bool is_in_use = window->pointer.held || window->session.paused || window->drawer != DRAWER_SHUT ||
                           SDL_GetTicks() < window->pointer.moved_at + lingering_milliseconds;
    if (!is_in_use) return;
    ui_caption(toolbox_status(window->toolbox), false);
    if (ui_floating_button(window->drawer == DRAWER_SHUT ? "‹ Tools" : "Hide ›", bars_drawer_handle(window)))
        action_show_tools(window);
    ui_help("Tab");
}

static void steering_hint(const Window *window) {
    if (!steering_applies(window->session.world)) return;
    ui_caption(toolbox_tools(window->toolbox)->follows
                   ? "← → walk   ↑ jump   ↓ dig   ·   F lets the view go"
                   : "← → walk   ↑ jump   ↓ dig   ·   F follows   ·   Shift+arrows pan",
               true);
}

void bars_show(Window *window) {
    Action *action = NULL;
    ui_begin_frame(window->scale, window->camera.viewport);
    window->pause_button = (silt_rect){0};
    workspace_banner(window->workspace, window->banner, window->camera.viewport);
    if (!window->full_screen || window->drawer != DRAWER_SHUT) sidebar(window);
    action_serve_tools(window);
    if (!window->full_screen) {
        bottom_bar(window, &action);
        top_bar(window, &action);
    }
    window_lay_out(window); /* a button may have opened another world */
    toolbox_overlay(window->toolbox, &window->camera, input_on_world(window));
    if (window->full_screen) full_screen_controls(window);
    steering_hint(window);
    workspace_dialogs(window->workspace);
    key_list(window);
    toasts(&window->session);
    ui_end_frame();
    if (action) action(window);
}
