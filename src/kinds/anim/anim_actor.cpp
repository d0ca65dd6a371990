#include "kinds/anim/anim_actor.h"

#include "explain/moment.h"
#include "kinds/anim/anim_kind.h"
#include "kinds/anim/anim_script.h"

namespace tickscope {
namespace {

constexpr int tiled_stack_height = 480;

// An animation that some structure attaches was drawn for that structure's palette, so alone it gets the same.
PaletteId palette_of(const AnimType& type, bool attached) {
    if (*type.tiled) return PaletteId::Anim;
    if (*type.veins || (attached && *type.use_cell_drawer)) return PaletteId::Unit;
    return *type.alt_palette ? PaletteId::FirstHouse : PaletteId::Anim;
}

PaletteId palette_of(const AnimType& type, const Anim& anim, bool in_a_slot) {
    return palette_of(type, in_a_slot || (anim.is_subject && type.attached_by));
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
            .because("Its wait runs on the clock all the same, and missed advances are not made up.");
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
        moment.add_running_delay(state.delay_chosen_in, state.stepper.delay);
        return picture_text(mod.type<AnimType>(state.type).file,
                            state.shape(calc, mod, moment.simulation.script().setup[detail_field]));
    }

    // Those on the surface are sorted among themselves, and the rest lie above them.
    std::int64_t draw_order(const Mod& mod) const override {
        const AnimType& keys = mod.type<AnimType>(state.type);
        const Coord place = state.position();
        return *keys.surface ? std::int64_t{place.x} + place.y + *keys.y_sort_adjust
                             : std::numeric_limits<std::int64_t>::max();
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
    return art.sprite(file, frame, {}, palette_of(type, type.attached_by.has_value()));
}

ShownPicture anim_picture(const Simulation& simulation, const Anim& anim) {
    const Mod& mod = simulation.mod();
    return {&mod.type<AnimType>(anim.type).file, anim.shape(silently, mod, simulation.script().setup[detail_field])};
}

ActorPart anim_part(const Simulation& simulation, const Anim& anim, bool in_a_slot) {
    const AnimType& type = simulation.mod().type<AnimType>(anim.type);
    return {.picture = anim_picture(simulation, anim),
            .shift = {0, *type.y_draw_offset},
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
    auto sprite = painter.art.sprite(type.file, anim.shape(silently, mod, painter.detail), style, palette);
    if (!sprite) return;

    const bool is_stand_in = sprite->palette == PaletteId::StandIn;
    sprite->at = (attached && is_stand_in ? *attached_stand_in_place : at) + limited_pixel(0, *type.y_draw_offset);
    sprite->translucency = anim.translucency(mod, painter.detail);
    if (anim.flight)
        painter.scene.push_back(shadow_sprite(sprite->picture, painter.stage.ground_below(anim.position())));
    painter.scene.push_back(*sprite);

    const auto first = *type.tiled ? painter.art.sprite(type.file, 0, style, sprite->palette) : std::nullopt;
    const int pitch = first ? first->picture->height : 0;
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
    if (before && anim.damage_dealt != before->damage_dealt)
        mark(MarkKind::Damage, text_of("deals {}", anim.damage_dealt - before->damage_dealt));
}

}  // namespace tickscope
