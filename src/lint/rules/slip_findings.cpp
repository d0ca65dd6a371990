// Input slips as findings, with a fix wherever the author's intent is plain.
#include "lint/rules/rules.h"
#include "lint/slips/slips.h"
#include "lint/slips/value_slips.h"

namespace tickscope {
namespace {

// The value that the author evidently meant. It may be no better.
std::string value_meant(std::string_view written, Reader reader) {
    const std::string word = lower(written);
    if (reader == Reader::Boolean && (word == "on" || word == "enabled")) return "yes";
    if (reader == Reader::Boolean && (word == "off" || word == "disabled")) return "no";
    std::string text(written);
    const bool is_decimal = reader == Reader::Decimal || reader == Reader::Single || reader == Reader::Cells;
    if (const std::size_t comment = std::min(text.find("//"), text.find('#')); comment != std::string::npos) {
        text.replace(comment, text[comment] == '#' ? 1 : 2, ";");
    } else if (text.size() > 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0]) {
        text = text.substr(1, text.size() - 2);
    } else if (is_decimal && std::ranges::count(text, ',') == 1) {
        text[text.find(',')] = '.';
    } else if (reader == Reader::Sequence && text.contains(',')) {
        std::erase_if(text, is_blank);
    } else if (reader == Reader::Colour) {
        std::erase_if(text, [](char c) { return c == '(' || c == ')'; });
    }
    return text;
}

void fix_value(Finding& finding, const IniFile& file, const IniEntry& entry, const Key& key) {
    std::string meant = value_meant(entry.value, key.format.reader);
    if (key.format.reader == Reader::Pair && entry.value.find_first_not_of("+-0123456789") == std::string_view::npos) {
        finding.rule = "pair-incomplete";
        meant = text_of("{0},{0}", entry.value);
    }
    const std::string line = text_of("{}={}", key.name, meant);
    const IniFile trial("", "[trial]\n" + line);
    if (trial.entries().empty() || check_value(trial, trial.entries().front(), key)) return;
    finding.fix = Fix{"Write " + line, {replacing(file, entry.value, meant)}};
}

void fix_header(Finding& finding, const Mod& mod, const IniFile& file) {
    const auto header = std::ranges::find(file.sections(), finding.place.line, &IniSection::line);
    if (!finding.type || header == file.sections().end()) return;
    const ObjectType& type = mod.object(*finding.type);
    const std::string& meant = same_ignoring_case(trimmed(header->name), type.id) ? type.id : type.image_id();
    if (same_ignoring_case(trimmed(header->name), meant))
        finding.fix = Fix{text_of("Write [{}]", meant), {replacing(file, header->name, meant)}};
}

class SlipCollector {
public:
    explicit SlipCollector(Inspection& inspection) : inspection_(inspection), files_(inspection.mod->layers.files()) {}

    void add(Slips slips, std::optional<TypeId> type) {
        for (Slip& slip : slips) {
            if (type && type->kind == TypeKind::Anim && inspection_.unread_sections.contains(slip.unread)) continue;
            // Types that share an art section share its slips.
            if (!seen_.insert(to_text(slip.diagnostic.place)).second) continue;
            add_fix(inspection_.add(std::move(slip.diagnostic), type, slip.key ? std::string_view(slip.key->name) : ""),
                    slip.key);
        }
    }

private:
    const IniFile& file_of(const Place& place) const { return **std::ranges::find(files_, place.file, &IniFile::name); }

    const IniEntry* entry_at(const Place& place) const {
        const std::vector<IniEntry>& entries = file_of(place).entries();
        const auto entry = std::ranges::lower_bound(entries, place.line, {}, &IniEntry::line);
        return entry != entries.end() && entry->line == place.line ? &*entry : nullptr;
    }

    void add_fix(Finding& finding, const Key* key) const {
        const IniFile& file = file_of(finding.place);
        if (finding.rule == "section-case") return fix_header(finding, *inspection_.mod, file);
        const IniEntry* entry = entry_at(finding.place);
        if (!key || !entry) return;
        if (finding.rule == "value-misread") fix_value(finding, file, *entry, *key);
        if (finding.rule == "key-case" || finding.rule == "key-misspelt")
            finding.fix = Fix{"Write " + key->name, {replacing(file, entry->key, key->name)}};
    }

    Inspection& inspection_;
    std::vector<const IniFile*> files_;
    std::set<std::string> seen_;
};

}  // namespace

void add_slips(Inspection& inspection) {
    const Mod& mod = *inspection.mod;
    const SlipFinder finder(mod);
    SlipCollector collector(inspection);
    collector.add(finder.in_globals(), std::nullopt);
    for (const TypeKind kind : type_kind_names.values()) {
        if (!std::ranges::contains(subject_kinds, kind) && kind != TypeKind::Weapon) continue;
        for (int index = 0; std::cmp_less(index, mod.registry.all(kind).size()); ++index)
            collector.add(finder.in_type({kind, index}), TypeId{kind, index});
    }
}

}  // namespace tickscope
