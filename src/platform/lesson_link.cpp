#include "platform/lesson_link.h"

#include "app/scenario/scenario_json.h"
#include "lesson/handout.h"
#include "platform/browser.h"

namespace tickscope {

void LessonLink::replace_room(std::unique_ptr<Classroom> room) {
    if (room_) browser::send({{"type", "lesson-over"}});
    if (room && presenting()) room->set_presenting(true);
    page_ = room ? std::make_unique<LessonPage>() : nullptr;
    room_ = std::move(room);
    ++revision_;
    send_presenting();
}

void LessonLink::send_presenting() {
    if (std::exchange(presenting_sent_, presenting()) != presenting())
        browser::send({{"type", "presenting"}, {"on", presenting()}});
}

void LessonLink::open(LessonFile file) {
    auto& [name, text] = file;
    Diagnostics warnings;
    auto lesson = parse_json(name, text).and_then([&](const Json& json) { return read_lesson(json, name, warnings); });
    if (!lesson) return shown().tell(lesson.error());
    replace_room(std::make_unique<Classroom>(std::move(*lesson), std::move(text), warnings));
}

bool LessonLink::follow_workbench() {
    if (!mod_before_files_ || workbench_.loading()) return false;
    const bool opened = std::exchange(mod_before_files_, std::nullopt) != workbench_.revisions().mod;
    if (auto file = workbench_.take_lesson()) {
        open(std::move(*file));
        return true;
    }
    if (!room_) return false;
    if (opened) {
        replace_room(nullptr);
        return true;
    }
    for (const Diagnostic& message : workbench_.messages()) shown().tell(message);
    workbench_.dismiss_messages();
    return true;
}

void LessonLink::send_worksheet() const {
    if (room_) browser::send({{"type", "worksheet"}}, worksheet_html(room_->lesson()));
}

void LessonLink::draw(Desk& desk, TopBarState& bar) {
    Lectern lectern{desk, *room_, wishes_};
    page_->draw(lectern, bar);
}

bool LessonLink::finish_redraw() {
    const LessonWishes wishes = std::exchange(wishes_, {});
    for (const ClassroomCommand& command : wishes.commands) command(*room_);
    if (wishes.explore) workbench_.open_scenario(room_->step().title, json_text(scenario_json(shown().scenario())));
    if (wishes.explore || wishes.leave) replace_room(nullptr);
    send_presenting();
    return !wishes.commands.empty() || wishes.explore || wishes.leave;
}

}  // namespace tickscope
