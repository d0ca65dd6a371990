#include "sim/frame_roles.h"

#include "sim/companions.h"

namespace tickscope {

std::vector<FrameRole>& FrameRoleFinder::roles_of(const ShapeFile& file, std::string_view label) {
    for (FileRoles& known : files) {
        if (known.file->name == file.name) return known.roles;
    }
    return files.emplace_back(&file, std::string(label), std::vector<FrameRole>(file.frames)).roles;
}

void FrameRoleFinder::ask(const ShapeFile& file, std::string_view label, ArtFrame frame, FrameRole role) {
    if (file.name.empty()) return;
    std::vector<FrameRole>& roles = roles_of(file, label);
    if (frame < 0 || frame >= file.frames + most_missing_frames) return;
    if (frame >= std::ssize(roles)) roles.resize(frame + 1);
    FrameRole& known = roles[frame];
    if (frame >= file.frames) {
        known = FrameRole::Missing;
    } else {
        known = known == FrameRole::NeverDrawn || known == FrameRole::Shadow || known == role ? role : FrameRole::Both;
    }
}

void FrameRoleFinder::use(const ShapeFile& file, std::string_view label, std::int64_t frame, std::string_view name) {
    if (file.name.empty() || frame < 0 || frame >= file.frames + most_missing_frames) return;
    ask(file, label, static_cast<ArtFrame>(frame), FrameRole::Healthy);
    FileRoles& known = *std::ranges::find(files, file.name, [](const FileRoles& each) { return each.file->name; });
    known.uses.resize(known.roles.size());
    std::vector<std::string_view>& uses = known.uses[static_cast<std::size_t>(frame)];
    if (!std::ranges::contains(uses, name)) uses.push_back(name);
}

void FrameRoleFinder::add_shadowed_file(const ShapeFile& file, std::string_view label) {
    if (file.name.empty()) return;
    std::vector<FrameRole>& roles = roles_of(file, label);
    for (int frame = (file.frames + 1) / 2; frame < std::min<int>(file.frames, static_cast<int>(roles.size())); ++frame)
        roles[frame] = FrameRole::Shadow;
}

std::vector<FileRoles> frame_roles(const Simulation& simulation) {
    FrameRoleFinder finder(simulation);
    for (const TypeId type : types_played_with(finder.mod, simulation.subject())) {
        if (!finder.types_covered.contains(type)) finder.mod.kind_of(type).add_frame_roles(finder, type.index);
    }
    return std::move(finder.files);
}

}  // namespace tickscope
