#include "analysis/shape_users.h"

#include "play/subjects.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr std::size_t most_shapes_reported = 3;

std::string first_few(std::span<const std::string> names) {
    constexpr std::size_t most_named = 6;
    if (names.size() <= most_named) return joined(names, ", ");
    return text_of("{} and {} more", joined(names.first(most_named), ", "), names.size() - most_named);
}

struct ShapeRequest {
    TypeId type;
    const ShapeFile* file;
};

// The name with its extension and any theater's letter left out, which is what a type's files share across theaters.
std::string in_any_theater(std::string_view name, std::span<const Theater> theaters) {
    std::string stem = upper(stem_of(name));
    if (stem.size() > 1 && std::ranges::contains(theaters, stem[1], &Theater::letter)) stem[1] = '*';
    return stem;
}

class ShapeUsers {
public:
    ShapeUsers(const Workspace& workspace, const Mod& mod) : art_(workspace.art), mod_(mod), theaters_(mod.theaters) {
        for (const TypeId type : all_subjects(mod)) {
            for (const ShapeFile* file : shape_files_of(mod, type)) {
                for (const std::string& name : file->tried)
                    requests_.emplace(in_any_theater(name, theaters_), ShapeRequest{type, file});
            }
        }
    }

    Diagnostic note_on(const std::string& path) const {
        const std::string name = upper(file_name_of(path));
        std::vector<std::string> users;
        std::string why_not = why_nothing_asks_for(name);
        for (auto [at, end] = requests_.equal_range(in_any_theater(name, theaters_)); at != end; ++at) {
            const auto& [type, file] = at->second;
            const std::string user = text_of("{} ({})", mod_.registry[type].id, type_kind_names[type.kind]);
            const auto found = art_.locate(file->name, file->fetch).value_or(std::nullopt);
            if (found && found->file.path == path) {
                if (users.empty() || users.back() != user) users.push_back(user);
            } else if (found && std::ranges::contains(file->tried, name)) {
                why_not = text_of("the game finds {} first for {}", found->file.path, user);
            } else {
                why_not = text_of("in the theater {}, {} asks for {}", mod_.theater.name, user, file->name);
            }
        }
        if (users.empty()) return {Severity::Warning, {path}, text_of("no type uses this file: {}.", why_not)};
        return {Severity::Note, {path}, text_of("used by {}.", first_few(users))};
    }

private:
    std::string why_nothing_asks_for(std::string_view name) const {
        if (mod_.layers.files().empty()) return "no rules or art INI file is open. Add them";
        const std::string_view stem = stem_of(name);
        if (SectionView(mod_.layers.art, stem).exists())
            return text_of("the art has a section [{}], but no type that Tickscope draws takes its picture from it",
                           stem);
        return text_of("none that Tickscope draws has the ID {0} or Image={0}", stem);
    }

    const ArtLibrary& art_;
    const Mod& mod_;
    std::vector<Theater> theaters_;
    std::multimap<std::string, ShapeRequest> requests_;
};

}  // namespace

std::vector<std::string> shapes_named_in(const Intake& intake) {
    std::vector<std::string> paths;
    for (const Incoming& file : intake.art) {
        const std::string extension = lower(extension_of(file_name_of(file.path)));
        if (!file.in_folder && extension != "mix" && extension != "pal") paths.push_back(file.path);
    }
    return paths;
}

std::vector<TypeId> types_asking_for(const Mod& mod, std::string_view path) {
    const std::string wanted = in_any_theater(file_name_of(path), mod.theaters);
    const auto is_wanted = [&](const std::string& name) { return in_any_theater(name, mod.theaters) == wanted; };
    const auto asks = [&](const ShapeFile* file) { return std::ranges::any_of(file->tried, is_wanted); };
    std::vector<TypeId> types = all_subjects(mod);
    std::erase_if(types, [&](TypeId type) { return std::ranges::none_of(shape_files_of(mod, type), asks); });
    return types;
}

Diagnostics shape_use_notes(const Workspace& workspace, const Mod& mod, std::span<const std::string> paths) {
    if (paths.empty()) return {};
    const ShapeUsers users(workspace, mod);
    Diagnostics notes;
    for (const std::string& path : paths) notes.push_back(users.note_on(path));
    if (notes.size() <= most_shapes_reported) return notes;

    std::erase_if(notes, [](const Diagnostic& note) { return note.severity == Severity::Note; });
    if (notes.empty()) return {{Severity::Note, {}, text_of("All {} SHP files are used.", paths.size())}};
    if (notes.size() <= most_shapes_reported) return notes;
    std::vector<std::string> unused;
    for (const Diagnostic& note : notes) unused.emplace_back(file_name_of(note.place.file));
    return {{Severity::Warning,
             {},
             text_of("No type uses {} of the {} SHP files: {}. Open one by itself to see why.", unused.size(),
                     paths.size(), first_few(unused))}};
}

}  // namespace tickscope
