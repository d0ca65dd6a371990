#include "analysis/lint/unused_types.h"

#include "play/kinds.h"

namespace tickscope {
namespace {

// The kinds that appear only where a key names them.
constexpr std::array kinds_used_by_name{TypeKind::Anim,     TypeKind::Weapon,   TypeKind::Projectile,
                                        TypeKind::Warhead,  TypeKind::Particle, TypeKind::ParticleSystem,
                                        TypeKind::VoxelAnim};

bool is_whole_game(const Mod& mod) {
    return !mod.layers.art.empty() &&
           std::ranges::all_of(std::array{"General", "AudioVisual", "CombatDamage", "BuildingTypes"},
                               [&](const char* name) { return SectionView(mod.layers.rules, name).exists(); });
}

bool names_file(std::string_view key) {
    const std::span<const Key* const> known = keys_of(TypeKind::Building).called(key);
    return !known.empty() && known.front()->format.reader == Reader::Text;
}

bool names_placed_type(std::string_view key) {
    return std::ranges::any_of(std::array{"DeploysInto", "UndeploysInto", "Prerequisite", "PowersUpBuilding", "Dock"},
                               [&](std::string_view start) { return key.starts_with(start); });
}

// Goes by names alone, in any key of any section, so that a key which Tickscope does not know still counts.
class NamesInUse {
public:
    explicit NamesInUse(const Mod& mod) {
        for (const TypeKind kind : kinds_used_by_name) {
            for (const Registration& type : mod.registry.all(kind)) add_name(type.id);
        }
        // The game knows these by name.
        for (const char* name : {"GasCloudSys", "INVISO"}) note_use(nullptr, find(name));
        for (const TypeKind kind : type_kind_names.values()) {
            if (!std::ranges::contains(kinds_used_by_name, kind)) note_placed_types(mod, kind);
        }
        for (const LayerFiles* files : {&mod.layers.rules, &mod.layers.art}) {
            for (const IniFilePointer& file : *files) note_mentions(*files, *file);
        }
        while (!waiting_.empty()) {
            const auto [name, as] = waiting_.back();
            waiting_.pop_back();
            name->is_used = name->is_used || as == As::Type;
            if (!std::exchange(name->is_read, true)) waiting_.append_range(name->mentions);
        }
    }

    bool has(std::string_view id) const { return find(id) == nullptr || find(id)->is_used; }

private:
    // A structure's Buildup or Image may have the name of an animation, and does not play it.
    enum class As { Type, FileOrSection };

    struct Name;
    struct Mention {
        Name* name;
        As as;
    };
    struct Name {
        std::string_view id;
        std::vector<Mention> mentions;  // In the sections of this name.
        bool is_used = false;
        bool is_read = false;
    };

    Name* find(std::string_view id) const {
        Name* const* found =
            index_.find(hash_ignoring_case(id), [&](const Name* name) { return same_ignoring_case(name->id, id); });
        return found ? *found : nullptr;
    }

    void add_name(std::string_view id) {
        id = trimmed(id);
        if (!find(id)) index_.add(hash_ignoring_case(id), &names_.emplace_back(id));
    }

    // With no `user`, by something that is itself in use.
    void note_use(Name* user, Name* name, As as = As::Type) {
        if (name) (user ? user->mentions : waiting_).push_back({name, as});
    }

    void note_mention(Name* user, std::string_view key, std::string_view id) {
        constexpr std::size_t id_characters = 24;
        Name* name = find(first_characters(id, id_characters));
        if (!name) return;
        const bool means_other = names_file(key) || names_placed_type(key);
        note_use(user, name, means_other ? As::FileOrSection : As::Type);
    }

    // Some names are made up by the game, such as those of a wall tower's turrets.
    void note_placed_types(const Mod& mod, TypeKind kind) {
        for (int index = 0; const Registration& type : mod.registry.all(kind)) {
            note_use(nullptr, find(type.id), As::FileOrSection);
            const TypeId id{kind, index++};
            if (!find_kind(kind)) continue;
            for (const Companion& each : mod.kind_of(id).companions(mod, id.index, id)) {
                if (each.type) note_use(nullptr, find(mod.registry[*each.type].id));
            }
        }
    }

    void note_mentions(const LayerFiles& files, const IniFile& file) {
        for (const IniSection& section : file.sections()) {
            if (std::ranges::contains(type_list_names.words, section.name)) continue;
            Name* user = find(section.name);
            if (user && is_parent(files, section.name)) user = nullptr;
            for (int index = section.first; index >= 0; index = file.entries()[index].next) {
                const IniEntry& entry = file.entries()[index];

                for (std::string_view rest = entry.value; !rest.empty();) {
                    const std::size_t comma = std::min(rest.find(','), rest.size());
                    note_mention(user, entry.key, trimmed(rest.substr(0, comma)));
                    rest.remove_prefix(std::min(comma + 1, rest.size()));
                }
            }
        }
    }

    std::deque<Name> names_;
    NameIndex<Name*> index_;
    std::vector<Mention> waiting_;
};

}  // namespace

void lower_for_unused_types(const Mod& mod, Findings& findings) {
    if (!is_whole_game(mod)) return;
    std::optional<NamesInUse> in_use;
    for (Finding& finding : findings) {
        if (finding.severity == Severity::Note || !finding.type ||
            !std::ranges::contains(kinds_used_by_name, finding.type->kind))
            continue;
        if (!in_use) in_use.emplace(mod);
        if (in_use->has(trimmed(finding.type_id))) continue;
        finding.severity = Severity::Note;
        finding.message += " Nothing in these files uses it, though a map may.";
    }
}

}  // namespace tickscope
