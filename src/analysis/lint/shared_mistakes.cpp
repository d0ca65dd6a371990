#include "analysis/lint/shared_mistakes.h"

#include <tuple>

#include "analysis/lint/fixes.h"
#include "base/format.h"

namespace tickscope {
namespace {

bool is_from_parent(const Finding& finding) { return finding.at.written() && finding.at.source->is_inherited(); }

// How many types read each line.
class LineReaders {
public:
    explicit LineReaders(const Mod& mod) : mod_(mod) {}

    std::size_t count(TypeKind kind, const Origin& setting) {
        const Key& key = *setting.key;
        const bool is_new = counted_.emplace(kind, &key).second;
        for (int index = 0; is_new && std::cmp_less(index, mod_.registry.all(kind).size()); ++index) {
            const ObjectType& type = mod_.object({kind, index});
            const SectionView section(is_in_art(key.home) ? mod_.layers.art : mod_.layers.rules,
                                      key.home == Home::ImageArt ? type.image_id() : type.id);
            ++counts_[{kind, section.find(key.name).entry}];
        }
        return counts_[{kind, setting.source->entry}];
    }

private:
    const Mod& mod_;
    std::set<std::pair<TypeKind, const Key*>> counted_;
    std::map<std::pair<TypeKind, const IniEntry*>, std::size_t> counts_;
};

// The parent is changed only if all its heirs have the mistake, and need the same cure.
std::optional<Fix> fix_for_all(std::span<Finding* const> group, LineReaders& readers) {
    const auto at_source = [](const Finding* finding) -> const std::optional<Fix>& {
        return is_from_parent(*finding) ? finding->fix_in_parent : finding->fix;
    };
    const Finding& first = *group.front();
    const auto agrees = [&](const Finding* other) {
        return at_source(other) && std::ranges::equal(at_source(other)->edits, at_source(&first)->edits, is_same_edit);
    };
    if (first.at.written() && at_source(&first) && std::ranges::all_of(group, agrees) &&
        readers.count(first.type->kind, first.at) <= group.size())
        return at_source(&first);
    if (!first.fix) return std::nullopt;
    EditGatherer gatherer;
    for (const Finding* finding : group) {
        if (finding->fix) gatherer.add(finding->fix->edits);
    }
    return Fix{first.fix->description, gatherer.edits()};
}

std::string sharers_text(std::span<const std::string> ids) {
    constexpr std::size_t most_named = 3;
    const std::string named = joined(ids.first(std::min(ids.size(), most_named)), ", ");
    if (ids.size() <= most_named) return text_of(" The same line affects {}.", named);
    return text_of(" The same line affects {} and {} more.", named, ids.size() - most_named);
}

}  // namespace

void merge_shared_mistakes(const Mod& mod, Findings& findings) {
    std::map<std::tuple<int, int, TypeKind, std::string_view, std::string_view, std::string_view>,
             std::vector<Finding*>>
        groups;
    for (Finding& finding : findings) {
        const Place& place = finding.place;
        if (finding.type)
            groups[{place.line, place.column, finding.type->kind, finding.rule, place.file, finding.key}].push_back(
                &finding);
    }
    LineReaders readers(mod);
    std::vector<bool> is_merged(findings.size());
    for (auto& [where, group] : groups) {
        if (group.size() == 1 && !is_from_parent(*group.front())) continue;
        std::ranges::stable_sort(group, std::greater{}, [](const Finding* finding) {
            return std::pair(finding->severity, !is_from_parent(*finding));
        });
        Finding& kept = *group.front();
        // One type's several findings at one place are about different things.
        std::erase_if(group, [&](const Finding* other) { return other != &kept && other->type == kept.type; });
        kept.fix = fix_for_all(group, readers);
        for (const Finding* other : std::span(group).subspan(1)) {
            kept.shared_with.push_back(other->type_id);
            is_merged[other - findings.data()] = true;
        }
        if (is_from_parent(kept)) {
            kept.message += text_of(" It inherits this from [{}].",
                                    excerpt(kept.at.source->file->section_of(*kept.at.source->entry).name));
        }
        if (!kept.shared_with.empty()) kept.message += sharers_text(kept.shared_with);
    }
    Findings left;
    left.reserve(findings.size());
    for (std::size_t index = 0; index < findings.size(); ++index) {
        if (!is_merged[index]) left.push_back(std::move(findings[index]));
    }
    findings = std::move(left);
}

}  // namespace tickscope
