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
    wake();
}

Tick Application::frame_shown() const {
    const Selection* selection = lesson_.shown().selection();
    return selection ? selection->playback.world().frame : 0;
}

bool Application::has_input() const {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty() || widgets_.mirror.has_actions() ||
           !shortcuts_.empty();
}

void Application::wake() {
    tooltip_due_at_ = seconds_now() + seconds_before_tooltip;
    redraws_owed_ = redraws_to_settle;
}

// Browsers go on refreshing a frame of the same origin that is out of sight.
void Application::suspend(bool suspended) {
    if (std::exchange(suspended_, suspended) == suspended) return;
    last_tick_ = seconds_now();
    suspended ? emscripten_pause_main_loop() : emscripten_resume_main_loop();
}

void Application::catch_up(double now) {
    if (source_.apply_edit(studio_)) wake();
    if (!files_.awaits_slices() && std::exchange(slices_arrived_, false)) {
        // Opening replaces the workspace, whose last changes must be kept first.
        work_.send_changes(studio_, now, true);
        studio_.resume();
        wake();
    }
    if (std::exchange(mod_seen_, studio_.revisions().mod) != mod_seen_) mod_changed_at_ = now;
    if (!studio_.findings_are_current() && !studio_.loading() && now > mod_changed_at_ + seconds_before_check) {
        studio_.check();
        wake();
    }
    if (work_.send_changes(studio_, now)) wake();
    if (lesson_.follow_workbench()) wake();
}

void Application::follow_what_is_shown() {
    Studio& shown = lesson_.shown();
    const std::pair art(lesson_.revision(), shown.revisions().art);
    if (std::exchange(art_seen_, art) != art) ++art_revision_;
    // Nothing starts to move until the user asks for it.
    const std::pair subject(lesson_.revision(), shown.revisions().subject);
    if (std::exchange(subject_seen_, subject) != subject && reduced_motion_) shown.set_playing(false);
}

void Application::tick() {
    const double now = seconds_now();
    if (screen_->follow_page_size() || has_input()) wake();
    if (!player_) catch_up(now);
    const Tick before = frame_shown();
    follow_what_is_shown();
    lesson_.shown().run(now - std::exchange(last_tick_, now));
    if (frame_shown() != before || (follows_wall_clock_ && lesson_.shown().transport().playing))
        redraws_owed_ = std::max(redraws_owed_, 1);
    if (tooltip_due_at_ && now > *tooltip_due_at_) {
        tooltip_due_at_.reset();
        redraws_owed_ = redraws_to_settle;
    }
    if (player_) player_->send_changes(studio_);
    if (redraws_owed_ == 0) return;
    --redraws_owed_;
    redraw();
    if (!files_.awaits_slices() && !slices_arrived_ && !studio_.loading()) files_.forget_slices();
}

void Application::draw_page(Desk& desk) {
    if (player_) return player_->page.draw(desk, page_.bar.dark);
    lesson_.is_open() ? lesson_.draw(desk, page_.bar) : page_.draw(desk);
}

void Application::redraw() {
    follow_what_is_shown();
    Studio& shown = lesson_.shown();
    const float scale = lesson_.presenting() ? presenter_scale(browser::canvas_room()) : 1;
    screen_->begin_redraw(scale);
    screen_->sprites().begin(shown.art().palettes(), art_revision_);
    widgets_.mirror.begin_redraw();
    Desk desk{shown, widgets_, screen_->sprites()};
    if (!shortcuts_.empty()) {
        desk.shortcut = std::move(shortcuts_.front());
        shortcuts_.pop_front();
    }
    draw_page(desk);
    if (auto complaint = std::exchange(widgets_.complaint, std::nullopt))
        desk.tell({Severity::Error, {}, std::move(*complaint)});
    const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
    screen_->end_redraw(widgets_.theme.page);
    follows_wall_clock_ = desk.follows_wall_clock;

    if (ImGui::IsAnyMouseDown()) wake();

    // A click may open an example, so whatever is unsaved goes first. A drag opens nothing.
    if (!player_ && !desk.commands.empty() && !ImGui::IsMouseDown(0)) work_.send_changes(studio_, last_tick_, true);
    for (const Command& command : desk.commands) command(shown);
    const bool commanded = lesson_.finish_redraw() || !desk.commands.empty();
    for (const BrowserRequest& request : desk.requests) {
        if (request.type == "show-source") source_.want(request.name);
    }
    source_.send_changes(studio_, page_.bar.source_open && !lesson_.is_open());
    for (const BrowserRequest& request : desk.requests)
        browser::send({{"type", request.type}, {"name", request.name}, {"number", request.number}}, request.bytes);

    const bool busy = studio_.loading() || files_.awaits_slices() || commanded || has_input() ||
                      (!player_ && (!studio_.findings_are_current() || work_.has_changes(studio_)));
    if (commanded) wake();
    browser::send({{"type", "redrawn"}, {"cursor", cursor}, {"dark", page_.bar.dark}, {"scale", scale}, {"busy", busy}},
                  widgets_.mirror.end_redraw().value_or(""));
}

bool Application::receive_opening(const std::string& type, const Json& message, const std::string& bytes) {
    if (type != "files" && type != "paste" && type != "scenario" && type != "restore" && type != "leaving")
        return false;
    source_.apply_edit(studio_);
    work_.send_changes(studio_, seconds_now(), true);
    if (type != "restore" && type != "leaving") lesson_.expect_files();
    if (type == "files") studio_.bring(files_.open(message["files"]));
    if (type == "paste") studio_.paste(bytes);
    if (type == "scenario") studio_.open_scenario(message["name"].get<std::string>(), bytes);
    if (type == "restore") work_.restore(studio_, message, bytes, files_.open(message["files"]));
    lesson_.follow_workbench();
    return true;
}

void Application::receive(const Json& message, std::string bytes) {
    const std::string type = message["type"];
    wake();
    if (type == "be-player") player_.emplace();
    if (type == "suspend") return suspend(message["suspended"]);
    if (player_ && player_->receive(studio_, message, bytes)) return;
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
    if (type == "shortcut") shortcuts_.push_back(message["key"]);
    if (type == "tell")
        lesson_.shown().tell(
            {message["error"] ? Severity::Error : Severity::Note, {message["file"]}, message["message"]});
    if (type == "theme") page_.bar.dark = message["dark"];
    if (type == "reduced-motion") reduced_motion_ = message["on"];
    if (type == "want-worksheet") lesson_.send_worksheet();
    if (type == "lessons") {
        for (const Json& lesson : message["list"]) page_.bar.lessons.push_back({lesson["title"], lesson["about"]});
    }
    if (type == "context-restored") screen_->recover_context();
    if (type == "want-source") source_.want(message["name"]);
    if (type == "save-source") {
        const IniFilePointer file = file_called(studio_.scenario().files, message["name"].get<std::string>());
        if (file) browser::send({{"type", "download"}, {"name", file_name_of(file->name())}}, saved_bytes(*file));
    }
    if (type == "recent-work") {
        page_.bar.recent_work.clear();
        for (const Json& work : message["list"]) page_.bar.recent_work.push_back({work["title"], work["when"]});
    }
}

}  // namespace tickscope
