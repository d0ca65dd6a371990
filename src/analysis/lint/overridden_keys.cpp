// Values that lose to a later line, and attempts to clear one that do not work.
#include "analysis/lint/checks.h"
#include "formats/ini_values.h"
#include "model/keys/global_keys.h"

namespace tickscope {
namespace {

struct KeyReader {
    const Key* key = nullptr;
    std::optional<TypeId> type;  // Empty for a global key.
};

// Where several kinds read one key, it goes to the first: subjects before the rest, each in the order of a pass.
std::vector<TypeKind> kinds_with_overridden_keys() {
    std::vector<TypeKind> kinds;
    for (const bool is_subject : {true, false}) {
        for (const TypeKind kind : type_kind_names.values()) {
            const KindRules* rules = rules_of(kind);
            if (rules && rules->checks_overridden_keys && can_be_selected(kind) == is_subject) kinds.push_back(kind);
        }
    }
    return kinds;
}

std::optional<TypeId> first_with_image(const Mod& mod, TypeKind kind, std::string_view image) {
    for (int index = 0; std::cmp_less(index, mod.registry.all(kind).size()); ++index) {
        if (mod.object({kind, index}).image_id() == image) return TypeId{kind, index};
    }
    return std::nullopt;
}

// Who reads that key from that section. `key` is null if no animation depends on it.
KeyReader reader_of(const Mod& mod, const IniFile& file, std::string_view section, std::string_view name) {
    const auto reads = [&](const Key* key) {
        const auto& files = is_in_art(key->home) ? mod.layers.art : mod.layers.rules;
        return key->name == name && key->is_read_by(mod.engine) && name != "Name" &&
               std::ranges::contains(files, &file, &IniFilePointer::get);
    };
    if (section == "General" || section == "AudioVisual") {
        const Key* key = global_key_meant_by(name);
        return {key && reads(key) ? key : nullptr};
    }
    static const std::vector<TypeKind> kinds = kinds_with_overridden_keys();
    for (const TypeKind kind : kinds) {
        const auto key = std::ranges::find_if(keys_of(kind).all(), reads);
        if (key == keys_of(kind).all().end()) continue;
        const auto index = mod.registry.find(kind, section);
        if (index && mod.registry.all(kind)[*index].id == section) return {*key, TypeId{kind, *index}};
        if (!rules_of(kind)->checks_image_section || (*key)->home != Home::ImageArt) continue;
        if (const auto user = first_with_image(mod, kind, section)) return {*key, user};
    }
    return {};
}

void check_repeat(Inspection& inspection, const Rule& rule, const IniFile& file, const IniEntry& winner) {
    std::vector<const IniEntry*> losers;
    for (int index = winner.replaces; index >= 0; index = file.entries()[index].replaces) {
        if (!same_ignoring_case(file.entries()[index].value, winner.value)) losers.push_back(&file.entries()[index]);
    }
    const std::string_view section = file.section_of(winner).name;
    const KeyReader reader = losers.empty() ? KeyReader{} : reader_of(*inspection.mod, file, section, winner.key);
    if (!reader.key) return;
    Finding& finding = inspection.add(
        rule, file.place_of(winner.value, winner.line),
        text_of("[{0}] {1}={2} wins over {1}={3} on line {4}: of a repeated key, only the last counts.", section,
                winner.key, excerpt(winner.value), excerpt(losers.front()->value), losers.front()->line),
        reader.type, winner.key);
    finding.basis = Basis::Line;
    finding.value = winner.value;
    finding.fix = Fix{"Comment out what is overridden"};
    for (const IniEntry* loser : losers) {
        finding.related.push_back({file.place_of(loser->value, loser->line), "this value is overridden"});
        finding.fix->edits.push_back(replacing(file, loser->key.substr(0, 0), ";"));
    }
}

void check_empty_value(Inspection& inspection, const Rule& rule, const IniFile& file, const DiscardedLine& line) {
    const Mod& mod = *inspection.mod;
    const auto& files =
        std::ranges::contains(mod.layers.art, &file, &IniFilePointer::get) ? mod.layers.art : mod.layers.rules;
    const SectionView section(files, line.section);
    const auto [from, kept] = section.find(line.text);
    if (!kept || means_no_type(kept->value) || is_assumed(*from)) return;
    const auto position = [&](const IniFile* layer) { return std::ranges::find(files, layer, &IniFilePointer::get); };
    const bool is_later = from == &file ? kept->line > line.line : position(from) > position(&file);
    if (is_later && !section.is_inherited({from, kept})) return;
    const KeyReader reader = reader_of(mod, file, line.section, line.text);
    if (!reader.key) return;
    const bool names_type = reader.key->format.reader >= Reader::TypeName;
    inspection
        .add(rule, file.place_of(line.text, line.line),
             text_of("[{0}] {1}= clears nothing: the game skips an empty value, so {1}={2} stays.{3}", line.section,
                     line.text, excerpt(kept->value), names_type ? " Write <none>." : ""),
             reader.type, line.text)
        .related.push_back({from->place_of(kept->value, kept->line), "this value stays"});
}

constexpr ModCheck overridden_key_table[]{
    {{"key-repeated", Severity::Warning, "Key is written twice",
      "A section gives one key two different values. The later one wins."},
     [](Inspection& inspection, const Rule& rule) {
         for (const IniFile* file : inspection.mod->layers.files()) {
             for (const IniEntry& entry : file->entries()) {
                 if (entry.replaces >= 0 && !entry.replaced && !file->dialect().sees_one_copy_of_repeats)
                     check_repeat(inspection, rule, *file, entry);
             }
         }
     }},

    {{"empty-value", Severity::Warning, "Empty value clears nothing",
      "The game skips `Key=`, so an earlier value stays."},
     [](Inspection& inspection, const Rule& rule) {
         for (const IniFile* file : inspection.mod->layers.files()) {
             for (const DiscardedLine& line : file->discarded()) {
                 if (line.why == DiscardedLine::Why::EmptyValue) check_empty_value(inspection, rule, *file, line);
             }
         }
     }},
};

}  // namespace

ModChecks overridden_key_checks() { return overridden_key_table; }

}  // namespace tickscope
