#include "analysis/timeline.h"

namespace tickscope {
namespace {

constexpr std::int64_t most_timeline_turns = 2000000;
constexpr std::size_t most_spans_and_marks = 200000;

class TimelineRecorder final : public TrackRecorder {
public:
    TimelineRecorder(const Simulation& simulation, World start, int most_tracks)
        : simulation_(simulation), room_(most_tracks), now_(std::move(start)) {
        timeline_.tracks.push_back({.name = simulation.mod().registry[simulation.subject()].id});
    }

    Timeline record(Tick last, Tick frames) {
        std::int64_t turns = 0;
        if (now_.frame > 0) {
            // What is running already has not just started.
            before_ = now_;
            for (const Offspring& each : now_.offspring) offspring_tracks_.push_back(add_track_for(each));
            simulation_.step(now_);
        }
        for (observe(); now_.frame < last && !now_.is_over(); observe()) {
            turns += static_cast<std::int64_t>(now_.live_objects());
            timeline_.cut_short = turns > most_timeline_turns || kept_ > most_spans_and_marks;
            if (timeline_.cut_short) break;
            before_ = now_;
            simulation_.step(now_);
        }
        timeline_.last_frame = now_.is_over() || timeline_.cut_short ? now_.frame : frames;
        mark_events(frames);
        std::erase_if(timeline_.tracks, [](const Track& track) { return track.slot && track.spans.empty(); });
        std::ranges::stable_sort(timeline_.tracks | std::views::drop(1), {}, [](const Track& track) {
            return track.slot.value_or(std::numeric_limits<int>::max());
        });
        return std::move(timeline_);
    }

    const Simulation& simulation() const override { return simulation_; }
    Tick frame() const override { return now_.frame; }

    void mark(int track, MarkKind kind, std::string label) override {
        timeline_.tracks[track].marks.push_back({now_.frame, kind, std::move(label)});
        ++kept_;
    }

    void show(int track, TrackSpan span) override {
        std::vector<TrackSpan>& spans = timeline_.tracks[track].spans;
        const auto looks = [](const TrackSpan& s) { return std::tie(s.file, s.picture, s.label, s.state, s.damaged); };
        if (spans.empty() || spans.back().to != now_.frame || looks(spans.back()) != looks(span)) {
            spans.emplace_back(span).from = now_.frame;
            ++kept_;
        }
        spans.back().to = now_.frame + 1;
    }

    int slot_track(int slot, std::string_view name) override {
        const auto [known, is_new] = slot_tracks_.try_emplace(slot, timeline_.tracks.size());
        if (is_new) timeline_.tracks.push_back({Track::Kind::Attachment, std::string(name), slot});
        return known->second;
    }

    std::optional<int> particle_track(int object_id, std::string_view type_id, bool is_new) override {
        if (const auto added = is_new ? add_track(Track::Kind::Particle, type_id) : std::nullopt)
            particle_tracks_[object_id] = *added;
        const auto known = particle_tracks_.find(object_id);
        return known == particle_tracks_.end() ? std::nullopt : std::optional(known->second);
    }

private:
    // If there is room.
    std::optional<int> add_track(Track::Kind kind, std::string_view id) {
        if (arrived_++ >= room_) {
            ++timeline_.left_out;
            return std::nullopt;
        }
        timeline_.tracks.push_back({kind, text_of("{} {}", id, arrived_)});
        return static_cast<int>(timeline_.tracks.size()) - 1;
    }

    std::optional<int> add_track_for(const Offspring& offspring) {
        return add_track(Track::Kind::Offspring, simulation_.mod().registry[offspring.actor->type()].id);
    }

    void observe() {
        if (now_.halt) return mark(0, MarkKind::Crash, std::string(headline_of(now_.halt->kind)));
        if (now_.subject) now_.subject->record(*this, 0, before_.subject.get());
        end_particle_tracks();
        observe_offspring();
        if (now_.gone_in == now_.frame) mark(0, MarkKind::Removal, "removed");
    }

    void end_particle_tracks() {
        for (auto at = particle_tracks_.begin(); at != particle_tracks_.end();) {
            const bool is_gone = timeline_.tracks[at->second].spans.back().to == now_.frame;
            if (is_gone) mark(at->second, MarkKind::Removal, "dies");
            at = is_gone ? particle_tracks_.erase(at) : std::next(at);
        }
    }

    // The survivors keep their order, and newcomers follow them.
    void observe_offspring() {
        std::vector<std::optional<int>> tracks;
        auto next = now_.offspring.begin();
        for (std::size_t i = 0; i < before_.offspring.size(); ++i) {
            const std::optional<int> track = offspring_tracks_[i];
            if (next != now_.offspring.end() && next->serial == before_.offspring[i].serial) {
                if (track) next->actor->record(*this, *track, before_.offspring[i].actor.get());
                tracks.push_back(track);
                ++next;
            } else if (track) {
                mark(*track, MarkKind::Removal, "removed");
            }
        }
        for (; next != now_.offspring.end(); ++next) {
            if (const auto& track = tracks.emplace_back(add_track_for(*next)))
                next->actor->record(*this, *track, nullptr);
        }
        offspring_tracks_ = std::move(tracks);
    }

    // Also those that come too late to do anything, which can then be dragged back.
    void mark_events(Tick frames) {
        const std::vector<Event>& events = simulation_.script().events;
        std::vector<Mark> marks;
        std::vector<Mark>& played = timeline_.tracks[0].marks;
        auto next = played.begin();
        for (int index = 0; index < std::ssize(events) && events[index].frame <= frames; ++index) {
            while (next != played.end() && next->frame < events[index].frame) marks.push_back(std::move(*next++));
            marks.push_back({events[index].frame, MarkKind::Event, event_label(events[index]), index});
        }
        while (next != played.end()) marks.push_back(std::move(*next++));
        played = std::move(marks);
    }

    const Simulation& simulation_;
    std::int64_t room_;
    World now_, before_;
    Timeline timeline_;
    std::map<int, int> slot_tracks_;
    std::map<int, int> particle_tracks_;                // By object id, for the living.
    std::vector<std::optional<int>> offspring_tracks_;  // In the order of World::offspring.
    std::int64_t arrived_ = 0;
    std::size_t kept_ = 0;
};

}  // namespace

Timeline timeline_of(const Simulation& simulation, Tick frames, int most_tracks) {
    return TimelineRecorder(simulation, simulation.start(), most_tracks).record(frames, frames);
}

Timeline timeline_between(const Playback& playback, Tick first, Tick last, Tick frames) {
    return TimelineRecorder(playback.simulation(), playback.world_at(first), usual_most_tracks)
        .record(std::min(last, frames), frames);
}

std::optional<Tick> next_mark(const Timeline& timeline, Tick frame, int direction) {
    const int sign = direction < 0 ? -1 : 1;
    std::optional<Tick> nearest;
    for (const Track& track : timeline.tracks) {
        for (const Mark& mark : track.marks) {
            if (sign * mark.frame > sign * frame && (!nearest || sign * mark.frame < sign * *nearest))
                nearest = mark.frame;
        }
    }
    return nearest;
}

}  // namespace tickscope
