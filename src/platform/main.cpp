// The page's main loop. It redraws only while something is moving, and for a moment after each input.
#include <emscripten.h>

#include "platform/browser.h"
#include "platform/dropped_files.h"
#include "platform/screen.h"
#include "ui/page.h"

namespace tickscope {
namespace {

// Long enough for a tooltip to appear. Layout also needs a few redraws to settle, however slow they are.
constexpr double seconds_awake = 0.6;
constexpr int redraws_to_settle = 3;

double seconds_now() { return emscripten_get_now() / 1000; }

class Application {
public:
    explicit Application(std::unique_ptr<Screen> screen) : screen_(std::move(screen)) {
        browser::listen([this](const Json& message, std::string bytes) { receive(message, std::move(bytes)); });
        browser::send({{"type", "font"}, {"name", "Tickscope Body"}}, body_font_file());
        browser::send({{"type", "font"}, {"name", "Tickscope Mono"}}, mono_font_file());
        wake();
    }

    void tick() {
        const double now = seconds_now();
        const double elapsed = now - std::exchange(last_tick_, now);
        if (screen_->follow_page_size() || !ImGui::GetCurrentContext()->InputEventsQueue.empty() ||
            widgets_.mirror.has_actions() || !shortcuts_.empty())
            wake();
        if (!files_.awaits_slices() && std::exchange(slices_arrived_, false)) {
            studio_.resume();
            wake();
        }
        const Tick before = frame_shown();
        studio_.run(elapsed);
        if (frame_shown() != before) redraws_owed_ = std::max(redraws_owed_, 2);
        if (redraws_owed_ == 0 && now > awake_until_) return;
        redraws_owed_ = std::max(redraws_owed_ - 1, 0);
        redraw();
        if (!files_.awaits_slices() && !slices_arrived_ && !studio_.loading()) files_.forget_slices();
    }

private:
    Tick frame_shown() const { return studio_.selection() ? studio_.selection()->playback.world().frame : 0; }

    void wake() {
        awake_until_ = seconds_now() + seconds_awake;
        redraws_owed_ = redraws_to_settle;
    }

    void redraw() {
        screen_->begin_redraw();
        screen_->sprites().begin(studio_.art().palettes(), studio_.revisions().art);
        widgets_.mirror.begin_redraw();
        Desk desk{studio_, widgets_, screen_->sprites()};
        if (!shortcuts_.empty()) {
            desk.shortcut = std::move(shortcuts_.front());
            shortcuts_.pop_front();
        }
        page_.draw(desk);
        const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
        screen_->end_redraw();

        for (const Command& command : desk.commands) command(studio_);
        if (!desk.commands.empty()) wake();
        for (const BrowserRequest& request : desk.requests)
            browser::send({{"type", request.type}, {"name", request.name}, {"number", request.number}}, request.bytes);
        const bool busy = studio_.loading() || files_.awaits_slices() || !desk.commands.empty() ||
                          widgets_.mirror.has_actions() || !shortcuts_.empty() ||
                          !ImGui::GetCurrentContext()->InputEventsQueue.empty();
        browser::send({{"type", "redrawn"}, {"cursor", cursor}, {"dark", page_.bar.dark}, {"busy", busy}},
                      widgets_.mirror.end_redraw().value_or(""));
    }

    void receive(const Json& message, std::string bytes) {
        const std::string type = message["type"];
        if (type == "action")
            widgets_.mirror.receive({message["id"], message["kind"], std::move(bytes)});
        else if (type == "shortcut")
            shortcuts_.push_back(message["key"]);
        else if (type == "files")
            studio_.bring(files_.open(message["files"]));
        else if (type == "paste")
            studio_.paste(std::move(bytes));
        else if (type == "scenario")
            studio_.open_scenario(message["name"].get<std::string>(), bytes);
        else if (type == "tell")
            studio_.tell({message["error"] ? Severity::Error : Severity::Note, {message["file"]}, message["message"]});
        else if (type == "theme")
            page_.bar.dark = message["dark"];
        else if (type == "context-restored")
            screen_->recover_context();
        else if (type == "slice") {
            files_.receive(message, std::move(bytes));
            slices_arrived_ = true;
        }
        wake();
    }

    std::unique_ptr<Screen> screen_;
    DroppedFiles files_;
    Studio studio_;
    Widgets widgets_;
    Page page_;
    std::deque<std::string> shortcuts_;
    bool slices_arrived_ = false;
    double last_tick_ = seconds_now();
    double awake_until_ = 0;
    int redraws_owed_ = 0;
};

}  // namespace
}  // namespace tickscope

int main() {
    using namespace tickscope;
    auto screen = Screen::open();
    if (!screen) {
        browser::send({{"type", "no-webgl"}});
        return 0;
    }
    static Application application(std::move(screen));
    emscripten_set_main_loop([] { application.tick(); }, 0, false);
}
