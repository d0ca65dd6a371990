#include "kinds/anim/anim_actor.h"

#include "explain/moment.h"
#include "kinds/anim/anim_kind.h"

#include "kinds/anim/anim_palette.h"
#include "kinds/anim/anim_script.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

constexpr int tiled_stack_height = 480;

// An animation that some structure attaches was drawn for that structure's palette, so alone it gets the same.
PaletteId palette_of(const AnimType& type, const Anim& anim, bool in_a_slot) {
    return anim_palette(type, in_a_slot || (anim.is_subject && type.attached_by)).id;
}

void mark_anim_events(TrackRecorder& recorder, int track, const Anim& anim, const Anim* before) {
    const Mod& mod = recorder.simulation().mod();
    for (const AnimEvent event : anim_event_names.values()) {
        const int which = static_cast<int>(event);
        if (anim.events[which] == (before ? before->events[which] : 0)) continue;
        // At a switch through Next, the end event is that of the type that has ended.
        const int type = before && event == AnimEvent::End ? before->type : anim.type;
        if (has_effect(mod.type<AnimType>(type), event))
            recorder.mark(track, MarkKind::Start, text_of("{} event", anim_event_names[event]));
    }
    if (anim.run.dying && !(before && before->run.dying)) recorder.mark(track, MarkKind::Sequence, "falls");
    if (const std::int64_t dealt = anim.damage_dealt - (before ? before->damage_dealt : 0); dealt != 0)
        recorder.mark(track, MarkKind::Damage, text_of("deals {}", dealt));
}

class AnimActor final : public ActorOf<AnimActor, Anim> {
public:
    explicit AnimActor(const Anim& anim) : ActorOf(anim) {}

    TypeId type() const override { return {TypeKind::Anim, state.type}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override { return state.step(calc, turn); }

    OrHalt<void> apply(const Calc& calc, const Turn& /*turn*/, const Event& event) override {
        if (!event.is(freeze_action) && !event.is(unfreeze_action)) return {};
        state.frozen = event.is(freeze_action);
        calc.decide("{}", state.frozen ? "It freezes" : "It runs again")
            .because("Its delay runs on meanwhile, and missed advances are lost.");
        return {};
    }

    std::vector<Cell> cells(const Simulation& simulation) const override {
        const Mod& mod = simulation.mod();
        const int detail = simulation.script().setup[detail_field];
        return {std::string_view(mod.type<AnimType>(state.type).id),
                state.stepper.delay,
                state.stepper.stage,
                state.shape(silently, mod, detail),
                state.loops_left,
                state.translucency(mod, detail),
                state.damage_dealt,
                state.trailers};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        const Mod& mod = moment.simulation.mod();
        const AnimType& keys = mod.type<AnimType>(state.type);
        // A burning soldier has replaced the delay that he was given.
        if (state.run.cells_picked == 0) moment.add_running_delay(state.delay_chosen_in, state.stepper.delay);
        const ArtFrame drawn = state.shape(calc, mod, moment.simulation.script().setup[detail_field]);
        if (state.flight) note_approximate_path(calc, mod.engine);
        return picture_text(keys.file, drawn);
    }

    // What is not an animation has the order 0, just behind the ground layer.
    std::int64_t draw_order(const Mod& mod) const override {
        constexpr std::int64_t layer_depth = std::int64_t{1} << 34;
        const AnimType& keys = mod.type<AnimType>(state.type);
        const AnimLayer layer = state.layer(mod);
        const std::int64_t middle =
            (static_cast<int>(layer) - static_cast<int>(AnimLayer::Ground)) * layer_depth + layer_depth / 2;
        return layer == AnimLayer::Ground ? middle + state.position().y + *keys.y_sort_adjust : middle;
    }

    void draw(Painter& painter) const override { draw_anim(painter, state, painter.stage.pixel_of(state.position())); }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        ActorPart part = anim_part(simulation, state, false);
        part.place = "the animation";
        part.offset = state.position() - simulation.script().setup[origin_field];
        return {part};
    }

    std::optional<ShownPicture> picture(const Simulation& simulation) const override {
        return anim_picture(simulation, state);
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        record_anim(recorder, track, state, before ? before->state_as<Anim>() : nullptr);
    }
};

}  // namespace

OrHalt<AnyActor> AnimKind::create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const {
    const Setup& setup = turn.script.setup;
    const AnimStart start = birth.is_subject ? AnimStart{birth.type.index, birth.position, setup[start_delay_field],
                                                         setup[loop_multiplier_field], true}
                                             : AnimStart{birth.type.index, birth.position, birth.start_delay};
    return actor_from<AnimActor>(Anim::create(calc, turn, start, random));
}

std::vector<TraceColumn> AnimKind::columns() const {
    return {{"type"}, {"delay"}, {"stage"}, {"shape"}, {"loops_left"}, {"translucency"}, {"damage"}, {"trailers"}};
}

std::optional<Sprite> AnimKind::thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                          SpriteArt& art) const {
    const AnimType& type = mod.type<AnimType>(index);
    return art.sprite(file, frame, {}, anim_palette(type, type.attached_by.has_value()).id);
}

ShownPicture anim_picture(const Simulation& simulation, const Anim& anim) {
    const Mod& mod = simulation.mod();
    return {&mod.type<AnimType>(anim.type).file, anim.shape(silently, mod, simulation.script().setup[detail_field])};
}

ActorPart anim_part(const Simulation& simulation, const Anim& anim, bool in_a_slot) {
    const AnimType& type = simulation.mod().type<AnimType>(anim.type);
    return {.picture = anim_picture(simulation, anim),
            .shift = {0, *type.y_draw_offset},
            .z_adjust = depth_bias(type, 0),
            .y_sort = *type.y_sort_adjust,
            .translucency = anim.translucency(simulation.mod(), simulation.script().setup[detail_field]),
            .palette = palette_of(type, anim, in_a_slot),
            .tiled = *type.tiled,
            .damage = anim.damage_dealt};
}

void draw_anim(Painter& painter, const Anim& anim, Pixel at, std::optional<Pixel> attached_stand_in_place) {
    const Mod& mod = painter.mod;
    const AnimType& type = mod.type<AnimType>(anim.type);
    const bool attached = attached_stand_in_place.has_value();
    const StandInStyle style{attached ? StandInShape::Attachment : StandInShape::Effect};
    const PaletteId palette = palette_of(type, anim, attached);
    const ArtFrame drawn = anim.shape(silently, mod, painter.detail);
    auto sprite = painter.art.sprite(type.file, drawn, style, palette);
    if (!sprite) return;

    const bool is_stand_in = sprite->palette == PaletteId::StandIn;
    const Pixel place = attached && is_stand_in ? *attached_stand_in_place : at;
    const Pixel down = limited_pixel(0, *type.y_draw_offset);
    sprite->at = place + down;
    sprite->translucency = anim.translucency(mod, painter.detail);
    if (anim.flight)
        painter.scene.push_back(shadow_sprite(sprite->picture, painter.stage.ground_below(anim.position()) + down));

    const auto first = *type.tiled ? painter.art.sprite(type.file, 0, style, sprite->palette) : std::nullopt;
    const int pitch = first ? first->picture->height : 0;
    sprite->at.y -= pitch / 2;
    painter.scene.push_back(*sprite);
    if (const auto shadow = painter.art.sprite(type.file, anim.shadow(silently, mod, drawn), style, palette)) {
        // A stand-in's shadow is as large as the stand-in, and would darken all of it.
        painter.scene.insert(painter.scene.end() - (is_stand_in ? 1 : 0),
                             shadow_sprite(shadow->picture, *type.burning_soldier ? place + down : place));
    }
    for (int up = pitch; pitch > 0 && up < tiled_stack_height; up += pitch) {
        sprite->at.y -= pitch;
        painter.scene.push_back(*sprite);
    }
}

void record_anim(TrackRecorder& recorder, int track, const Anim& anim, const Anim* before) {
    using enum TrackSpan::State;
    const AnimType& type = recorder.simulation().mod().type<AnimType>(anim.type);
    const auto mark = [&](MarkKind kind, std::string label) { recorder.mark(track, kind, std::move(label)); };
    const TrackSpan::State unfrozen = anim.pause != 0 ? Paused : Running;
    recorder.show(track, {.file = &type.file,
                          .picture = anim_picture(recorder.simulation(), anim).frame,
                          .label = type.id,
                          .state = anim.frozen ? Frozen : unfrozen});

    const bool chose_delay = anim.delay_chosen_in == recorder.frame();
    // A slot may have been given a new animation.
    if (chose_delay && anim.passes_done == 0) before = nullptr;
    if (!before) {
        if (recorder.frame() > 0) mark(MarkKind::Start, type.id + " starts");
    } else if (chose_delay) {
        mark(MarkKind::Next, "turns into " + type.id);
    } else if (anim.passes_done != before->passes_done) {
        mark(MarkKind::Loop, "loops");
    } else if (anim.direction != before->direction) {
        mark(MarkKind::Loop, "turns round");
    }
    if (chose_delay && *type.normalized) mark(MarkKind::Rescale, text_of("delay rescaled to {}", anim.stepper.delay));
    if (anim.pause != 0 && (!before || before->pause == 0))
        mark(MarkKind::Pause, "pauses for " + count_of(anim.pause, "game frame"));
    if (anim.frozen && !(before && before->frozen)) mark(MarkKind::Pause, "freezes");
    mark_anim_events(recorder, track, anim, before);
}

}  // namespace tickscope
