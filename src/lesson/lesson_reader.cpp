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
        for (const JsonField& item : items) {
            const std::size_t index = lesson.steps.size();
            if (!problems_.error)
                lesson.steps.push_back(read_step(item, json["steps"][index], text_of("steps[{}]", index)));
        }
        root.warn_of_unknown_fields();
        if (problems_.error) return std::unexpected(*problems_.error);
        warnings.append_range(problems_.warnings);
        return lesson;
    }

private:
    LessonStep read_step(const JsonField& field, const Json& written, const std::string& path) {
        LessonStep step{read_title(field.required()["title"]), read_paragraphs(field["text"])};
        step.after = read_paragraphs(field["after"]);
        if (field["question"].present()) step.question = read_question(field["question"]);
        Json json = shared_;
        lay_over(json, field["scenario"], written);
        field.warn_of_unknown_fields();
        if (problems_.error) return step;

        auto scenario = read_scenario(json, problems_.file, problems_.warnings, path + ".scenario");
        if (!scenario) {
            problems_.error = scenario.error();
            return step;
        }
        step.scenario = std::move(*scenario);
        for (const IniLayer& layer : step.scenario.files) ini_bytes_ += layer.file->text().size();
        if (ini_bytes_ > most_lesson_ini_bytes) {
            field.fail("takes the steps' INI files together over the limit of 16 MB for a lesson");
        } else {
            play(step, field, path);
        }
        return step;
    }

    void play(LessonStep& step, const JsonField& field, const std::string& path) {
        Workspace workspace(step.scenario);
        const ModPointer mod = workspace.load(MissingArt::IsAssumed);
        const auto subject = find_subject(*mod, step.scenario.subject.kind, step.scenario.subject.id);
        if (!subject) return field["scenario"]["subject"].fail("cannot be played: " + subject.error().message);
        // A slip in a teacher's INI text would otherwise change an answer without a word.
        for (const Slip& slip : subject_notes(workspace, *mod, SlipFinder(*mod), *subject)) {
            if (slip.diagnostic.severity == Severity::Note) continue;
            problems_.warnings.push_back(
                {Severity::Warning,
                 {problems_.file},
                 text_of("{}: {}: {}", path, to_text(slip.diagnostic.place), slip.diagnostic.message)});
        }
        if (!step.question) return;
        auto answer = answer_to(*step.question, step.scenario, mod, *subject);
        if (!answer) return field["question"].fail(answer.error().message);
        step.given = givens_for(*answer, step.scenario, *subject);
        fill_in(step.after, answer->text());
        step.answer = std::move(*answer);
    }

    JsonProblems problems_;
    // A lesson of version 1 goes on meaning scenarios of version 1.
    Json shared_{{"version", 1}};
    std::size_t ini_bytes_ = 0;
};

}  // namespace

Result<Lesson> read_lesson(const Json& json, std::string_view file, Diagnostics& warnings) {
    return LessonReader(file).read(json, warnings);
}

}  // namespace tickscope
