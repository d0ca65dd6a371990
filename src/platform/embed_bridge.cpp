#include "platform/embed_bridge.h"

#include "analysis/completion/completion.h"
#include "platform/browser.h"
#include "play/load_mod.h"
#include "play/subjects.h"
#include "scenario/scenario_json.h"
#include "ui/page.h"

namespace tickscope {
namespace {

enum class HostCommand { Open, Play, Pause, Step, Seek, Speed, Select, View, Report };
constexpr Names<HostCommand, 9> host_command_names{"open",  "play",   "pause", "step",  "seek",
                                                   "speed", "select", "view",  "report"};

// An example whose point comes later than this opens shortly before it.
constexpr Tick latest_point_waited_for = 180;
constexpr Tick frames_before_late_point = 60;

void report_to_host(const Json& report) { browser::send({{"type", "player-report"}}, json_text(report)); }

Json subject_json(const Mod& mod, TypeId type) {
    return {{"kind", type_kind_names[type.kind]}, {"id", mod.registry[type].id}};
}

// The part of the state that stays the same as it plays.
Json example_state(const PageState& state) {
    const Selection& selection = *state.player().selection();
    Json subjects = Json::array();
    for (const TypeId type : subjects_offered(state.project().mod()))
        subjects.push_back(subject_json(state.project().mod(), type));
    Json calculations = Json::array();
    for (const Calculation& each : selection.calculations) {
        calculations.push_back({{"id", each.id},
                                {"result", each.result ? json_number(*each.result) : Json()},
                                {"summary", each.summary_and_caveat()}});
    }
    return {{"type", "state"},
            {"subject", subject_json(state.project().mod(), selection.type)},
            {"subjects", std::move(subjects)},
            {"view", player_view_of(state).name()},
            {"calculations", std::move(calculations)}};
}

// "ID", or "kind:ID" where two kinds share one.
Result<TypeId> subject_called(const Mod& mod, std::string_view name) {
    const std::size_t colon = name.find(':');
    const auto kind = colon == std::string_view::npos ? std::nullopt : subject_kind_called(name.substr(0, colon));
    return find_subject(mod, kind, kind ? name.substr(colon + 1) : name);
}

Result<void> show_view(PageState& state, const std::string& view) {
    if (!player_view_called(state, view)) {
        std::vector<std::string> known;
        const auto add = [&](std::string_view word) {
            if (player_view_called(state, word)) known.emplace_back(word);
        };
        for (const std::string_view word : player_view_names.words) add(word);
        add(CalculationPanel::moment_id);
        for (const Calculation& each : state.player().selection()->calculations) add(each.id);
        return refuse("", text_of("{} has no view called \"{}\". It has {}.",
                                  excerpt(state.project().scenario().subject.id), excerpt(view), joined(known, ", ")));
    }
    state.apply(SetView{view});
    return {};
}

// Gives the game frame in which the page's key first acts. What cannot be completed is left to play as it is.
Result<std::optional<Tick>> complete_example(Json& json, std::string_view name, const SnippetPage& page) {
    if (!json.is_object() || json.contains("subject")) return {};
    Json whole = json;
    whole["subject"] = {{"kind", "anim"}, {"id", "?"}};
    Diagnostics warnings;
    const auto snippets = read_scenario(whole, name, warnings);
    if (!snippets) return std::unexpected(snippets.error());
    const bool wants_own = !page.key.empty() && std::ranges::all_of(snippets->files, [](const IniLayer& layer) {
        return layer.file->sections().empty();
    });
    const auto example = wants_own ? key_example(page, *snippets) : complete_snippet(*snippets, page);
    if (!example) return wants_own ? std::unexpected(example.error()) : Result<std::optional<Tick>>();
    json = scenario_json(example->scenario);
    return example->key_acts_in;
}

// An example from a code block names no subject, and the host may ask for another than the scenario's.
Result<void> settle_subject(Json& json, std::string_view name, std::string_view wanted, std::string_view first_file) {
    if (!json.is_object() || (json.contains("subject") && wanted.empty())) return {};
    const Json written = std::exchange(json["subject"], {{"kind", "anim"}, {"id", "?"}});
    Diagnostics warnings;
    const auto scenario = read_scenario(json, name, warnings);
    if (!scenario) return std::unexpected(scenario.error());
    const ModPointer loaded = load_mod(scenario->files_for(*scenario->engine), {scenario->engine});
    const Mod& mod = *loaded;
    const std::vector<TypeId> offered = subjects_offered(mod, first_file);
    if (wanted.empty() && offered.empty())
        return refuse(name, "there is nothing to play: no section has the keys of a structure, animation or particle");
    const auto type = wanted.empty() ? offered.front() : subject_called(mod, wanted);
    if (!type) return std::unexpected(type.error());
    json["subject"] = subject_json(mod, *type);
    // As when another subject is picked by hand, what was staged for the first does not apply.
    if (!written.is_null() && upper(json_text(written)) != upper(json_text(json["subject"]))) {
        for (const char* field : {"setup", "events", "frames", "frame"}) json.erase(field);
    }
    return {};
}

}  // namespace

Result<void> EmbedBridge::open(PageState& state, std::string_view name, std::string_view scenario) {
    if (!opening_) return {};
    const Opening opening = std::move(*opening_);
    opening_.reset();
    auto json = parse_json_or_link(name, scenario);
    if (!json) return std::unexpected(json.error());
    if (opening.speed && json->is_object()) (*json)["speed"] = *opening.speed;
    const auto key_acts_in =
        opening.is_snippet ? complete_example(*json, name, opening.page) : Result<std::optional<Tick>>();
    if (!key_acts_in) return std::unexpected(key_acts_in.error());
    TICKSCOPE_TRY(settle_subject(*json, name, opening.subject, opening.page.first_file));
    const Revision before = state.project().opened_revision();
    state.apply(OpenScenario{std::string(name), json_text(*json)});
    if (state.project().opened_revision() == before)
        return std::unexpected(std::ranges::max(state.messages().all(), {}, &Diagnostic::severity));
    opened_ = true;
    page.show_key(opening.page.key);

    // How each file was taken, and what was assumed, is not worth covering a small stage for.
    const Diagnostics messages = state.messages().all();
    state.apply(DismissMessages{});
    for (const Diagnostic& message : messages) {
        if (message.severity != Severity::Note) state.apply(ShowMessage{message});
    }
    if (key_acts_in->value_or(0) > latest_point_waited_for) state.apply(Seek{**key_acts_in - frames_before_late_point});
    if (opening.frame) state.apply(PauseAt{*opening.frame});
    if (opening.playing) state.apply(SetPlaying{*opening.playing});
    state.apply(SetPace{opening.pace});
    return opening.view ? show_view(state, *opening.view) : Result<void>();
}

Result<void> EmbedBridge::run_host_command(PageState& state, std::string_view command) {
    const auto json = parse_json("the command", command);
    if (!json) return std::unexpected(json.error());
    JsonProblems problems;
    const JsonField root(&*json, "", problems);
    HostCommand type = HostCommand::Report;
    root["type"].required().read(type, host_command_names);
    const auto field = [&](std::string_view name, HostCommand needed_by) {
        const JsonField found = root[name];
        if (type == needed_by) found.required();
        return found;
    };
    if (type == HostCommand::Open) opening_.reset();
    Opening asked;
    field("subject", HostCommand::Select).read(asked.subject);
    field("view", HostCommand::View).read(asked.view);
    field("speed", HostCommand::Speed).read(asked.speed, 0, slowest_speed);
    asked.frame = field("frame", HostCommand::Seek).integer(0, most_game_frames);
    root["file"].read(asked.page.first_file);
    root["key"].read(asked.page.key);
    root["kind"].read(asked.page.scope);
    root["complete"].read(asked.is_snippet);
    root["playing"].read(asked.playing);
    asked.pace = root["pace"].number(0.1, 1).value_or(1);
    const Tick frames = root["frames"].integer(-most_game_frames, most_game_frames).value_or(1);
    if (problems.error) return std::unexpected(*problems.error);
    if (type != HostCommand::Open && (!opened_ || !state.player().selection()))
        return refuse("", text_of("\"{}\" needs an example to be open.", host_command_names[type]));

    switch (type) {
    case HostCommand::Open: opening_ = std::move(asked); break;
    case HostCommand::Play:
    case HostCommand::Pause: state.apply(SetPlaying{type == HostCommand::Play}); break;
    case HostCommand::Step: state.apply(StepFrames{frames}); break;
    case HostCommand::Seek: state.apply(PauseAt{asked.frame.value_or(0)}); break;
    case HostCommand::Speed: state.apply(SetSpeed{asked.speed.value_or(0)}); break;
    case HostCommand::Select: {
        const bool playing = state.player().transport().playing;
        return subject_called(state.project().mod(), asked.subject).transform([&](TypeId subject) {
            state.apply(SelectType{subject});
            state.apply(SetPlaying{playing});
        });
    }
    case HostCommand::View: return show_view(state, asked.view.value_or(""));
    case HostCommand::Report: transport_sent_ = {}; break;
    }
    return {};
}

bool EmbedBridge::receive(PageState& state, const Json& message, std::string_view bytes) {
    const std::string type = message["type"];
    Result<void> outcome;
    if (type == "player-command") {
        outcome = run_host_command(state, bytes);
    } else if (type == "scenario") {
        outcome = open(state, message["name"].get<std::string>(), bytes);
    } else if (type == "show-message" && message["error"]) {
        outcome = refuse(message["file"].get<std::string>(), message["message"].get<std::string>());
    } else {
        return false;
    }
    // At once, because a player that is out of sight has no next redraw.
    send_changes(state);
    if (outcome) return true;
    const Diagnostic& error = outcome.error();
    const std::string place = error.place.file.empty() ? "" : to_text(error.place) + ": ";
    state.apply(ShowMessage{error});
    report_to_host({{"type", "error"}, {"message", place + error.message}});
    return true;
}

void EmbedBridge::send_changes(const PageState& state) {
    if (!opened_ || !state.player().selection()) return;
    if (height_sent_.changed(page.height())) report_to_host({{"type", "height"}, {"height", page.height()}});
    if (scenario_sent_.changed({state.player().revision(), state.project().work_revision()})) {
        report_to_host({{"type", "scenario"}, {"scenario", scenario_json(state.project().scenario())}});
        report_ = example_state(state);
        transport_sent_ = {};
    }
    const World& world = state.player().selection()->playback.world();
    const bool playing = state.player().transport().playing && state.player().selection()->kind().is_played();
    if (!transport_sent_.changed({world.frame, playing, state.player().transport().pace})) return;
    report_["speed"] = world.speed;
    report_["frame"] = world.frame;
    report_["playing"] = playing;
    report_["pace"] = state.player().transport().pace;
    report_["halt"] = world.halt ? Json(world.halt->reason) : Json();
    report_to_host(report_);
}

}  // namespace tickscope
