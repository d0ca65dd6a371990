#include "scene/scene.h"

#include <bit>

namespace tickscope {
namespace {

// Whatever strays further is kept at this distance, so that adding pixels cannot overflow.
constexpr int farthest_pixel = 1 << 20;
constexpr Area largest_view{{-1024, -768}, {1024, 768}};
constexpr int tiled_stack_height = 480;
constexpr Tick laser_frames = 10;

Pixel limited(std::int64_t x, std::int64_t y) {
    return {s32(std::clamp<std::int64_t>(x, -farthest_pixel, farthest_pixel)),
            s32(std::clamp<std::int64_t>(y, -farthest_pixel, farthest_pixel))};
}

Pixel origin_pixel(const Setup& setup) { return project({setup.origin.x, setup.origin.y, 0}); }

Pixel measured_from(Pixel origin, Coord position) {
    const Pixel at = project(position);
    return limited(std::int64_t{at.x} - origin.x, std::int64_t{at.y} - origin.y);
}

PaletteId palette_of(const BuildingType& type) { return *type.terrain_palette ? PaletteId::Terrain : PaletteId::Unit; }

// An animation that some structure attaches was drawn for that structure's palette, so alone it gets the same.
PaletteId palette_of(const AnimType& type, bool attached) {
    if (*type.tiled) return PaletteId::Anim;
    if (*type.veins || (attached && *type.use_cell_drawer)) return PaletteId::Unit;
    return *type.alt_palette ? PaletteId::FirstHouse : PaletteId::Anim;
}

StandInStyle style_of(const BuildingType& type, const ShapeFile& file) {
    return {&file == &type.buildup_file ? StandInShape::Buildup : StandInShape::Structure, type.footprint()};
}

class SceneBuilder {
public:
    SceneBuilder(const Simulation& simulation, const World& world, SpriteArt& art, Scene& scene)
        : mod_(simulation.mod()),
          setup_(simulation.script().setup),
          world_(world),
          art_(art),
          scene_(scene),
          origin_(origin_pixel(setup_)) {}

    void build() {
        std::vector<const Anim*> anims;
        if (const auto* subject = std::get_if<Anim>(&world_.subject)) anims.push_back(subject);
        for (const Anim& anim : world_.offspring) anims.push_back(&anim);
        // Those on the surface are sorted among themselves, and the rest lie above them in order of arrival.
        std::ranges::stable_sort(anims, {}, [&](const Anim* anim) {
            const AnimType& type = mod_.anims[anim->type];
            const Coord place = anim->position();
            return *type.surface ? std::int64_t{place.x} + place.y + *type.y_sort_adjust
                                 : std::numeric_limits<std::int64_t>::max();
        });
        std::visit([&](const auto& subject) { add(subject); }, world_.subject);
        for (const Anim* anim : anims) add_anim(*anim, stage_pixel(setup_, anim->position()), std::nullopt);
    }

private:
    void add(std::monostate /*gone*/) {}
    void add(const Anim& /*drawn with its offspring*/) {}
    void add(const LoneParticle& lone) { add(lone.particle); }

    void add(const Voxel& voxel) {
        scene_.push_back(shadow_sprite(art_.debris(), below(voxel.position())));
        scene_.push_back({art_.debris(), stage_pixel(setup_, voxel.position())});
    }

    void add(const Particle& particle) {
        const ParticleType& type = mod_.particles[particle.type];
        if (setup_.detail == 0 && (*type.behaviour == Behaviour::Smoke || *type.behaviour == Behaviour::Spark)) return;
        const Pixel at = measured_from(origin_, particle.position);
        if (type.is_pixel()) {
            scene_.push_back({.picture = dot(), .at = at, .colour = particle.colour(mod_)});
        } else if (const auto& sprite = particle_sprite(type, particle.shape(silently, mod_))) {
            scene_.push_back({sprite->picture, at, sprite->palette, particle.drawn_translucency(setup_.detail)});
        }
    }

    const Picture* dot() { return dot_ ? dot_ : dot_ = art_.dot(); }

    // Thousands of particles show the same few pictures.
    const std::optional<Sprite>& particle_sprite(const ParticleType& type, ArtFrame frame) {
        constexpr std::size_t most_remembered = 256;
        if (recent_.empty()) recent_.resize(std::min(std::bit_ceil(world_.live_objects()), most_remembered));
        Recent& recent = recent_[static_cast<std::size_t>(frame) & (recent_.size() - 1)];
        if (recent.type != &type || recent.frame != frame)
            recent = {&type, frame, art_.sprite(type.file, frame, {StandInShape::Particle}, PaletteId::Anim)};
        return recent.sprite;
    }

    void add(const ParticleSystem& system) {
        const ParticleSystemType& type = mod_.particle_systems[system.type];
        if (*type.behaviour == Behaviour::Railgun && *type.laser && system.has_run && world_.frame <= laser_frames) {
            const Pixel end = stage_pixel(setup_, system.aim);
            const int steps = std::max({std::abs(end.x), std::abs(end.y), 1});
            for (std::int64_t i = 0; i <= std::min(steps, largest_view.width()); ++i) {
                scene_.push_back({.picture = dot(),
                                  .at = limited(end.x * i / steps, end.y * i / steps),
                                  .colour = rgb_of(*type.laser_colour)});
            }
        }
        scene_.reserve(scene_.size() + system.particles.size());
        for (const Particle& particle : system.particles) add(particle);
    }

    void add(const Structure& structure) {
        const BuildingType& type = mod_.buildings[structure.type];
        const StructurePose pose = structure.pose(silently, mod_);
        const ShadowedFrame drawn = structure_frame(silently, type, pose);
        const bool shows_parts = pose.sequence != Sequence::Construction && !*type.invisible;
        if (shows_parts) add_part(type, shadowed_frame(silently, type.bib_file, drawn.asked, Cap::None));

        // The depth bias decides only whether an attachment is behind the structure or in front.
        auto slots = slot_names.values();
        std::ranges::stable_sort(slots, {}, [&](Slot slot) {
            return std::pair(*type.attachment(slot).y_sort, -*type.attachment(slot).z_adjust);
        });
        const auto add_attachments = [&](bool behind) {
            for (const Slot slot : slots) {
                const Attachment& keys = type.attachment(slot);
                const std::optional<Anim>& anim = structure.attachments[slot].anim;
                if (anim && (*keys.z_adjust > 0) == behind)
                    add_anim(*anim, limited(*keys.x, *keys.y), stand_in_place(structure, slot));
            }
        };
        add_attachments(true);
        if (const auto release = release_frames(silently, type, pose, drawn)) {
            if (release->under_door) add_part(type, *release->under_door);
            add_part(type, release->body);
            add_part(type, release->door);
        } else {
            add_part(type, drawn);
        }
        add_attachments(false);
    }

    void add_part(const BuildingType& type, const ShadowedFrame& part) {
        const StandInStyle style = style_of(type, *part.file);
        const auto picture = art_.sprite(*part.file, part.picture, style, palette_of(type));
        // A stand-in for a bib or a door would only hide the structure's own.
        const bool is_extra =
            part.file != &type.main_file && part.file != &type.buildup_file && part.file != &type.deploying_file;
        if (!picture || (is_extra && picture->palette == PaletteId::StandIn)) return;
        if (const auto shadow = art_.sprite(*part.file, part.shadow, style, palette_of(type)))
            scene_.push_back(shadow_sprite(shadow->picture, {}));
        scene_.push_back(*picture);
    }

    // Real attachments carry their place in their own canvas. Stand-ins have none, so they line up above the roof.
    static Pixel stand_in_place(const Structure& structure, Slot slot) {
        int running = 0;
        int before = 0;
        for (const Slot each : slot_names.values()) {
            if (!structure.attachments[each].anim) continue;
            ++running;
            before += each < slot ? 1 : 0;
        }
        return {20 * before - 10 * (running - 1), -40};
    }

    void add_anim(const Anim& anim, Pixel at, std::optional<Pixel> attached_stand_in_place) {
        const AnimType& type = mod_.anims[anim.type];
        const bool attached = attached_stand_in_place.has_value();
        const StandInStyle style{attached ? StandInShape::Attachment : StandInShape::Effect};
        const bool is_subject = &anim == std::get_if<Anim>(&world_.subject);
        const PaletteId palette = palette_of(type, attached || (is_subject && type.is_attached));
        auto sprite = art_.sprite(type.file, anim.shape(silently, mod_, setup_.detail), style, palette);
        if (!sprite) return;
        const bool is_stand_in = sprite->palette == PaletteId::StandIn;
        sprite->at = (attached && is_stand_in ? *attached_stand_in_place : at) + limited(0, *type.y_draw_offset);
        sprite->translucency = anim.translucency(mod_, setup_.detail);
        if (anim.flight) scene_.push_back(shadow_sprite(sprite->picture, below(anim.position())));
        scene_.push_back(*sprite);

        const auto first = *type.tiled ? art_.sprite(type.file, 0, style, sprite->palette) : std::nullopt;
        const int pitch = first ? first->picture->height : 0;
        for (int up = pitch; pitch > 0 && up < tiled_stack_height; up += pitch) {
            sprite->at.y -= pitch;
            scene_.push_back(*sprite);
        }
    }

    Pixel below(Coord position) const { return stage_pixel(setup_, {position.x, position.y, 0}); }

    const Mod& mod_;
    const Setup& setup_;
    const World& world_;
    SpriteArt& art_;
    Scene& scene_;
    Pixel origin_;

    struct Recent {
        const ParticleType* type = nullptr;
        ArtFrame frame = 0;
        std::optional<Sprite> sprite;
    };
    std::vector<Recent> recent_;
    const Picture* dot_ = nullptr;
};

const Picture* footprint_of(const Simulation& simulation, SpriteArt& art) {
    const TypeId subject = simulation.subject();
    return subject.kind == TypeKind::Building ? art.footprint(simulation.mod().buildings[subject.index].footprint())
                                              : nullptr;
}

}  // namespace

Pixel stage_pixel(const Setup& setup, Coord position) { return measured_from(origin_pixel(setup), position); }

Scene scene_of(const Simulation& simulation, const World& world, SpriteArt& art) {
    Scene scene;
    SceneBuilder(simulation, world, art, scene).build();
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
    SceneBuilder(simulation, world, art, scene).build();
    return scene;
}

Area area_played(const Simulation& simulation, Tick frames, SpriteArt& art) {
    constexpr std::size_t most_sprites_measured = 200000;
    const Picture* footprint = footprint_of(simulation, art);
    Area area = Area{}.grown(cell_pixels_high / 2).joined(footprint ? area_of({footprint}) : Area{});
    const Setup& setup = simulation.script().setup;
    if (aims_at_target(simulation.mod(), simulation.subject())) {
        const Pixel target = stage_pixel(setup, setup.origin + setup.target);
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

bool aims_at_target(const Mod& mod, TypeId type) {
    if (type.kind != TypeKind::Particle && type.kind != TypeKind::ParticleSystem) return false;
    const Behaviour behaviour = type.kind == TypeKind::Particle ? *mod.particles[type.index].behaviour
                                                                : *mod.particle_systems[type.index].behaviour;
    return behaviour == Behaviour::Fire || behaviour == Behaviour::Railgun;
}

std::optional<Sprite> thumbnail(const Mod& mod, TypeId type, const ShapeFile& file, ArtFrame frame, SpriteArt& art) {
    if (type.kind == TypeKind::Building) {
        const BuildingType& building = mod.buildings[type.index];
        const auto sprite = art.sprite(file, frame, style_of(building, file), palette_of(building));
        return sprite && frame >= file.frames / 2 && file.frames > 1 ? shadow_sprite(sprite->picture, {}) : sprite;
    }
    if (type.kind == TypeKind::Anim)
        return art.sprite(file, frame, {}, palette_of(mod.anims[type.index], mod.anims[type.index].is_attached));
    return art.sprite(file, frame, {StandInShape::Particle}, PaletteId::Anim);
}

}  // namespace tickscope
