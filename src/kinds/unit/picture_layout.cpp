#include "kinds/unit/picture_layout.h"

namespace tickscope {
namespace {

std::string span_text(std::int64_t first, std::int64_t end) {
    return end - first == 1 ? std::to_string(first) : text_of("{} to {}", first, end - 1);
}

// "3, 8 to 11".
template <class Holds>
std::string spans_where(int count, Holds holds) {
    std::vector<std::string> spans;
    for (int frame = 0; frame < count; ++frame) {
        const int first = frame;
        while (frame < count && holds(frame)) ++frame;
        if (frame > first) spans.push_back(span_text(first, frame));
    }
    return excerpt(joined(spans, ", "), 160);
}

}  // namespace

std::int64_t frames_for(const PictureRuns& runs) {
    std::int64_t pictures = 1;
    for (const PictureRun& run : runs) pictures = std::max(pictures, run.end());
    return 2 * std::min<std::int64_t>(pictures, most_shp_frames / 2);
}

void label_pictures(FrameRoleFinder& finder, const ShapeFile& file, std::string_view label, const PictureRuns& runs,
                    bool has_shadows) {
    if (has_shadows) finder.add_shadowed_file(file, label);
    for (const PictureRun& run : runs) {
        for (int direction = 0; direction < run.directions; ++direction) {
            const std::int64_t first = run.first + direction * run.stride;
            const std::int64_t end = std::min<std::int64_t>(first + run.count, file.frames + most_missing_frames);
            for (std::int64_t frame = std::max<std::int64_t>(first, 0); frame < end; ++frame)
                finder.use(file, label, frame, run.name);
        }
    }
}

void add_picture_layout(Worksheet& sheet, const ShapeFile& file, const PictureRuns& runs) {
    if (runs.empty() || file.name.empty()) return;
    Calculation& layout =
        sheet.add("picture-layout", "Which pictures it uses", [&](const Calc& calc, Calculation& calculation) {
            std::int64_t end = 0;
            for (const PictureRun& run : runs) {
                StepWriter step = calc.decide("{} uses {}", run.name, span_text(run.first, run.end()));
                if (run.directions > 1)
                    step.because("{} for each of {} directions.", count_of(run.count, "picture"), run.directions);
                for (const Citation& key : run.keys) step.from_citation(key);
                end = std::max(end, run.end());
            }
            calculation.result = static_cast<double>(end);
            calculation.summary = text_of("It needs {}", count_of(end, "picture"));
            if (file.presence == ShapeFile::Presence::Found)
                calculation.summary += text_of("; {} has {} and their shadows", file.name, file.frames / 2);

            FrameRoleFinder finder(sheet.simulation);
            label_pictures(finder, file, "", runs);
            const auto& uses = finder.files.front().uses;
            const auto count_at = [&](int frame) { return frame < std::ssize(uses) ? uses[frame].size() : 0; };
            if (const std::string gaps = spans_where(file.frames / 2, [&](int frame) { return count_at(frame) == 0; });
                !gaps.empty())
                calc.decide("Gaps: nothing shows {}", gaps);
            if (const std::string shared = spans_where(file.frames, [&](int frame) { return count_at(frame) > 1; });
                !shared.empty())
                calc.decide("Overlaps: more than one thing shows {}", shared);
        });
    note_assumed(layout, file);
}

}  // namespace tickscope
