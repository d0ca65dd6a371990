// The user's loose files and archives, as one place to ask for art by name.
//
// Any answer may be pending (byte_source.h), and is then not remembered: ask again once the slices have arrived.
// A caller asks all its questions, checks waiting(), and if so repeats them later. Questions are const, and only fill
// caches. Names have their extension and match in any case.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/art/shp.h"
#include "model/library/location.h"
#include "model/shape_catalog.h"

namespace tickscope {

class ArtLibrary final : public ShapeCatalog {
public:
    // `path` is as dropped, such as "mod/MIX/ECache00.mix". Adding the same path again replaces the file.
    void add(std::string path, ByteSourcePointer source);
    void remove(std::string_view path);
    void set_enabled(std::string_view path, bool enabled);

    // Until this is called, the theater is temperate and Firestorm is on. Repeating it is cheap: it carries on
    // opening archives, and forgets which other questions were waiting.
    void mount(MountSettings settings);

    // Whether archives are still opening, or a question was last answered with "pending".
    bool waiting() const;
    // From 0 to 1, which it reaches when nothing is waiting. It does not fall as archives turn up within archives.
    double progress() const;

    const std::vector<ListedFile>& listing() const;
    // For a message about missing art: "loose files", then each archive's path in search order.
    std::vector<std::string> places_searched() const;

    // Reads nothing beyond the indexes, and adds no diagnostic.
    Result<std::optional<Location>> locate(std::string_view name, Fetch fetch) const;

    // Reads only the header. Nothing if the file is missing, damaged or pending.
    std::optional<int> frames_in(std::string_view file_name, Fetch fetch) const override;
    std::optional<int> frames_if_cached(std::string_view file_name) const override;

    // A missing file is a value, null or nothing; a damaged one is a failure.
    Result<ShpPointer> shape(std::string_view name, Fetch fetch) const;
    Result<std::optional<Palette>> palette(std::string_view name) const;
    Result<std::optional<std::string>> bytes(std::string_view name, Fetch fetch = Fetch::AsFile) const;

    // Damaged archives; then, once each, every file asked for that is damaged or that the game would not find.
    // Starts afresh when the files or the settings change.
    const Diagnostics& diagnostics() const;

private:
    using Question = std::pair<std::string, Fetch>;

    // Everything that follows from the files and the settings.
    struct Derived {
        std::optional<Mount> mount;
        std::map<Question, Result<std::optional<int>>> frame_counts;
        std::map<Question, Result<ShpPointer>> shapes;
        std::map<Question, Result<std::optional<Palette>>> palettes;
        std::set<std::string> waiting_for;
        std::set<std::string> reported;
        Diagnostics diagnostics;
        double progress = 0;
    };

    const Mount& current_mount() const;
    void carry_on_mounting() const;
    void report(const Diagnostic& diagnostic) const;

    template <class T, class Read>
    Result<T> answer(std::string_view kind, std::string_view name, Fetch fetch, Read read) const;

    std::vector<DroppedFile> files_;
    std::map<std::string, std::size_t, std::less<>> file_by_path_;
    MountSettings settings_;
    mutable ArchiveOpener opener_;
    mutable Derived derived_;
};

}  // namespace tickscope
