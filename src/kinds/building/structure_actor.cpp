// How a structure is traced, described and recorded.
#include "explain/moment.h"
#include "kinds/anim/anim_actor.h"
#include "kinds/anim/anim_layer.h"
#include "kinds/building/building_kind.h"
#include "kinds/building/structure_sprites.h"

namespace tickscope {
namespace {

// What last happened in each slot.
void explain_attachments(Moment& moment, const Attachments& attachments) {
    Calculation all{"attachments", "Attached animations"};
    int running = 0;
    for (const Slot slot : slot_names.values()) {
        running += attachments[slot].anim ? 1 : 0;
        if (!attachments[slot].changed_in) continue;
        const Tick frame = *attachments[slot].changed_in;
        bool is_first = true;
        for (Step step : moment.steps_of(frame)) {
            if (step.topic != Topic::Attachment || step.slot != static_cast<int>(slot)) continue;
            if (std::exchange(is_first, false))
                step.title += frame == 0 ? ", at creation" : text_of(", in game frame {}", frame);
            all.steps.push_back(std::move(step));
        }
    }
    all.summary = text_of("{} attached", count_of(running, "animation"));
    if (!all.steps.empty()) moment.add(std::move(all));
}

// What one slot did in this game frame, and where its delay came from.
void explain_slot(Moment& moment, const Attachments& attachments, Slot slot) {
    const auto steps_in = [&](Tick frame) {
        std::vector<Step> steps = moment.steps_of(frame);
        std::erase_if(steps, [&](const Step& step) { return step.slot != static_cast<int>(slot); });
        return steps;
    };
    const std::optional<Anim>& anim = attachments[slot].anim;
    Calculation now{"attachment-frame", text_of("{} in game frame {}", slot_names[slot], moment.frame())};
    now.steps = steps_in(moment.frame());
    now.summary = "The slot is empty";
    if (!anim) return moment.lead_with(std::move(now));

    const Mod& mod = moment.simulation.mod();
    now.summary = picture_text(mod.type<AnimType>(anim->type).file,
                               anim->shape(Calc(now.steps), mod, moment.simulation.script().setup[detail_field]));
    moment.lead_with(std::move(now));
    Calculation delay = moment.running_delay(anim->delay_chosen_in, anim->stepper.delay);
    delay.id = "attachment-delay";
    delay.title = text_of("{}: {}", slot_names[slot], delay.title);
    delay.steps = steps_in(anim->delay_chosen_in);
    moment.lead_with(std::move(delay));
}

ActorPart attachment_part(const Simulation& simulation, const Structure& structure, Slot slot) {
    const std::optional<Anim>& anim = structure.attachments[slot].anim;
    if (!anim) return {slot_names[slot]};
    const Attachment& keys = simulation.mod().type<BuildingType>(structure.type).attachment(slot);
    ActorPart part = anim_part(simulation, *anim, true);
    part.place = slot_names[slot];
    part.id = simulation.mod().type<AnimType>(anim->type).id;
    part.shift = {*keys.x, add32(part.shift.y, *keys.y)};
    part.z_adjust = depth_bias(simulation.mod().type<AnimType>(anim->type), *keys.z_adjust);
    part.y_sort = *keys.y_sort;
    return part;
}

void mark_new_delay(TrackRecorder& recorder, int track, const Structure& structure, const Structure* before) {
    if (structure.stopped_by_charge_in == recorder.frame())
        return recorder.mark(track, MarkKind::Pause, "stops, now that the turret is charged");
    const bool looped = before && before->sequence == structure.sequence && before->loops != structure.loops;
    if (before)
        recorder.mark(track, looped ? MarkKind::Loop : MarkKind::Sequence,
                      text_of("{} {}", sequence_names[structure.sequence], looped ? "loops" : "begins"));
    // Idle is rescaled on every loop, which is marked only when it changes the pace.
    const Ticks delay = structure.stepper.delay;
    if (delay != (looped ? before->stepper.delay : structure.timing.delay))
        recorder.mark(track, MarkKind::Rescale, text_of("delay {} rescaled to {}", structure.timing.delay, delay));
}

void record_attachments(TrackRecorder& recorder, const Structure& structure, const Structure* before) {
    for (const Slot slot : slot_names.values()) {
        const std::optional<Anim>& anim = structure.attachments[slot].anim;
        const Anim* was = before && before->attachments[slot].anim ? &*before->attachments[slot].anim : nullptr;
        if (!anim && !was) continue;
        const int track = recorder.slot_track(static_cast<int>(slot), slot_names[slot]);
        anim ? record_anim(recorder, track, *anim, was) : recorder.mark(track, MarkKind::Removal, "stops");
    }
}

class StructureActor final : public ActorOf<StructureActor, Structure> {
public:
    explicit StructureActor(const Structure& structure) : ActorOf(structure) {}

    TypeId type() const override { return {TypeKind::Building, state.type}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override { return state.step(calc, turn); }
    OrHalt<void> apply(const Calc& calc, const Turn& turn, const Event& event) override {
        return state.apply(calc, turn, event);
    }
    void draw(Painter& painter) const override { draw_structure(painter, state); }
    std::string_view state_name() const override { return sequence_names[state.sequence]; }

    std::optional<ShownPicture> picture(const Simulation& simulation) const override {
        const Mod& mod = simulation.mod();
        const ShadowedFrame drawn =
            structure_frame(silently, mod.type<BuildingType>(state.type), state.pose(silently, mod));
        return ShownPicture{drawn.file, drawn.picture};
    }

    std::vector<Cell> cells(const Simulation& simulation) const override {
        return {state_name(), state.stepper.delay, state.stepper.stage, picture(simulation)->frame};
    }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        return structure_parts(simulation.mod(), state);
    }

    std::vector<ActorPart> parts(const Simulation& simulation) const override {
        std::vector<ActorPart> all;
        for (const Slot slot : slot_names.values()) all.push_back(attachment_part(simulation, state, slot));
        return all;
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        const Mod& mod = moment.simulation.mod();
        const BuildingType& keys = mod.type<BuildingType>(state.type);
        const StructurePose pose = state.pose(calc, mod);
        ShadowedFrame drawn = structure_frame(calc, keys, pose);
        if (const auto release = release_frames(calc, keys, pose, drawn)) drawn = release->body;
        if (moment.slot) explain_slot(moment, state.attachments, static_cast<Slot>(*moment.slot));
        explain_attachments(moment, state.attachments);
        moment.add_running_delay(state.delay_chosen_in, state.stepper.delay);
        return picture_text(*drawn.file, drawn.picture);
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        const Structure* earlier = before ? before->state_as<Structure>() : nullptr;
        const auto [file, frame] = *picture(recorder.simulation());
        recorder.show(track, {.file = file,
                              .picture = frame,
                              .label = state_name(),
                              .damaged = state.pose(silently, recorder.simulation().mod()).damaged,
                              .is_buildup = state.sequence == Sequence::Construction});
        if (state.delay_chosen_in == recorder.frame()) mark_new_delay(recorder, track, state, earlier);
        record_attachments(recorder, state, earlier);
    }
};

}  // namespace

OrHalt<AnyActor> BuildingKind::create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const {
    return actor_from<StructureActor>(Structure::create(calc, turn, birth.type.index, random));
}

std::vector<TraceColumn> BuildingKind::columns() const {
    return {{"sequence", sequence_names.words}, {"delay"}, {"stage"}, {"shape"}};
}

std::vector<std::string_view> BuildingKind::traced_slots(const Mod& mod, int index) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    std::vector<std::string_view> names;
    for (const Slot slot : slots_in_game_order) {
        const bool takes_upgrade = is_upgrade(slot) && slot <= upgrade_slot(std::min(*type.upgrades, 3));
        if (type.names_slot(slot) || takes_upgrade || (slot == Slot::Turret && type.is_wall_tower()))
            names.push_back(slot_names[slot]);
    }
    return names;
}

}  // namespace tickscope
