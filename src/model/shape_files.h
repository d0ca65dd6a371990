// From a name to an SHP file, by the rules that kinds share (docs/engine/art-files.md, section 3).
// It models a scenario just started in a new theater.
#pragma once

#include "model/mod.h"

namespace tickscope {

class ShapeFinder {
public:
    using FileNames = std::span<const std::string_view>;

    // A null catalog has no files.
    ShapeFinder(const Mod& mod, const ShapeCatalog* catalog) : mod_(mod), catalog_(catalog) {}

    bool has_files() const { return catalog_ != nullptr; }

    // ".TEM".
    std::string theater_extension() const { return "." + mod_.theater.suffix; }
    // With this theater's letter second, if the engine's rule takes that name.
    std::string relettered(std::string name) const;
    const Profile& engine() const { return mod_.engine; }
    // What the Image ID and the two theater keys name.
    std::string image_file(const ObjectType& type) const;

    ShapeFile file_called(std::string_view name, Fetch fetch = Fetch::FromCache) const {
        return first_of({&name, 1}, fetch);
    }
    ShapeFile first_of(FileNames names, Fetch fetch = Fetch::FromCache) const;
    // Only where the game's cache would really have it.
    ShapeFile first_cached(FileNames names) const;

private:
    bool can_be_relettered(std::string_view name) const;
    template <class Ask>
    ShapeFile first_answered(FileNames names, Fetch fetch, Ask frames_in) const;

    const Mod& mod_;
    const ShapeCatalog* catalog_;
};

inline Fetch fetch_for(const Setting<bool>& demand_load) { return *demand_load ? Fetch::AsFile : Fetch::FromCache; }

// The `shapes` of a scenario, which stand for files of any extension.
class ListedShapes final : public ShapeCatalog {
public:
    explicit ListedShapes(FrameCounts counts) : counts_(std::move(counts)) {}
    std::optional<int> frames_in(std::string_view file_name, Fetch fetch) const override;

private:
    FrameCounts counts_;
};

}  // namespace tickscope
