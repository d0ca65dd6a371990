#include "model/shape_files.h"

namespace tickscope {

bool ShapeFinder::can_be_relettered(std::string_view name) const {
    constexpr std::string_view six_prefixes[]{"GA", "NA", "CA", "GT", "NT", "CT"};
    const auto is_letter = [](char c) { return upper(c) != lower(c); };
    if (name.size() < 2) return false;
    switch (mod_.engine.relettering) {
    case Relettering::SixPrefixes: return std::ranges::contains(six_prefixes, upper(name.substr(0, 2)));
    case Relettering::AnyWithNewTheater: return is_letter(name[0]) && is_letter(name[1]);
    case Relettering::AnyTheatersLetter: break;
    }
    return std::ranges::contains(mod_.theaters, upper(name[1]), &Theater::letter);
}

std::string ShapeFinder::relettered(std::string name) const {
    if (mod_.theater.letter != '\0' && can_be_relettered(name)) name[1] = mod_.theater.letter;
    return name;
}

std::string ShapeFinder::image_file(const ObjectType& type) const {
    if (*type.theater) return type.image_id() + theater_extension();
    return (*type.new_theater ? relettered(type.image_id()) : type.image_id()) + ".SHP";
}

template <class Ask>
ShapeFile ShapeFinder::first_answered(FileNames names, Fetch fetch, Ask frames_in) const {
    ShapeFile file{.fetch = fetch};
    file.tried.reserve(names.size());
    for (const std::string_view written : names) {
        if (std::ranges::any_of(file.tried, [&](const std::string& name) { return same_ignoring_case(name, written); }))
            continue;
        const std::string& name = file.tried.emplace_back(upper(written));
        if (const auto frames = catalog_ ? frames_in(name) : std::nullopt)
            return {name, *frames, ShapeFile::Presence::Found, std::move(file.tried), fetch};
    }
    file.name = file.tried.front();
    return file;
}

ShapeFile ShapeFinder::first_of(FileNames names, Fetch fetch) const {
    return first_answered(names, fetch, [&](const std::string& name) { return catalog_->frames_in(name, fetch); });
}

ShapeFile ShapeFinder::first_cached(FileNames names) const {
    return first_answered(names, Fetch::FromCache,
                          [&](const std::string& name) { return catalog_->frames_if_cached(name); });
}

std::optional<int> ListedShapes::frames_in(std::string_view file_name, Fetch /*fetch*/) const {
    const auto found = counts_.find(upper(stem_of(file_name)));
    return found == counts_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace tickscope
