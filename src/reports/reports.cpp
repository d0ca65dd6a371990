#include "reports/reports.h"

#include <utility>

#include "play/snippets.h"
#include "play/subjects.h"
#include "reports/manual_link.h"

namespace tickscope {
namespace {

std::string cell_json_text(const Cell& cell) {
    if (const auto* text = std::get_if<std::string_view>(&cell)) return json_text(*text);
    if (const auto* slot = std::get_if<SlotCell>(&cell))
        return slot->type.empty() ? "null" : json_text(cell_text(cell));
    const auto* real = std::get_if<double>(&cell);
    return std::holds_alternative<std::monostate>(cell) || (real && !std::isfinite(*real)) ? "null" : cell_text(cell);
}

Json optional_number(std::optional<double> value) { return value ? json_number(*value) : Json(); }

Json unit_json(Unit unit) {
    constexpr Names<Unit, 8> names{
        "", "game frames", "art frames", "stages", "passes", "leptons", "leptons per game frame", "seconds"};
    return unit == Unit::None ? Json() : Json(names[unit]);
}

Json input_json(const Citation& input) {
    Json json{{"key", input.key->name}, {"value", input.value},         {"file", nullptr},
              {"line", nullptr},        {"origin", origin_text(input)}, {"manual", manual_link(*input.key)}};
    // Programs read these, so they do not follow the words on the screen.
    constexpr Names<SequencePart, 3> fields{"first frame", "count", "delay"};
    if (input.part) json["field"] = fields[*input.part];
    if (input.source && !is_assumed(*input.source->file)) {
        const Place place = input.source->place();
        json.update({{"file", place.file}, {"line", place.line}, {"column", place.column}});
    }
    for (const Hop& hop : route_of(input)) {
        json["route"].push_back(
            {{"text", hop_text(hop)}, {"file", hop.line.file->name()}, {"line", hop.line.entry->line}});
    }
    return json;
}

Json step_json(const Step& step) {
    constexpr Names<Step::Kind, 4> kinds{"formula", "decision", "manual", "halt"};
    Json json{{"kind", kinds[step.kind]},     {"text", step_text(step)},         {"value", optional_number(step.value)},
              {"unit", unit_json(step.unit)}, {"unconfirmed", step.unconfirmed}, {"inputs", Json::array()}};
    if (step.kind == Step::Kind::Manual) json["differs"] = step.differs;
    for (const Citation& input : step.inputs) json["inputs"].push_back(input_json(input));
    return json;
}

template <class Visit>
void for_each_subject(const Mod& mod, Visit visit) {
    for (const TypeId type : all_subjects(mod))
        visit(type_kind_names[type.kind], mod.registry[type].id, mod.registry[type].listed, mod.is_inferred(type));
}

}  // namespace

std::string trace_json_text(const Trace& trace) {
    std::string text = R"({"columns":{)";
    for (const Trace::Column& column : trace.columns) {
        text += text_of("{}\"{}\":[", &column == trace.columns.data() ? "" : ",", column.name);
        for (const Cell& cell : column.cells) {
            if (&cell != column.cells.data()) text += ',';
            text += cell_json_text(cell);
        }
        text += ']';
    }
    const Json fault =
        trace.fault ? Json{{"frame", trace.fault->frame}, {"kind", halt_kind_names[trace.fault->halt.kind]}} : Json();
    return text + R"(},"fault":)" + json_text(fault) + "}";
}

Json types_json(const Mod& mod) {
    Json types = Json::array();
    for_each_subject(mod, [&](std::string_view kind, const std::string& id, bool listed, bool inferred) {
        types.push_back({{"kind", kind}, {"id", id}, {"listed", listed}});
        if (inferred) types.back()["inferred"] = true;
    });
    return {{"types", std::move(types)}};
}

std::string types_text(const Mod& mod) {
    std::string text;
    for_each_subject(mod, [&](std::string_view kind, const std::string& id, bool listed, bool inferred) {
        const std::string_view remark = inferred ? "  (kind assumed from its keys)"
                                        : listed ? ""
                                                 : "  (created by being named)";
        text.append(kind).append(17 - kind.size(), ' ').append(printable(id)).append(remark) += '\n';
    });
    return text;
}

Json calculations_json(const Calculations& calculations) {
    Json all = Json::array();
    for (const Calculation& calculation : calculations) {
        Json steps = Json::array();
        for (const Step& step : calculation.steps) steps.push_back(step_json(step));
        all.push_back({{"id", calculation.id},
                       {"title", calculation.title},
                       {"result", optional_number(calculation.result)},
                       {"unit", unit_json(calculation.unit)},
                       {"seconds", optional_number(calculation.seconds)},
                       {"summary", calculation.summary_and_caveat()},
                       {"steps", std::move(steps)}});
    }
    return all;
}

std::string calculations_text(const Calculations& calculations) {
    std::string text;
    const auto line = [&](const std::string& words) { text += printable(words) + '\n'; };
    for (const Calculation& calculation : calculations) {
        line("");
        line(text_of("{} ({})", calculation.title, calculation.id));
        line("   = " + calculation.summary_and_caveat());
        for (int number = 1; const Step& step : calculation.steps) {
            line(text_of("{:>3}. {}", number++, step_text(step)));
            for (const Citation& input : step.inputs) {
                line(text_of("       {:<36} {}", input_text(input), origin_text(input)));
                for (const Hop& hop : route_of(input))
                    line(text_of("         {:<34} {}:{}", hop_text(hop), hop.line.file->name(), hop.line.entry->line));
            }
        }
    }
    return text;
}

}  // namespace tickscope
