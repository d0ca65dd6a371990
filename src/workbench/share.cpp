#include "workbench/share.h"

#include "app/scenario/scenario_json.h"
#include "formats/image/deflate.h"
#include "model/shape_files.h"
#include "workbench/excerpts.h"
#include "workbench/key_edits.h"

namespace tickscope {
namespace {

// An assumed file counts as found once it is in `shapes`, which can lead an animation to another file than before.
std::vector<KeyChange> file_pins(const AnimType& original, const AnimType& copy, Engine /*engine*/) {
    if (!original.file.exists() || original.file.frames == copy.file.frames) return {};
    return {{original.image.key, std::string(stem_of(original.file.name))}};
}

std::vector<KeyChange> count_pins(const AnimType& original, const AnimType& copy, Engine engine) {
    const AnimCounts counts = anim_counts(silently, original, engine);
    if (counts == anim_counts(silently, copy, engine)) return {};
    return {{original.end.key, value_text(counts.stages)}, {original.loop_end.key, value_text(counts.loop_end)}};
}

Result<void> pin_anims(Scenario& slim, const Mod& mod, std::span<const TypeId> types) {
    const ListedShapes shapes(*slim.shapes);
    std::optional<Mod> loaded;
    for (const TypeId type : types) {
        if (type.kind != TypeKind::Anim) continue;
        for (const auto pins_for : {file_pins, count_pins}) {
            if (!loaded) loaded.emplace(layers_from(slim.files), ModOptions{mod.engine, mod.theater.name, &shapes});
            const AnimType& original = mod.anims[type.index];
            const auto copy = find_subject(*loaded, type.kind, original.id);
            if (!copy) return std::unexpected(copy.error());
            const std::vector<KeyChange> pins = pins_for(original, loaded->anims[copy->index], mod.engine);
            if (pins.empty()) continue;
            if (const auto edits = set_keys(*loaded, *copy, pins)) TICKSCOPE_TRY(apply_edits(slim, *edits));
            loaded.reset();
        }
    }
    return {};
}

}  // namespace

std::string base64url(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string text;
    unsigned pending = 0;
    int bits = 0;
    for (const char c : bytes) {
        pending = pending << 8 | static_cast<unsigned char>(c);
        for (bits += 8; bits >= 6; bits -= 6) text += digits[pending >> (bits - 6) & 63];
    }
    if (bits > 0) text += digits[pending << (6 - bits) & 63];
    return text;
}

Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod) {
    return slim_scenario(scenario, mod, SlipFinder(mod));
}

Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod, const SlipFinder& slips) {
    const auto subject = find_subject(mod, scenario.subject.kind, scenario.subject.id);
    if (!subject) return std::unexpected(subject.error());
    Excerpts excerpts(mod, *subject, scenario.script);
    for (const Slip& slip : slips.affecting(*subject)) excerpts.keep_line(slip.diagnostic.place);
    // AltPalette draws in the first colour.
    if (!mod.house_colours.empty()) excerpts.keep_colour(mod.house_colours.front().name);
    for (const HouseColour& colour : mod.house_colours) {
        if (same_ignoring_case(colour.name, scenario.house_colour)) excerpts.keep_colour(colour.name);
    }

    Scenario slim = scenario;
    slim.files = excerpts.layers();
    slim.shapes = frame_counts_of(mod, excerpts.types());
    slim.stand_ins.clear();
    TICKSCOPE_TRY(pin_anims(slim, mod, excerpts.types()));
    return slim;
}

std::string share_link(const Scenario& scenario, std::string_view base) {
    return link_holding(json_text(scenario_json(scenario)), base);
}

std::string link_holding(std::string_view json, std::string_view base) {
    return text_of("{}#s={}", base.substr(0, base.find('#')), base64url(raw_deflate(json)));
}

}  // namespace tickscope
