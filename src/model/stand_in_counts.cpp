#include "model/stand_in_counts.h"

namespace tickscope {

void StandInCounts::need(ShapeFile& file, std::int64_t frames, ShapeFile* twin) {
    if (file.exists() || file.name.empty()) return;
    int& count = counts_[stem_of(file.name)];
    count = std::max(count, static_cast<int>(std::clamp<std::int64_t>(frames, 1, most_shp_frames - 1)));
    missing_.push_back({&file, twin, &count});
}

void StandInCounts::allow(ShapeFile& file) {
    if (!file.exists() && !file.name.empty()) missing_.push_back({&file, nullptr, &counts_[stem_of(file.name)]});
}

void StandInCounts::forget_guesses() {
    for (auto& [name, count] : counts_) count = 0;
}

void StandInCounts::assume(const FrameCounts& chosen) {
    for (const auto& [name, count] : chosen) counts_[name] = count;
    for (const auto& [file, twin, count] : missing_) {
        file->frames = *count;
        if (file->frames <= 0) continue;
        file->presence = ShapeFile::Presence::Assumed;
        if (twin && !twin->exists()) *twin = *file;
    }
}

}  // namespace tickscope
