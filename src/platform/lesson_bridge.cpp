#include "platform/lesson_bridge.h"

#include "lesson/worksheet_html.h"
#include "platform/browser.h"
#include "scenario/scenario_json.h"

namespace tickscope {

void LessonBridge::replace_lesson(std::unique_ptr<LessonProgress> progress) {
    if (progress_) browser::send({{"type", "lesson-closed"}});
    if (progress && presenting()) progress->apply(SetPresenting{true});
    page_ = progress ? std::make_unique<LessonPage>() : nullptr;
    progress_ = std::move(progress);
    send_presenting();
}

void LessonBridge::send_presenting() {
    if (presenting_sent_.changed(presenting())) browser::send({{"type", "presenting"}, {"on", presenting()}});
}

void LessonBridge::open(LessonFile file) {
    auto& [name, text] = file;
    Diagnostics warnings;
    auto lesson = parse_json(name, text).and_then([&](const Json& json) { return read_lesson(json, name, warnings); });
    if (!lesson) return shown().apply(ShowMessage{lesson.error()});
    replace_lesson(std::make_unique<LessonProgress>(std::move(*lesson), std::move(text), warnings));
}

bool LessonBridge::follow_main_state() {
    if (!mod_before_files_ || main_state_.opener().loading()) return false;
    const bool opened = mod_before_files_ != main_state_.project().mod_revision() || main_state_.new_art().is_open();
    mod_before_files_.reset();
    if (const auto& file = main_state_.opener().lesson_file()) {
        open(*file);
        return true;
    }
    if (!progress_) return false;
    if (opened) {
        replace_lesson(nullptr);
        return true;
    }
    for (const Diagnostic& message : main_state_.messages().all()) shown().apply(ShowMessage{message});
    main_state_.apply(DismissMessages{});
    return true;
}

void LessonBridge::send_worksheet() const {
    if (progress_) browser::send({{"type", "worksheet"}}, worksheet_html(progress_->lesson()));
}

void LessonBridge::draw(PanelContext& context, TopBarState& bar) {
    LessonContext lesson_context{context, *progress_, requests_};
    page_->draw(lesson_context, bar);
}

bool LessonBridge::finish_redraw() {
    const LessonRequests requests = std::exchange(requests_, {});
    for (const LessonCommand& command : requests.commands) progress_->apply(command);
    if (requests.explore)
        main_state_.apply(
            OpenScenario{progress_->step().title, json_text(scenario_json(shown().project().scenario()))});
    if (requests.explore || requests.leave) replace_lesson(nullptr);
    send_presenting();
    return !requests.commands.empty() || requests.explore || requests.leave;
}

}  // namespace tickscope
