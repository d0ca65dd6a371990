// Slips that concern a file rather than one type (docs/engine/ini.md, sections 1 and 6).
#include <algorithm>
#include <set>

#include "analysis/slips/dialect_slips.h"
#include "analysis/slips/value_slips.h"
#include "base/format.h"
#include "base/loading_rules.h"
#include "model/layers/named_files.h"
#include "play/kinds.h"
#include "play/section_kind.h"

namespace tickscope {
namespace {

class FileCheck {
public:
    FileCheck(const IniFile& file, const Profile& engine, bool in_rules, bool is_named, Diagnostics& found)
        : file_(file), engine_(engine), in_rules_(in_rules), is_named_(is_named), found_(found) {}

    void run() {
        found_.insert(found_.end(), file_.warnings().begin(), file_.warnings().end());
        found_.append_range(odd_line_slips(file_));
        check_game();
        check_expansion();
        for (const IniSection& section : file_.sections()) check_header(section);
        for (const IniEntry* entry : entries_of_foreign_keys()) check_entry(*entry);
        check_case_of_parent_keys();
        for (const DiscardedLine& line : file_.discarded()) check_discarded(line);
    }

private:
    void warn(std::string_view part, int line, const Rule& rule, std::string message) {
        found_.push_back(slip_at(file_, part, line, rule, std::move(message)).diagnostic);
    }

    // A mod that uses one of these uses it throughout, so once a file is enough.
    void foreign(std::string_view part, int line, std::string_view feature, std::string_view engines,
                 std::string_view instead) {
        if (!features_seen_.insert(feature).second) return;
        warn(part, line, slip_rules.foreign_syntax,
             text_of("{} belongs to {}, and not to {}: {}.", feature, engines, engine_.title, instead));
    }

    void check_game() {
        if (!is_red_alert_2(file_)) return;
        found_.push_back({Severity::Warning,
                          {file_.name(), 1, 1},
                          "this looks like a Red Alert 2 or Yuri's Revenge file. It is read as OpenTS would read it: "
                          "[Countries] and Shadow=yes have no effect, and the timings may differ in that game.",
                          slip_rules.other_game.id});
    }

    // Where its folder does not say so.
    void check_expansion() {
        const std::string& path = file_.name();
        if (!file_.dialect().is_client_source || is_in_client_sources(path) || is_client_option(path) || is_named_)
            return;
        found_.push_back({Severity::Note,
                          {path},
                          "expanded as the CnCNet client would, since it has BaseSection or BasedOn. The client does "
                          "that only for a file in INI/Base.",
                          ini_loading_rules.file_role.id});
    }

    void check_client_key(const IniEntry& entry) {
        const bool is_option = is_client_option(file_.name());
        const bool is_expanded = file_.dialect().is_client_source && !(is_option && entry.key == "BaseSection");
        if (is_expanded || is_generated(file_)) return;
        if (engine_.expects_client_sources || is_option ||
            same_ignoring_case(file_name_of(folder_of(file_.name())), "INI")) {
            if (!features_seen_.insert(entry.key).second) return;
            return warn(entry.key, entry.line, slip_rules.base_section_unexpanded,
                        text_of("{} is ignored throughout this file: the CnCNet client expands it only in INI/Base, "
                                "and the game does not know it.",
                                entry.key));
        }
        foreign(entry.key, entry.line, entry.key, "the CnCNet client",
                "it ignores the key, so nothing is inherited. If this is a source from INI/Base, open the mod's whole "
                "folder, or choose the engine retail or vinifera");
    }

    void check_header(const IniSection& section) {
        const std::string_view name = section.name;
        constexpr std::string_view unread = "it does not load the files listed here";
        if (!engine_.has_inheritance && (name == "$Include" || name == "$Inherit"))
            foreign(name, section.line, name == "$Include" ? "[$Include]" : "[$Inherit]",
                    name == "$Include" ? "Vinifera and Phobos" : "Vinifera", unread);
        if (name == "#include") foreign(name, section.line, "[#include]", "Ares", unread);
        if (const auto slip =
                in_rules_ && is_global_section(name) ? check_section_copies(file_, section) : std::nullopt)
            found_.push_back(slip->diagnostic);
        for (const Kind* each : selectable_kinds()) {
            const TypeKind kind = each->facts.id;
            const std::string_view list = type_list_names[kind];
            if (name == list && in_rules_) {
                for (const IniEntry* entry : file_.entries_of(section)) {
                    if (const auto slip = check_list_entry(file_, *entry)) found_.push_back(slip->diagnostic);
                }
            } else if (name == list) {
                warn(name, section.line, slip_rules.list_misplaced,
                     text_of("[{}] is ignored in an art file: type lists are read from the rules. Move it there.",
                             list));
            } else if (in_rules_ && name.size() + 1 >= list.size() && is_digit(file_.entries()[section.first].key[0]) &&
                       edit_distance(trimmed(name), list, 1) <= 1) {
                warn(name, section.line, slip_rules.section_case,
                     text_of("[{}] lists nothing: section names must match exactly, in case and spelling. Did you mean "
                             "[{}]?",
                             name, list));
            }
        }
    }

    // In file order. Asking each section is quicker than looking at every entry.
    std::vector<const IniEntry*> entries_of_foreign_keys() const {
        const std::array keys{HashedKey("$Inherits"), HashedKey("BaseSection"), HashedKey("BasedOn"), HashedKey("+")};
        std::vector<const IniEntry*> found;
        for (const IniSection& section : file_.sections()) {
            for (const HashedKey key : keys) {
                const IniEntry* entry = file_.find(section, key);
                while (entry && entry->replaces >= 0) entry = &file_.entries()[entry->replaces];
                if (entry) found.push_back(entry);
            }
        }
        std::ranges::sort(found);
        return found;
    }

    void check_case_of_parent_keys() {
        static const Key keys[]{{"$Inherits"}, {"BaseSection"}, {"BasedOn"}};
        for (const IniEntry& entry : file_.entries()) {
            for (const Key& key : keys) {
                if (entry.key.size() == key.name.size() && lower(entry.key[0]) == lower(key.name[0]) &&
                    entry.key != key.name && same_ignoring_case(entry.key, key.name))
                    found_.push_back(misnamed_key(file_, entry, key).diagnostic);
            }
        }
    }

    void check_entry(const IniEntry& entry) {
        constexpr std::string_view unknown = "it ignores the key, so this section gets nothing from the one it names";
        if (entry.key == "$Inherits" && !engine_.has_inheritance)
            foreign(entry.key, entry.line, "$Inherits", "Vinifera and Phobos", unknown);
        if (entry.key == "BaseSection" || &entry == based_on(file_)) check_client_key(entry);
        if (entry.key == "+")
            foreign(entry.key, entry.line, "+=", "Ares",
                    "it takes + as an ordinary key, so only a section's last such line counts");
    }

    void check_discarded(const DiscardedLine& line) {
        using enum DiscardedLine::Why;
        const std::string_view text = line.text;
        if (line.why == AfterHeader && text.starts_with(":[")) {
            foreign(text, line.line, "[A]:[B]", "Ares", "it drops everything after the first bracket");
        } else if (line.why != AfterHeader && line.why != EmptyValue && text.starts_with('[')) {
            if (file_.dialect().is_client_source) {
                return warn(text, line.line, slip_rules.header_unclosed,
                            text_of("\"{}\" has no closing bracket, so the CnCNet client writes no file from this "
                                    "source. Tickscope reads on.",
                                    excerpt(text)));
            }
            warn(text, line.line, slip_rules.header_unclosed,
                 text_of("\"{}\" has no closing bracket, so it opens no section and the keys below it {}.",
                         excerpt(text),
                         line.why == BeforeFirstHeader ? "are ignored" : text_of("join [{}]", excerpt(line.section))));
        } else if (line.why == BeforeFirstHeader && text.contains('=')) {
            const std::string_view key = trimmed(text.substr(0, text.find('=')));
            if (std::ranges::none_of(selectable_kinds(),
                                     [&](const Kind* kind) { return kind->keys.meant_by(key) != nullptr; }))
                return;
            warn(text, line.line, slip_rules.line_ignored,
                 text_of("\"{}\" is ignored: it comes before the first [section] header.", excerpt(text)));
        }
    }

    const IniFile& file_;
    const Profile& engine_;
    bool in_rules_, is_named_;
    Diagnostics& found_;
    std::set<std::string_view> features_seen_;
};

}  // namespace

Diagnostics file_slips(const Mod& mod) {
    Diagnostics found;
    for (const IniFile* file : mod.layers.files()) {
        const auto names_it = [&](const TablePointer& table) { return table->line_naming(*file).entry != nullptr; };
        const bool is_named = std::ranges::any_of(mod.layers.rules.tables(), names_it) ||
                              std::ranges::any_of(mod.layers.art.tables(), names_it);
        FileCheck(*file, mod.engine, std::ranges::contains(mod.layers.rules, file, &IniFilePointer::get), is_named,
                  found)
            .run();
    }
    return found;
}

}  // namespace tickscope
