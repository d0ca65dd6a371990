#include "workbench/timeline.h"

namespace tickscope {
namespace {

constexpr std::int64_t most_timeline_turns = 2000000;
constexpr std::size_t most_spans_and_marks = 200000;

bool was_made_in(const Anim& anim, Tick frame) { return anim.delay_chosen_in == frame && anim.passes_done == 0; }

class TimelineRecorder {
public:
    TimelineRecorder(const Simulation& simulation, World start, int most_tracks)
        : simulation_(simulation), mod_(simulation.mod()), room_(most_tracks), now_(std::move(start)) {
        timeline_.tracks.resize(1 + slot_count);
        timeline_.tracks[0].name = mod_.registry[simulation.subject()].id;
        for (const Slot slot : slot_names.values())
            timeline_.tracks[track_of(slot)] = {Track::Kind::Attachment, std::string(slot_names[slot]), slot};
    }

    Timeline record(Tick last, Tick frames) {
        std::int64_t turns = 0;
        if (now_.frame > 0) {
            // What is running already has not just started.
            before_ = now_;
            for (const Anim& anim : now_.offspring)
                offspring_tracks_.push_back(add_track(Track::Kind::Offspring, mod_.anims[anim.type].id));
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
        return std::move(timeline_);
    }

private:
    static int track_of(Slot slot) { return 1 + static_cast<int>(slot); }

    void mark(int track, MarkKind kind, std::string label) {
        timeline_.tracks[track].marks.push_back({now_.frame, kind, std::move(label)});
        ++kept_;
    }

    void show(int track, TrackSpan span) {
        std::vector<TrackSpan>& spans = timeline_.tracks[track].spans;
        const auto looks = [](const TrackSpan& s) { return std::tie(s.file, s.picture, s.label, s.state, s.damaged); };
        if (spans.empty() || spans.back().to != now_.frame || looks(spans.back()) != looks(span)) {
            spans.emplace_back(span).from = now_.frame;
            ++kept_;
        }
        spans.back().to = now_.frame + 1;
    }

    // -1 if there is no room.
    int add_track(Track::Kind kind, std::string_view id) {
        if (arrived_++ >= room_) {
            ++timeline_.left_out;
            return -1;
        }
        timeline_.tracks.push_back({kind, text_of("{} {}", id, arrived_)});
        return static_cast<int>(timeline_.tracks.size()) - 1;
    }

    void observe() {
        if (now_.halt) return mark(0, MarkKind::Crash, std::string(headline_of(now_.halt->kind)));
        if (const auto* structure = std::get_if<Structure>(&now_.subject)) observe_structure(*structure);
        if (const auto* anim = std::get_if<Anim>(&now_.subject))
            observe_anim(0, *anim, std::get_if<Anim>(&before_.subject));
        if (const auto* lone = std::get_if<LoneParticle>(&now_.subject)) {
            observe_particle(0, lone->particle);
            mark_state_loop(lone->particle);
        }
        if (const auto* voxel = std::get_if<Voxel>(&now_.subject)) observe_voxel(*voxel);
        observe_particles();
        observe_offspring();
        if (now_.gone_in == now_.frame) mark(0, MarkKind::Removal, "removed");
    }

    void observe_structure(const Structure& structure) {
        const Structure* before = std::get_if<Structure>(&before_.subject);
        const StructurePose pose = structure.pose(silently, mod_);
        const ShadowedFrame drawn = structure_frame(silently, mod_.buildings[structure.type], pose);
        const std::string_view name = sequence_names[structure.sequence];
        show(0, {.file = drawn.file, .picture = drawn.picture, .label = name, .damaged = pose.damaged});
        if (structure.delay_chosen_in == now_.frame) {
            const bool looped = before && before->sequence == structure.sequence && before->loops != structure.loops;
            if (before)
                mark(0, looped ? MarkKind::Loop : MarkKind::Sequence,
                     text_of("{} {}", name, looped ? "loops" : "begins"));
            // Idle is rescaled on every loop, which is marked only when it changes the pace.
            const Ticks delay = structure.stepper.delay;
            if (delay != (looped ? before->stepper.delay : structure.timing.delay))
                mark(0, MarkKind::Rescale, text_of("delay {} rescaled to {}", structure.timing.delay, delay));
        }
        for (const Slot slot : slot_names.values()) {
            const std::optional<Anim>& anim = structure.attachments[slot].anim;
            const Anim* was = before && before->attachments[slot].anim ? &*before->attachments[slot].anim : nullptr;
            if (anim) observe_anim(track_of(slot), *anim, was);
            if (!anim && was) mark(track_of(slot), MarkKind::Removal, "stops");
        }
    }

    void observe_anim(int track, const Anim& anim, const Anim* before) {
        using enum TrackSpan::State;
        const AnimType& type = mod_.anims[anim.type];
        const TrackSpan::State unfrozen = anim.pause != 0 ? Paused : Running;
        show(track, {.file = &type.file,
                     .picture = anim.shape(silently, mod_, simulation_.script().setup.detail),
                     .label = type.id,
                     .state = anim.frozen ? Frozen : unfrozen});
        const bool chose_delay = anim.delay_chosen_in == now_.frame;
        if (was_made_in(anim, now_.frame)) before = nullptr;
        if (!before) {
            if (now_.frame > 0) mark(track, MarkKind::Start, type.id + " starts");
        } else if (chose_delay) {
            mark(track, MarkKind::Next, "turns into " + type.id);
        } else if (anim.passes_done != before->passes_done) {
            mark(track, MarkKind::Loop, "loops");
        } else if (anim.direction != before->direction) {
            mark(track, MarkKind::Loop, "turns round");
        }
        if (chose_delay && *type.normalized)
            mark(track, MarkKind::Rescale, text_of("delay rescaled to {}", anim.stepper.delay));
        if (anim.pause != 0 && (!before || before->pause == 0))
            mark(track, MarkKind::Pause, "pauses for " + count_of(anim.pause, "game frame"));
        if (anim.frozen && !(before && before->frozen)) mark(track, MarkKind::Pause, "freezes");
        if (before && anim.damage_dealt != before->damage_dealt)
            mark(track, MarkKind::Damage, text_of("deals {}", anim.damage_dealt - before->damage_dealt));
    }

    void observe_particle(int track, const Particle& particle) {
        const ParticleType& type = mod_.particles[particle.type];
        const ArtFrame asked = particle.shape(silently, mod_);
        show(track, {.file = type.is_pixel() ? nullptr : &type.file,
                     .picture = asked >= 0 && asked < type.file.frames ? asked : nothing_drawn,
                     .label = type.id});
        if (particle.damage_tick) mark(track, MarkKind::Damage, "damage tick");
    }

    void mark_state_loop(const Particle& particle) {
        const auto* before = std::get_if<LoneParticle>(&before_.subject);
        if (before && particle.state < before->particle.state) mark(0, MarkKind::Loop, "loops");
    }

    void observe_voxel(const Voxel& voxel) {
        const Voxel* before = std::get_if<Voxel>(&before_.subject);
        show(0, {.label = mod_.voxel_anims[voxel.type].id});
        if (before && before->impacts != voxel.impacts) mark(0, MarkKind::Bounce, "bounces");
    }

    void observe_particles() {
        if (const auto* system = std::get_if<ParticleSystem>(&now_.subject)) {
            const auto* before = std::get_if<ParticleSystem>(&before_.subject);
            show(0, {.label = mod_.particle_systems[system->type].id});
            for (const Particle& particle : system->particles) {
                if (!before || sub32(particle.id, before->next_id) >= 0) {
                    const int track = add_track(Track::Kind::Particle, mod_.particles[particle.type].id);
                    if (track >= 0) particle_tracks_[particle.id] = track;
                }
                const auto known = particle_tracks_.find(particle.id);
                if (known != particle_tracks_.end()) observe_particle(known->second, particle);
            }
        }
        for (auto at = particle_tracks_.begin(); at != particle_tracks_.end();) {
            const bool is_gone = timeline_.tracks[at->second].spans.back().to == now_.frame;
            if (is_gone) mark(at->second, MarkKind::Removal, "dies");
            at = is_gone ? particle_tracks_.erase(at) : std::next(at);
        }
    }

    bool carries_on(const Anim& before, const Anim& anim) const {
        if (before.origin != anim.origin || was_made_in(anim, now_.frame)) return false;
        if (anim.delay_chosen_in != now_.frame)
            return before.type == anim.type && before.delay_chosen_in == anim.delay_chosen_in;
        return mod_.anims[before.type].next->index == anim.type && before.passes_done + 1 == anim.passes_done;
    }

    // Offspring have no ids, but the survivors keep their order and newcomers follow them.
    void observe_offspring() {
        const std::vector<Anim>& line = now_.offspring;
        std::vector<int> tracks;
        for (std::size_t i = 0; i < before_.offspring.size(); ++i) {
            const int track = offspring_tracks_[i];
            if (tracks.size() < line.size() && carries_on(before_.offspring[i], line[tracks.size()])) {
                if (track >= 0) observe_anim(track, line[tracks.size()], &before_.offspring[i]);
                tracks.push_back(track);
            } else if (track >= 0) {
                mark(track, MarkKind::Removal, "removed");
            }
        }
        while (tracks.size() < line.size()) {
            const Anim& anim = line[tracks.size()];
            tracks.push_back(add_track(Track::Kind::Offspring, mod_.anims[anim.type].id));
            if (tracks.back() >= 0) observe_anim(tracks.back(), anim, nullptr);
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
    const Mod& mod_;
    std::int64_t room_;
    World now_, before_;
    Timeline timeline_;
    std::map<int, int> particle_tracks_;  // By object id, for the living.
    std::vector<int> offspring_tracks_;   // In the order of World::offspring.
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

std::string event_label(const Event& event) {
    const std::string_view action = action_names[event.action];
    switch (event.action) {
    case Action::Speed:
    case Action::Health:
    case Action::Storage:
    case Action::Facing: return text_of("{} {}", action, event.amount);
    case Action::Sequence: return text_of("{} {}", action, sequence_names[event.sequence]);
    case Action::Power: return text_of("{} {}", action, power_names[event.power]);
    case Action::Upgrade: return text_of("{} {}", action, excerpt(event.type, 24));
    default: return std::string(action);
    }
}

}  // namespace tickscope
