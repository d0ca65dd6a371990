// Which pictures of a file serve what: the strip's labels, and the calculation that lists gaps and overlaps.
#pragma once

#include "explain/worksheet.h"
#include "sim/frame_roles.h"

namespace tickscope {

// `count` pictures for each of `directions`, with `stride` from one direction's first to the next.
struct PictureRun {
    std::string_view name;
    std::int64_t first = 0, count = 0, stride = 0;
    int directions = 1;
    std::vector<Citation> keys;

    // One past its last picture.
    std::int64_t end() const { return first + (directions - 1) * stride + count; }
};

using PictureRuns = std::vector<PictureRun>;

// Enough for those pictures and their shadows.
std::int64_t frames_for(const PictureRuns& runs);

void label_pictures(FrameRoleFinder& finder, const ShapeFile& file, std::string_view label, const PictureRuns& runs,
                    bool has_shadows = true);

// The calculation `picture-layout`. The subject's kind must have labelled its file with the same runs.
void add_picture_layout(Worksheet& sheet, const ShapeFile& file, const PictureRuns& runs);

}  // namespace tickscope
