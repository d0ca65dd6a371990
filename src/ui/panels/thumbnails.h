// The gallery's moving pictures. Only those that are drawn in a redraw exist, so the rest cost nothing.
#pragma once

#include <map>

#include "ui/panel_context.h"
#include "ui/panels/spare_time.h"

namespace tickscope {

class Thumbnails {
public:
    void clear() { playing_.clear(); }

    // In each redraw: `add` for each one in sight, and then `draw` once.
    void add(PanelContext& context, const ModPointer& mod, TypeId type, const ImRect& box, const SpareTime& time);
    void draw(PanelContext& context);

private:
    struct Playing {
        Simulation simulation;
        World world;
        Area area;  // All that it has been seen to cover.
        double frames_owed = 0;
        Scene scene;  // Of `world`, unless the pictures have been dropped since.
        Watch<std::pair<Revision, Tick>> scene_is_of;
        bool is_in_sight = true;
    };

    static Playing started(Simulation simulation, SpriteArt& art);
    static void pass_time(const PanelContext& context, Playing& playing);

    std::map<TypeId, Playing> playing_;
    std::map<float, Scene> scenes_by_zoom_;  // So that the whole gallery takes a few draw calls.
};

}  // namespace tickscope
