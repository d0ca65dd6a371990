#include "play/scene.h"

#include "base/narrow.h"
#include "scene/painter.h"
#include "sim/kind.h"

namespace tickscope {
namespace {

void draw_world(const Simulation& simulation, const World& world, SpriteArt& art, Scene& scene) {
    const Mod& mod = simulation.mod();
    std::vector<const Actor*> actors;
    if (world.subject) actors.push_back(world.subject.get());
    for (const Offspring& each : world.offspring) actors.push_back(each.actor.get());
    std::ranges::stable_sort(actors, {}, [&](const Actor* actor) { return actor->draw_order(mod); });

    const Setup& setup = simulation.script().setup;
    Painter painter{mod, setup, art, scene, StageProjection(setup[origin_field]), setup[detail_field], world.frame};
    for (const Actor* actor : actors) actor->draw(painter);
}

const Picture* footprint_of(const Simulation& simulation, SpriteArt& art) {
    return simulation.kind().footprint(simulation.mod(), simulation.subject().index, art);
}

}  // namespace

Pixel stage_pixel(const Setup& setup, Coord position) {
    return StageProjection(setup[origin_field]).pixel_of(position);
}

Scene scene_of(const Simulation& simulation, const World& world, SpriteArt& art) {
    Scene scene;
    draw_world(simulation, world, art, scene);
    return scene;
}

Scene scene_on_ground(const Simulation& simulation, const World& world, SpriteArt& art, const Area& view) {
    const Picture* tile = art.ground();
    const Picture* footprint = footprint_of(simulation, art);
    // A structure's origin is a cell's top corner. Anything else starts in a cell's centre.
    const int corner_y = footprint ? 0 : -cell_pixels_high / 2;
    const auto first_tile = [](int from, int size) { return from - (from % size + size) % size; };
    Scene scene;
    for (int y = corner_y + first_tile(view.least.y - corner_y, tile->height); y < view.most.y; y += tile->height) {
        for (int x = first_tile(view.least.x, tile->width); x < view.most.x; x += tile->width)
            scene.push_back({tile, {x, y}});
    }
    if (footprint) scene.push_back({footprint});
    draw_world(simulation, world, art, scene);
    return scene;
}

Area area_played(const Simulation& simulation, Tick frames, SpriteArt& art) {
    constexpr std::size_t most_sprites_measured = 200000;
    const Picture* footprint = footprint_of(simulation, art);
    Area area = Area{}.grown(cell_pixels_high / 2).joined(footprint ? area_of({footprint}) : Area{});
    const Setup& setup = simulation.script().setup;
    if (aims_at_target(simulation.mod(), simulation.subject())) {
        const Coord offset = simulation.kind().target_in(simulation.mod(), simulation.subject().index, setup);
        const Pixel target = stage_pixel(setup, setup[origin_field] + offset);
        area = area.joined(Area{target, target}.grown(cell_pixels_high / 2));
    }
    World world = simulation.start();
    for (std::size_t measured = 0; !world.is_over() && world.frame <= frames && measured < most_sprites_measured;
         simulation.step(world)) {
        for (const Sprite& sprite : scene_of(simulation, world, art)) area = area.joined(area_of(sprite));
        measured += world.live_objects();
    }
    return area.within(largest_view);
}

std::optional<Sprite> thumbnail(const Mod& mod, TypeId type, const ShapeFile& file, ArtFrame frame, SpriteArt& art) {
    return mod.kind_of(type).thumbnail(mod, type.index, file, frame, art);
}

}  // namespace tickscope
