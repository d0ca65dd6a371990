#include "platform/lesson_maker_bridge.h"

#include "analysis/slim_scenario.h"
#include "lesson/worksheet_html.h"
#include "platform/browser.h"
#include "scenario/link.h"
#include "scenario/scenario_json.h"

namespace tickscope {

Result<Json> stage_for_maker(const PageState& state) {
    if (!state.player().selection() || state.opener().loading())
        return refuse("", "There is nothing on the stage yet. Choose a type or an example first.");
    const auto slim = slim_scenario(state.project().scenario(), state.project().mod());
    if (!slim) return std::unexpected(slim.error());
    return Json{{"scenario", scenario_json(*slim)},
                {"frame", state.player().transport().playing ? 0 : state.player().frame()}};
}

Result<Json> questions_for_maker(const Json& step_scenario, Tick frame) {
    const auto possible = questions_for(step_scenario, frame);
    if (!possible) return std::unexpected(possible.error());
    Json list = Json::array();
    for (const auto& [question, result, answer] : *possible) {
        list.push_back({{"text", question.text},
                        {"ask", ask_names[question.ask]},
                        {"of", question.of},
                        {"result", result},
                        {"answer", answer}});
    }
    return list;
}

void hand_out_for_maker(std::string_view form, const Lesson& lesson, const Json& source) {
    const std::string name = excerpt(lesson.title);
    if (form == "link") browser::send({{"type", "copy-lesson-link"}, {"name", link_holding(json_text(source), "")}});
    if (form == "file") browser::send({{"type", "download"}, {"name", name + ".json"}}, json_text(source, 2));
    if (form == "worksheet") browser::send({{"type", "download"}, {"name", name + ".html"}}, worksheet_html(lesson));
}

}  // namespace tickscope
