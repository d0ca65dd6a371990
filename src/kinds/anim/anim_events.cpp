#include "kinds/anim/anim_events.h"

#include "kinds/anim/anim_counts.h"

namespace tickscope {
namespace {

// Demand-loaded art need not be in the cache when the key is read.
bool has_cached_file(const AnimType& type) {
    return type.file.exists() && (!*type.demand_load || type.measured.exists());
}

ArtFrame last_middle_shape(const AnimType& type) {
    return has_cached_file(type) ? std::max(type.file.frames - 1, 0) : 0;
}

ArtFrame middle_shape(const AnimType& type, int written) {
    return written < 0 ? half_of(type.file) : std::min(written, last_middle_shape(type));
}

int entry_or(const Setting<Integers>& list, std::size_t entry, int fallback) {
    return entry < list->size() ? (*list)[entry] : fallback;
}

}  // namespace

Integers middle_shapes(const Calc& calc, const AnimType& type) {
    constexpr std::size_t most_explained = 8;
    Integers shapes;
    for (const int written : *type.middle_frames) {
        StepWriter step = (shapes.size() < most_explained ? calc : silently).step("Picture of a middle event");
        step.from(type.middle_frames);
        const ArtFrame shape = step.gives(middle_shape(type, written));
        if (written < 0) {
            step.formula("half the length of the SHP, fraction dropped").numbers("{} / 2", type.file.frames);
            if (*type.shadow) step.because("Shadows count too, so this is just after its last picture.");
        } else if (shape != written && has_cached_file(type)) {
            step.because("{} is past the last picture of {}.", written, type.file.name);
        } else if (shape != written) {
            step.because("{} becomes 0, because no cached archive has {}.", written, type.file.name);
        }
        shapes.push_back(shape);
    }
    return shapes;
}

bool is_middle_shape(const AnimType& type, ArtFrame shape) {
    return std::ranges::any_of(*type.middle_frames, [&](int written) { return middle_shape(type, written) == shape; });
}

SpawnRange SpawnList::range(StepWriter& step, std::size_t entry) const {
    if (counts.written()) {
        step.from(counts);
        if (counts->size() <= anims->size()) return {entry_or(counts, entry, 1), entry_or(counts, entry, 1)};
        step.because("{} is longer than {}, so it is ignored.", counts.key->name, anims.key->name);
        if (!least.written() || !most.written()) return {};
    }
    if (least.written() || most.written()) step.from(least, most);
    const int a = entry_or(least, entry, 1);
    const int b = entry_or(most, entry, 1);
    return {std::min(a, b), std::max(a, b)};
}

SpawnRange SpawnList::range(std::size_t entry) const {
    StepWriter unrecorded(nullptr);
    return range(unrecorded, entry);
}

int SpawnList::delay(std::size_t entry) const { return entry_or(delays, entry, 0); }

SpawnList spawn_list(const AnimType& type, AnimEvent event) {
    if (event == AnimEvent::Start)
        return {type.start_anims, type.start_counts, type.start_least, type.start_most, type.start_delays};
    if (event == AnimEvent::Middle)
        return {type.middle_anims, type.middle_counts, type.middle_least, type.middle_most, type.middle_delays};
    return {type.end_anims, type.end_counts, type.end_least, type.end_most, type.end_delays};
}

bool has_effect(const AnimType& type, AnimEvent event) {
    if (event == AnimEvent::Middle && (explodes(type) || releases_particles(type))) return true;
    return !spawn_list(type, event).anims->empty();
}

}  // namespace tickscope
