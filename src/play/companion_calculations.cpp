#include "play/companion_calculations.h"

#include "kinds/anim/anim_calculations.h"
#include "kinds/anim/anim_palette.h"
#include "kinds/particle/particle_calculations.h"
#include "kinds/particle/particle_interval.h"
#include "kinds/particle/particle_script.h"
#include "sim/companions.h"
#include "sim/kind.h"

namespace tickscope {
namespace {

// A chain of Next keys can be as long as the mod.
constexpr std::size_t most_companions_explained = 32;

// The key by which one of `types` first names each type.
std::map<TypeId, Citation> keys_naming(const Mod& mod, std::span<const TypeId> types) {
    std::map<TypeId, Citation> keys;
    for (const TypeId type : types) {
        for (const Citation& value : values_of(mod, type)) {
            if (!value.written() || value.key->format.reader < Reader::TypeNames) continue;
            const TypeKind kind = value.key->format.names;
            for (const std::string_view name : split(value.value, ',')) {
                if (const auto index = mod.registry.find(kind, trimmed(name)))
                    keys.emplace(TypeId{kind, *index}, value);
            }
        }
    }
    return keys;
}

bool is_timed_already(const Worksheet& sheet, const Citation& naming) {
    return std::ranges::any_of(sheet.calculations, [&](const Calculation& calculation) {
        return calculation.id.contains("-delay") && std::ranges::any_of(calculation.steps, [&](const Step& step) {
                   return std::ranges::contains(step.inputs, naming.source, &Citation::source);
               });
    });
}

// "traileranim-delay", and then "traileranim-delay-2".
std::string unused_id(const Worksheet& sheet, const std::string& wanted) {
    std::string id = wanted;
    for (int number = 2; std::ranges::contains(sheet.calculations, id, &Calculation::id); ++number)
        id = text_of("{}-{}", wanted, number);
    return id;
}

void add_companion(Worksheet& sheet, TypeId type, const Citation* naming) {
    const std::string& name = sheet.mod.registry[type].id;
    const std::string key = naming ? naming->key->name : "Companion";
    const bool is_anim = type.kind == TypeKind::Anim;
    sheet.add_delay(unused_id(sheet, lower(key) + (is_anim ? "-delay" : "-interval")), text_of("{}: {}", key, name),
                    is_anim ? "for each picture" : "for each state", [&](const Calc& calc) -> OrHalt<Ticks> {
                        StepWriter step = calc.decide("{} appears with it", name);
                        step.because("It is timed by its own keys.");
                        if (naming) step.from_citation(*naming);
                        if (is_anim) return delay_as_created(calc, sheet, sheet.mod.type<AnimType>(type.index));
                        const ParticleType& particle = sheet.mod.type<ParticleType>(type.index);
                        const Coord target = sheet.simulation.kind().target_in(
                            sheet.mod, sheet.simulation.subject().index, sheet.script.setup);
                        return particle_interval(calc, particle, sheet.mod.engine, target).stored;
                    });
}

}  // namespace

void add_companion_calculations(Worksheet& sheet) {
    const Mod& mod = sheet.mod;
    const TypeId subject = sheet.simulation.subject();
    std::vector<TypeId> types = types_played_with(mod, subject);
    types.resize(std::min(types.size(), 1 + most_companions_explained));
    const std::map<TypeId, Citation> keys = types.size() > 1 ? keys_naming(mod, types) : std::map<TypeId, Citation>{};
    std::set<TypeId> attached;
    for (const Companion& each : mod.kind_of(subject).companions(mod, subject.index, subject)) {
        if (each.type && subject.kind == TypeKind::Building) attached.insert(*each.type);
    }
    for (const TypeId type : types) {
        if (type.kind == TypeKind::Anim) {
            const AnimType& anim = mod.type<AnimType>(type.index);
            note_anim_palette(sheet, anim, type == subject ? anim.attached_by.has_value() : attached.contains(type));
        } else if (type.kind == TypeKind::Particle) {
            const ParticleType& particle = mod.type<ParticleType>(type.index);
            note_particle_palette(sheet, particle);
            if (!makes_step_test(particle)) continue;
        } else {
            continue;
        }
        if (type == subject || sheet.types_covered.contains(type)) continue;
        const auto key = keys.find(type);
        const Citation* naming = key == keys.end() ? nullptr : &key->second;
        if (!naming || !is_timed_already(sheet, *naming)) add_companion(sheet, type, naming);
    }
}

}  // namespace tickscope
