#include "project/intake.h"

#include <set>

#include "formats/ini_text.h"
#include "play/snippets.h"
#include "project/art_intake.h"
#include "project/folder_search.h"
#include "scenario/link.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

// A folder with no file of the game's own names is searched by content, within reason.
constexpr std::size_t most_files_sniffed = 64;

bool has_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
    return std::ranges::contains(extensions, lower(extension_of(file_name_of(path))));
}

bool is_art_file(std::string_view path) { return has_extension(path, {"mix", "shp", "pal", "tem", "sno"}); }

bool is_json_text(std::string_view path, std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    bytes = trimmed(bytes);
    return has_extension(path, {"json"}) || (bytes.starts_with('{') && trimmed(bytes.substr(1)).starts_with('"'));
}

class Sorter {
public:
    explicit Sorter(std::span<const ListedFile> open_art) {
        for (const ListedFile& file : open_art) open_art_names_.insert(upper(file_name_of(file.path)));
    }

    Result<Intake> sort(std::span<const Incoming> files) {
        std::vector<const Incoming*> in_folders;
        for (const Incoming& file : files) {
            if (file.in_folder && !may_belong_to_mod(file.path)) continue;
            if (is_art_file(file.path) && !file.role) {
                take_art(file);
            } else if (file.in_folder) {
                in_folders.push_back(&file);
            } else {
                take_named(file);
            }
        }
        take_from_folders(std::move(in_folders));
        if (waiting_) return pending();
        return std::move(intake_);
    }

private:
    template <class T>
    std::optional<T> checked(Result<T> result, bool quietly = false) {
        waiting_ = waiting_ || is_pending(result);
        if (result) return std::move(*result);
        if (!quietly && !is_pending(result)) intake_.problems.push_back(result.error());
        return std::nullopt;
    }

    std::optional<std::string> bytes_of(const Incoming& file, bool quietly = false) {
        return checked(check_ini_size(file.path, file.source->size()).and_then([&] {
            return FileSpan::whole(file.path, file.source).read_all();
        }),
                       quietly);
    }

    IniFilePointer ini_of(const Incoming& file, bool quietly) {
        const auto bytes = bytes_of(file, quietly);
        return bytes ? checked(IniFile::read(file.path, *bytes), quietly).value_or(nullptr) : nullptr;
    }

    void take_art(const Incoming& file) {
        const bool is_checked = !file.in_folder || open_art_names_.contains(upper(file_name_of(file.path)));
        if (!is_checked ||
            checked(check_art_file(FileSpan::whole(file.path, file.source)).transform([] { return true; })))
            intake_.art.push_back(file);
    }

    void take_named(const Incoming& file) {
        if (has_extension(file.path, {"rar", "7z"})) {
            intake_.problems.push_back(
                refuse(file.path, "Tickscope cannot open RAR or 7-Zip archives. Unpack it, and open the folder.")
                    .error());
            return;
        }
        const auto bytes = bytes_of(file);
        if (!bytes) return;
        if (is_json_text(file.path, *bytes) || is_link(*bytes)) return take_document(intake_, file.path, *bytes);
        const auto ini = checked(IniFile::read(file.path, *bytes));
        if (!ini) return;
        // An empty layer of the game's own is ordinary.
        if ((*ini)->sections().empty() && !has_game_name(file.path)) {
            const std::string_view cause =
                trimmed((*ini)->text()).empty() ? "it is empty" : "it has no [section] with a key=value line under it";
            intake_.problems.push_back(refuse(file.path, text_of("not a usable INI file: {}", cause)).error());
            return;
        }
        intake_.inis.push_back(*ini);
        if (file.role) intake_.chosen_roles[file.path] = *file.role;
    }

    bool is_taken(const Incoming& file) const {
        return std::ranges::any_of(intake_.inis, [&](const IniFilePointer& ini) {
            return same_ignoring_case(file_name_of(ini->name()), file_name_of(file.path));
        });
    }

    bool is_named_by_settings(const Incoming& file) const {
        return std::ranges::any_of(intake_.inis,
                                   [&](const IniFilePointer& ini) { return renames_to(*ini, file.path); });
    }

    void take_from_folders(std::vector<const Incoming*> files) {
        sort_as_the_game_searches(files);
        take_by_name(files);
        take_by_content(std::span(files).first(std::min(files.size(), most_files_sniffed)));
        for (const IniFilePointer& ini : intake_.inis) {
            if (const auto note = copies_passed_over(ini->name(), files)) intake_.problems.push_back(*note);
        }
    }

    void take_by_name(std::span<const Incoming* const> files) {
        std::vector<std::string_view> read;
        for (const bool renamed : {false, true}) {
            for (const Incoming* file : files) {
                if (is_taken(*file) || !(renamed ? is_named_by_settings(*file) : has_game_name(file->path))) continue;
                // The game does not turn to another copy when the one that it finds is damaged.
                if (!names_tried_.insert(upper(file_name_of(file->path))).second) continue;
                const IniFilePointer ini = ini_of(*file, false);
                if (!ini) continue;
                intake_.inis.push_back(ini);
                read.push_back(file->path);
            }
        }
        intake_.problems.append_range(files_out_of_reach(read));
    }

    void take_by_content(std::span<const Incoming* const> files) {
        const Layers known = layers_from(assign_roles(intake_.inis));
        if (waiting_ || (!known.rules.empty() && !known.art.empty())) return;
        for (const Incoming* file : files) {
            const IniFilePointer ini = is_taken(*file) || has_game_name(file->path) ? nullptr : ini_of(*file, true);
            if (!ini || is_map(*ini)) continue;
            const Role role = assign_roles(std::span(&ini, 1)).front().role;
            if (role == Role::Art ? !known.art.empty() : role == Role::Unused || !known.rules.empty()) continue;
            if (has_telling_name(file->path) || (has_extension(file->path, {"ini"}) && is_evidently_rules_or_art(*ini)))
                intake_.inis.push_back(ini);
        }
    }

    std::set<std::string> open_art_names_, names_tried_;  // In upper case.
    Intake intake_;
    bool waiting_ = false;
};

}  // namespace

void take_document(Intake& intake, const std::string& name, std::string_view bytes) {
    const auto json = parse_json_or_link(name, bytes);
    if (!json) return intake.problems.push_back(json.error());
    // Every scenario has files of its own, where a lesson has them within its scenarios.
    if (!json->contains("files") &&
        (json->contains("steps") || json->contains("scenario") || json->contains("title"))) {
        intake.lesson = {name, is_link(bytes) ? unpack_link(bytes).value() : std::string(bytes)};
        return;
    }
    auto scenario = read_scenario(*json, name, intake.problems);
    scenario ? void(intake.scenario = std::move(*scenario)) : intake.problems.push_back(scenario.error());
}

bool may_belong_to_mod(std::string_view path) {
    // macOS leaves a "._" companion of every file in a zip.
    return !file_name_of(path).starts_with("._") && (is_art_file(path) || has_extension(path, {"ini", "txt"}));
}

Result<Intake> sort_incoming(std::span<const Incoming> files, std::span<const ListedFile> open_art) {
    return Sorter(open_art).sort(files);
}

}  // namespace tickscope
