// Input slips as findings, with a fix wherever the author's intent is plain.
#include <tuple>

#include "analysis/lint/checks.h"
#include "analysis/slips/slips.h"
#include "analysis/slips/value_slips.h"
#include "lint/idle_keys.h"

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
        finding.rule = slip_rules.pair_incomplete.id;
        meant = text_of("{0},{0}", entry.value);
    }
    const std::string line = text_of("{}={}", key.name, meant);
    const IniFile trial("", "[trial]\n" + line);
    if (trial.entries().empty() || check_value(trial, trial.entries().front(), key)) return;
    finding.fix = Fix{"Write " + line, {replacing(file, entry.value, meant)}};
}

Basis basis_of_slip(std::string_view rule) {
    // Which section a type reads depends on its Image, and on how it was first spelled.
    if (rule == slip_rules.key_misplaced.id || rule == slip_rules.section_case.id) return Basis::Rules;
    // Another kind may have a key of that very name.
    if (rule == slip_rules.key_misspelt.id || rule == key_no_effect_rule.id) return Basis::Kind;
    return Basis::Line;
}

class SlipCollector {
public:
    explicit SlipCollector(Inspection& inspection) : inspection_(inspection) {}

    void add(Slips slips, std::optional<TypeId> type) {
        for (Slip& slip : slips) {
            if (type && rules_of(type->kind)->reports_unread_sections &&
                inspection_.unread_sections.contains(slip.unread))
                continue;
            // Types that share an art section share its slips.
            const Place& place = slip.diagnostic.place;
            if (!seen_.emplace(place.file, place.line, place.column).second) continue;
            Finding& finding = inspection_.add(std::move(slip.diagnostic), type,
                                               slip.key ? std::string_view(slip.key->name) : slip.written_key);
            finding.fix = std::move(slip.fix);
            set_basis_of_slip(finding);
            if (slip.misread.entry) finding.value = slip.misread.entry->value;
            if (slip.key && slip.misread.entry) fix_value(finding, *slip.misread.file, *slip.misread.entry, *slip.key);
        }
    }

private:
    Inspection& inspection_;
    std::set<std::tuple<std::string, int, int>> seen_;
};

}  // namespace

void set_basis_of_slip(Finding& finding) {
    finding.basis = basis_of_slip(finding.rule);
    finding.rests_on_role = finding.rule == slip_rules.key_misplaced.id;
}

void plan_slip_findings(Steps& steps, Inspection& inspection) {
    const Mod& mod = *inspection.mod;
    const auto collector = std::make_shared<SlipCollector>(inspection);
    const auto finder = [&inspection]() -> const SlipFinder& { return inspection.once<SlipFinder>(); };
    steps.add([=] { collector->add(finder().in_globals(), std::nullopt); });
    for (const TypeKind kind : type_kind_names.values()) {
        if (!rules_of(kind) || keys_of(kind).all().empty()) continue;
        steps.add_each(mod.registry.all(kind).size(),
                       [=](int index) { collector->add(finder().in_type({kind, index}), TypeId{kind, index}); });
    }
}

}  // namespace tickscope
