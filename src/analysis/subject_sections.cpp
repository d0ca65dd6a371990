#include "analysis/subject_sections.h"

#include "analysis/excerpts.h"
#include "base/scan.h"
#include "project/editing.h"
#include "sim/companions.h"
#include "sim/kind.h"

namespace tickscope {
namespace {

std::optional<std::string_view> header_on(std::string_view line) {
    line = trimmed(line);
    const std::size_t close = line.starts_with('[') ? line.find(']') : std::string_view::npos;
    return close == std::string_view::npos ? std::nullopt : std::optional(line.substr(1, close - 1));
}

// Other lines are left empty. The header after a kept section stays, so that what is typed below it does not join that.
std::string text_with_only(const IniFile& file, const std::set<std::string_view>& sections, const Excerpts& excerpts) {
    std::string text;
    bool is_kept = true;
    bool is_list = false;
    int number = 0;
    for (std::string_view rest = file.text(); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        ++number;
        bool keeps_line = is_kept;
        if (const auto name = header_on(line)) {
            is_kept = sections.contains(*name);
            is_list = is_kept && std::ranges::contains(type_list_names.words, *name);
            keeps_line = keeps_line || is_kept;
        } else if (is_list) {
            keeps_line = excerpts.has_line(file.name(), number);
        }
        if (keeps_line) text += line;
        if (line.size() < rest.size()) text += '\n';
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return text;
}

void set_text_of(Scenario& scenario, const IniFile& file, std::string text) {
    const IniFilePointer changed = std::make_shared<const IniFile>(
        file.name(), StoredIni{{.byte_order_mark = file.stored().habits.byte_order_mark}, std::move(text)});
    for (IniLayer& layer : scenario.files) {
        if (layer.file->name() == changed->name()) layer.file = changed;
    }
}

bool is_read_alike(const Mod& whole, TypeId type, const Mod& part) {
    const auto index = part.registry.find(type.kind, whole.registry[type].id);
    if (!index) return false;
    const TypeId copy{type.kind, *index};
    const auto same_value = [](const Citation& a, const Citation& b) {
        return a.value == b.value && origin_text(a) == origin_text(b);
    };
    const auto same_file = [](const ShapeFile* a, const ShapeFile* b) {
        return a->name == b->name && a->frames == b->frames;
    };
    return std::ranges::equal(values_of(whole, type), values_of(part, copy), same_value) &&
           std::ranges::equal(shape_files_of(whole, type), shape_files_of(part, copy), same_file);
}

// A header moves lines to another section, and a name leads to one.
bool may_reach_further(const Mod& whole, std::string_view lines) {
    for (const std::string_view line : split(lines, '\n')) {
        const std::string_view code = trimmed(line.substr(0, line.find(';')));
        if (code.starts_with('[')) return true;
        if (!code.contains('=')) continue;
        for (const std::string_view item : split(code.substr(code.find('=') + 1), ',')) {
            const std::string_view name = trimmed(item);
            const auto is_type = [&](TypeKind kind) { return whole.registry.find(kind, name).has_value(); };
            if (SectionView(whole.layers.rules, name).exists() || SectionView(whole.layers.art, name).exists() ||
                std::ranges::any_of(type_kind_names.values(), is_type))
                return true;
        }
    }
    return false;
}

}  // namespace

std::optional<SubjectSections> SubjectSections::of(const Workspace& workspace, const Mod& whole, TypeId subject) {
    if (workspace.scenario.shapes || whole.stop_at_loading() || !whole.assumptions.empty()) return std::nullopt;
    const Excerpts excerpts(whole, subject, workspace.scenario.script);
    std::set<std::string_view> sections = excerpts.sections();
    // Any of these may gain its first key.
    for (const Home home : {Home::General, Home::AudioVisual, Home::CombatDamage})
        sections.insert(global_section(home));
    for (const TypeId type : excerpts.types()) {
        for (const Home home : {Home::Rules, Home::ImageArt, Home::Actions})
            sections.insert(section_name(whole, type, home));
    }
    sections.insert("Colors");

    SubjectSections kept;
    kept.scenario_ = workspace.scenario;
    for (const IniFile* file : whole.layers.files()) {
        if (const IniFilePointer given = file_called(workspace.scenario.files, file->name()))
            set_text_of(kept.scenario_, *given, text_with_only(*given, sections, excerpts));
    }
    const ModPointer part = kept.load(workspace, whole.engine);
    const auto is_alike = [&](TypeId type) { return is_read_alike(whole, type, *part); };
    if (!part->assumptions.empty() || part->stop_at_loading() || !std::ranges::all_of(excerpts.types(), is_alike))
        return std::nullopt;
    return kept;
}

bool SubjectSections::replace_lines(const Mod& whole, std::string_view file, int first, int last,
                                    std::string_view lines) {
    const IniFilePointer old = file_called(scenario_.files, file);
    std::string_view replaced = std::string_view(old->text()).substr(start_after_lines(old->text(), first - 1));
    replaced = replaced.substr(0, start_after_lines(replaced, last - first + 1));
    if (may_reach_further(whole, replaced) || may_reach_further(whole, lines)) return false;
    std::string text = old->text();
    tickscope::replace_lines(text, first, last, lines);
    set_text_of(scenario_, *old, std::move(text));
    return true;
}

ModPointer SubjectSections::load(const Workspace& workspace, const Profile& engine) const {
    return load_mod(scenario_.files_for(engine), workspace.mod_options(engine, MissingArt::IsAssumed));
}

}  // namespace tickscope
