#include "sim/companions.h"

#include "sim/kind.h"

namespace tickscope {

std::vector<TypeId> types_played_with(const Mod& mod, TypeId subject) {
    std::vector<TypeId> types{subject};
    std::set<TypeId> seen{subject};
    for (std::size_t next = 0; next < types.size(); ++next) {
        for (const Companion& each : mod.kind_of(types[next]).companions(mod, types[next].index, subject)) {
            if (each.type && seen.insert(*each.type).second) types.push_back(*each.type);
        }
    }
    return types;
}

std::vector<const ShapeFile*> shape_files_of(const Mod& mod, TypeId type) {
    std::vector<const ShapeFile*> files = mod.kind_of(type).files(mod, type.index);
    std::erase_if(files, [](const ShapeFile* file) { return file->name.empty(); });
    return files;
}

std::map<std::string, const ShapeFile*> counted_files_of(const Mod& mod, std::span<const TypeId> types) {
    std::map<std::string, const ShapeFile*> files;
    const auto add = [&](const ShapeFile* file) {
        if (file && file->exists()) files.emplace(stem_of(file->name), file);
    };
    for (const TypeId type : types) std::ranges::for_each(shape_files_of(mod, type), add);
    for (const TypeId type : types) add(mod.kind_of(type).measured_file(mod, type.index));
    return files;
}

std::set<const Key*> global_keys_played_with(const Mod& mod, TypeId subject) {
    std::set<const Key*> keys;
    for (const TypeId type : types_played_with(mod, subject)) {
        for (const Citation& global : mod.kind_of(type).globals_read(mod, type.index)) keys.insert(global.key);
    }
    return keys;
}

}  // namespace tickscope
