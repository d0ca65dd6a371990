// Keys of an animation that are not read, or that do not do what they seem to.
#include "kinds/anim/anim_idle_keys.h"
#include "kinds/anim/rules/checks.h"

namespace tickscope {
namespace {

bool has_timing_keys(const IniFile& file, const IniSection& section) {
    constexpr std::string_view timing[]{"Rate",    "RandomRate", "Start",    "End",     "LoopStart",
                                        "LoopEnd", "LoopCount",  "PingPong", "Reverse", "Next"};
    return std::ranges::any_of(timing, [&](std::string_view key) { return file.find(section, key) != nullptr; });
}

bool has_timing_keys(const SectionView& view) {
    return std::ranges::any_of(view.parts(),
                               [](const auto& part) { return has_timing_keys(*part.file, *part.section); });
}

std::optional<SectionView::Part> section_in_other_case(const Layers& layers, std::string_view id) {
    for (const IniFilePointer& file : layers.art) {
        for (const IniSection& section : file->sections()) {
            if (section.name.size() == id.size() && same_ignoring_case(section.name, id) &&
                has_timing_keys(*file, section))
                return SectionView::Part{file.get(), &section};
        }
    }
    return std::nullopt;
}

constexpr TypeCheck<AnimFacts> anim_key_table[]{
    {{"section-not-read", Severity::Warning, "Animation's keys are not read",
      "They are all in the rules, under its `Image` name, or in a section spelled in another case."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         // Single stray keys are slips. This is for an animation that gets none of its timing.
         const SectionView own = type.section(Home::Art);
         if (has_timing_keys(own)) return;
         const auto report = [&](const SectionView::Part& part, std::string_view why) -> Finding& {
             return type.inspection.add(
                 type.rule, part.file->place_of(part.section->name, part.section->line),
                 text_of("[{0}] {1}: {2}. It reads only the art section [{0}].", keys.id,
                         type.mod.layers.art.empty() ? "gets no timing from here" : "plays with default timing", why),
                 type.id, "");
         };
         const auto cover = [&](const SectionView& view) {
             for (const SectionView::Part& part : view.parts()) type.inspection.unread_sections.insert(part.section);
         };
         if (const SectionView rules = type.section(Home::Rules); has_timing_keys(rules)) {
             Finding& finding = report(rules.parts().back(), "these keys are in a rules file");
             finding.basis = Basis::Kind;
             finding.rests_on_role = true;
             cover(rules);
         } else if (keys.image.written() && has_timing_keys(type.section(Home::ImageArt)) && !is_posed(type)) {
             type.report(
                 keys.image,
                 "{} borrows only the picture. The timing keys of [{}] are not read, so it plays with the defaults.",
                 key_and_value(keys.image), *keys.image);
             cover(type.section(Home::ImageArt));
         } else if (const auto other = own.exists() ? std::nullopt : section_in_other_case(type.mod.layers, keys.id)) {
             report(*other, "this section is spelled in another case").fix =
                 Fix{text_of("Write [{}]", keys.id), {replacing(*other->file, other->section->name, keys.id)}};
             cover({*other->file, other->section->name});
         }
     }},

    {key_no_effect_rule,
     [](const Inspected& type, const AnimFacts& anim) { idle_keys_of(anim.keys, type.mod.engine).report(type); }},

    {{"not-listed", Severity::Note, "Animation is not listed", "It exists only because another key names it."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (const Registration& known = type.mod.registry[type.id]; !known.listed) {
             type.report({}, "is not in [Animations]. It exists only because {} in [{}] names it.",
                         known.created_by.entry->key, known.created_by.file->section_of(*known.created_by.entry).name)
                 .fix(listing_type(type.mod, TypeKind::Anim, keys.id));
         }
     }},

    {{"detail-level-hides", Severity::Warning, "DetailLevel hides it", "The highest detail setting is 2."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (const int most = Setup()[detail_field];
             *keys.detail_level > most && !type.mod.engine.limits_detail_level) {
             type.report(keys.detail_level, "{} is above the highest detail setting, {}, so it is never drawn.",
                         key_and_value(keys.detail_level), most)
                 .fix(keys.detail_level, most);
         }
     }},

    {{"translucency-ignored", Severity::Warning, "Translucency is ignored",
      "Only 25, 50 and 75 count, and `Translucent=yes` overrides them."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         const int share = *keys.translucency;
         if (share != 0 && *keys.translucent) {
             type.report(keys.translucency, "{} is ignored: Translucent=yes fades it as it plays instead.",
                         key_and_value(keys.translucency));
         } else if (share != 0 && share != 25 && share != 50 && share != 75) {
             type.report(keys.translucency, "{} is drawn solid: only 25, 50 and 75 count.",
                         key_and_value(keys.translucency))
                 .fix(keys.translucency, (std::clamp(share, 25, 75) + 12) / 25 * 25);
         }
     }},

    {{"damage-first-point", Severity::Note, "First advance deals 1", "However small `Damage` is."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (keys.has_damage_timer() && damage_delay(silently, keys) == 0) return;
         if (*keys.damage > 0 && *keys.damage < 1) {
             type.report(keys.damage, "{} still deals a whole point at the first {}.", key_and_value(keys.damage),
                         keys.has_damage_timer() ? "step of its damage timer" : "advance");
         }
     }},

    {{"running-frames-zero", Severity::Error, "Burning soldier has no RunningFrames",
      "`IsFlamingGuy=yes` with `RunningFrames` omitted or 0 divides by zero."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!*keys.burning_soldier || *keys.running_frames != 0) return;
         type.report(written_or(keys.running_frames, keys.burning_soldier),
                     "has {} and {}, so the game divides by zero and stops as soon as he runs. Write how many pictures "
                     "each of his eight directions has.",
                     key_and_value(keys.burning_soldier), key_and_value(keys.running_frames));
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_key_checks() { return anim_key_table; }

}  // namespace tickscope
