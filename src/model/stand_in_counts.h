// Assumes a frame count for each missing SHP: enough for every type that asks for it.
#pragma once

#include <unordered_map>

#include "model/object_type.h"

namespace tickscope {

inline constexpr int most_shp_frames = 32767;

class StandInCounts {
public:
    // If `file` is missing. `twin` then gets the same stand-in, if it is missing too.
    void need(ShapeFile& file, std::int64_t frames, ShapeFile* twin = nullptr);
    // For a file that nothing needs: it gets a stand-in only if a count is chosen for it.
    void allow(ShapeFile& file);

    void forget_guesses();
    // `chosen` overrides the guesses. A chosen count of 0 leaves the file missing.
    void assume(const FrameCounts& chosen);

private:
    struct Missing {
        ShapeFile* file;
        ShapeFile* twin;
        const int* count;
    };

    // By base name: types that share a file must agree on its length.
    std::unordered_map<std::string_view, int> counts_;
    std::vector<Missing> missing_;
};

}  // namespace tickscope
