#include "page_state/player.h"

#include "analysis/engine_difference.h"
#include "model/shape_files.h"
#include "play/wall_clock.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr Tick frames_fitted = 400;
// Looking ahead waits for a lull in typing or dragging, and then takes about a millisecond of each refresh.
constexpr double seconds_before_looking_ahead = 0.1;
constexpr std::size_t turns_looked_ahead_at_once = 16000;
constexpr double seconds_looked_ahead = 3600;

}  // namespace

const Calculations& Player::moment() const {
    const bool is_asked = asked_slot_ && asked_slot_->frame == frame() && !transport_.playing;
    const auto slot = is_asked ? std::optional(asked_slot_->slot) : std::nullopt;
    return moment_.get({revision_, frame(), slot},
                       [&] { return selection_ ? explain_moment(selection_->playback, mode_, slot) : Calculations{}; });
}

bool Player::follow(const LoadedProject& project, SpriteArt& art) {
    if (opened_.changed(project.opened_revision())) transport_ = {};
    const bool new_subject = subject_.changed(project.subject_revision());
    const bool new_mod = mod_.changed(project.mod_revision());
    const bool new_script = script_.changed(project.script_revision());
    if (!new_subject && !new_mod && !new_script) return false;

    if (new_subject) {
        place_ = 0;
        asked_slot_.reset();
        transport_ = {.pace = transport_.pace};
    } else if (selection_ && !selection_->playback.world().is_over()) {
        // A half-typed value may end the subject early, or make it vanish. That must not move playback's place.
        place_ = frame();
    }
    rebuild_selection(project, art, (new_subject || new_mod) && project.has_whole_mod());
    return true;
}

void Player::rebuild_selection(const LoadedProject& project, SpriteArt& art, bool measure) {
    // Whether a line is a slip can depend on any other type, so the notes wait for the whole mod.
    Slips notes = selection_ ? std::move(selection_->notes) : Slips{};
    selection_.reset();
    revision_.advance();
    mode_ = project.scenario().mode;
    last_frame_ = project.scenario().frames;
    const std::optional<TypeId> type = project.subject();
    if (!type) return;
    const Simulation simulation(project.shared_mod(), *type, project.scenario().script);
    // Asking for every file now spares the first loop a flicker, and brings any damage to light.
    for (const TypeId part : types_played_with(project.mod(), *type)) {
        for (const ShapeFile* file : shape_files_of(project.mod(), part)) art.sprite(*file, 0, {}, PaletteId::StandIn);
    }
    if (measure) subject_area_ = area_played(simulation, frames_fitted, art);
    if (project.has_whole_mod()) notes = project.notes_on(*type);
    selection_.emplace(*type, Playback(simulation), explain(simulation, mode_), std::move(notes));
    if (&project.mod().engine != &default_profile()) {
        if (auto difference = engine_difference(simulation, project.mod_under(default_profile()), mode_))
            selection_->calculations.push_back(std::move(*difference));
    }
    selection_->playback.seek(place_);
    seconds_to_look_ahead_ = seconds_before_looking_ahead;
}

void Player::measure_subject(SpriteArt& art) {
    if (selection_) subject_area_ = area_played(selection_->playback.simulation(), frames_fitted, art);
}

void Player::pass_time(double seconds) {
    if (!selection_ || !selection_->kind().is_played()) return;
    transport_.run(selection_->playback, seconds, mode_, last_frame_);
    look_ahead(seconds);
}

// So that even the first seek to a far frame is quick.
void Player::look_ahead(double seconds) {
    if (!seconds_to_look_ahead_) return;
    // The call that comes with a change never counts as a lull, however long the wait before it was.
    if (*seconds_to_look_ahead_ > 0) {
        *seconds_to_look_ahead_ -= seconds;
        return;
    }
    Playback& playback = selection_->playback;
    const double far = WallClock(playback.simulation(), mode_).frame_at(seconds_looked_ahead);
    if (!playback.look_ahead(static_cast<Tick>(std::min<double>(far, most_game_frames)), turns_looked_ahead_at_once))
        seconds_to_look_ahead_.reset();
}

void Player::set_playing(bool playing) {
    if (playing && selection_ && selection_->playback.world().is_over()) seek(0);
    transport_.playing = playing;
}

void Player::seek(Tick to) {
    if (!selection_) return;
    selection_->playback.seek(to);
    place_ = frame();
    transport_.seconds_owed = 0;
    transport_.wall_seconds =
        WallClock(selection_->playback.simulation(), mode_).seconds_at(static_cast<double>(frame()));
}

void Player::pause_at(Tick to) {
    transport_.playing = false;
    asked_slot_.reset();
    seek(to);
}

void Player::explain_slot_at(Tick to, int slot) {
    pause_at(to);
    asked_slot_ = {to, slot};
}

void Player::step(Tick frames) {
    if (selection_) pause_at(frame() + frames);
}

}  // namespace tickscope
