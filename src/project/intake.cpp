#include "project/intake.h"

#include <set>

#include "formats/ini_text.h"
#include "model/layers/named_files.h"
#include "play/snippets.h"
#include "project/art_intake.h"
#include "project/folder_search.h"
#include "scenario/link.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

// A folder with no file of the game's own names is searched by content, within reason.
constexpr std::size_t most_files_sniffed = 64;
// With the game's own files, that is within the limit of a scenario.
constexpr std::size_t most_named_files = 900;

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
    Sorter(std::span<const ListedFile> open_art, const Profile* chosen_engine) : chosen_engine_(chosen_engine) {
        for (const ListedFile& file : open_art) open_art_names_.insert(upper(file_name_of(file.path)));
    }

    Result<Intake> sort(std::span<const Incoming> files) {
        std::vector<const Incoming*> in_folders;
        for (const Incoming& file : files) {
            if (file.in_folder && !may_belong_to_mod(file.path)) continue;
            intake_.evidence.add(evidence_of_path(file.path));
            if (is_engine_program(file.path)) continue;
            if (is_client_definitions(file.path)) {
                if (const IniFilePointer ini = ini_of(file, true))
                    intake_.evidence.add(evidence_in_client_definitions(*ini));
            } else if (is_art_file(file.path) && !file.role) {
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

    void take_from_folders(std::vector<const Incoming*> all) {
        drop_other_programs_files(all);
        const SearchFolders folders = search_folders_among(all);
        std::vector<const Incoming*> files = all;
        std::erase_if(files, [](const Incoming* file) {
            return is_below_client_sources(file->path) || is_client_option(file->path);
        });
        sort_as_the_game_searches(files, folders);
        take_by_name(files, folders);
        take_global_code(all);
        take_named_files(all, folders);
        take_by_content(std::span(files).first(std::min(files.size(), most_files_sniffed)));
        take_named_files(all, folders);
        std::erase_if(files, [&](const Incoming* file) { return named_.contains(file->path); });
        for (const IniFilePointer& ini : intake_.inis) {
            const auto note = named_.contains(ini->name()) ? std::nullopt : copies_passed_over(ini->name(), files);
            if (note) intake_.problems.push_back(*note);
        }
        // The folder INI alone lacks what lies beside it.
        intake_.is_whole_folder =
            named_.size() < most_named_files && names_tried_.contains("RULES.INI") &&
            !std::ranges::all_of(all, [](const Incoming* file) { return lower(file->path).starts_with("ini/"); });
    }

    SearchFolders search_folders_among(std::vector<const Incoming*> files) {
        const Profile& engine = chosen_engine_ ? *chosen_engine_ : intake_.evidence.engine();
        std::erase_if(
            files, [](const Incoming* file) { return !same_ignoring_case(file_name_of(file->path), "vinifera.ini"); });
        sort_as_the_game_searches(files, search_folders_of(engine));
        return search_folders_of(engine, files.empty() ? nullptr : ini_of(*files.front(), true).get());
    }

    // The client's other options count only if the user names them.
    void take_global_code(std::span<const Incoming* const> files) {
        const auto code = std::ranges::find_if(files, [](const Incoming* file) {
            return is_client_option(file->path) && same_ignoring_case(file_name_of(file->path), "GlobalCode.ini");
        });
        if (code == files.end() || is_taken(**code)) return;
        if (const IniFilePointer ini = ini_of(**code, false)) intake_.inis.push_back(ini);
    }

    // Under any engine, so that the user can choose another.
    void take_named_files(std::span<const Incoming* const> files, const SearchFolders& folders) {
        if (files.empty()) return;
        PathIndex index(folders, true);
        for (const Incoming* file : files) index.add(file->path);
        std::set<std::string> taken;
        std::vector<std::pair<IniFilePointer, IniFilePointer>> waiting;  // Each with its layer.
        for (const IniFilePointer& ini : intake_.inis) {
            taken.insert(ini->name());
            if (!named_.contains(ini->name()))
                waiting.emplace_back(ini, is_client_option(ini->name()) ? intake_.inis.front() : ini);
        }
        while (!waiting.empty()) {
            const auto [file, layer] = waiting.back();
            waiting.pop_back();
            for (const auto [how, entry] : files_named_by(*file)) {
                const auto found = index.find(how, entry->value, file->name(), layer->name());
                if (!found || named_.size() >= most_named_files || taken.contains(files[*found]->path) ||
                    !named_.insert(files[*found]->path).second)
                    continue;
                if (const IniFilePointer ini = ini_of(*files[*found], false))
                    waiting.emplace_back(intake_.inis.emplace_back(ini), layer);
            }
        }
    }

    void take_by_name(std::span<const Incoming* const> files, const SearchFolders& folders) {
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
        intake_.problems.append_range(files_out_of_reach(read, folders));
    }

    void take_by_content(std::span<const Incoming* const> files) {
        const GivenFiles known = layers_from(assign_roles(intake_.inis));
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

    const Profile* chosen_engine_;
    std::set<std::string> named_;                         // The paths that other files name.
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
    return !file_name_of(path).starts_with("._") &&
           (is_art_file(path) || has_extension(path, {"ini", "txt"}) || is_engine_program(path));
}

Result<Intake> sort_incoming(std::span<const Incoming> files, std::span<const ListedFile> open_art,
                             const Profile* chosen_engine) {
    return Sorter(open_art, chosen_engine).sort(files);
}

}  // namespace tickscope
