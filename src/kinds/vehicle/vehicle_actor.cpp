// How a vehicle is traced, drawn and recorded.
#include "explain/moment.h"
#include "kinds/unit/figure.h"
#include "kinds/vehicle/vehicle.h"
#include "kinds/vehicle/vehicle_kind.h"
#include "sim/tracks.h"

namespace tickscope {
namespace {

class VehicleActor final : public ActorOf<VehicleActor, Vehicle> {
public:
    explicit VehicleActor(Vehicle vehicle) : ActorOf(std::move(vehicle)) {}

    TypeId type() const override { return {TypeKind::Vehicle, state.type}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override { return state.step(calc, turn); }
    OrHalt<void> apply(const Calc& /*calc*/, const Turn& turn, const Event& event) override {
        state.apply(turn, event);
        return {};
    }
    std::string_view state_name() const override { return state.activity(); }
    std::size_t live_objects() const override { return 1 + state.firer.live_objects(); }

    std::vector<Cell> cells(const Simulation& simulation) const override {
        return {body(silently, simulation).frame, turret(simulation).frame, state.countdown, state.firer.shots};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        const auto& keys = moment.simulation.type<VehicleType>();
        const std::string shots =
            state.firer.shots > 0 ? text_of("; {} fired", count_of(state.firer.shots, "shot")) : "";
        if (*keys.voxel) {
            calc.decide("Its model is not drawn").from(keys.voxel);
            return "A voxel model, which is not drawn" + shots;
        }
        const ArtFrame frame = body(calc, moment.simulation).frame;
        if (*keys.turret && keys.is_walker())
            calc.step("The turret's picture")
                .from(keys.start_turret, keys.turret_facings)
                .gives(state.turret_frame(keys));
        return text_of("{}: {}{}", picture_text(keys.file, frame), state_name(), shots);
    }

    void draw(Painter& painter) const override {
        const VehicleType& keys = painter.mod.type<VehicleType>(state.type);
        if (*keys.voxel) return painter.scene.push_back({painter.art.debris()});
        for_directions_shown(painter, state.direction, [&](Pixel at, int turned_by) {
            draw_figure(painter,
                        {keys.file, state.frame(silently, keys, turned_by), u8(state.direction + turned_by),
                         PaletteId::Unit, !keys.is_visceroid()},
                        at);
            const StandInStyle style{StandInShape::Turret, {}, u8(state.turret_direction + turned_by)};
            auto top = painter.art.sprite(keys.file, frame_within(keys.file, state.turret_frame(keys, turned_by)),
                                          style, PaletteId::Unit);
            if (!top) return;
            top->at = at;
            painter.scene.push_back(*top);
        });
    }

    std::optional<ShownPicture> picture(const Simulation& simulation) const override {
        return *simulation.type<VehicleType>().voxel ? std::nullopt : std::optional(body(silently, simulation));
    }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        return {{.place = "the vehicle", .picture = body(silently, simulation), .palette = PaletteId::Unit},
                {.place = "the turret", .picture = turret(simulation), .palette = PaletteId::Unit}};
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        const ShownPicture shown = picture(recorder.simulation()).value_or(ShownPicture{});
        recorder.show(track, {.file = shown.file, .picture = shown.frame, .label = state_name()});
        const Vehicle* earlier = before ? before->state_as<Vehicle>() : nullptr;
        if (!earlier) return;
        if (earlier->activity() != state.activity())
            recorder.mark(track, MarkKind::Sequence, std::string(state_name()));
        if (earlier->firer.shots != state.firer.shots)
            recorder.mark(track, MarkKind::Damage, text_of("shot {}", state.firer.shots));
    }

private:
    ShownPicture body(const Calc& calc, const Simulation& simulation) const {
        const auto& keys = simulation.type<VehicleType>();
        return {&keys.file, frame_within(keys.file, state.frame(calc, keys))};
    }

    ShownPicture turret(const Simulation& simulation) const {
        const auto& keys = simulation.type<VehicleType>();
        return {&keys.file, frame_within(keys.file, state.turret_frame(keys))};
    }
};

}  // namespace

OrHalt<AnyActor> VehicleKind::create(const Calc& /*calc*/, const Turn& turn, const Birth& birth, Random random) const {
    const int direction = turn.script.setup[first_direction_field];
    return AnyActor(std::make_unique<VehicleActor>(Vehicle{birth.type.index, {random}, direction, direction}));
}

std::vector<TraceColumn> VehicleKind::columns() const { return {{"shape"}, {"turret"}, {"countdown"}, {"shots"}}; }

}  // namespace tickscope
