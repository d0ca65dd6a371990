#include "model/rules_passes.h"

#include <algorithm>
#include <utility>

#include "base/narrow.h"
#include "formats/ini_values.h"
#include "model/keys/key_tables.h"
#include "model/layers/snippets.h"

namespace tickscope {
namespace {

class RulesPasses {
public:
    explicit RulesPasses(Mod& mod) : mod_(mod), reader_(mod.registry, mod.sources) {}

    void run() {
        read_globals();
        read_anims();
        read_buildings();
        mark_attached_anims();
        read_kind(TypeKind::Aircraft, unit_keys(), mod_.aircraft);
        read_kind(TypeKind::Vehicle, unit_keys(), mod_.vehicles);
        read_kind(TypeKind::Infantry, unit_keys(), mod_.infantry);
        read_kind(TypeKind::Weapon, weapon_keys(), mod_.weapons);
        read_kind(TypeKind::ParticleSystem, particle_system_keys(), mod_.particle_systems);
        read_kind(TypeKind::VoxelAnim, voxel_anim_keys(), mod_.voxel_anims);
        read_kind(TypeKind::Particle, particle_keys(), mod_.particles);
        for (ParticleType& type : mod_.particles) {
            if (!type.final_damage_state.written()) type.final_damage_state.value = *type.end_state;
        }
        mod_.particles.push_back(particle_keys().defaults());
    }

private:
    // The three sections that a type reads in one pass.
    struct Sections {
        SectionView rules, art, image_art;
        const Source* image_hop;
        int pass;
    };

    void read_globals() {
        mod_.globals = global_keys().defaults();
        for (const IniFilePointer& file : mod_.layers.rules) {
            global_keys().read(mod_.globals, Home::General, {*file, "General"}, reader_);
            global_keys().read(mod_.globals, Home::AudioVisual, {*file, "AudioVisual"}, reader_);
            buildup_times_.push_back(mod_.globals.buildup_time);
        }
    }

    template <class Type>
    void create(TypeKind kind, const Type& defaults, std::vector<Type>& types) {
        types.reserve(mod_.registry.all(kind).size() + 1);
        types.assign(mod_.registry.all(kind).size(), defaults);
        for (std::size_t i = 0; i < types.size(); ++i) types[i].id = mod_.registry.all(kind)[i].id;
    }

    template <class Type>
    void read_art(const KeyTable<Type>& table, Type& type, const Sections& sections) {
        table.read(type, Home::ImageArt, sections.image_art, reader_, sections.image_hop);
        table.read(type, Home::Art, sections.art, reader_);
    }

    // The layer assumed for a snippet must not read art before the snippet's own section has given its Image=.
    bool stands_in_for_real_section(int pass, std::string_view id) const {
        return is_assumed(*mod_.layers.rules[pass]) && SectionView(mod_.layers.rules, id).parts().size() > 1;
    }

    // A pass whose file lacks the type's section skips the type, art included.
    template <class Type>
    void read_passes(TypeId id, const KeyTable<Type>& table, Type& type) {
        for (int pass = mod_.registry[id].first_pass; std::cmp_less(pass, mod_.layers.rules.size()); ++pass) {
            SectionView rules(*mod_.layers.rules[pass], type.id);
            if (!rules.exists()) continue;
            type.has_section = true;
            table.read(type, Home::Rules, rules, reader_);
            if (stands_in_for_real_section(pass, type.id)) continue;
            const Sections sections{std::move(rules),
                                    {mod_.layers.art, type.id},
                                    {mod_.layers.art, type.image_id()},
                                    type.image_id() == type.id ? nullptr : type.image.source,
                                    pass};
            read_art(table, type, sections);
            if constexpr (std::is_same_v<Type, BuildingType>) finish_pass(type, sections);
        }
    }

    template <class Type>
    void read_kind(TypeKind kind, const KeyTable<Type>& table, std::vector<Type>& types) {
        create(kind, table.defaults(), types);
        for (int i = 0; std::cmp_less(i, types.size()); ++i) read_passes({kind, i}, table, types[i]);
    }

    // Every pass reads the same art, so once is enough.
    void read_anims() {
        create(TypeKind::Anim, anim_keys().defaults(), mod_.anims);
        for (std::size_t i = 0; i < mod_.anims.size(); ++i) {
            if (mod_.registry.all(TypeKind::Anim)[i].first_pass == Registration::never) continue;
            AnimType& type = mod_.anims[i];
            const SectionView own(mod_.layers.art, type.id);
            type.has_section = own.exists();
            anim_keys().read(type, Home::Art, own, reader_);
            anim_keys().read(type, Home::ImageArt, {mod_.layers.art, type.image_id()}, reader_, type.image.source);
        }
    }

    void read_buildings() {
        BuildingType defaults = building_keys().defaults();
        defaults.buildup_time = global_keys().defaults().buildup_time;
        create(TypeKind::Building, defaults, mod_.buildings);
        for (int i = 0; std::cmp_less(i, mod_.buildings.size()); ++i) {
            BuildingType& type = mod_.buildings[i];
            read_passes({TypeKind::Building, i}, building_keys(), type);
            // The first two are timed again after the last pass. A snippet means the BuildupTime that comes with it.
            if (*type.new_theater || *type.demand_load_buildup || mod_.is_inferred({TypeKind::Building, i})) {
                type.buildup_time = mod_.globals.buildup_time;
            }
        }
    }

    void mark_attached_anims() {
        for (const Attachment& attachment : mod_.attachments) {
            for (const auto index : {attachment.anim->index, attachment.damaged_anim->index}) {
                if (index) mod_.anims[*index].is_attached = true;
            }
        }
    }

    void finish_pass(BuildingType& type, const Sections& sections) {
        type.buildup_time = buildup_times_[sections.pass];
        for (const Slot slot : slot_names.values()) {
            if (static_cast<int>(slot) - static_cast<int>(Slot::PowerUp1) >= std::max(*type.upgrades, 0)) break;
            read_slot(slot, type.attachments[static_cast<int>(slot)], sections);
        }
    }

    static bool may_be_written(const Key& key, const Sections& sections) {
        const SectionView& art = key.home == Home::Art ? sections.art : sections.image_art;
        return (key.home == Home::Rules ? sections.rules : art).may_have(hashed(key));
    }

    void read_slot(Slot slot, Attachment*& kept, const Sections& sections) {
        const KeyTable<Attachment>& table = attachment_keys(slot);
        // A slot without a name does not read its numbers.
        const bool needs_name = slot != Slot::Turret && !is_upgrade(slot);
        const auto is_there = [&](const auto& row) { return may_be_written(row.key, sections); };
        const bool may_have_name = may_be_written(*table.defaults().anim.key, sections) ||
                                   may_be_written(*table.defaults().damaged_anim.key, sections);
        if (!kept && !(needs_name ? may_have_name : std::ranges::any_of(table.rows(), is_there))) return;

        Attachment attachment = kept ? *kept : table.defaults();
        table.read(attachment, Home::Rules, sections.rules, reader_);
        read_art(table, attachment, sections);
        Setting<Link>& damaged = attachment.damaged_anim;
        if (!is_upgrade(slot) && damaged->name.empty() && !damaged.written()) damaged.value = *attachment.anim;
        if (needs_name && !attachment.anim.written() && !damaged.written()) return;
        if (!kept) kept = &mod_.attachments.emplace_back();
        *kept = std::move(attachment);
    }

    Mod& mod_;
    SettingReader reader_;
    std::vector<Setting<double>> buildup_times_;
};

void read_house_colours(const IniFile& file, std::vector<HouseColour>& colours) {
    const IniSection* section = file.section("Colors");
    if (!section) return;
    for (const IniEntry* entry : file.entries_of(*section)) {
        const auto numbers = read_integer_group(entry->value, 3).value;
        if (!numbers) continue;
        const HouseColour colour{std::string(entry->key), u8((*numbers)[0]), u8((*numbers)[1]), u8((*numbers)[2])};
        const auto known = std::ranges::find(colours, colour.name, &HouseColour::name);
        (known == colours.end() ? colours.emplace_back() : *known) = colour;
    }
}

}  // namespace

void run_rules_passes(Mod& mod) {
    for (const IniFilePointer& file : mod.layers.rules) read_house_colours(*file, mod.house_colours);
    mod.theaters = read_theaters(mod.layers);
    RulesPasses(mod).run();
}

}  // namespace tickscope
