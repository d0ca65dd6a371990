#include "cli/command_line.h"
#include "cli/disk.h"
#include "cli/output_file.h"
#include "lesson/worksheet_html.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

struct LessonArguments {
    std::string path;
    std::optional<std::string> worksheet;
    bool as_json = false;
};

void declare_lesson(CLI::App& command, LessonArguments& arguments) {
    command.add_option("FILE", arguments.path, "A lesson; - reads standard input")->type_name("")->required();
    command.add_option("--worksheet", arguments.worksheet, "Also write a worksheet with its answer key, as HTML")
        ->type_name("FILE");
    add_json_flag(command, arguments.as_json);
}

Json answers_json(const Lesson& lesson) {
    Json steps = Json::array();
    for (const LessonStep& step : lesson.steps) {
        Json entry{{"title", step.title}, {"answer", nullptr}};
        if (step.answer) {
            const Value& value = step.answer->value();
            const double* number = std::get_if<double>(&value);
            entry["question"] = step.question->text;
            entry["given"] = step.given;
            entry["answer"] = number ? json_number(*number) : Json(std::get<std::string>(value));
            entry["unconfirmed"] = step.answer->is_unconfirmed();
            for (const Answer::Line& line : step.answer->working) entry["working"].push_back(step_text(line.step));
        }
        steps.push_back(std::move(entry));
    }
    return {{"title", lesson.title}, {"steps", std::move(steps)}};
}

std::string answers_text(const Lesson& lesson) {
    std::string text = printable(lesson.title) + "\n";
    for (int number = 1; const LessonStep& step : lesson.steps) {
        text += text_of("\n{}. {}\n", number++, printable(step.title));
        if (!step.answer) continue;
        text += text_of("   Given: {}\n   {}\n", printable(joined(step.given, "; ")), printable(step.question->text));
        for (const Answer::Line& line : step.answer->working)
            text += text_of("     {}\n", printable(step_text(line.step)));
        text += text_of("   Answer: {}\n", printable(step.answer->text()));
    }
    return text;
}

Exit run_lesson(const LessonArguments& arguments) {
    const std::string file = display_name(arguments.path);
    Diagnostics warnings;
    const auto lesson = read_file(arguments.path)
                            .and_then([&](const std::string& bytes) { return parse_json_or_link(file, bytes); })
                            .and_then([&](const Json& json) { return read_lesson(json, file, warnings); });
    if (!lesson) return give_up(lesson.error());
    report(warnings);
    if (arguments.worksheet) {
        if (const auto written = write_output(*arguments.worksheet, worksheet_html(*lesson), {&arguments.path, 1});
            !written)
            return give_up(written.error());
    }
    print(arguments.as_json ? json_text(answers_json(*lesson)) + "\n" : answers_text(*lesson));
    return Exit::Success;
}

}  // namespace

void add_lesson_command(CommandLine& line) {
    line.add("lesson", "Check a lesson, and print its answers", declare_lesson, run_lesson);
}

}  // namespace tickscope
