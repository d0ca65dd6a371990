#include "platform/application.h"

#include <emscripten.h>

#include "platform/browser.h"

namespace tickscope {
namespace {

// After an input, layout needs a few redraws to settle, and so does the tooltip that may appear a moment later.
constexpr double seconds_before_tooltip = 0.45;
constexpr int redraws_to_settle = 3;
// Loading and checking a whole mod wait for a lull in typing, and then take a part of each refresh.
constexpr double seconds_of_a_lull = 0.25;
constexpr double seconds_of_work_at_once = 0.01;

double seconds_now() { return emscripten_get_now() / 1000; }

bool receive_save_status(TopBarState& bar, const std::string& type, const Json& message) {
    if (type == "save-status") {
        bar.save_status = save_status_names.find(message["status"].get<std::string>()).value();
    } else if (type == "recent-work") {
        bar.recent_work.clear();
        for (const Json& work : message["list"]) bar.recent_work.push_back({work["title"], work["when"]});
    } else {
        return false;
    }
    return true;
}

}  // namespace

Application::Application(std::unique_ptr<Screen> screen) : screen_(std::move(screen)), last_tick_(seconds_now()) {
    browser::listen([this](const Json& message, std::string bytes) { receive(message, std::move(bytes)); });
    browser::send({{"type", "font"}, {"name", "Tickscope Body"}}, body_font_file());
    browser::send({{"type", "font"}, {"name", "Tickscope Mono"}}, mono_font_file());
    request_redraws();
}

Tick Application::frame_shown() const {
    const PageState& shown = lesson_.shown();
    return shown.new_art().playback() ? shown.new_art().playback()->world().frame : shown.player().frame();
}

bool Application::has_input() const {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty() || widgets_.mirror.has_actions() ||
           !shortcuts_.empty();
}

void Application::request_redraws() {
    tooltip_due_at_ = seconds_now() + seconds_before_tooltip;
    redraws_owed_ = redraws_to_settle;
}

// Browsers go on refreshing a frame of the same origin that is out of sight.
void Application::suspend(bool suspended) {
    if (!suspended_.changed(suspended)) return;
    last_tick_ = seconds_now();
    suspended ? emscripten_pause_main_loop() : emscripten_resume_main_loop();
}

void Application::finish_typing() {
    state_.apply(FinishTyping{});
    source_.follow_typing(state_.project());
}

void Application::continue_work(double now) {
    const LoadedProject& project = state_.project();
    if (mod_.changed(project.mod_revision())) changed_at_ = now;
    const bool after_lull = now > changed_at_ + seconds_of_a_lull && !state_.opener().loading();
    while (project.has_unshown_typing() ||
           (after_lull && !state_.findings().are_current() && seconds_now() < now + seconds_of_work_at_once)) {
        state_.apply(ContinueWork{after_lull});
        source_.follow_typing(project);
        if (mod_.changed(project.mod_revision()) || state_.findings().are_current()) request_redraws();
    }
}

void Application::do_pending_work(double now) {
    // A control acts on the whole mod as it now is.
    if (has_input() || slices_arrived_) finish_typing();
    if (!files_.awaits_slices() && std::exchange(slices_arrived_, false)) {
        // Opening replaces the workspace, whose last changes must be kept first.
        work_.send_changes(state_, now, true);
        state_.apply(ResumeLoading{});
        request_redraws();
    }
    if (!has_input() && folder_.send_changes(state_)) request_redraws();
    if (work_.send_changes(state_, now)) request_redraws();
    continue_work(now);
    if (lesson_.follow_main_state()) request_redraws();
}

// With reduced motion, nothing starts to move until the user asks for it.
void Application::pause_new_subject() {
    PageState& shown = lesson_.shown();
    if (subject_shown_.changed(shown.project().subject_revision()) && reduced_motion_) shown.apply(SetPlaying{false});
    if (new_art_shown_.changed(shown.new_art().is_open()) && reduced_motion_) shown.apply(SetPlaying{false});
}

void Application::tick() {
    const double now = seconds_now();
    if (screen_->follow_page_size() || has_input()) request_redraws();
    if (!embed_) do_pending_work(now);
    const Tick before = frame_shown();
    pause_new_subject();
    lesson_.shown().apply(PassTime{now - last_tick_});
    last_tick_ = now;
    if (frame_shown() != before || (follows_wall_clock_ && lesson_.shown().player().transport().playing))
        redraws_owed_ = std::max(redraws_owed_, 1);
    if (tooltip_due_at_ && now > *tooltip_due_at_) {
        tooltip_due_at_.reset();
        redraws_owed_ = redraws_to_settle;
    }
    if (embed_) embed_->send_changes(state_);
    if (redraws_owed_ == 0) return;
    --redraws_owed_;
    redraw();
    if (!files_.awaits_slices() && !slices_arrived_ && !state_.opener().loading()) files_.forget_slices();
}

void Application::draw_page(PanelContext& context) {
    if (embed_) return embed_->page.draw(context, page_.bar.dark);
    page_.bar.has_unsent_work = work_.has_changes(state_) || state_.project().is_behind_typing();
    lesson_.is_open() ? lesson_.draw(context, page_.bar) : page_.draw(context);
}

void Application::redraw() {
    pause_new_subject();
    PageState& shown = lesson_.shown();
    const float scale = lesson_.presenting() ? presenter_scale(browser::canvas_room()) : 1;
    screen_->begin_redraw(scale);
    if (const NewArt& fresh = shown.new_art(); fresh.playback()) {
        screen_->sprites().begin(fresh.art().palettes(), fresh.revision().number());
    } else {
        screen_->sprites().begin(shown.pictures().art().palettes(), shown.pictures().revision().number());
    }
    widgets_.mirror.begin_redraw();
    PanelContext context{shown, widgets_, screen_->sprites()};
    if (!shortcuts_.empty()) {
        context.shortcut = std::move(shortcuts_.front());
        shortcuts_.pop_front();
    }
    draw_page(context);
    if (auto input_error = std::exchange(widgets_.input_error, std::nullopt)) {
        context.send(DismissMessages{});
        context.send(ShowMessage{{Severity::Error, {}, std::move(*input_error)}});
    }
    const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
    screen_->end_redraw(widgets_.theme.page);
    follows_wall_clock_ = context.follows_wall_clock;

    if (ImGui::IsAnyMouseDown()) request_redraws();

    // A click may open an example, so whatever is unsaved goes first. A drag opens nothing.
    if (!embed_ && !context.commands.empty() && !ImGui::IsMouseDown(0)) work_.send_changes(state_, last_tick_, true);
    for (Command& command : context.commands) shown.apply(std::move(command));
    const bool commanded = lesson_.finish_redraw() || !context.commands.empty();
    for (const BrowserRequest& request : context.requests) {
        if (request.type == "show-source") source_.want(request.name);
    }
    source_.send_changes(state_, page_.bar.source_open && !lesson_.is_open());
    for (const BrowserRequest& request : context.requests)
        browser::send({{"type", request.type}, {"name", request.name}, {"number", request.number}}, request.bytes);

    const bool busy = state_.opener().loading() || files_.awaits_slices() || commanded || has_input() ||
                      context.has_more_to_do ||
                      (!embed_ && (!state_.findings().are_current() || work_.has_changes(state_)));
    if (commanded) request_redraws();
    if (context.has_more_to_do) redraws_owed_ = std::max(redraws_owed_, 1);
    browser::send({{"type", "redrawn"}, {"cursor", cursor}, {"dark", page_.bar.dark}, {"scale", scale}, {"busy", busy}},
                  widgets_.mirror.end_redraw().value_or(""));
}

bool Application::receive_opening(const std::string& type, const Json& message, const std::string& bytes) {
    if (type != "files" && type != "paste" && type != "scenario" && type != "restore" && type != "page-closing")
        return false;
    work_.send_changes(state_, seconds_now(), true);
    if (type != "restore" && type != "page-closing") lesson_.expect_files();
    if (type == "files") state_.apply(OpenFiles{files_.open(message["files"]), folder_from(message["folder"])});
    if (type == "paste") state_.apply(PasteText{bytes});
    if (type == "scenario") state_.apply(OpenScenario{message["name"].get<std::string>(), bytes});
    if (type == "restore") work_.restore(state_, message, bytes, files_.open(message["files"]));
    lesson_.follow_main_state();
    return true;
}

// A note tells of the latest thing only, so it takes the place of earlier notes.
void Application::show_browser_message(const Json& message) {
    lesson_.shown().apply(DismissNotes{});
    lesson_.shown().apply(
        ShowMessage{{message["error"] ? Severity::Error : Severity::Note, {message["file"]}, message["message"]}});
}

void Application::receive(const Json& message, std::string bytes) {
    const std::string type = message["type"];
    request_redraws();
    if (type == "edit") {
        changed_at_ = seconds_now();
        return source_.receive_edit(state_, message, std::move(bytes));
    }
    // Saving answers while the user may be typing again. Anything else may read the files.
    if (receive_save_status(page_.bar, type, message)) return;
    finish_typing();
    if (type == "start-as-player") embed_.emplace();
    if (type == "suspend") return suspend(message["suspended"]);
    if (embed_ && embed_->receive(state_, message, bytes)) return;
    if (receive_opening(type, message, bytes)) return;
    if (folder_.receive(state_, files_, message)) return;
    if (lesson_.receive(message, bytes)) return;
    if (type == "action") return widgets_.mirror.receive({message["id"], message["kind"], std::move(bytes)});
    if (type == "slice") {
        slices_arrived_ = true;
        return files_.receive(message, std::move(bytes));
    }
    if (type == "press") {
        ImGui::GetIO().AddMouseSourceEvent(message["touch"] ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
        ImGui::GetIO().AddMousePosEvent(message["x"], message["y"]);
        widgets_.pressed_with_shift = message["shift"];
    }
    if (type == "wheel") ImGui::GetIO().AddMouseWheelEvent(message["x"], message["y"]);
    if (type == "shortcut") shortcuts_.push_back(message["key"]);
    if (type == "show-message") show_browser_message(message);
    if (type == "dismiss-messages") lesson_.shown().apply(DismissMessages{});
    if (type == "theme") page_.bar.dark = message["dark"];
    if (type == "reduced-motion") reduced_motion_ = message["on"];
    if (type == "want-worksheet") lesson_.send_worksheet();
    if (type == "lessons") {
        for (const Json& lesson : message["list"]) page_.bar.lessons.push_back({lesson["title"], lesson["about"]});
    }
    if (type == "context-restored") screen_->recover_context();
    if (type == "want-source") source_.want(message["name"]);
}

}  // namespace tickscope
