#include "workbench/frame_roles.h"

#include <set>

#include "model/companions.h"
#include "workbench/what_if.h"

namespace tickscope {
namespace {

constexpr int most_missing_frames = 256;
constexpr int turret_facings = 32;
constexpr int fullest_silo_level = 3;
constexpr int particle_states = 256;
constexpr int facing_banks = 4;

class RoleFinder {
public:
    explicit RoleFinder(const Simulation& simulation) : simulation_(simulation), mod_(simulation.mod()) {}

    std::vector<FileRoles> find() {
        const TypeId subject = simulation_.subject();
        if (subject.kind == TypeKind::Building) add_building(mod_.buildings[subject.index]);
        for (const TypeId type : types_played_with(mod_, subject)) {
            if (type.kind == TypeKind::Particle) add_particle(type);
            if (type.kind == TypeKind::Anim && !anims_seen_.contains(type.index))
                add_anim(type.index, mod_.anims[type.index].id, FrameRole::Healthy);
        }
        return std::move(files_);
    }

private:
    std::vector<FrameRole>& roles_of(const ShapeFile& file, std::string_view label) {
        for (FileRoles& known : files_) {
            if (known.file->name == file.name) return known.roles;
        }
        return files_.emplace_back(&file, std::string(label), std::vector<FrameRole>(file.frames)).roles;
    }

    void ask(const ShapeFile& file, std::string_view label, ArtFrame frame, FrameRole role) {
        if (file.name.empty()) return;
        std::vector<FrameRole>& roles = roles_of(file, label);
        if (frame < 0 || frame >= file.frames + most_missing_frames) return;
        if (frame >= std::ssize(roles)) roles.resize(frame + 1);
        FrameRole& known = roles[frame];
        if (frame >= file.frames) {
            known = FrameRole::Missing;
        } else {
            known =
                known == FrameRole::NeverDrawn || known == FrameRole::Shadow || known == role ? role : FrameRole::Both;
        }
    }

    void add_shadowed_file(const ShapeFile& file, std::string_view label) {
        if (file.name.empty()) return;
        std::vector<FrameRole>& roles = roles_of(file, label);
        for (int frame = (file.frames + 1) / 2; frame < std::min<int>(file.frames, static_cast<int>(roles.size()));
             ++frame)
            roles[frame] = FrameRole::Shadow;
    }

    void add_pose(const BuildingType& type, const StructurePose& pose) {
        const ShadowedFrame drawn = structure_frame(silently, type, pose);
        const FrameRole role = pose.damaged ? FrameRole::Damaged : FrameRole::Healthy;
        ask(*drawn.file, "", drawn.picture, role);
        if (drawn.asked >= drawn.file->frames) ask(*drawn.file, "", drawn.asked, role);
        if (pose.sequence == Sequence::Construction) return;
        for (const ShapeFile* file : {&type.bib_file, &type.deploying_file}) {
            if (file->exists()) ask(*file, "", drawn.asked, role);
        }
    }

    void add_sequence(const BuildingType& type, Sequence sequence) {
        const SequenceTiming timing = sequence_timing(silently, type, sequence);
        const bool construction = sequence == Sequence::Construction;
        const int reach = (construction ? type.buildup_file : type.main_file).frames + most_missing_frames;
        // A buildup ends on reaching its last stage. A stage that never loops runs on to the cap.
        int stages = construction ? std::max(timing.count, 1) - 1 : timing.count;
        if (!construction && !sequences_loop(type))
            stages = std::max(stages, sub32(type.main_file.frames / 2 + 1, timing.first));
        const bool can_be_sold = !*type.unsellable;
        for (int i = 0; i < (timing.delay == 0 ? 1 : std::clamp(stages, 1, reach)); ++i) {
            const ArtFrame stage = add32(timing.first, i);
            add_pose(type, {sequence, stage});
            add_pose(type, {sequence, stage, !construction, construction && can_be_sold});
        }
    }

    void add_building(const BuildingType& type) {
        add_shadowed_file(type.main_file, "main");
        add_shadowed_file(type.buildup_file, "buildup");
        const std::pair<const ShapeFile&, std::string_view> parts[]{{type.bib_file, "bib"},
                                                                    {type.deploying_file, "deploying"},
                                                                    {type.door_file, "door"},
                                                                    {type.under_door_file, "under the door"}};
        for (const auto& [file, label] : parts) {
            if (file.exists()) add_shadowed_file(file, label);
        }
        for (const Sequence sequence : sequence_names.values()) {
            const bool plays = sequence == Sequence::Construction
                                   ? type.buildup_file.exists()
                                   : sequence == Sequence::Idle || type.written(sequence).first.written();
            if (plays) add_sequence(type, sequence);
        }
        add_doors(type);
        for (const Slot slot : slot_names.values()) {
            add_attachment(type, slot, type.attachment(slot).anim->index, FrameRole::Healthy);
            add_attachment(type, slot, type.attachment(slot).damaged_anim->index, FrameRole::Damaged);
        }
    }

    void add_doors(const BuildingType& type) {
        const int gate_stages =
            *type.gate ? std::min(*type.gate_stages, type.main_file.frames + most_missing_frames) : 0;
        for (ArtFrame frame = 0; frame < gate_stages; ++frame) {
            for (const bool damaged : {false, true}) add_pose(type, {.damaged = damaged, .door_frame = frame});
        }
        const int door_stages = std::min(*type.door_stages, type.door_file.frames + most_missing_frames);
        for (ArtFrame frame = 0; type.door_file.exists() && frame < door_stages; ++frame)
            ask(type.door_file, "", frame, FrameRole::Healthy);
        if (!type.under_door_file.exists()) return;
        ask(type.under_door_file, "", 0, FrameRole::Healthy);
        ask(type.under_door_file, "", 1, FrameRole::Damaged);
    }

    // A turret's and a silo's stages are dictated by the structure.
    void add_attachment(const BuildingType& type, Slot slot, std::optional<int> index, FrameRole role) {
        if (!index) return;
        const bool is_level = slot == Slot::Special && *type.silo_damage;
        if (slot != Slot::Turret && !is_level) return add_anim(*index, slot_names[slot], role);
        const AnimType& anim = mod_.anims[*index];
        anims_seen_.insert(*index);
        int end = is_level ? fullest_silo_level + 1 : turret_facings;
        if (!is_level && *type.charge_anim)
            end = std::clamp(anim_counts(silently, anim, mod_.engine).loop_end, 1,
                             anim.file.frames + most_missing_frames);
        for (int stage = is_level ? 1 : 0; stage < end; ++stage)
            ask(anim.file, slot_names[slot], add32(*anim.start, stage), role);
    }

    // Plays it, and whatever it turns into, with the waiting and the repeated passes left out.
    void add_anim(int index, std::string_view label, FrameRole role) {
        const Simulation alone =
            restaged(simulation_, {TypeKind::Anim, index}, {.setup = {.rate_pick = Pick::High, .offspring = false}});
        ask(mod_.anims[index].file, label, nothing_drawn, role);
        World world = alone.start();
        std::set<std::array<int, 4>> states;
        while (Anim* anim = world.halt ? nullptr : std::get_if<Anim>(&world.subject)) {
            const AnimType& type = mod_.anims[anim->type];
            const ArtFrame asked = add32(*type.start, anim->stepper.stage);
            anims_seen_.insert(anim->type);
            ask(type.file, type.id, asked, role);
            if (anim->loops_left != endless_passes)
                anim->loops_left = std::min(anim->loops_left, anim->passes_done == 0 ? 3 : 2);
            const bool is_new =
                states.insert({anim->type, anim->stepper.stage, anim->direction, anim->loops_left}).second;
            if (!is_new || asked < -most_missing_frames || asked > type.file.frames + most_missing_frames) break;
            anim->flight.reset();
            anim->is_new = false;
            anim->pause = 0;
            anim->stepper.due = 0;
            alone.step(world);
        }
    }

    // Plays it with a step in every game frame, and with life and speed to spare.
    void add_particle(TypeId id) {
        const ParticleType& type = mod_.particles[id.index];
        const Simulation alone = restaged(simulation_, id, {});
        ask(type.file, type.id, nothing_drawn, FrameRole::Healthy);
        World world = alone.start();
        for (; !world.is_over() && world.frame <= particle_states; alone.step(world)) {
            Particle& particle = std::get<LoneParticle>(world.subject).particle;
            for (int bank = 0; bank < (*type.behaviour == Behaviour::Fire ? facing_banks : 1); ++bank) {
                particle.bank = bank;
                ask(type.file, type.id, particle.shape(silently, mod_), FrameRole::Healthy);
            }
            particle.interval = 1;
            particle.life = 2;
            particle.speed = single(*type.velocity);
        }
    }

    const Simulation& simulation_;
    const Mod& mod_;
    std::vector<FileRoles> files_;
    std::set<int> anims_seen_;
};

}  // namespace

std::vector<FileRoles> frame_roles(const Simulation& simulation) { return RoleFinder(simulation).find(); }

}  // namespace tickscope
