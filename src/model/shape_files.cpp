#include "model/shape_files.h"

#include <algorithm>

#include "model/keys/setting_reader.h"

namespace tickscope {
namespace {

class ShapeFinder {
public:
    ShapeFinder(Mod& mod, const ShapeCatalog* catalog) : mod_(mod), catalog_(catalog) {}

    void find(BuildingType& type) const {
        if (!type.has_section) return;
        const std::string& picture = type.art_image->empty() ? type.image_id() : *type.art_image;
        std::string main = relettered(picture) + (*type.theater ? suffix() : ".SHP");
        if (*type.theater && !*type.demand_load) main = type.image_id() + suffix();
        type.main_file = first_of({main}, fetch_for(type.demand_load));

        const bool theater_buildup = *type.theater && !*type.demand_load_buildup && !type.buildup->empty();
        type.buildup_file = theater_buildup ? first_of({*type.buildup + suffix()})
                                            : part(type.buildup, fetch_for(type.demand_load_buildup));
        type.bib_file = part(type.bib);
        type.deploying_file = part(type.deploying_anim);
        type.door_file = part(type.door_anim);
        type.under_door_file = part(type.under_door_anim);
    }

    void find(ParticleType& type) const {
        if (!type.id.empty() && !type.is_pixel()) type.file = first_of({image_file(type)});
    }

    void find(AnimType& type) const {
        const std::string own = type.id + ".SHP";
        const std::string plain = type.image_id() + ".SHP";
        const std::string by_image_section = image_file(type);
        const bool found = catalog_ && (measure(type, {by_image_section}).exists() ||
                                        (!*type.demand_load && measure(type, {own}).exists()));
        if (!found && type.has_section) {
            // Only now may the type's own section override the two theater keys.
            SettingReader reader(mod_.registry, mod_.sources);
            for (Setting<bool>* key : {&type.theater, &type.new_theater}) {
                reader.read(key, *key->key, {mod_.layers.art, type.id}, nullptr);
            }
        }
        type.measured = measure(type, {own, by_image_section, *type.theater ? type.image_id() + suffix() : plain});

        const std::string first = *type.theater ? type.id + suffix() : image_file(type);
        const std::string_view names[]{first, own, plain};
        const std::size_t tried = *type.demand_load ? 1 : 2 + (*type.new_theater && !*type.theater ? 1 : 0);
        type.file = first_among(std::span(names).first(tried), fetch_for(type.demand_load));
    }

private:
    using FileNames = std::initializer_list<std::string_view>;

    static Fetch fetch_for(const Setting<bool>& demand_load) { return *demand_load ? Fetch::AsFile : Fetch::FromCache; }

    std::string suffix() const { return "." + mod_.theater.suffix; }

    std::string relettered(std::string name) const {
        if (name.size() > 1 && mod_.theater.letter != '\0' &&
            std::ranges::contains(mod_.theaters, upper(name[1]), &Theater::letter)) {
            name[1] = mod_.theater.letter;
        }
        return name;
    }

    std::string image_file(const ObjectType& type) const {
        if (*type.theater) return type.image_id() + suffix();
        return (*type.new_theater ? relettered(type.image_id()) : type.image_id()) + ".SHP";
    }

    ShapeFile part(const Setting<std::string>& name, Fetch fetch = Fetch::FromCache) const {
        return name->empty() ? ShapeFile{} : first_of({relettered(*name) + ".SHP"}, fetch);
    }

    ShapeFile first_of(FileNames names, Fetch fetch = Fetch::FromCache) const { return first_among(names, fetch); }

    ShapeFile first_among(std::span<const std::string_view> names, Fetch fetch) const {
        return first_answered(names, fetch, [&](const std::string& name) { return catalog_->frames_in(name, fetch); });
    }

    // Measuring looks only in the cache. Demand-loaded art need not be there, so its absence is no mistake.
    ShapeFile measure(const AnimType& type, FileNames names) const {
        if (!*type.demand_load) return first_of(names);
        return first_answered(names, Fetch::FromCache,
                              [&](const std::string& name) { return catalog_->frames_if_cached(name); });
    }

    template <class Ask>
    ShapeFile first_answered(std::span<const std::string_view> names, Fetch fetch, Ask frames_in) const {
        ShapeFile file{.fetch = fetch};
        file.tried.reserve(names.size());
        for (const std::string_view written : names) {
            if (std::ranges::any_of(file.tried,
                                    [&](const std::string& name) { return same_ignoring_case(name, written); }))
                continue;
            const std::string& name = file.tried.emplace_back(upper(written));
            if (const auto frames = catalog_ ? frames_in(name) : std::nullopt)
                return {name, *frames, ShapeFile::Presence::Found, std::move(file.tried), fetch};
        }
        file.name = file.tried.front();
        return file;
    }

    Mod& mod_;
    const ShapeCatalog* catalog_;
};

}  // namespace

void find_shape_files(Mod& mod, const ShapeCatalog* catalog) {
    const ShapeFinder finder(mod, catalog);
    for (BuildingType& type : mod.buildings) finder.find(type);
    for (AnimType& type : mod.anims) finder.find(type);
    for (ParticleType& type : mod.particles) finder.find(type);
}

std::optional<int> ListedShapes::frames_in(std::string_view file_name, Fetch /*fetch*/) const {
    const auto found = counts_.find(upper(stem_of(file_name)));
    return found == counts_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<const ShapeFile*> shape_files_of(const Mod& mod, TypeId type) {
    std::vector<const ShapeFile*> files;
    if (type.kind == TypeKind::Anim) files = {&mod.anims[type.index].file};
    if (type.kind == TypeKind::Particle) files = {&mod.particles[type.index].file};
    if (type.kind == TypeKind::Building) {
        const BuildingType& building = mod.buildings[type.index];
        files = {&building.main_file,      &building.buildup_file, &building.bib_file,
                 &building.deploying_file, &building.door_file,    &building.under_door_file};
    }
    std::erase_if(files, [](const ShapeFile* file) { return file->name.empty(); });
    return files;
}

FrameCounts frame_counts_of(const Mod& mod, std::span<const TypeId> types) {
    FrameCounts counts;
    const auto add = [&](const ShapeFile& file) {
        if (file.exists()) counts.emplace(stem_of(file.name), file.frames);
    };
    for (const TypeId type : types) {
        for (const ShapeFile* file : shape_files_of(mod, type)) add(*file);
    }
    for (const TypeId type : types) {
        if (type.kind == TypeKind::Anim) add(mod.anims[type.index].measured);
    }
    return counts;
}

}  // namespace tickscope
