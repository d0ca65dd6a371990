#include "ui/panels/example_notes.h"

#include <algorithm>

#include "analysis/completion/completion.h"
#include "play/snippets.h"
#include "project/key_edits.h"
#include "scenario/scenario_json.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr Tick frames_compared_for_key = 6000;

std::string key_effect_words(const Comparison& comparison, const Key& key) {
    const std::string id = calculation_of_key(comparison, key);
    for (const auto& [without, with, result_differs, differs, steps] : comparison.calculations) {
        if (!with || with->id != id || !without || !with->result || !without->result) continue;
        if (with->result == without->result) break;
        return text_of("{}: {} with this line, {} without it.", with->title, quantity_text(*with->result, with->unit),
                       quantity_text(*without->result, without->unit));
    }
    if (const auto& first = comparison.first_difference) {
        if (first->column != "fault")
            return text_of("Without this line it plays differently from game frame {}.", first->frame);
        return text_of("{} this line the game stops in game frame {}.", first->a == "none" ? "With" : "Without",
                       first->frame);
    }
    return text_of("Its pictures and their timing are the same without this line. {}", key.help);
}

// A mod's own files are far longer than anything that was completed.
std::string added_to(const IniLayer& layer) {
    constexpr std::size_t longest_completed = 100000;
    return layer.file->text().size() > longest_completed ? "" : added_text(*layer.file);
}

std::string added_lines_label(const Scenario& scenario) {
    std::ptrdiff_t lines = 0;
    for (const IniLayer& layer : scenario.files) {
        const std::string added = added_to(layer);
        for (const std::string_view line : split(added, '\n')) lines += line.starts_with('[') ? 0 : 1;
    }
    return text_of("{} added to make this play", count_of(lines, "line"));
}

void show_added_source(PanelContext& context) {
    for (const IniLayer& layer : context.scenario().files) {
        for (const IniEntry& entry : layer.file->entries()) {
            if (is_added(*layer.file, entry)) return context.show_source({layer.file->name(), entry.line});
        }
    }
}

}  // namespace

void PageKeyPanel::follow(std::string key) {
    key_ = std::move(key);
    side_by_side_.reset();
}

std::optional<PageKeyPanel::Effect>& PageKeyPanel::effect(const PageState& state) {
    return effect_.get({state.player().revision(), key_}, [&]() -> std::optional<Effect> {
        const Simulation& with = state.player().selection()->playback.simulation();
        const auto found = key_.empty() ? std::nullopt : find_key(with.mod(), with.subject(), key_);
        if (!found) return std::nullopt;
        const Key& key = *found->value.key;
        if (!found->value.written()) return Effect{*found, text_of("This example leaves it out. {}", key.help)};
        const Scenario& scenario = state.project().scenario();
        const Simulation without = without_key(scenario, with, *found);
        const Comparison comparison =
            compare_simulations(without, with, scenario.frames.value_or(frames_compared_for_key), scenario.mode);
        Effect made{*found, key_effect_words(comparison, key)};
        if (const auto& first = comparison.first_difference) {
            made.acts_in = first->frame;
            made.stops_the_game = first->column == "fault" && first->b != "none";
        }
        made.stages.add(with, scenario.mode, "With " + key.name, true);
        made.stages.add(without, scenario.mode, "Without");
        return made;
    });
}

// The single stage says why the game stops.
bool PageKeyPanel::is_side_by_side(const PageState& state) {
    const auto& now = effect(state);
    return now && now->found.value.written() && state.player().selection()->kind().is_played() &&
           side_by_side_.value_or(now->acts_in && !now->stops_the_game);
}

void PageKeyPanel::draw_stages(PanelContext& context, const ImRect& box) {
    Effect& now = *effect(context.state);
    now.stages.draw(context, box, 2, now.acts_in);
}

void PageKeyPanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const Effect& now = *effect(context.state);
    const auto& [type, value] = now.found;
    const Key& key = *value.key;
    {
        const auto row = widgets.row();
        const std::string text = value.written() ? std::string(value.source->entry->value) : "";
        const std::string line = text_of("[{}] {}=", excerpt(section_for(context.mod(), type, key), 24), key.name);
        const ImVec2 size(std::min(measure(line, Font::Mono).x + 2 * gap, room()), control_height);
        const ImRect box = widgets.touch("line", {.role = "paragraph", .name = line + text}, size).box;
        canvas().AddRectFilled(box.Min, box.Max, widgets.theme.accent_wash, rounding);
        draw_text_in(box, {0.5F, 0.5F}, line, Font::Mono, widgets.theme.text);
        const std::string name = "Value of " + key.name;
        if (key.format.reader == Reader::Boolean) {
            constexpr std::array<std::string_view, 2> answers{"no", "yes"};
            if (const auto chosen = widgets.choice(name, answers, value.whole.value_or(0)))
                context.send(SetKey{type, {&key, std::string(answers[*chosen])}});
        } else if (const auto typed = widgets.field("value", {name, text, 130, key.fallback})) {
            context.send(SetKey{type, {&key, std::string(trimmed(*typed))}});
        }
        if (value.written() && context.selection()->kind().is_played()) {
            if (const auto on = widgets.toggle("With and without", is_side_by_side(context.state))) side_by_side_ = on;
        }
    }
    widgets.paragraph(now.words, Font::Small, widgets.theme.dim);
}

bool has_added_lines(const Scenario& scenario) {
    return std::ranges::any_of(scenario.files, [](const IniLayer& layer) { return !added_to(layer).empty(); });
}

void draw_added_lines(PanelContext& context, bool& is_open) {
    Widgets& widgets = context.widgets;
    const Scenario& scenario = context.scenario();
    const std::string label = added_lines_label(scenario);
    if (widgets.button(
            "added", {.icon = is_open ? icon::down : icon::right, .label = label, .look = Look::Quiet, .on = is_open}))
        is_open = !is_open;
    if (!is_open) return;
    const auto indent = indented(padding);
    for (int index = 0; const IniLayer& layer : scenario.files) {
        const auto scope = with_id(index++);
        if (const std::string added = added_to(layer); !added.empty())
            widgets.paragraph(text_of("; {}\n{}", layer.file->name(), trimmed(added)), Font::MonoSmall,
                              widgets.theme.dim);
    }
    const auto draw_list = [&](std::string_view lead, const std::vector<std::string>& items) {
        if (!items.empty())
            widgets.paragraph(text_of("{}: {}.", lead, joined(items, ", ")), Font::Small, widgets.theme.dim);
    };
    std::vector<std::string> items;
    for (const auto& [name, file] :
         counted_files_of(context.mod(), types_played_with(context.mod(), context.selection()->type)))
        items.push_back(text_of("{} with {}", name, count_of(file->frames, "picture")));
    draw_list("Stand-in art", items);
    items.clear();
    for (const Event& event : scenario.script.events)
        items.push_back(text_of("{} in game frame {}", event_label(event), event.frame));
    draw_list("Events", items);
}

void draw_snippet_offer(PanelContext& context, ImRect& box) {
    const std::vector<IniLayer>& files = context.scenario().files;
    const bool is_completed = has_added_lines(context.scenario());
    const auto is_snippet = [](const IniLayer& layer) {
        return is_pasted(*layer.file) && !has_type_lists(*layer.file);
    };
    const bool has_only_snippets =
        !files.empty() && std::ranges::all_of(files, is_snippet) && !context.state.project().workspace().has_art();
    if (!is_completed && !has_only_snippets) return;
    const auto pane = context.widgets.pane("snippet", {}, cut_bottom(box, control_height + 8), {gap, 4}, unscrolled);
    if (is_completed) {
        const std::string label = added_lines_label(context.scenario());
        if (context.widgets.button("added", {.icon = icon::code, .label = label, .look = Look::Quiet}))
            show_added_source(context);
    } else if (context.widgets.button(
                   "complete",
                   {.icon = icon::plus,
                    .label = "Complete this snippet",
                    .hint = "Add the sections, keys and events that it needs. Your lines stay as they are."})) {
        context.send(CompleteSnippet{});
    }
}

void draw_key_example_link(PanelContext& context, TypeKind kind, const Key& key) {
    if (context.embedded || !context.widgets.text_button("example", "Play an example of this key", Font::Small,
                                                         context.widgets.theme.accent, {.role = "link"}))
        return;
    const auto example = key_example(global_section(key.home).empty() ? kind : global_kind, key);
    if (!example) return context.send(ShowMessage{example.error()});
    const bool had_work = context.state.project().has_work();
    context.send(OpenScenario{"the example", json_text(scenario_json(example->scenario))});
    context.send(ShowMessage{
        {Severity::Note,
         {},
         text_of("This is an example of {}.{}", key.name, had_work ? " The Open menu has your own work." : "")}});
}

}  // namespace tickscope
