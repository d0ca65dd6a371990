#include "platform/application.h"

#include <emscripten.h>

#include "platform/browser.h"

namespace tickscope {
namespace {

// After an input, layout needs a few redraws to settle, and so does the tooltip that may appear a moment later.
constexpr double seconds_before_tooltip = 0.45;
constexpr int redraws_to_settle = 3;
// Checking a whole mod waits for a lull in typing.
constexpr double seconds_before_check = 0.25;

double seconds_now() { return emscripten_get_now() / 1000; }

}  // namespace

Application::Application(std::unique_ptr<Screen> screen) : screen_(std::move(screen)), last_tick_(seconds_now()) {
    browser::listen([this](const Json& message, std::string bytes) { receive(message, std::move(bytes)); });
    browser::send({{"type", "font"}, {"name", "Tickscope Body"}}, body_font_file());
    browser::send({{"type", "font"}, {"name", "Tickscope Mono"}}, mono_font_file());
    request_redraws();
}

Tick Application::frame_shown() const { return lesson_.shown().player().frame(); }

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

void Application::do_pending_work(double now) {
    if (source_.apply_edit(state_)) request_redraws();
    if (!files_.awaits_slices() && std::exchange(slices_arrived_, false)) {
        // Opening replaces the workspace, whose last changes must be kept first.
        work_.send_changes(state_, now, true);
        state_.apply(ResumeLoading{});
        request_redraws();
    }
    if (mod_.changed(state_.project().mod_revision())) mod_changed_at_ = now;
    if (!state_.findings().are_current() && !state_.opener().loading() &&
        now > mod_changed_at_ + seconds_before_check) {
        state_.apply(CheckMod{});
        request_redraws();
    }
    if (work_.send_changes(state_, now)) request_redraws();
    if (lesson_.follow_main_state()) request_redraws();
}

// With reduced motion, nothing starts to move until the user asks for it.
void Application::pause_new_subject() {
    PageState& shown = lesson_.shown();
    if (subject_shown_.changed(shown.project().subject_revision()) && reduced_motion_) shown.apply(SetPlaying{false});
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
    page_.bar.has_unsent_work = work_.has_changes(state_);
    lesson_.is_open() ? lesson_.draw(context, page_.bar) : page_.draw(context);
}

void Application::redraw() {
    pause_new_subject();
    PageState& shown = lesson_.shown();
    const float scale = lesson_.presenting() ? presenter_scale(browser::canvas_room()) : 1;
    screen_->begin_redraw(scale);
    screen_->sprites().begin(shown.pictures().art().palettes(), shown.pictures().revision().number());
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
    source_.apply_edit(state_);
    work_.send_changes(state_, seconds_now(), true);
    if (type != "restore" && type != "page-closing") lesson_.expect_files();
    if (type == "files") state_.apply(OpenFiles{files_.open(message["files"])});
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
    if (type == "start-as-player") embed_.emplace();
    if (type == "suspend") return suspend(message["suspended"]);
    if (embed_ && embed_->receive(state_, message, bytes)) return;
    if (receive_opening(type, message, bytes)) return;
    if (type == "action") return widgets_.mirror.receive({message["id"], message["kind"], std::move(bytes)});
    if (type == "edit") return source_.receive_edit(message, bytes);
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
    if (type == "save-status")
        page_.bar.save_status = save_status_names.find(message["status"].get<std::string>()).value();
    if (type == "theme") page_.bar.dark = message["dark"];
    if (type == "reduced-motion") reduced_motion_ = message["on"];
    if (type == "want-worksheet") lesson_.send_worksheet();
    if (type == "lessons") {
        for (const Json& lesson : message["list"]) page_.bar.lessons.push_back({lesson["title"], lesson["about"]});
    }
    if (type == "context-restored") screen_->recover_context();
    if (type == "want-source") source_.want(message["name"]);
    if (type == "save-source") {
        const IniFilePointer file = file_called(state_.project().scenario().files, message["name"].get<std::string>());
        if (file) browser::send({{"type", "download"}, {"name", file_name_of(file->name())}}, saved_bytes(*file));
    }
    if (type == "recent-work") {
        page_.bar.recent_work.clear();
        for (const Json& work : message["list"]) page_.bar.recent_work.push_back({work["title"], work["when"]});
    }
}

}  // namespace tickscope
