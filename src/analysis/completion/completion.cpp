#include "analysis/completion/completion.h"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/completion/additions.h"
#include "analysis/completion/cued_script.h"
#include "analysis/completion/page_key.h"
#include "play/kinds.h"
#include "project/workspace.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr std::string_view added_heading = "; Added by Tickscope, to make this play:\n";
constexpr std::string_view added_remark = " ; added by Tickscope";
constexpr std::size_t most_snippet_sections = 60;
constexpr std::size_t most_snippet_bytes = 16000;
constexpr Tick most_example_frames = 6000;
constexpr int frames_of_a_door = 100;
constexpr Tick frames_after_the_point = 120;

// The last file of that role with the section, or else the first of that role, so that a list precedes its types.
IniLayer& file_to_add_to(std::vector<IniLayer>& files, const AddedLine& line) {
    const Role role = line.in_art ? Role::Art : Role::Rules;
    IniLayer* found = nullptr;
    for (IniLayer& layer : files) {
        if ((layer.role == role || layer.role == Role::Both) && (!found || layer.file->section(line.section)))
            found = &layer;
    }
    if (found) return *found;
    std::string name = text_of("{}.ini", role_names[role]);
    if (std::ranges::any_of(files, [&](const IniLayer& layer) { return layer.file->name() == name; }))
        name.insert(0, "added ");
    return files.emplace_back(std::make_shared<const IniFile>(name, ""), role, RoleBasis::Chosen, base_rank);
}

// The header that the end of this text lies under.
std::string_view last_header_in(std::string_view text) {
    std::string_view header;
    for (const std::string_view line : split(text, '\n')) {
        if (trimmed(line).starts_with('[')) header = trimmed(line).substr(0, trimmed(line).find(']') + 1);
    }
    return header;
}

std::string with_lines_added(const IniFile& file, std::vector<AddedLine> lines, const Profile& engine) {
    std::string text = editor_text(file);
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    const std::string open_header(last_header_in(text));
    std::string added;
    const auto add_section = [&](const std::string& name, bool needs_header) {
        std::string body;
        std::erase_if(lines, [&](const AddedLine& line) {
            if (line.section == name) body += text_of("{}={}\n", line.key, line.value);
            return line.section == name;
        });
        const std::size_t header = needs_header ? text.find("[" + name + "]") : std::string::npos;
        if (header == std::string::npos || !engine.ini.sees_one_copy_of_repeats) {
            added += needs_header ? text_of("\n[{}]\n{}", name, body) : body;
            return;
        }
        // This engine would see only one of two headers.
        for (const std::string_view line : split(body, '\n'))
            text.insert(text.find('\n', header) + 1, text_of("{}{}\n", line, added_remark));
    };
    if (open_header.size() > 2) add_section(open_header.substr(1, open_header.size() - 2), false);
    while (!lines.empty()) add_section(std::string(lines.front().section), true);
    return text_of("{}{}{}", text, added_heading, added.substr(text.empty() ? 1 : 0));
}

void add_lines(Scenario& scenario, const std::vector<AddedLine>& lines) {
    for (const AddedLine& line : lines) file_to_add_to(scenario.files, line);
    std::vector<IniLayer> before = scenario.files;
    for (std::size_t index = 0; index < before.size(); ++index) {
        std::vector<AddedLine> own = lines;
        std::erase_if(own, [&](const AddedLine& line) { return &file_to_add_to(before, line) != &before[index]; });
        const IniFile& file = *before[index].file;
        if (!own.empty())
            scenario.files[index].file = with_editor_text(file, with_lines_added(file, own, *scenario.engine));
    }
}

std::optional<TypeId> loaded_type(const Mod& mod, const SnippetType& type) {
    const auto index = type.kind == global_kind ? std::nullopt : mod.registry.find(type.kind, type.id);
    return index ? std::optional(TypeId{type.kind, *index}) : std::nullopt;
}

// The one that the comment names, or else its line, or else the type's own.
std::string file_meant_by(const SnippetComment& comment, const std::set<std::string>& files, const std::string& own) {
    for (const std::string_view word : words_in(comment.text)) {
        if (files.contains(std::string(word))) return std::string(word);
    }
    return files.contains(upper(comment.value)) ? upper(comment.value) : own;
}

void assume_lengths(Scenario& scenario, const Mod& mod, const Additions& additions) {
    std::set<std::string> assumed;
    for (const TypeId type : all_types(mod)) {
        for (const ShapeFile* file : shape_files_of(mod, type)) assumed.insert(upper(stem_of(file->name)));
    }
    for (const Additions::Type& type : additions.types) {
        const auto loaded = loaded_type(mod, type);
        const auto files = loaded ? shape_files_of(mod, *loaded) : std::vector<const ShapeFile*>{};
        if (files.empty()) continue;
        const std::string own = upper(stem_of(files.front()->name));
        for (const SnippetComment& comment : type.comments) {
            if (const auto pictures = pictures_in(comment))
                scenario.stand_ins.emplace(file_meant_by(comment, assumed, own), *pictures);
        }
        for (const ShapeFile* file : files) {
            // A door or a bib has no stand-in unless one is asked for.
            const int frames = file->exists() ? file->frames : std::max(files.front()->frames, frames_of_a_door);
            if (frames + type.more_pictures != file->frames)
                scenario.stand_ins.emplace(upper(stem_of(file->name)),
                                           std::min(frames + type.more_pictures, most_shp_frames));
        }
    }
}

// Empty if it goes on for long, or is too crowded to follow.
std::optional<Tick> last_frame_of(const Simulation& simulation, Tick most_frames) {
    constexpr std::size_t most_turns = 100000;
    World world = simulation.start();
    for (std::size_t turns = 0; !world.is_over() && world.frame < most_frames && turns < most_turns;
         turns += world.live_objects())
        simulation.step(world);
    return world.is_over() ? std::optional(world.frame) : std::nullopt;
}

// Long enough for the events, the key's effect and the end. Empty where playing on for ever does as well.
std::optional<Tick> frames_to_show(const Simulation& simulation, Tick last_cue, std::optional<Tick> key_acts_in,
                                   Tick most_frames) {
    if (const auto end = last_frame_of(simulation, most_frames))
        return *end < default_trace_frames ? std::nullopt : std::optional(*end + 1);
    const Tick frames = std::max(last_cue, key_acts_in.value_or(0)) + frames_after_the_point;
    return frames > default_trace_frames || !simulation.script().events.empty() ? std::optional(frames) : std::nullopt;
}

struct Staging {
    TypeId subject;
    CuedScript cued;
};

// The first is what the table says. The others are for a key that turns out to do nothing in it.
std::vector<Staging> stagings_of(const Mod& mod, const Additions& additions, const Script& base) {
    std::vector<Staging> stagings;
    const auto add = [&](std::size_t type, bool only_page_key, int stretch) {
        const auto subject = loaded_type(mod, additions.types[type]);
        if (!subject || !can_be_selected(subject->kind)) return;
        stagings.push_back(
            {*subject, cued_script(base, mod.kind_of(*subject), additions.cues, type, only_page_key, stretch)});
    };
    constexpr int slow_stretch = 8;
    constexpr std::size_t most_stagings = 10;
    add(additions.subject(), additions.key != nullptr, 1);
    add(additions.subject(), false, 1);
    add(additions.subject(), additions.key != nullptr, slow_stretch);
    for (std::size_t type = 0; type < additions.types.size() && stagings.size() < most_stagings; ++type) {
        if (type != additions.subject() && !additions.types[type].is_new) add(type, false, 1);
    }
    return stagings;
}

CompletedSnippet staged(Scenario scenario, const ModPointer& mod, std::span<const Staging> stagings, const Key* key,
                        Tick most_frames) {
    const Staging* chosen = &stagings.front();
    std::optional<Tick> acts_in;
    for (const Staging& staging : stagings) {
        const auto found = key ? find_key(*mod, staging.subject, key->name) : std::nullopt;
        if (!found) break;
        const Simulation with(mod, staging.subject, staging.cued.script);
        const Comparison comparison =
            compare_simulations(without_key(scenario, with, *found), with, most_frames, scenario.mode);
        if (comparison.first_difference) acts_in = comparison.first_difference->frame;
        if (acts_in || &staging == chosen) {
            chosen = &staging;
            scenario.view = calculation_of_key(comparison, *found->value.key);
            if (scenario.view.empty() && acts_in) scenario.view = "moment";
        }
        if (acts_in || !found->value.written()) break;
    }
    scenario.subject = {chosen->subject.kind, mod->registry[chosen->subject].id};
    scenario.script = chosen->cued.script;
    scenario.frames =
        frames_to_show({mod, chosen->subject, scenario.script}, chosen->cued.last_frame, acts_in, most_frames);
    return {std::move(scenario), acts_in};
}

Result<CompletedSnippet> completed(Scenario scenario, const SnippetPage& page, bool is_own_example) {
    std::size_t sections = 0;
    std::size_t bytes = 0;
    for (const IniLayer& layer : scenario.files) {
        sections += layer.file->sections().size();
        bytes += layer.file->text().size();
    }
    if (sections > most_snippet_sections || bytes > most_snippet_bytes)
        return refuse("", "this is too long for a snippet, which has at most 60 sections and 16,000 bytes");
    const Snippet snippet(scenario.files, *scenario.engine, page);
    const Additions additions(snippet, page, is_own_example);
    scenario.files = snippet.files;
    for (const Profile& engine : all_profiles()) {
        const Key* key = additions.rare_key;
        if (!key || key->is_read_by(*scenario.engine) || scenario.engine_is_chosen) break;
        scenario.engine = &engine;
        scenario.engine_evidence = text_of("it is the one that reads {}", key->name);
    }
    add_lines(scenario, additions.lines);
    assume_lengths(scenario, *Workspace(scenario).load(MissingArt::IsAssumed), additions);
    const ModPointer mod = Workspace(scenario).load(MissingArt::IsAssumed);
    const auto stagings =
        additions.types.empty() ? std::vector<Staging>{} : stagings_of(*mod, additions, scenario.script);
    if (stagings.empty())
        return refuse("", "there is nothing to play: no section has the keys of a structure, animation or particle");
    // A key's own example is made to show its point at once.
    return staged(std::move(scenario), mod, std::span(stagings).first(is_own_example ? 1 : stagings.size()),
                  additions.key, is_own_example ? default_trace_frames : most_example_frames);
}

}  // namespace

Result<CompletedSnippet> complete_snippet(Scenario snippets, const SnippetPage& page) {
    return completed(std::move(snippets), page, false);
}

Result<CompletedSnippet> key_example(TypeKind kind, const Key& key, Scenario settings) {
    const std::vector<std::string> row = row_words(kind, row_name(kind, key));
    if (row.empty()) return refuse("", text_of("{} has no example", key.name));
    const std::vector<std::string> called = row_words(kind, "+called");
    std::string section = kind == global_kind ? std::string(global_section(key.home)) : called.front();
    if (key.home == Home::Actions) section = "MYACTIONS";
    if (row.back().starts_with('[')) section = row.back().substr(1, row.back().size() - 2);
    const std::array files{std::make_shared<const IniFile>(is_in_art(key.home) ? "art.ini" : "rules.ini",
                                                           text_of("[{}]\n{}={}\n", section, key.name, row.front()))};
    settings.files = assign_roles(files);
    return completed(std::move(settings), {key.name, kind == global_kind ? "" : called[1]}, true);
}

Result<CompletedSnippet> key_example(const SnippetPage& page, Scenario settings) {
    std::vector<TypeKind> kinds = kinds_named_in(page.scope);
    kinds.append_range(example_kinds());
    const Key* near_miss = nullptr;
    for (const TypeKind kind : kinds) {
        const Key* key = example_keys(kind).meant_by(page.key);
        if (key && same_ignoring_case(key->name, page.key)) return key_example(kind, *key, std::move(settings));
        if (!near_miss) near_miss = key;
    }
    return refuse("", text_of("Tickscope reads no key called \"{}\"{}", excerpt(page.key),
                              near_miss ? text_of(". Did you mean {}?", near_miss->name) : ""));
}

std::string added_text(const IniFile& file) {
    if (!file.text().contains(trimmed(added_heading))) return "";
    std::string added;
    int section = -1;
    for (const IniEntry& entry : file.entries()) {
        if (!is_added(file, entry)) continue;
        if (std::exchange(section, entry.section) != entry.section)
            added += text_of("[{}]\n", file.section_of(entry).name);
        added += text_of("{}={}\n", entry.key, entry.value);
    }
    return added;
}

bool is_added(const IniFile& file, const IniEntry& entry) {
    const std::size_t start = file.text().find(trimmed(added_heading));
    return std::cmp_greater(entry.key.data() - file.text().data(), start) ||
           file.line_around(entry.key).contains(added_remark);
}

std::vector<TypeId> all_types(const Mod& mod) {
    std::vector<TypeId> types;
    for (const Kind* kind : all_kinds()) {
        for (int index = 0; index < std::ssize(mod.registry.all(kind->facts.id)); ++index)
            types.push_back({kind->facts.id, index});
    }
    return types;
}

void pin_stand_ins(Scenario& scenario, const Mod& mod) {
    for (const auto& [name, file] : counted_files_of(mod, all_types(mod))) {
        if (file->assumed()) scenario.assume_frames(name, file->frames);
    }
}

}  // namespace tickscope
