#include "model/stand_in_counts.h"

#include <algorithm>
#include <unordered_map>

namespace tickscope {
namespace {

// Nothing in the INI files tells these lengths.
constexpr int usual_buildup_pictures = 20;
constexpr int usual_anim_frames = 16;

std::int64_t pictures_needed(const BuildingType& type) {
    if (*type.gate) return 2 * (std::int64_t{*type.gate_stages} + 1);
    std::int64_t end = 0;
    for (const Sequence sequence : written_sequences) {
        end = std::max(end, std::int64_t{*type.written(sequence).first} + std::max(*type.written(sequence).count, 1));
    }
    // Damaged frames lie at most that far again.
    return std::max<std::int64_t>(2 * end, 3);
}

std::int64_t frames_needed(const AnimType& type) {
    const std::int64_t start = std::max(*type.start, 0);
    const std::int64_t written = std::max<std::int64_t>(*type.end > 0 ? start + *type.end : 0, *type.loop_end);
    if (written <= 0) return std::max<std::int64_t>(start, *type.loop_start) + usual_anim_frames;
    // These two also show the stage at which a forward pass would end.
    return std::max(written, start + 1) + (*type.ping_pong || *type.reverse ? 1 : 0);
}

std::int64_t frames_needed(const ParticleType& type) {
    const int banks_before_last = *type.behaviour == Behaviour::Fire ? 3 : 0;
    return banks_before_last * *type.end_state + std::max(*type.end_state, *type.start_state) + 1;
}

}  // namespace

void assume_missing_shapes(Mod& mod, const FrameCounts& chosen) {
    // Types that share a file must agree on its length.
    std::unordered_map<std::string_view, int> counts;
    std::vector<std::pair<ShapeFile*, const int*>> missing;
    const auto need = [&](ShapeFile& file, std::int64_t frames) {
        if (file.exists() || file.name.empty()) return;
        int& count = counts[stem_of(file.name)];
        count = std::max(count, static_cast<int>(std::clamp<std::int64_t>(frames, 1, most_shp_frames - 1)));
        missing.emplace_back(&file, &count);
    };
    for (BuildingType& type : mod.buildings) {
        need(type.main_file, 2 * pictures_needed(type));
        need(type.buildup_file, *type.gate ? pictures_needed(type) : 2 * usual_buildup_pictures);
    }
    for (AnimType& type : mod.anims) need(type.file, frames_needed(type));
    for (ParticleType& type : mod.particles) need(type.file, frames_needed(type));

    for (const auto& [name, count] : chosen) counts[name] = count;
    for (const auto& [file, count] : missing) {
        file->frames = *count;
        if (file->frames > 0) file->presence = ShapeFile::Presence::Assumed;
    }
    for (AnimType& type : mod.anims) {
        if (type.file.assumed() && !type.measured.exists()) type.measured = type.file;
    }
}

}  // namespace tickscope
