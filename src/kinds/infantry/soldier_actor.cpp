// How a soldier is traced, drawn and recorded.
#include "explain/moment.h"
#include "kinds/infantry/infantry_kind.h"
#include "kinds/infantry/soldier.h"
#include "kinds/unit/figure.h"
#include "sim/tracks.h"

namespace tickscope {
namespace {

class SoldierActor final : public ActorOf<SoldierActor, Soldier> {
public:
    explicit SoldierActor(Soldier soldier) : ActorOf(std::move(soldier)) {}

    TypeId type() const override { return {TypeKind::Infantry, state.type}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override { return state.step(calc, turn); }
    OrHalt<void> apply(const Calc& calc, const Turn& turn, const Event& event) override {
        return state.apply(calc, turn, event);
    }
    std::string_view state_name() const override { return doing_names[state.doing]; }
    std::size_t live_objects() const override { return 1 + state.firer.live_objects(); }

    std::vector<Cell> cells(const Simulation& simulation) const override {
        return {state_name(),     state.stepper.delay, state.stepper.stage,
                state.direction,  state.prone,         shown(silently, simulation.mod()).frame,
                state.firer.shots};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        const ShownPicture picture = shown(calc, moment.simulation.mod());
        if (state.doing == Doing::None) return picture_text(*picture.file, picture.frame) + ": no action";
        moment.add_running_delay(state.began_in, state.stepper.delay);
        const std::string shots =
            state.firer.shots > 0 ? text_of("; {} fired", count_of(state.firer.shots, "shot")) : "";
        return text_of("{}: {}{}", picture_text(*picture.file, picture.frame), state_name(), shots);
    }

    void draw(Painter& painter) const override {
        const InfantryType& keys = painter.mod.type<InfantryType>(state.type);
        for_directions_shown(painter, state.direction_drawn(), [&](Pixel at, int turned_by) {
            draw_figure(painter,
                        {state.file(painter.mod), state.frame(silently, keys, turned_by),
                         u8(state.direction_drawn() + turned_by)},
                        at);
        });
    }

    std::optional<ShownPicture> picture(const Simulation& simulation) const override {
        return shown(silently, simulation.mod());
    }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        return {{.place = "the soldier", .picture = shown(silently, simulation.mod()), .palette = PaletteId::Unit}};
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        const ShownPicture picture = shown(silently, recorder.simulation().mod());
        recorder.show(track, {.file = picture.file, .picture = picture.frame, .label = state_name()});
        const Soldier* earlier = before ? before->state_as<Soldier>() : nullptr;
        if (!earlier) return;
        if (earlier->began_in != state.began_in) recorder.mark(track, MarkKind::Sequence, std::string(state_name()));
        if (earlier->firer.shots != state.firer.shots)
            recorder.mark(track, MarkKind::Damage, text_of("shot {}", state.firer.shots));
    }

private:
    ShownPicture shown(const Calc& calc, const Mod& mod) const {
        const ShapeFile& file = state.file(mod);
        return {&file, frame_within(file, state.frame(calc, mod.type<InfantryType>(state.type)))};
    }
};

}  // namespace

OrHalt<AnyActor> InfantryKind::create(const Calc& /*calc*/, const Turn& turn, const Birth& birth, Random random) const {
    const Setup& setup = turn.script.setup;
    const bool airborne = setup[airborne_field] && *turn.mod.type<InfantryType>(birth.type.index).jumpjet;
    return AnyActor(
        std::make_unique<SoldierActor>(Soldier{birth.type.index, {random}, setup[first_direction_field], airborne}));
}

std::vector<TraceColumn> InfantryKind::columns() const {
    return {{"action", doing_names.words}, {"delay"}, {"stage"}, {"direction"}, {"prone"}, {"shape"}, {"shots"}};
}

}  // namespace tickscope
