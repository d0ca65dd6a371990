// How a piece of voxel debris is traced, drawn and recorded.
#include "explain/moment.h"
#include "kinds/voxel_anim/voxel.h"
#include "kinds/voxel_anim/voxel_anim_kind.h"
#include "scene/painter.h"
#include "sim/tracks.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

class VoxelActor final : public ActorOf<VoxelActor, Voxel> {
public:
    explicit VoxelActor(const Voxel& voxel) : ActorOf(voxel) {}

    TypeId type() const override { return {TypeKind::VoxelAnim, state.type}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override { return state.step(calc, turn); }

    std::vector<Cell> cells(const Simulation& /*simulation*/) const override {
        const auto& [position, velocity] = state.flight;
        return {double{position.x}, double{position.y}, double{position.z},
                double{velocity.z}, state.life,         state.impacts};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        note_approximate_path(calc, moment.simulation.mod().engine);
        return text_of("{} to live; drawn as a stand-in", count_of(state.life, "game frame"));
    }

    void draw(Painter& painter) const override {
        painter.scene.push_back(shadow_sprite(painter.art.debris(), painter.stage.ground_below(state.position())));
        painter.scene.push_back({painter.art.debris(), painter.stage.pixel_of(state.position())});
    }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        return {{.place = "the debris", .offset = state.position() - simulation.script().setup[origin_field]}};
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        recorder.show(track, {.label = recorder.simulation().mod().type<VoxelAnimType>(state.type).id});
        if (before && before->state_as<Voxel>()->impacts != state.impacts)
            recorder.mark(track, MarkKind::Bounce, "bounces");
    }
};

}  // namespace

OrHalt<AnyActor> VoxelAnimKind::create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const {
    return actor_from<VoxelActor>(Voxel::create(calc, turn, birth, random));
}

std::vector<TraceColumn> VoxelAnimKind::columns() const { return {{"x"}, {"y"}, {"z"}, {"vz"}, {"life"}, {"impacts"}}; }

}  // namespace tickscope
