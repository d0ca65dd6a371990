// Slips that concern a file rather than one type (docs/engine/ini.md, sections 1 and 6).
#include <algorithm>
#include <set>

#include "analysis/slips/value_slips.h"
#include "base/format.h"
#include "play/kinds.h"

namespace tickscope {
namespace {

class FileCheck {
public:
    FileCheck(const IniFile& file, bool in_rules, Diagnostics& found)
        : file_(file), in_rules_(in_rules), found_(found) {}

    void run() {
        found_.insert(found_.end(), file_.warnings().begin(), file_.warnings().end());
        check_game();
        for (const IniSection& section : file_.sections()) check_header(section);
        for (const IniEntry* entry : entries_of_foreign_keys()) check_entry(*entry);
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
             text_of("{} belongs to {}. OpenTS has no inheritance or inclusion: {}, and Tickscope does the same.",
                     feature, engines, instead));
    }

    void check_game() {
        const std::string stem = lower(stem_of(file_name_of(file_.name())));
        if (!file_.section("Countries") && stem != "rulesmd" && stem != "artmd") return;
        found_.push_back({Severity::Warning,
                          {file_.name(), 1, 1},
                          "this looks like a Red Alert 2 or Yuri's Revenge file, which belongs to a different engine. "
                          "It is read as OpenTS would read it: [Countries] and Shadow=yes have no effect, and these "
                          "timings are no promise about that game.",
                          slip_rules.other_game.id});
    }

    void check_header(const IniSection& section) {
        const std::string_view name = section.name;
        constexpr std::string_view unread =
            "it does not load the files listed here, so drop them in as well to see them";
        if (name == "$Include") foreign(name, section.line, "[$Include]", "Vinifera and Phobos", unread);
        if (name == "$Inherit") foreign(name, section.line, "[$Inherit]", "Vinifera", unread);
        if (name == "#include") foreign(name, section.line, "[#include]", "Ares", unread);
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

    void check_entry(const IniEntry& entry) {
        constexpr std::string_view unknown = "it ignores the key, so this section gets nothing from the one it names";
        if (entry.key == "$Inherits") foreign(entry.key, entry.line, "$Inherits", "Vinifera and Phobos", unknown);
        if (entry.key == "BaseSection")
            foreign(entry.key, entry.line, "BaseSection", "the CnCNet client, which expands it before the game starts",
                    unknown);
        if (entry.key == "BasedOn" && file_.section_of(entry).name == "INISystem") {
            foreign(entry.key, entry.line, "BasedOn", "the CnCNet client, which expands it before the game starts",
                    "it does not load the file named here, so drop that in as well to see it");
        }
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
    bool in_rules_;
    Diagnostics& found_;
    std::set<std::string_view> features_seen_;
};

}  // namespace

Diagnostics file_slips(const Mod& mod) {
    Diagnostics found;
    for (const IniFile* file : mod.layers.files()) {
        FileCheck(*file, std::ranges::contains(mod.layers.rules, file, &IniFilePointer::get), found).run();
    }
    return found;
}

}  // namespace tickscope
