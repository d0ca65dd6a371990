// The frames that a structure asks for, healthy and damaged, against each other and against its SHP.
#include <cmath>

#include "base/narrow.h"
#include "kinds/building/building_script.h"
#include "kinds/building/rules/checks.h"
#include "kinds/building/rules/shared.h"
#include "kinds/building/sequence_delay.h"
#include "kinds/building/structure_frame.h"
#include "kinds/building/unused_pictures.h"
#include "lint/picture_contents.h"
#include "lint/shared_rules.h"

namespace tickscope {
namespace {

ArtFrame highest_stage(const SequenceTiming& timing) {
    return timing.delay != 0 && timing.count > 1 ? sub32(timing.end(), 1) : timing.first;
}

ArtFrame highest_damaged_frame(const BuildingType& building, Sequence sequence) {
    const ArtFrame stage = highest_stage(sequence_timing(silently, building, sequence));
    return structure_frame(silently, building, {sequence, stage, true}).asked;
}

bool draws_own_art(const BuildingType& building) { return !*building.invisible && building.stands_on_its_own(); }

// Going by the keys' names, and by retail's bridge hut and pavement: the engine pages do not cover them.
bool is_never_damaged(const Inspected& type) { return type.is_set("Immune") || type.find("ToTile").entry; }

// art-too-short then warns of that sequence, which is the mistake to mend.
bool outruns_its_file(const BuildingType& building, Sequence sequence) {
    return is_found(building.main_file) && highest_damaged_frame(building, sequence) >= building.main_file.frames / 2;
}

void check_idle_pictures(const Inspected& type, const BuildingType& building) {
    if (!draws_own_art(building) || !sequence_plays(building, Sequence::Idle)) return;
    const ShpPointer shp = type.inspection.pictures_in(building.main_file);
    const ArtFrame healthy = sequence_timing(silently, building, Sequence::Idle).first;
    const ArtFrame damaged = highest_damaged_frame(building, Sequence::Idle);
    if (!shp || healthy < 0 || damaged < 0 || damaged >= shp->frames() / 2) return;
    const PictureContent when_healthy = content_of(*shp, healthy);
    const PictureContent when_damaged = content_of(*shp, damaged);
    // With both blank, its attachments or its turret are all there is to see.
    if (when_healthy == when_damaged && when_healthy != PictureContent::Shadow) return;
    const bool is_healthy = when_healthy != PictureContent::Art;
    const bool is_blank = (is_healthy ? when_healthy : when_damaged) == PictureContent::Blank;
    type.report(written_or(building.idle.first, written_or(building.art_image, building.image)),
                "draws picture {} of {} when {}, and that is {}.", is_healthy ? healthy : damaged,
                building.main_file.name, is_healthy ? "healthy" : "damaged", is_blank ? "blank" : "a shadow")
        .lower_to(Severity::Note, is_healthy ? is_blank : is_never_damaged(type))
        .with(script_showing(building, Sequence::Idle, !is_healthy));
}

void check_sequences_fit(const Inspected& type, const BuildingType& building) {
    const ShapeFile& file = building.main_file;
    const int pictures = file.frames / 2;
    for (const Sequence sequence : written_sequences) {
        const Origin& key = building.written(sequence).first;
        const ArtFrame frame = highest_damaged_frame(building, sequence);
        if (!sequence_plays(building, sequence) || frame < pictures) continue;
        const bool only_as_yard =
            sequence == Sequence::Active && !building.launches_with_sequences() && !*building.unit_reload;
        const bool healthy_fits = highest_stage(sequence_timing(silently, building, sequence)) < pictures;
        type.report(
                key,
                "{} needs picture {} when damaged, but {} has {} before its shadows, so a shadow is drawn instead.{}",
                key_and_value(key), frame, file.name, count_of(pictures, "picture"),
                only_as_yard ? " A yard seems never to play that sequence (UNCONFIRMED)." : "")
            .lower_to(Severity::Note, only_as_yard || (healthy_fits && is_never_damaged(type)))
            .with(script_showing(building, sequence, true));
        return;
    }
}

void check_parts_fit(const Inspected& type, const BuildingType& building) {
    const auto check = [&](const Origin& key, const ShapeFile& file, ArtFrame frame, int available, Script script) {
        if (!is_found(file) || frame < available) return;
        type.report(key, "{} needs picture {} of {}, which has {}, so {}.", key_and_value(key), frame, file.name,
                    count_of(available, "picture"),
                    frame < file.frames ? "a shadow is drawn instead" : "it is not drawn")
            .with(std::move(script));
    };
    const Script opening{.setup = Setup().with(strength_field, 1), .events = {{2, open_action}}};
    if (*building.gate) {
        const StructurePose open{.damaged = true, .door_frame = sub32(*building.gate_stages, 1)};
        check(building.gate_stages, building.main_file, structure_frame(silently, building, open).asked,
              building.main_file.frames / 2, opening);
        check(building.gate_stages, building.buildup_file,
              structure_frame(silently, building, {Sequence::Construction}).asked, building.buildup_file.frames / 2,
              script_showing(building, Sequence::Construction));
    }
    const ArtFrame last_door_frame = s32(std::int64_t{*building.door_stages} * (*building.damaged_door ? 2 : 1) - 1);
    check(building.door_stages, building.door_file, last_door_frame, building.door_file.frames, opening);
    check(building.under_door_anim, building.under_door_file, 1, building.under_door_file.frames, opening);
    check(building.under_roof_door_anim, building.under_roof_door_file, 1, building.under_roof_door_file.frames,
          {.setup = opening.setup, .events = {{2, open_roof_action}}});
    check(building.bib, building.bib_file, highest_damaged_frame(building, Sequence::Idle), building.bib_file.frames,
          script_showing(building, Sequence::Idle, true));
}

constexpr TypeCheck<BuildingType> structure_frame_table[]{
    {strength_zero_rule,
     [](const Inspected& type, const BuildingType& building) {
         if (!building.stands_on_its_own() || *building.strength != 0) return;
         type.report(building.strength, "has {}, so it counts as destroyed and is removed in its first game frame.",
                     key_and_value(building.strength))
             .resting_on(Basis::Rules);
     }},

    {{"idle-damage-overlap", Severity::Warning, "Damaged idle overlaps healthy idle",
      "Damaged idle pictures are the healthy ones plus 1."},
     [](const Inspected& type, const BuildingType& building) {
         if (!draws_own_art(building) || !sequence_plays(building, Sequence::Idle)) return;
         const SequenceTiming idle = sequence_timing(silently, building, Sequence::Idle);
         const ArtFrame last = highest_stage(idle);
         if (last == idle.first) return;
         type.report(building.idle.first,
                     "{} draws {} both healthy and damaged: a damaged idle picture is the healthy one plus 1.",
                     key_and_value(building.idle.first),
                     idle.count == 2 ? text_of("picture {}", last)
                                     : text_of("pictures {} to {}", add32(idle.first, 1), last))
             .with(script_showing(building, Sequence::Idle, true));
     }},

    {{"idle-damage-collision", Severity::Warning, "Damaged idle is another sequence's picture",
      "The damaged structure shows that sequence's healthy art."},
     [](const Inspected& type, const BuildingType& building) {
         if (!draws_own_art(building) || !sequence_plays(building, Sequence::Idle)) return;
         const ArtFrame frame = highest_damaged_frame(building, Sequence::Idle);
         for (const Sequence other : {Sequence::Active, Sequence::Aux1, Sequence::Aux2}) {
             const SequenceTiming timing = sequence_timing(silently, building, other);
             if (!sequence_plays(building, other) || frame < timing.first || frame > highest_stage(timing)) continue;
             const bool only_as_yard = !building.launches_with_sequences() && !*building.unit_reload;
             type.report(building.written(other).first,
                         "{} includes picture {}, which damaged idle draws too, so one shows the other's art.{}",
                         key_and_value(building.written(other).first), frame,
                         only_as_yard ? " A yard seems never to play that sequence (UNCONFIRMED)." : "")
                 .lower_to(Severity::Note, only_as_yard || outruns_its_file(building, other))
                 .with(script_showing(building, Sequence::Idle, true));
             return;
         }
     }},

    {{"art-too-short", Severity::Warning, "Structure's SHP is too short",
      "A shadow, or nothing, is drawn instead. A note if that is unlikely to show."},
     [](const Inspected& type, const BuildingType& building) {
         if (!draws_own_art(building) || type.inspection.art == ArtSupply::None) return;
         if (is_found(building.main_file)) check_sequences_fit(type, building);
         check_parts_fit(type, building);
     }},

    {picture_blank_rule, check_idle_pictures},

    {{"picture-never-drawn", Severity::Note, "Picture is never drawn",
      "No sequence reaches it, healthy or damaged. The third picture of a usual structure is one."},
     [](const Inspected& type, const BuildingType& building) {
         if (!is_found(building.main_file)) return;
         const std::string unused = pictures_never_drawn(type.simulate());
         if (!unused.empty())
             type.report(written_or(building.art_image, building.image), "has art to spare: {}, healthy or damaged.",
                         unused);
     }},

    {{"odd-frame-count", Severity::Warning, "Odd number of pictures",
      "The shadows probably do not start where the artist meant."},
     [](const Inspected& type, const BuildingType& building) {
         if (!draws_own_art(building) || type.inspection.art == ArtSupply::None) return;
         for (const ShapeFile* file : {&building.main_file, &building.buildup_file}) {
             if (!is_found(*file) || file->frames % 2 == 0) continue;
             const bool main = file == &building.main_file;
             type.report(main ? building.art_image : building.buildup,
                         "{} has an odd number of pictures, {}. The shadows then start at {}, probably not where the "
                         "artist meant.",
                         file->name, file->frames, file->frames / 2)
                 .with(script_showing(building, main ? Sequence::Idle : Sequence::Construction));
         }
     }},
};

constexpr TypeCheck<BuildingType> structure_art_table[]{
    {art_missing_rule,
     [](const Inspected& type, const BuildingType& building) {
         if (!draws_own_art(building)) return;
         check_file_exists(type, written_or(building.art_image, building.image), building.main_file);
         check_file_exists(type, building.bib, building.bib_file);
         check_file_exists(type, building.deploying_anim, building.deploying_file);
         check_file_exists(type, building.door_anim, building.door_file);
         check_file_exists(type, building.under_door_anim, building.under_door_file);
         check_file_exists(type, building.roof_deploying_anim, building.roof_deploying_file);
         check_file_exists(type, building.under_roof_door_anim, building.under_roof_door_file);
     }},
};

constexpr ModCheck damage_threshold_table[]{
    {{"threshold-precision", Severity::Note, "ConditionYellow rounds down",
      "Exactly that health is still healthy. A percentage behaves as expected."},
     [](Inspection& inspection, const Rule& rule) {
         const Mod& mod = *inspection.mod;
         const Setting<double>& yellow = mod.globals.condition_yellow;
         if (!yellow.written() || yellow.source->text.contains('%')) return;
         const double meant = std::strtod(std::string(yellow.source->text).c_str(), nullptr);
         if (*yellow >= meant) return;
         const std::string percent = text_of("{:.6g}%", meant * 100);
         Finding& finding = inspection.add(
             rule, yellow.source->place(),
             text_of(
                 "[AudioVisual] {} rounds down to {:.9g}, so a structure at exactly {} health is still drawn healthy.",
                 key_and_value(yellow), *yellow, percent),
             std::nullopt, yellow.key->name);
         finding.fix =
             Fix{"Write ConditionYellow=" + percent, {replacing(*yellow.source->file, yellow.source->text, percent)}};
         for (int index = 0; std::cmp_less(index, mod.types<BuildingType>().size()) && !finding.reproduction; ++index) {
             const int strength = *mod.type<BuildingType>(index).strength;
             const int points = truncate32(std::round(meant * strength));
             if (points > 0 && static_cast<double>(points) / strength == meant)
                 finding.reproduction =
                     Reproduction{{TypeKind::Building, index}, {.setup = Setup().with(strength_field, points)}};
         }
     }},
};

}  // namespace

TypeChecks<BuildingType> structure_frame_checks() { return structure_frame_table; }
TypeChecks<BuildingType> structure_art_checks() { return structure_art_table; }
ModChecks damage_threshold_checks() { return damage_threshold_table; }

}  // namespace tickscope
