#include "lesson/answer.h"

#include <cmath>

#include "play/explain.h"
#include "play/trace.h"

namespace tickscope {
namespace {

using Working = std::vector<Answer::Line>;

// Every answer is worked out as the lesson opens, so a crowd of particles must not hold that up.
constexpr std::int64_t most_turns_for_an_answer = 2000000;
constexpr std::size_t most_changes_listed = 6;

// The manual's simpler versions would give a learner two ways to go.
void append(Working& working, std::span<const Step> steps) {
    for (const Step& step : steps) {
        if (step.kind != Step::Kind::Manual) working.push_back({step, step.value});
    }
}

// A step may show a mean to two places.
bool is_shown_as(const Value& value, const Value& shown) {
    const double* number = std::get_if<double>(&value);
    return shown == value || (number && shown == Value(std::round(*number * 100) / 100));
}

// Cuts the working after the line that gives `value`, or else adds one.
void conclude(Working& working, const Value& value, Step conclusion) {
    const auto last = std::ranges::find_if(working.rbegin(), working.rend(),
                                           [](const Answer::Line& line) { return line.gives.has_value(); });
    if (last != working.rend() && is_shown_as(value, *last->gives) && last->step.unit == conclusion.unit) {
        last->gives = value;
        working.erase(last.base(), working.end());
        return;
    }
    if (const double* number = std::get_if<double>(&value)) conclusion.value = *number;
    if (const auto* word = std::get_if<std::string>(&value)) conclusion.numbers = *word;
    working.push_back({std::move(conclusion), value});
}

Result<Calculation> calculation_called(const std::string& id, const Simulation& simulation, const Mode& mode) {
    Calculations all = explain(simulation, mode);
    const auto found = std::ranges::find(all, id, &Calculation::id);
    if (found != all.end()) return std::move(*found);
    std::vector<std::string> ids;
    for (const Calculation& each : all) ids.push_back(each.id);
    return refuse(
        "", text_of("asks for the calculation \"{}\", but its subject has only {}", excerpt(id), joined(ids, ", ")));
}

void append_seconds(Working& working, const Calculation& calculation, const Scenario& scenario) {
    const FrameRate rate = frame_rate(*scenario.engine, scenario.script.speed, scenario.mode);
    std::vector<Step> steps;
    const Calc calc(steps);
    calc.step("Game frames in one second")
        .formula(text_of("at GameSpeed {}", scenario.script.speed))
        .gives(rate.per_second, Unit::GameFrames);
    calc.step("In real time")
        .formula("game frames / game frames in one second")
        .numbers("{} / {}", *calculation.result, rate.per_second)
        .gives(*calculation.seconds, Unit::Seconds);
    append(working, steps);
}

Result<Answer> answer_from(const Calculation& calculation, Ask ask, const Scenario& scenario) {
    const bool in_seconds = ask == Ask::Seconds;
    if (!calculation.result || (in_seconds && !calculation.seconds)) {
        return refuse("", text_of("has no {} to ask for. {} comes to: {}", in_seconds ? "time in seconds" : "number",
                                  calculation.id, calculation.summary_and_caveat()));
    }
    Answer answer;
    append(answer.working, calculation.steps);
    conclude(answer.working, *calculation.result, {.title = calculation.title, .unit = calculation.unit});
    if (in_seconds) append_seconds(answer.working, calculation, scenario);
    return answer;
}

Result<Answer> answer_by_calculation(const Question& question, const Scenario& scenario, const Simulation& simulation) {
    const auto calculation = calculation_called(question.of, simulation, scenario.mode);
    if (!calculation) return std::unexpected(calculation.error());
    return answer_from(*calculation, question.ask, scenario);
}

Result<Playback> played_to(const Simulation& simulation, Tick frame) {
    if (!simulation.kind().is_played()) return refuse("", "asks about a subject that is explained and not played");
    Playback playback(simulation);
    for (std::int64_t turns = 0; playback.world().frame < frame && !playback.world().is_over();) {
        turns += 1 + static_cast<std::int64_t>(playback.world().live_objects());
        if (turns > most_turns_for_an_answer)
            return refuse("",
                          "needs more than the limit of 2,000,000 object turns to answer; ask about fewer game frames");
        playback.seek(playback.world().frame + 1);
    }
    return playback;
}

std::vector<Step> steps_called(std::string_view id, const Calculations& moment) {
    const auto found = std::ranges::find(moment, id, &Calculation::id);
    return found == moment.end() ? std::vector<Step>{} : found->steps;
}

// A picture follows from the delay, then from the stage that the delay has led to, and then from any offset.
void append_picture(Working& working, const Calculations& moment, Tick frame, std::int64_t stage) {
    Step reached{.title = text_of("Picture counter in game frame {}", frame), .value = static_cast<double>(stage)};
    const std::vector<Step> delay = steps_called("running-delay", moment);
    if (frame > 0) {
        append(working, delay);
        reached.formula = "a counter that moves on by one each time the delay has passed";
    } else {
        reached.formula = "a counter that starts at the first picture of what is playing";
        for (const Step& step : delay) reached.inputs.append_range(step.inputs);
    }
    std::vector<Step> drawing;
    for (Step& step : steps_called("this-frame", moment)) {
        const bool only_tells_of_the_stage = !step.value && step.inputs.empty() && !step.unconfirmed;
        only_tells_of_the_stage ? void(reached.reason = step.reason) : drawing.push_back(std::move(step));
    }
    append(working, std::span(&reached, 1));
    append(working, drawing);
}

std::optional<Value> value_in(const Cell& cell) {
    if (const auto* flag = std::get_if<bool>(&cell)) return *flag ? "yes" : "no";
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&cell)) return *real;
    if (const auto* word = std::get_if<std::string_view>(&cell)) return std::string(*word);
    if (const auto* slot = std::get_if<SlotCell>(&cell)) return slot->type.empty() ? "empty" : cell_text(cell);
    return std::nullopt;
}

// A column's name as a learner would say it.
std::string_view column_noun(std::string_view name) {
    if (name == "shape") return "picture";
    return name == "sequence" ? "state" : name;
}

// When a word of the trace became what it is, which a learner can work out, and why, in that game frame's own words.
Answer::Line change_in(const Playback& playback, const Trace::Column& column, Tick frame) {
    const std::string word = cell_text(column.cells[static_cast<std::size_t>(frame)]);
    Step change{.kind = Step::Kind::Decision, .title = "At the start", .numbers = word};
    if (frame > 0) {
        change = {.title = text_of("It becomes {}", word.empty() ? "empty" : word),
                  .formula = "the game frame in which that happens",
                  .value = static_cast<double>(frame)};
    }
    for (const Step& step : playback.steps_of(frame)) {
        change.unconfirmed = change.unconfirmed || step.unconfirmed;
        if (step.topic == Topic::Delay) change.inputs.append_range(step.inputs);
        if (step.topic == Topic::Progress) change.reason = text_of("{}. {}", step.title, step.reason);
    }
    return {change, change.value};
}

void append_changes(Working& working, const Playback& playback, const Trace::Column& column) {
    std::vector<Tick> frames;
    for (std::size_t row = column.cells.size(); row-- > 0 && frames.size() < most_changes_listed;) {
        if (row == 0 || column.cells[row] != column.cells[row - 1]) frames.push_back(static_cast<Tick>(row));
    }
    std::ranges::reverse(frames);
    for (const Tick frame : frames) working.push_back(change_in(playback, column, frame));
}

Result<Answer> answer_by_trace(const Question& question, const Scenario& scenario, const Simulation& simulation) {
    const auto playback = played_to(simulation, question.frame);
    if (!playback) return std::unexpected(playback.error());
    const Trace rows = trace(simulation, question.frame);
    const auto column_called = [&](std::string_view name) {
        return std::ranges::find(rows.columns, name, &Trace::Column::name);
    };
    const auto column = column_called(question.of);
    if (column == rows.columns.end()) {
        std::vector<std::string> names;
        names.reserve(rows.columns.size());
        for (const Trace::Column& each : rows.columns) names.emplace_back(each.name);
        return refuse("", text_of("asks for the column \"{}\", but its subject's trace has only {}",
                                  excerpt(question.of), joined(names, ", ")));
    }
    const auto value = rows.fault ? std::nullopt : value_in(column->cells.back());
    if (!value) {
        return refuse("", text_of("asks about game frame {}, but {} in game frame {}", question.frame,
                                  rows.fault ? "playback halts" : "the subject is removed",
                                  playback->world().gone_in.value_or(playback->world().frame)));
    }

    Answer answer;
    if (std::holds_alternative<bool>(column->cells.back())) answer.choices = {"yes", "no"};
    answer.choices.insert(answer.choices.end(), column->words.begin(), column->words.end());
    const bool is_delay = column->name == "delay";
    const Calculations moment = explain_moment(*playback, scenario.mode);
    const auto stages = column_called("stage");
    if (std::holds_alternative<std::string_view>(column->cells.back())) {
        append_changes(answer.working, *playback, *column);
    } else if (column->name == "shape" && stages != rows.columns.end()) {
        append_picture(answer.working, moment, question.frame, std::get<std::int64_t>(stages->cells.back()));
    } else if (std::holds_alternative<SlotCell>(column->cells.back())) {
        append(answer.working, steps_called("attachments", moment));
    } else {
        append(answer.working, steps_called(is_delay ? "running-delay" : "this-frame", moment));
    }
    conclude(answer.working, *value,
             {.title = text_of("The {} in game frame {}", column_noun(column->name), question.frame),
              .unit = is_delay ? Unit::GameFrames : Unit::None});
    return answer;
}

Result<Answer> answer_whether_it_stops(const Question& question, const Scenario& scenario,
                                       const Simulation& simulation) {
    const auto playback = played_to(simulation, scenario.frames.value_or(default_trace_frames));
    if (!playback) return std::unexpected(playback.error());
    Answer answer{.choices = {"yes", "no"}};
    if (!question.of.empty()) {
        const auto calculation = calculation_called(question.of, simulation, scenario.mode);
        if (!calculation) return std::unexpected(calculation.error());
        append(answer.working, calculation->steps);
        std::erase_if(answer.working, [](const Answer::Line& line) { return line.step.kind == Step::Kind::Halt; });
    }
    const World& world = playback->world();
    if (!world.halt) {
        conclude(answer.working, "no",
                 {.kind = Step::Kind::Decision,
                  .title = "Does the game stop?",
                  .reason = text_of("It plays {} without a fault.", count_of(world.frame, "game frame"))});
        return answer;
    }
    if (world.halt->kind == HaltKind::Unpredictable || world.halt->kind == HaltKind::ObjectLimit)
        return refuse("", text_of("has no definite answer. {}", world.halt->reason));
    conclude(answer.working, "yes",
             {.kind = Step::Kind::Halt,
              .title = "Does the game stop?",
              .reason = text_of("In game frame {}: {}", world.frame, world.halt->reason)});
    return answer;
}

}  // namespace

std::string text_in(const Value& value, Unit unit) {
    const double* number = std::get_if<double>(&value);
    if (!number) return std::get<std::string>(value);
    const bool is_shortened = unit != Unit::Seconds && std::abs(*number) >= 1;
    return quantity_text(is_shortened ? std::round(*number * 100) / 100 : *number, unit);
}

bool Answer::is_unconfirmed() const {
    return std::ranges::any_of(working, [](const Line& line) { return line.step.unconfirmed; });
}

std::string Answer::text() const { return text_in(value(), unit()) + (is_unconfirmed() ? " (UNCONFIRMED)" : ""); }

Result<Answer> answer_to(const Question& question, const Scenario& scenario, const ModPointer& mod, TypeId subject) {
    const Simulation simulation(mod, subject, scenario.script);
    auto answer = question.ask == Ask::Trace   ? answer_by_trace(question, scenario, simulation)
                  : question.ask == Ask::Stops ? answer_whether_it_stops(question, scenario, simulation)
                                               : answer_by_calculation(question, scenario, simulation);
    if (answer) answer->mod = mod;
    return answer;
}

std::vector<PossibleQuestion> possible_questions(const Scenario& scenario, const ModPointer& mod, TypeId subject,
                                                 Tick frame) {
    const Simulation simulation(mod, subject, scenario.script);
    std::vector<PossibleQuestion> possible;
    const auto offer = [&](Question question, std::string result, const Result<Answer>& answer) {
        if (answer) possible.push_back({std::move(question), std::move(result), answer->text()});
    };
    for (const Calculation& each : explain(simulation, scenario.mode)) {
        if (each.is_aside) continue;
        const std::string amount =
            each.unit == Unit::None ? "what does it come to" : text_of("how many {}", unit_noun(each.unit));
        offer({text_of("{}: {}?", each.title, amount), Ask::Result, each.id}, each.title,
              answer_from(each, Ask::Result, scenario));
        if (each.unit == Unit::Seconds) continue;
        offer({each.title + ": how many seconds?", Ask::Seconds, each.id}, each.title + ", in seconds",
              answer_from(each, Ask::Seconds, scenario));
    }
    const Question stops{"Does the game stop?", Ask::Stops};
    offer(stops, "Whether the game stops", answer_whether_it_stops(stops, scenario, simulation));
    if (!played_to(simulation, frame)) return possible;
    for (const Trace::Column& column : trace(simulation, 0).columns) {
        const std::string_view noun = column_noun(column.name);
        const Question question{text_of("What is the {} in game frame {}?", noun, frame), Ask::Trace,
                                std::string(column.name), frame};
        offer(question, std::string(noun), answer_by_trace(question, scenario, simulation));
    }
    return possible;
}

}  // namespace tickscope
