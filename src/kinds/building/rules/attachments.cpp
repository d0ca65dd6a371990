// A structure's attached animations: names that lead nowhere, and slots that the game relies on.
#include "formats/ini_values.h"
#include "kinds/building/building_idle_keys.h"
#include "kinds/building/building_script.h"
#include "kinds/building/rules/checks.h"
#include "kinds/building/sequence_delay.h"
#include "kinds/weapon/weapon_type.h"

namespace tickscope {
namespace {

Script script_filling(const BuildingType& building, Slot slot, bool damaged) {
    Script script = script_showing(building, Sequence::Idle, damaged);
    if (slot == Slot::PreProduction) script.events = {{2, pre_production_action}};
    if (slot == Slot::Production) script.events = {{2, production_action}};
    if (slot >= Slot::Special && slot <= Slot::SpecialThree && *building.unit_repair)
        script.events = {{2, repair_start_action}, {150, repair_stop_action}};
    if (slot >= Slot::Special && slot <= Slot::SpecialThree && *building.nuke_silo &&
        !building.launches_with_sequences())
        script.events = {{2, launch_action}};
    return script;
}

// Whether the event, in game frame 2, finds its slot empty and stops the game.
bool lacks_slot_for(const Inspected& type, const Script& script) {
    const Simulation simulation = type.simulate(script);
    World world = simulation.start();
    while (!world.is_over() && world.frame < 2) simulation.step(world);
    return world.halt && world.halt->kind == HaltKind::MissingType;
}

std::string why_slot_is_empty(const Setting<Link>& anim) {
    return anim->name.empty() ? "there is no " + anim.key->name : key_and_value(anim) + " is not in [Animations]";
}

std::optional<Fix> listing_anim(const Mod& mod, const Setting<Link>& anim) {
    return anim->name.empty() || anim->index ? std::nullopt : listing_type(mod, TypeKind::Anim, anim->name);
}

struct UnknownName {
    int building;
    Slot slot;
    const Setting<Link>* key;
    bool mentioned = false;
};

// An upgrade's own Image ID replaces the healthy name of the first level that it adds, and not of the others.
bool keeps_written_name(const Mod& mod, const BuildingType& host, Slot slot) {
    return slot != Slot::PowerUp1 && !host.is_wall_tower() && std::ranges::any_of(host.upgraded_by, [&](int upgrade) {
               return slot <= upgrade_slot(mod.type<BuildingType>(upgrade).levels_added());
           });
}

std::vector<UnknownName> unknown_attachment_names(const Mod& mod) {
    std::vector<UnknownName> unknown;
    for (int index = 0; std::cmp_less(index, mod.types<BuildingType>().size()); ++index) {
        const BuildingType& building = mod.type<BuildingType>(index);
        for (const Slot slot : slot_names.values()) {
            if (slot == Slot::Turret && (sequences_loop(building) || *building.turret_is_voxel)) continue;
            const Attachment& keys = building.attachment(slot);
            for (const Setting<Link>* key : {&keys.anim, &keys.damaged_anim}) {
                if (is_upgrade(slot) && key == &keys.anim && !keeps_written_name(mod, building, slot)) continue;
                if (key->written() && !(*key)->name.empty() && !(*key)->index) unknown.push_back({index, slot, key});
            }
        }
    }
    return unknown;
}

// The table of keys that create animations may be incomplete, so any other mention gets the benefit of the doubt.
void find_mentions(const Mod& mod, std::vector<UnknownName>& unknown) {
    // A cheap filter, by last character and length, since every value of the rules passes through it.
    std::array<std::uint32_t, 256> lengths_by_last{};
    const auto last_of = [](std::string_view name) { return static_cast<unsigned char>(upper(name.back())); };
    for (const UnknownName& each : unknown) {
        const std::string& name = (*each.key)->name;
        lengths_by_last[last_of(name)] |= 1U << (name.size() % 32);
    }
    const auto mention = [&](std::string_view name) {
        if (name.empty() || (lengths_by_last[last_of(name)] >> (name.size() % 32) & 1U) == 0) return;
        for (UnknownName& each : unknown)
            each.mentioned = each.mentioned || same_ignoring_case((*each.key)->name, name);
    };
    for (const IniFilePointer& file : mod.layers.rules) {
        if (std::ranges::contains(mod.layers.art, file)) continue;
        for (const IniEntry& entry : file->entries()) {
            if (entry.replaced || entry.key == "Image" || entry.key.starts_with("TurretAnim")) continue;
            for (std::string_view rest = entry.value; !rest.empty();) {
                const std::size_t comma = std::min(rest.find(','), rest.size());
                mention(trimmed(rest.substr(0, comma)));
                rest.remove_prefix(std::min(comma + 1, rest.size()));
            }
        }
    }
}

// The crash says all that there is to say of such a name.
void drop_names_that_crash(const Inspection& inspection, std::vector<UnknownName>& unknown) {
    std::set<const Setting<Link>*> fatal;
    for (const Finding& finding : inspection.findings) {
        if (finding.rule != "silo-crash" && finding.rule != "charge-crash") continue;
        const BuildingType& building = inspection.mod->type<BuildingType>(finding.type->index);
        fatal.insert(&building.attachment(finding.rule == "silo-crash" ? Slot::Special : Slot::Turret).anim);
    }
    std::erase_if(unknown, [&](const UnknownName& name) { return fatal.contains(name.key); });
}

constexpr TypeCheck<BuildingType> attachment_table[]{
    {{"damaged-name-only", Severity::Warning, "Slot has only a damaged name",
      "Nothing starts while healthy, and damage does not start it. Once started, it outlasts a repair."},
     [](const Inspected& type, const BuildingType& building) {
         for (const Slot slot : slot_names.values()) {
             const Attachment& keys = building.attachment(slot);
             if (!is_upgrade(slot) && keys.anim->name.empty() && !keys.damaged_anim->name.empty()) {
                 type.report(keys.damaged_anim,
                             "{} has no {} beside it, so nothing starts, healthy or on taking damage.",
                             key_and_value(keys.damaged_anim), slot_names[slot])
                     .with({.events = {{30, health_action, 1}}});
             }
         }
     }},

    {key_no_effect_rule,
     [](const Inspected& type, const BuildingType& building) {
         idle_keys_of(type.mod, building).report(type);
         report_unread_slot_keys(type, building);
     }},

    {{"bias-wraps", Severity::Warning, "Depth or drawing order wraps", "It is kept in one byte, from -128 to 127."},
     [](const Inspected& type, const BuildingType& building) {
         for (const Slot slot : slot_names.values()) {
             const Attachment& keys = building.attachment(slot);
             for (const Setting<int>* bias : {&keys.z_adjust, &keys.y_sort}) {
                 if (as_written(*bias) == **bias) continue;
                 type.report(*bias, "{} wraps to {}: the game keeps only -128 to 127.", key_and_value(*bias), **bias)
                     .fix(*bias, std::clamp(as_written(*bias), -128, 127))
                     .with(script_filling(building, slot, false));
             }
         }
     }},

    {{"light-flag-ignored", Severity::Warning, "PoweredLight is ignored",
      "Without the slot's `Powered=no` the animation freezes instead of going out."},
     [](const Inspected& type, const BuildingType& building) {
         for (const Slot slot : slot_names.values()) {
             const Attachment& keys = building.attachment(slot);
             if (*keys.powered_light && *keys.powered) {
                 type.report(keys.powered_light,
                             "{} is ignored with {}: without power it freezes instead of going out.",
                             key_and_value(keys.powered_light), key_and_value(keys.powered))
                     .fix(keys.powered, "no")
                     .with({.events = {{30, power_action, Power::Low}}});
             }
         }
     }},

    {{"silo-crash", Severity::Error, "Silo has no level animation",
      "`SiloDamage=yes` with `Storage` and no listed `SpecialAnim` crashes once it is one eighth full."},
     [](const Inspected& type, const BuildingType& building) {
         const Setting<Link>& level = building.attachment(Slot::Special).anim;
         if (!*building.silo_damage || level->index) return;
         const Script filling{.events = {{2, storage_action, *building.storage}}};
         if (lacks_slot_for(type, filling)) {
             type.report(
                     building.silo_damage,
                     "{} shows the fill level with an animation, but {}. The game crashes once the silo is 1/8 full.",
                     key_and_value(building.silo_damage), why_slot_is_empty(level))
                 .fix(listing_anim(type.mod, level))
                 .with(filling);
         }
     }},

    {{"charge-crash", Severity::Error, "Charging weapon has no turret",
      "A primary weapon with `Charges=yes` crashes if `TurretAnim` names no animation."},
     [](const Inspected& type, const BuildingType& building) {
         const auto weapon = building.primary->index;
         if (!weapon || !*type.mod.type<WeaponType>(*weapon).charges) return;
         const Script charging{.events = {{2, charge_action}}};
         if (!lacks_slot_for(type, charging)) return;
         const Setting<Link>& turret = building.attachment(Slot::Turret).anim;

         type.report(building.primary,
                     "{} has Charges=yes, which needs a turret animation, but {}. The game crashes when it starts "
                     "charging.",
                     key_and_value(building.primary), why_slot_is_empty(turret))
             // A key of the art can create the animation that it names.
             .resting_on(turret->name.empty() ? Basis::Rules : Basis::Mod)
             .see(type.mod.type<WeaponType>(*weapon).charges, "the weapon charges")
             .fix(*building.turret_is_voxel ? std::nullopt : listing_anim(type.mod, turret))
             .with(charging);
     }},
};

constexpr ModCheck attachment_name_table[]{
    {{"unknown-attachment", Severity::Warning, "Attached animation does not exist",
      "Naming it in a slot does not create it. A note if another rules key mentions the name."},
     [](Inspection& inspection, const Rule& rule) {
         for (const Inspected& type : inspection.types(TypeKind::Building, rule)) {
             const BuildingType& building = type.mod.type<BuildingType>(type.id.index);
             if (building.has_section && building.powers_up->index) check_upgrade_anim(type, building);
         }
         const Mod& mod = *inspection.mod;
         std::vector<UnknownName> unknown = unknown_attachment_names(mod);
         drop_names_that_crash(inspection, unknown);
         if (!unknown.empty()) find_mentions(mod, unknown);
         for (const auto& [index, slot, key, mentioned] : unknown) {
             const BuildingType& building = mod.type<BuildingType>(index);
             const std::string& name = (*key)->name;
             const bool is_cut = name.size() < key->source->text.size();
             const bool has_section = SectionView(mod.layers.art, name).exists();
             const Inspected type(inspection, {TypeKind::Building, index}, rule);
             type.report(*key, "{}{} is not in [Animations], and naming it here does not create it. {}",
                         key_and_value(*key), is_cut ? text_of(", cut to {},", name) : "",
                         mentioned
                             ? "Nothing appears, unless another rules key that mentions it creates it (UNCONFIRMED)."
                             : "Nothing appears.")
                 .lower_to(Severity::Note, mentioned)
                 .fix(has_section ? listing_type(mod, TypeKind::Anim, name) : std::nullopt)
                 .with(script_filling(building, slot, key == &building.attachment(slot).damaged_anim));
         }
     }},
};

}  // namespace

TypeChecks<BuildingType> attachment_checks() { return attachment_table; }
ModChecks attachment_name_checks() { return attachment_name_table; }

}  // namespace tickscope
