#include "analysis/subject_notes.h"
#include "lesson/givens.h"
#include "lesson/lesson.h"
#include "play/subjects.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

constexpr std::size_t most_lesson_steps = 100;
constexpr std::size_t most_lesson_ini_bytes = std::size_t{16} << 20;
constexpr std::string_view fixed_width_indent = "    ";
constexpr std::string_view answer_placeholder = "{answer}";

// One text, or a list of them. Indented ones in a row make one fixed-width block.
std::vector<Paragraph> read_paragraphs(const JsonField& field) {
    std::vector<Paragraph> paragraphs;
    for (const JsonField& item : field.is_text() ? std::vector{field} : field.items()) {
        std::string text;
        item.required().read(text);
        const bool fixed = text.starts_with(fixed_width_indent);
        if (fixed) text.erase(0, fixed_width_indent.size());
        if (fixed && !paragraphs.empty() && paragraphs.back().is_fixed_width) {
            paragraphs.back().text += "\n" + text;
        } else if (!trimmed(text).empty()) {
            paragraphs.push_back({std::move(text), fixed});
        }
    }
    return paragraphs;
}

std::string read_title(const JsonField& field) {
    std::string title;
    field.required().read(title);
    if (field.is_text() && trimmed(title).empty()) field.fail("is empty");
    return std::string(trimmed(title));
}

Question read_question(const JsonField& field) {
    Question question{read_title(field["text"])};
    field["ask"].read(question.ask, ask_names);
    const JsonField of = field["of"];
    (question.ask == Ask::Stops ? of : of.required()).read(question.of);
    if (question.ask == Ask::Trace)
        question.frame = field["frame"].required().integer(0, frames_to_look_ahead).value_or(0);
    if (const JsonField typed = field["answer"]; typed.present())
        typed.warn("is ignored: Tickscope works every answer out from the scenario");
    field.warn_of_unknown_fields();
    return question;
}

// JSON has no way to break a long text, so a lesson may give a file as a list of its lines.
Json file_text(const Json& file) {
    if (!file.is_array() || !std::ranges::all_of(file, &Json::is_string)) return file;
    std::string text;
    for (const Json& line : file) text += line.get_ref<const std::string&>() + "\n";
    return text;
}

// Each field replaces the one beneath it, but files are replaced one by one.
void lay_over(Json& scenario, const JsonField& field, const Json& owner) {
    for (const auto& [name, member] : field.members()) {
        const Json& value = owner["scenario"][name];
        if (name != "files") {
            scenario[name] = value;
            continue;
        }
        for (const auto& file : member.members()) scenario[name][file.first] = file_text(value[file.first]);
    }
}

void fill_in(std::vector<Paragraph>& paragraphs, const std::string& answer) {
    for (Paragraph& paragraph : paragraphs) {
        std::string filled;
        std::string_view rest = paragraph.text;
        for (std::size_t at = 0; (at = rest.find(answer_placeholder)) != std::string_view::npos;) {
            filled.append(rest.substr(0, at)).append(answer);
            rest.remove_prefix(at + answer_placeholder.size());
        }
        paragraph.text = filled.append(rest);
    }
}

// The game skips whatever comes before a header, so every answer would quietly come from the defaults.
void check_section_headers(const IniFile& file, const JsonField& scenario) {
    for (const DiscardedLine& line : file.discarded()) {
        if (line.why != DiscardedLine::Why::BeforeFirstHeader || !line.text.contains('=')) continue;
        const std::string problem = text_of(
            "has no section header above \"{}\" on line {}, so the game would not read it. Put one there, such as "
            "[MYANIM].",
            excerpt(line.text), line.line);
        const JsonField named = scenario["files"][file.name()];
        return file.sections().empty() ? named.fail(problem) : named.warn(problem);
    }
}

class LessonReader {
public:
    explicit LessonReader(std::string_view file) : problems_{std::string(file)} {}

    Result<Lesson> read(const Json& json, Diagnostics& warnings) {
        const JsonField root(&json, "", problems_);
        if (!json.is_object())
            return refuse(problems_.file, "a lesson must be an object with version, title and steps");
        root["version"].check_version(lesson_version);
        Lesson lesson{read_title(root["title"])};
        root["about"].read(lesson.about);
        lay_over(shared_, root["scenario"], json);
        const JsonField steps = root["steps"];
        const std::vector<JsonField> items = steps.required().items();
        if (items.empty()) steps.fail("is empty");
        if (items.size() > most_lesson_steps) steps.fail("has more than the limit of 100 steps");
        while (!problems_.error && lesson.steps.size() < items.size()) {
            const std::size_t first_warning = problems_.warnings.size();
            lesson.steps.push_back(read_step(json["steps"][lesson.steps.size()]));
            const std::string place = text_of("step {}: ", lesson.steps.size());
            if (problems_.error) problems_.error->message.insert(0, place);
            for (Diagnostic& warning : std::span(problems_.warnings).subspan(first_warning))
                warning.message.insert(0, place);
        }
        root.warn_of_unknown_fields();
        if (problems_.error) return std::unexpected(*problems_.error);
        warnings.append_range(problems_.warnings);
        return lesson;
    }

private:
    LessonStep read_step(const Json& written) {
        if (!written.is_object()) {
            JsonField(&written, "it", problems_).expected("an object");
            return {};
        }
        const JsonField field(&written, "", problems_);
        LessonStep step{read_title(field["title"]), read_paragraphs(field["text"])};
        step.after = read_paragraphs(field["after"]);
        if (field["question"].present()) step.question = read_question(field["question"]);
        Json json = shared_;
        lay_over(json, field["scenario"], written);
        field.warn_of_unknown_fields();
        if (problems_.error) return step;

        auto scenario = read_scenario(json, problems_.file, problems_.warnings, "scenario");
        if (!scenario) {
            problems_.error = scenario.error();
            return step;
        }
        step.scenario = std::move(*scenario);
        for (const IniLayer& layer : step.scenario.files) {
            ini_bytes_ += layer.file->text().size();
            check_section_headers(*layer.file, field["scenario"]);
        }
        if (ini_bytes_ > most_lesson_ini_bytes) {
            field["scenario"].fail("takes the steps' INI files together over the limit of 16 MB for a lesson");
        } else if (!problems_.error) {
            play(step, field);
        }
        return step;
    }

    void play(LessonStep& step, const JsonField& field) {
        Workspace workspace(step.scenario);
        const ModPointer mod = workspace.load(MissingArt::IsAssumed);
        const auto subject = find_subject(*mod, step.scenario.subject.kind, step.scenario.subject.id);
        if (!subject) return field["scenario"]["subject"].fail("cannot be played: " + subject.error().message);
        // A slip in a teacher's INI text would otherwise change an answer without a word.
        for (const Slip& slip : subject_notes(workspace, *mod, SlipFinder(*mod), *subject)) {
            if (slip.diagnostic.severity == Severity::Note) continue;
            problems_.warnings.push_back({Severity::Warning,
                                          {problems_.file},
                                          text_of("{}: {}", to_text(slip.diagnostic.place), slip.diagnostic.message)});
        }
        if (!step.question) return;
        auto answer = answer_to(*step.question, step.scenario, mod, *subject);
        if (!answer) return field["question"].fail(answer.error().message);
        step.given = givens_for(*step.question, *answer, step.scenario, *subject);
        fill_in(step.after, answer->text());
        step.answer = std::move(*answer);
    }

    JsonProblems problems_;
    // A lesson of version 1 goes on meaning scenarios of version 1.
    Json shared_{{"version", 1}};
    std::size_t ini_bytes_ = 0;
};

}  // namespace

Result<std::vector<PossibleQuestion>> questions_for(const Json& step_scenario, Tick frame) {
    Diagnostics warnings;
    const Json step{{"title", "-"}, {"scenario", step_scenario}};
    const auto lesson =
        read_lesson({{"version", lesson_version}, {"title", "-"}, {"steps", Json::array({step})}}, "", warnings);
    if (!lesson) return std::unexpected(lesson.error());
    const Scenario& scenario = lesson->steps.front().scenario;
    Workspace workspace(scenario);
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    return possible_questions(scenario, mod, find_subject(*mod, scenario.subject.kind, scenario.subject.id).value(),
                              std::clamp<Tick>(frame, 0, frames_to_look_ahead));
}

Result<Lesson> read_lesson(const Json& json, std::string_view file, Diagnostics& warnings) {
    return LessonReader(file).read(json, warnings);
}

}  // namespace tickscope
