// "Why this picture, on this frame?"
#include <map>

#include "explain/explain.h"

namespace tickscope {
namespace {

class Moment {
public:
    Moment(const Playback& playback, const Mode& mode)
        : playback_(playback),
          world_(playback.world()),
          mod_(playback.simulation().mod()),
          rate_(frame_rate(world_.speed, mode)) {}

    Calculations explain() {
        Calculation now{"this-frame", text_of("Game frame {}", world_.frame)};
        for (const Step& step : steps_of(world_.frame)) {
            if (step.topic == Topic::Progress || world_.halt) now.steps.push_back(step);
        }
        if (world_.halt) {
            const bool recorded = !now.steps.empty() && now.steps.back().kind == Step::Kind::Halt;
            if (!recorded)
                Calc(now.steps).halt("{}", headline_of(world_.halt->kind)).because("{}", world_.halt->reason);
            now.summary = headline_of(world_.halt->kind);
        } else {
            now.summary =
                std::visit([&](const auto& subject) { return describe(Calc(now.steps), subject); }, world_.subject);
        }
        calculations_.insert(calculations_.begin(), std::move(now));
        return std::move(calculations_);
    }

private:
    const std::vector<Step>& steps_of(Tick frame) {
        const auto [known, is_new] = replays_.try_emplace(frame);
        if (is_new) known->second = playback_.steps_of(frame);
        return known->second;
    }

    static std::string picture_of(const ShapeFile& file, ArtFrame frame) {
        if (frame < 0 || frame >= file.frames) return "Nothing is drawn";
        return text_of("Frame {} of {}{}", frame, file.name, file.assumed() ? " (a stand-in)" : "");
    }

    void add_running_delay(Tick chosen_in, Ticks delay) {
        Calculation running{"running-delay", chosen_in == 0
                                                 ? "The running delay, set at creation"
                                                 : text_of("The running delay, set in game frame {}", chosen_in)};
        for (const Step& step : steps_of(chosen_in)) {
            if (step.topic == Topic::Delay) running.steps.push_back(step);
        }
        set_frames(running, delay, "for each picture", rate_);
        if (delay == 0) running.summary = "0 game frames: it holds this frame";
        calculations_.push_back(std::move(running));
    }

    void add_attachments(const Attachments& attachments) {
        Calculation all{"attachments", "Attached animations"};
        int running = 0;
        for (const Slot slot : slot_names.values()) {
            running += attachments[slot].anim ? 1 : 0;
            if (!attachments[slot].changed_in) continue;
            const Tick frame = *attachments[slot].changed_in;
            bool is_first = true;
            for (Step step : steps_of(frame)) {
                if (step.topic != Topic::Attachment || step.slot != static_cast<int>(slot)) continue;
                if (std::exchange(is_first, false))
                    step.title += frame == 0 ? ", at creation" : text_of(", in game frame {}", frame);
                all.steps.push_back(std::move(step));
            }
        }
        all.summary = text_of("{} attached", count_of(running, "animation"));
        if (!all.steps.empty()) calculations_.push_back(std::move(all));
    }

    std::string describe(const Calc& /*calc*/, std::monostate /*nothing*/) const {
        return world_.gone_in ? text_of("Removed in game frame {}", *world_.gone_in)
                              : "This kind of type is explained, not played";
    }

    std::string describe(const Calc& calc, const Structure& structure) {
        const BuildingType& type = mod_.buildings[structure.type];
        const StructurePose pose = structure.pose(calc, mod_);
        ShadowedFrame drawn = structure_frame(calc, type, pose);
        if (const auto release = release_frames(calc, type, pose, drawn)) drawn = release->body;
        add_attachments(structure.attachments);
        add_running_delay(structure.delay_chosen_in, structure.stepper.delay);
        return picture_of(*drawn.file, drawn.picture);
    }

    std::string describe(const Calc& calc, const Anim& anim) {
        add_running_delay(anim.delay_chosen_in, anim.stepper.delay);
        return picture_of(mod_.anims[anim.type].file,
                          anim.shape(calc, mod_, playback_.simulation().script().setup.detail));
    }

    std::string describe(const Calc& calc, const LoneParticle& lone) const {
        const ParticleType& type = mod_.particles[lone.particle.type];
        const ArtFrame frame = lone.particle.shape(calc, mod_);
        return type.is_pixel() ? "One pixel" : picture_of(type.file, frame);
    }

    static std::string describe(const Calc& /*calc*/, const ParticleSystem& system) {
        return text_of("{} alive; {} emitted so far", count_of(std::ssize(system.particles), "particle"),
                       system.emitted);
    }

    static std::string describe(const Calc& /*calc*/, const Voxel& voxel) {
        return text_of("{} to live; drawn as a stand-in shape", count_of(voxel.life, "game frame"));
    }

    const Playback& playback_;
    const World& world_;
    const Mod& mod_;
    FrameRate rate_;
    Calculations calculations_;
    std::map<Tick, std::vector<Step>> replays_;
};

}  // namespace

Calculations explain_moment(const Playback& playback, const Mode& mode) { return Moment(playback, mode).explain(); }

}  // namespace tickscope
