// From a type to its SHP files (docs/engine/art-files.md, section 3; docs/engine/animations.md, section 1).
// It models a scenario just started in a new theater.
#pragma once

#include "model/mod.h"

namespace tickscope {

// A null catalog has no files.
void find_shape_files(Mod& mod, const ShapeCatalog* catalog);

// The `shapes` of a scenario, which stand for files of any extension.
class ListedShapes final : public ShapeCatalog {
public:
    explicit ListedShapes(FrameCounts counts) : counts_(std::move(counts)) {}
    std::optional<int> frames_in(std::string_view file_name, Fetch fetch) const override;

private:
    FrameCounts counts_;
};

// The files that a type draws itself, leaving out those it does not ask for.
std::vector<const ShapeFile*> shape_files_of(const Mod& mod, TypeId type);

// The `shapes` with which these types play as they do now, assumed counts included.
FrameCounts frame_counts_of(const Mod& mod, std::span<const TypeId> types);

}  // namespace tickscope
