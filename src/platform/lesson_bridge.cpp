#include "platform/lesson_bridge.h"

#include "lesson/worksheet_html.h"
#include "platform/browser.h"
#include "platform/lesson_maker_bridge.h"
#include "scenario/scenario_json.h"

namespace tickscope {

void LessonBridge::replace_lesson(std::unique_ptr<LessonProgress> progress) {
    if (progress_) browser::send({{"type", "lesson-closed"}});
    if (progress && presenting()) progress->apply(SetPresenting{true});
    page_ = progress ? std::make_unique<LessonPage>() : nullptr;
    progress_ = std::move(progress);
    is_preview_ = false;
    bar_.explored_lesson.reset();
    send_what_is_shown();
}

void LessonBridge::send_what_is_shown() {
    if (presenting_sent_.changed(presenting())) browser::send({{"type", "presenting"}, {"on", presenting()}});
    if (open_sent_.changed(is_open())) browser::send({{"type", "lesson-shown"}, {"on", is_open()}});
}

void LessonBridge::send_progress() const {
    if (!is_preview_) browser::send({{"type", "lesson-progress"}, {"exploring", !is_open()}}, progress_->saved());
}

void LessonBridge::open(LessonFile file) {
    auto& [name, text] = file;
    Diagnostics warnings;
    const auto json = parse_json(name, text);
    auto lesson = json ? read_lesson(*json, name, warnings) : std::unexpected(json.error());
    if (!lesson) return shown().apply(ShowMessage{lesson.error()});
    replace_lesson(std::make_unique<LessonProgress>(std::move(*lesson), std::move(text), warnings));
    // Progress belongs to this very text, however it came.
    const std::string source = json_text(*json);
    browser::send({{"type", "lesson-opened"}, {"name", name}, {"key", ImHashData(source.data(), source.size())}},
                  source);
}

Result<Json> LessonBridge::answer_maker(const Json& message, const std::string& bytes) {
    const std::string want = message["want"];
    const int number = message["number"];
    if (want == "stage") return stage_for_maker(main_state_);
    const auto json = parse_json("", bytes);
    if (!json) return std::unexpected(json.error());
    if (want == "questions") return questions_for_maker(*json, number);
    Diagnostics warnings;
    auto lesson = read_lesson(*json, "", warnings);
    if (!lesson) return std::unexpected(lesson.error());
    hand_out_for_maker(want, *lesson, *json);
    if (want == "preview") {
        replace_lesson(std::make_unique<LessonProgress>(std::move(*lesson), json_text(*json, 2), Diagnostics{}));
        is_preview_ = true;
        progress_->apply(GoToStep{static_cast<std::size_t>(number)});
    }
    Json problems = Json::array();
    for (const Diagnostic& warning : warnings) problems.push_back(warning.message);
    return problems;
}

bool LessonBridge::receive(const Json& message, const std::string& bytes) {
    const std::string type = message["type"];
    if (type == "maker") {
        const auto answer = answer_maker(message, bytes);
        browser::send({{"type", "maker-answer"}, {"refused", !answer}},
                      answer ? json_text(*answer) : answer.error().message);
    }
    if (type == "resume-lesson" && progress_) {
        progress_->resume(bytes);
        // What was explored and left unchanged does not outlast a reload.
        if (message["exploring"] && main_state_.project().has_work()) set_aside();
        send_progress();
        send_what_is_shown();
    }
    return type == "maker" || type == "resume-lesson";
}

bool LessonBridge::follow_main_state() {
    if (!mod_before_files_ || main_state_.opener().loading()) return false;
    const bool opened = mod_before_files_ != main_state_.project().mod_revision() || main_state_.new_art().is_open();
    mod_before_files_.reset();
    if (const auto& file = main_state_.opener().lesson_file()) {
        open(*file);
        return true;
    }
    if (!is_open()) return false;
    if (opened) {
        replace_lesson(nullptr);
        return true;
    }
    for (const Diagnostic& message : main_state_.messages().all()) shown().apply(ShowMessage{message});
    main_state_.apply(DismissMessages{});
    return true;
}

void LessonBridge::send_worksheet() const {
    if (is_open()) browser::send({{"type", "worksheet"}}, worksheet_html(progress_->lesson()));
}

void LessonBridge::draw(PanelContext& context, TopBarState& bar) {
    LessonContext lesson_context{context, *progress_, requests_, is_preview_};
    page_->draw(lesson_context, bar);
}

void LessonBridge::set_aside() {
    progress_->apply(SetPresenting{false});
    bar_.explored_lesson = ExploredLesson{
        text_of("Change anything here. The lesson waits for you at step {}.", progress_->step_index() + 1)};
}

// Taking it again begins afresh.
void LessonBridge::finish() {
    if (is_preview_) return;
    main_state_.apply(ShowMessage{
        {Severity::Note,
         {},
         text_of("That is the end of \"{}\". {}", excerpt(progress_->lesson().title), progress_->score())}});
    progress_->apply(RestartLesson{});
    send_progress();
}

bool LessonBridge::finish_redraw() {
    const LessonRequests requests = std::exchange(requests_, {});
    const bool goes_back = bar_.explored_lesson && bar_.explored_lesson->goes_back;
    const bool leaves = requests.leave || requests.finish || requests.edit_copy ||
                        (bar_.explored_lesson && bar_.explored_lesson->leaves);
    if (requests.commands.empty() && !requests.explore && !goes_back && !leaves) return false;
    for (const LessonCommand& command : requests.commands) progress_->apply(command);
    if (requests.explore) {
        main_state_.apply(
            OpenScenario{progress_->step().title, json_text(scenario_json(shown().project().scenario()))});
        set_aside();
    }
    if (goes_back) {
        bar_.explored_lesson.reset();
        page_ = std::make_unique<LessonPage>();
    }
    requests.finish ? finish() : send_progress();
    if (requests.edit_copy)
        browser::send({{"type", "make-lesson"}}, json_text(parse_json("", progress_->source()).value()));
    if (leaves) {
        bar_.focuses_lessons = !is_preview_ && !requests.edit_copy;
        replace_lesson(nullptr);
    }
    send_what_is_shown();
    return true;
}

}  // namespace tickscope
