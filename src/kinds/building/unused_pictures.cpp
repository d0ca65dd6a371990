#include "kinds/building/unused_pictures.h"

#include "kinds/building/building_type.h"
#include "sim/frame_roles.h"
#include "sim/kind.h"

namespace tickscope {

std::string pictures_never_drawn(const Simulation& structure) {
    const BuildingType& type = structure.type<BuildingType>();
    // A fence's picture is chosen by its neighbours.
    if (type.main_file.presence != ShapeFile::Presence::Found || !type.stands_on_its_own() || *type.invisible ||
        *type.laser_fence || *type.firestorm_wall)
        return "";
    FrameRoleFinder finder(structure);
    structure.kind().add_frame_roles(finder, structure.subject().index);
    const std::vector<FrameRole>& roles = finder.files.front().roles;

    std::vector<std::string> runs;
    int count = 0;
    for (int frame = 0; frame < type.main_file.frames / 2; ++frame) {
        if (roles[frame] != FrameRole::NeverDrawn) continue;
        const int first = frame;
        while (frame + 1 < type.main_file.frames / 2 && roles[frame + 1] == FrameRole::NeverDrawn) ++frame;
        runs.push_back(first == frame ? std::to_string(first) : text_of("{} to {}", first, frame));
        count += frame - first + 1;
    }
    if (count == 0) return "";
    return text_of("{} {} of {} {} never drawn", count == 1 ? "picture" : "pictures", joined(runs, ", "),
                   type.main_file.name, count == 1 ? "is" : "are");
}

}  // namespace tickscope
