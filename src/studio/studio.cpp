#include "studio/studio.h"

#include "app/findings/reproduction.h"
#include "model/companions.h"
#include "model/shape_files.h"
#include "workbench/wall_clock.h"

namespace tickscope {
namespace {

constexpr Tick frames_fitted = 400;
constexpr std::size_t most_picture_bytes = std::size_t{48} << 20;
constexpr std::size_t most_messages = 6;
// Looking ahead waits for a lull in typing or dragging, and then takes about a millisecond of each refresh.
constexpr double seconds_before_looking_ahead = 0.1;
constexpr std::size_t turns_looked_ahead_at_once = 16000;
constexpr double seconds_looked_ahead = 3600;

ModPointer load_for_other_engine(Workspace& workspace) {
    Engine& engine = workspace.scenario.engine;
    const Engine chosen = std::exchange(engine, engine == Engine::OpenTs ? Engine::OpenTs03 : Engine::OpenTs);
    ModPointer mod = workspace.load(MissingArt::IsAssumed);
    engine = chosen;
    return mod;
}

}  // namespace

Studio::Studio() : examples_(built_in_examples()) { open_example(0); }

const Example* Studio::example() const {
    return example_ && !edited_ && examples_[*example_].scenario.subject == scenario().subject ? &examples_[*example_]
                                                                                               : nullptr;
}

const Calculations& Studio::moment() const {
    const Tick frame = selection_ ? selection_->playback.world().frame : 0;
    if (!moment_ || moment_->first != frame) {
        moment_ = {frame, selection_ ? explain_moment(selection_->playback, scenario().mode) : Calculations{}};
    }
    return moment_->second;
}

void Studio::rebuild_mod() {
    mod_ = workspace_->load(MissingArt::IsAssumed);
    other_engines_mod_.reset();
    ++revisions_.mod;
    slips_ = std::make_unique<SlipFinder>(*mod_);
    file_notes_ = workspace_->file_notes(*mod_);
    rebuild_art();

    // A subject that is typed away for a moment comes back, so the scenario goes on naming it.
    if (scenario().subject.id.empty() && !workspace_->art.waiting()) {
        if (const auto first = first_subject(*mod_)) start_afresh(*first);
    }
    rebuild_selection(true);
}

void Studio::rebuild_art() {
    const auto earlier =
        std::exchange(art_, std::make_unique<SpriteArt>(workspace_->art, *mod_, scenario().house_colour));
    if (earlier && earlier->bytes_held() <= most_picture_bytes) art_->take_drawings_from(*earlier);
    ++revisions_.art;
}

void Studio::rebuild_selection(bool refit) {
    // A half-typed value may end the subject early, or make it vanish. That must not move playback's place.
    if (selection_ && !selection_->playback.world().is_over()) place_ = selection_->playback.world().frame;
    selection_.reset();
    moment_.reset();
    ++revisions_.scenario;
    if (const auto index = mod_->registry.find(scenario().subject.kind, scenario().subject.id)) {
        const TypeId type{scenario().subject.kind, *index};
        const Simulation simulation(mod_, type, scenario().script);
        // Asking for every file now spares the first loop a flicker, and brings any damage to light.
        for (const TypeId part : types_played_with(*mod_, type)) {
            for (const ShapeFile* file : shape_files_of(*mod_, part)) art_->sprite(*file, 0, {}, PaletteId::StandIn);
        }
        if (refit) subject_area_ = area_played(simulation, frames_fitted, *art_);
        selection_.emplace(type, Playback(simulation), explain(simulation, scenario().mode),
                           subject_notes(*workspace_, *mod_, *slips_, type));
        for (Diagnostic& note : scenario_notes(scenario(), *mod_)) selection_->notes.push_back({std::move(note)});
        selection_->playback.seek(place_);
        seconds_to_look_ahead_ = seconds_before_looking_ahead;
        if (rival_ && rival_->is_other_engine) {
            if (!other_engines_mod_) other_engines_mod_ = load_for_other_engine(*workspace_);
            rival_->simulation = {other_engines_mod_, type, scenario().script};
        }
    }
    waiting_for_art_ = !scenario().shapes && workspace_->art.waiting();
}

void Studio::refit() {
    if (selection_) subject_area_ = area_played(selection_->playback.simulation(), frames_fitted, *art_);
}

void Studio::start_afresh(TypeId type) {
    Scenario& open = workspace_->scenario;
    open.subject = {type.kind, mod_->registry[type].id};
    open.script = {open.script.speed, open.script.seed};
    open.frames.reset();
    selection_.reset();
    place_ = 0;
    transport_ = {.pace = transport_.pace};
    ++revisions_.subject;
}

void Studio::select(TypeId type) {
    std::erase_if(messages_, [](const Diagnostic& message) { return message.severity == Severity::Note; });
    start_afresh(type);
    ++revisions_.work;
    rebuild_selection(true);
}

void Studio::change_script(const std::function<void(Scenario&)>& change) {
    change(workspace_->scenario);
    ++revisions_.work;
    rebuild_selection(false);
}

void Studio::change_mod(const std::function<void(Workspace&)>& change) {
    change(*workspace_);
    ++revisions_.work;
    history_.record(scenario().files);
    rebuild_mod();
}

void Studio::fire(Event event) {
    if (!selection_) return;
    if (selection_->playback.world().subject.index() == 0) seek(0);
    event.frame = selection_->playback.world().frame + 1;
    change_script([&](Scenario& open) {
        std::vector<Event>& events = open.script.events;
        events.insert(std::ranges::upper_bound(events, event.frame, {}, &Event::frame), event);
        open.frames.reset();
    });
    if (!transport_.playing) step(1);
}

void Studio::pin() {
    if (selection_) rival_ = {selection_->playback.simulation()};
    ++revisions_.scenario;
}

void Studio::compare_engines() {
    if (selection_) rival_ = {selection_->playback.simulation(), true};
    rebuild_selection(false);
}

void Studio::unpin() { rival_.reset(); }

void Studio::check() {
    if (findings_are_current() || loading()) return;
    findings_ = check_mod(*workspace_, mod_);
    checked_mod_ = mod_;
    ++revisions_.findings;
}

void Studio::reproduce(const Finding& finding) {
    auto playing = findings_are_current() ? scenario_playing(scenario(), *mod_, finding) : std::nullopt;
    if (!playing) return;
    const bool needs_other_art = playing->stand_ins != scenario().stand_ins;
    start_afresh(finding.reproduction->subject);
    workspace_->scenario = std::move(*playing);
    needs_other_art ? rebuild_mod() : rebuild_selection(true);
}

void Studio::note_view(std::string view) {
    workspace_->scenario.view = std::move(view);
    ++revisions_.work;
}

void Studio::run(double seconds) {
    if (art_->bytes_held() > most_picture_bytes) rebuild_art();
    if (!selection_ || is_unit(selection_->type.kind) || loading()) return;
    transport_.run(selection_->playback, seconds, scenario().mode, scenario().frames);
    look_ahead(seconds);
}

// So that even the first seek to a far frame is quick.
void Studio::look_ahead(double seconds) {
    if (!seconds_to_look_ahead_) return;
    // The call that comes with a change never counts as a lull, however long the wait before it was.
    if (std::exchange(*seconds_to_look_ahead_, *seconds_to_look_ahead_ - seconds) > 0) return;
    Playback& playback = selection_->playback;
    const double frame = WallClock(playback.simulation(), scenario().mode).frame_at(seconds_looked_ahead);
    if (!playback.look_ahead(static_cast<Tick>(std::min<double>(frame, most_game_frames)), turns_looked_ahead_at_once))
        seconds_to_look_ahead_.reset();
}

void Studio::set_playing(bool playing) {
    if (playing && selection_ && selection_->playback.world().is_over()) seek(0);
    transport_.playing = playing;
}

void Studio::seek(Tick frame) {
    if (!selection_) return;
    Playback& playback = selection_->playback;
    playback.seek(frame);
    place_ = playback.world().frame;
    transport_.seconds_owed = 0;
    transport_.wall_seconds =
        WallClock(playback.simulation(), scenario().mode).seconds_at(static_cast<double>(playback.world().frame));
}

void Studio::step(Tick frames) {
    if (selection_) pause_at(selection_->playback.world().frame + frames);
}

void Studio::pause_at(Tick frame) {
    transport_.playing = false;
    seek(frame);
}

void Studio::tell(Diagnostic message) {
    if (std::ranges::contains(messages_, to_text(message), [](const Diagnostic& each) { return to_text(each); }))
        return;
    if (messages_.size() == most_messages) {
        // The mildest goes first.
        messages_.erase(std::ranges::min_element(messages_, {}, &Diagnostic::severity));
    }
    messages_.push_back(std::move(message));
}

}  // namespace tickscope
