// One piece of terrain: how it plays, and how it is traced, drawn and recorded.
#include "base/toward_zero.h"
#include "explain/moment.h"
#include "kinds/terrain/terrain_kind.h"
#include "kinds/unit/figure.h"
#include "sim/tracks.h"
#include "timing/stepper.h"

namespace tickscope {
namespace {

struct Terrain {
    int type = 0;
    Random random;
    Stepper stepper;
    std::uint64_t rolls = 0;
    std::int64_t spawns = 0;

    bool operator==(const Terrain&) const = default;
};

class TerrainActor final : public ActorOf<TerrainActor, Terrain> {
public:
    explicit TerrainActor(const Terrain& terrain) : ActorOf(terrain) {}

    TypeId type() const override { return {TypeKind::Terrain, state.type}; }
    std::string_view state_name() const override { return state.stepper.delay == 0 ? "at rest" : "playing"; }

    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override {
        const TerrainType& keys = turn.mod.type<TerrainType>(state.type);
        if (!*keys.animated) return Fate::Lives;
        if (state.stepper.delay == 0) roll(calc, turn, keys);
        if (!state.stepper.poll(turn.frame)) return Fate::Lives;
        calc.step("The picture counter").from(keys.delay).gives(state.stepper.stage);
        if (!*keys.spawns_tiberium) return Fate::Lives;
        if (!keys.file.exists()) return stop_without_art(calc, keys);
        if (state.stepper.stage != keys.file.frames / 2) return Fate::Lives;
        calc.decide("It seeds Tiberium, and rests")
            .because("It has reached the shadows in its file.")
            .from(keys.spawns_tiberium);
        state.stepper = {};
        ++state.spawns;
        return Fate::Lives;
    }

    std::vector<Cell> cells(const Simulation& simulation) const override {
        return {state.stepper.delay, state.stepper.stage, picture(simulation)->frame, state.spawns};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        const auto& keys = moment.simulation.type<TerrainType>();
        calc.step("The picture is the counter").from(keys.animated).gives(state.stepper.stage);
        return text_of("{}: {}", picture_text(keys.file, state.stepper.stage), state_name());
    }

    void draw(Painter& painter) const override {
        const TerrainType& keys = painter.mod.type<TerrainType>(state.type);
        draw_figure(painter, {.file = keys.file, .frame = state.stepper.stage, .palette = palette_of(keys)},
                    shift_of(keys));
    }

    std::optional<ShownPicture> picture(const Simulation& simulation) const override {
        const ShapeFile& file = simulation.type<TerrainType>().file;
        return ShownPicture{&file, frame_within(file, state.stepper.stage)};
    }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        const auto& keys = simulation.type<TerrainType>();
        return {{.place = "the terrain",
                 .picture = *picture(simulation),
                 .shift = shift_of(keys),
                 .palette = palette_of(keys)}};
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        const ShownPicture shown = *picture(recorder.simulation());
        recorder.show(track, {.file = shown.file, .picture = shown.frame, .label = state_name()});
        if (before && before->state_as<Terrain>()->spawns != state.spawns)
            recorder.mark(track, MarkKind::Loop, "seeds Tiberium");
    }

private:
    static Pixel shift_of(const TerrainType& keys) { return {0, *keys.spawns_tiberium ? -16 : 0}; }

    void roll(const Calc& calc, const Turn& turn, const TerrainType& keys) {
        constexpr double rolls_in_all = 1000000;
        const int rolled = drawn_value(turn.script, rolls_field, state.rolls++, 0, state.random);
        const double share =
            turn.mod.engine.rounds_toward_zero ? quotient_toward_zero(rolled, rolls_in_all) : rolled / rolls_in_all;
        const bool starts = share < *keys.probability;
        calc.decide("{}", starts ? "It starts to play" : "It stays at rest")
            .because("It rolled {:.6f}, and needs less than AnimationProbability.", share)
            .from(keys.probability, keys.delay);
        if (!starts) return;
        state.stepper.stage = 0;
        state.stepper.start(*keys.delay, turn.frame);
    }
};

}  // namespace

OrHalt<AnyActor> TerrainKind::create(const Calc& /*calc*/, const Turn& /*turn*/, const Birth& birth,
                                     Random random) const {
    return AnyActor(std::make_unique<TerrainActor>(Terrain{birth.type.index, random}));
}

std::vector<TraceColumn> TerrainKind::columns() const { return {{"delay"}, {"stage"}, {"shape"}, {"spawns"}}; }

}  // namespace tickscope
