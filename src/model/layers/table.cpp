#include "model/layers/table.h"

#include <ranges>
#include <unordered_set>

#include "base/text.h"

namespace tickscope {

Table::Table(IniFilePointer file)
    : Table({{std::make_shared<const GameFile>(std::vector{std::move(file)})}}, {}, false) {}

Table::Table(std::vector<Member> members, std::map<const IniFile*, Written> named_by, bool has_inheritance)
    : members_(std::move(members)), named_by_(std::move(named_by)) {
    for (const Member& member : members_) {
        const IniFile& own = member.file->own_file();
        files_.append_range(member.file->files());
        if (!layer_ || !named_by_.contains(&own)) layer_ = &own;
        is_plain_ = is_plain_ && named_by_.empty() && !own.dialect().is_client_source &&
                    !(has_inheritance && own.text().contains("$Inherits"));
    }
    if (!is_plain_) index_sections(has_inheritance);
}

void Table::index_sections(bool has_inheritance) {
    std::vector<std::string_view> names;
    for (const Member& member : members_) {
        for (const IniFilePointer& file : member.file->files()) {
            for (const IniSection& section : file->sections()) {
                std::vector<Part>& known = parts_[section.name];
                if (known.empty()) names.push_back(section.name);
                known.push_back({{file.get(), &section}, member.file.get()});
            }
        }
    }
    if (!has_inheritance) return;
    std::vector<Ancestry::Heir> heirs;
    for (const std::string_view name : names) {
        const Written line = find_own(name, HashedKey("$Inherits"));
        if (!line.entry) continue;
        Ancestry::Heir& heir = heirs.emplace_back(name, line);
        for (const std::string_view item : split(line.entry->value, ',')) {
            if (!trimmed(item).empty()) heir.parents.push_back(trimmed(item));
        }
    }
    if (heirs.empty()) return;
    inheritance_.emplace(
        heirs, Ancestry::OwnKeys{[this](std::string_view section) { return own_marks(section); },
                                 [this](std::string_view section, HashedKey key) { return find_own(section, key); }});
}

Written Table::line_naming(const IniFile& file) const {
    const auto found = named_by_.find(&file);
    return found == named_by_.end() ? Written{} : found->second;
}

std::span<const Table::Part> Table::parts(std::string_view section) const {
    const auto found = parts_.find(section);
    return found == parts_.end() ? std::span<const Part>{} : found->second;
}

std::optional<KeyMarks> Table::own_marks(std::string_view section) const {
    KeyMarks all;
    bool has_value = false;
    for (const Part& part : parts(section)) {
        const Ancestry* bases = part.member->base_sections();
        const KeyMarks* completed = bases ? bases->marks(section) : nullptr;
        all.add(completed ? *completed : part.section->key_marks);
        for (int index = part.section->first; index >= 0 && !has_value; index = part.file->entries()[index].next)
            has_value = !part.file->entries()[index].value.empty();
    }
    return has_value ? std::optional(all) : std::nullopt;
}

std::optional<KeyMarks> Table::marks(std::string_view section) const {
    const KeyMarks* inherited = inheritance_ ? inheritance_->marks(section) : nullptr;
    return inherited ? *inherited : own_marks(section);
}

const GameFile* Table::member_with(std::string_view section, HashedKey key, Written& found) const {
    const GameFile* asked = nullptr;
    for (const Part& part : std::views::reverse(parts(section))) {
        if (asked == part.member) continue;
        asked = part.member;
        found = asked->find(section, key);
        if (found.entry) return asked;
    }
    return nullptr;
}

Written Table::find_own(std::string_view section, HashedKey key) const {
    Written found;
    return member_with(section, key, found) ? found : Written{};
}

Written Table::find(std::string_view section, HashedKey key) const {
    const Written own = find_own(section, key);
    return own.entry || !inheritance_ ? own : inheritance_->inherited(section, key);
}

std::vector<Hop> Table::route(std::string_view section, HashedKey key) const {
    std::vector<Hop> hops;
    if (inheritance_ && !find_own(section, key).entry) hops = inheritance_->route(section, key);
    if (!hops.empty()) section = hops.back().to;
    Written found;
    const GameFile* member = member_with(section, key, found);
    if (member && found.section() != section) hops.append_range(member->base_sections()->route(section, key));
    return hops;
}

std::vector<Hop> Table::parents(std::string_view section) const {
    std::vector<Hop> hops;
    for (const GameFile* asked = nullptr; const Part& part : parts(section)) {
        if (asked != part.member && part.member->base_sections())
            hops.append_range(part.member->base_sections()->parents(section));
        asked = part.member;
    }
    if (inheritance_) hops.append_range(inheritance_->parents(section));
    return hops;
}

bool Table::is_parent(std::string_view section) const {
    return (inheritance_ && inheritance_->is_parent(section)) ||
           std::ranges::any_of(parts(section), [&](const Part& part) {
               return part.member->base_sections() && part.member->base_sections()->is_parent(section);
           });
}

std::vector<Written> Table::entries(std::string_view section) const {
    if (members_.size() == 1) return members_.front().file->entries(section);
    std::map<int, std::vector<Written>> by_place;
    std::unordered_set<std::string_view> taken;
    for (const Member& member : std::views::reverse(members_)) {
        for (const Written& written : member.file->entries(section)) {
            if (taken.insert(written.entry->key).second) by_place[member.place].push_back(written);
        }
    }
    std::vector<Written> all;
    for (const auto& [place, some] : by_place) all.append_range(some);
    return all;
}

}  // namespace tickscope
