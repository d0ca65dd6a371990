#include "cli/request.h"

#include <charconv>
#include <filesystem>

#include "analysis/file_notes.h"
#include "analysis/shape_users.h"
#include "analysis/subject_notes.h"
#include "cli/console.h"
#include "cli/disk.h"
#include "model/shape_files.h"
#include "model/stand_in_counts.h"
#include "play/kinds.h"
#include "play/subjects.h"
#include "scenario/link.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

std::unexpected<Diagnostic> bad_option(std::string_view option, std::string_view wanted, std::string_view given) {
    return refuse("", text_of("{} takes {}, not \"{}\"", option, wanted, excerpt(given)));
}

Result<std::vector<Incoming>> gather_files(const ModRequest& request) {
    std::vector<Incoming> all;
    const std::pair<const std::vector<std::string>&, std::optional<Role>> groups[]{
        {request.paths, std::nullopt}, {request.rules_paths, Role::Rules}, {request.art_paths, Role::Art}};
    for (const auto& [paths, role] : groups) {
        for (const std::string& path : paths) {
            const auto link = link_argument(path);
            auto files = link ? std::vector{*link} : files_at(path);
            if (!files) return std::unexpected(files.error());
            for (Incoming& file : *files) {
                if (!file.in_folder) file.role = role;
                std::erase_if(all,
                              [&](const Incoming& earlier) { return !file.in_folder && earlier.path == file.path; });
                all.push_back(std::move(file));
            }
        }
    }
    if (all.empty()) return refuse("", "give at least one PATH: an INI file, a mod's folder, a scenario or a link");
    return all;
}

Result<void> apply_mod_options(const ModRequest& request, Workspace& workspace) {
    Scenario& scenario = workspace.scenario;
    if (request.engine) {
        const Profile* engine = profile_called(*request.engine);
        if (!engine) return bad_option("--engine", choices_text(profile_names()), *request.engine);
        workspace.choose_engine(engine);
    }
    scenario.theater = request.theater.value_or(scenario.theater);
    for (const std::string& text : request.stand_ins) {
        const std::size_t equals = std::min(text.find('='), text.size() - 1);
        int count = -1;
        const auto read = std::from_chars(text.data() + (equals + 1), text.data() + text.size(), count);
        if (read.ptr != text.data() + text.size() || count < 0 || count > most_shp_frames) {
            return bad_option("--stand-in", "NAME=COUNT, with a count from 0 to 32767", text);
        }
        scenario.stand_ins[upper(stem_of(std::string_view(text).substr(0, equals)))] = count;
    }
    return {};
}

// A folder's text files are mostly notes and baselines, so they count only if they were read.
std::vector<std::string> input_paths(const ModRequest& request, std::span<const Incoming> files, const Intake& intake) {
    std::vector<std::string> paths;
    for (const auto* named : {&request.paths, &request.rules_paths, &request.art_paths})
        paths.insert(paths.end(), named->begin(), named->end());
    for (const IniFilePointer& ini : intake.inis) paths.push_back(ini->name());
    for (const Incoming& file : files) {
        if (file.in_folder && !same_ignoring_case(extension_of(file.path), "txt")) paths.push_back(file.path);
    }
    return paths;
}

void report_unused_art(const OpenMod& open, std::span<const std::string> named_shapes) {
    for (const Diagnostic& note : shape_use_notes(open.workspace, *open.mod, named_shapes)) {
        if (note.severity != Severity::Note) report(note);
    }
    constexpr int most_named = 5;
    int count = 0;
    for (const ListedFile& file : open.workspace.art.listing()) {
        if (file.role == FileRole::Superseded && ++count <= most_named)
            report({Severity::Note, {file.path}, "passed over: " + file.note});
    }
    if (count > most_named)
        report({Severity::Note, {}, text_of("{} more art files were passed over likewise", count - most_named)});
}

void report_unused_stand_ins(const Scenario& scenario, const Mod& mod) {
    FrameCounts unused = scenario.stand_ins;
    for (const TypeId type : unused.empty() || scenario.shapes ? std::vector<TypeId>{} : all_subjects(mod)) {
        for (const ShapeFile* file : shape_files_of(mod, type)) {
            if (file->presence != ShapeFile::Presence::Found) unused.erase(std::string(stem_of(file->name)));
        }
    }
    for (const auto& [name, count] : unused) {
        report({Severity::Warning,
                {},
                text_of("the stand-in count {}={} is not used: no stand-in has that name", excerpt(name), count)});
    }
}

void report_on_files(OpenMod& open, const Diagnostics& problems, std::span<const std::string> named_shapes,
                     FileNotes notes) {
    const bool has_ini = !open.mod->layers.files().empty();
    const bool reports_all = notes == FileNotes::AreReported || !has_ini;
    for (const Diagnostic& problem : problems)
        reports_all || problem.severity == Severity::Note ? report(problem) : open.files_left_out.push_back(problem);
    if (const Scenario& scenario = open.workspace.scenario;
        !scenario.engine_evidence.empty() && scenario.engine != &default_profile()) {
        report({Severity::Note,
                {},
                text_of("the engine is taken to be {}, {}. --engine overrules that.", scenario.engine->name,
                        engine_reason(scenario))});
    }
    if (reports_all) report(file_notes(open.workspace, *open.mod));
    report_unused_stand_ins(open.workspace.scenario, *open.mod);
    if (has_ini) report_unused_art(open, named_shapes);
    for (const Diagnostic& problem : open.workspace.art.diagnostics()) {
        if (reports_all && problem.severity == Severity::Error) report(problem);
    }
}

Result<Mode> mode_called(const std::string& text) {
    if (const auto table = rate_table_names.find(text)) return *table;
    char* end = nullptr;
    const double rate = std::strtod(text.c_str(), &end);
    if (*end == '\0' && rate >= least_custom_rate && rate <= most_custom_rate) return rate;
    return bad_option("--mode", "campaign, multiplayer, original or a number of game frames a second", text);
}

}  // namespace

std::optional<Incoming> link_argument(const std::string& path) {
    std::error_code error;
    if (!is_link(path) || std::filesystem::exists(path, error)) return std::nullopt;
    return Incoming{std::string(link_name), std::make_shared<MemorySource>(path)};
}

Result<OpenMod> open_mod(const ModRequest& request, MissingArt missing_art, FileNotes notes) {
    const auto files = gather_files(request);
    if (!files) return std::unexpected(files.error());
    auto intake = sort_incoming(*files, {}, profile_called(request.engine.value_or("")));
    if (!intake) return std::unexpected(intake.error());
    if (intake->lesson) return refuse(intake->lesson->name, "this is a lesson; use `tickscope lesson`");
    // The folder INI alone lacks what lies beside it.
    if (request.paths.size() == 1 && file_name_of(normal_path(request.paths.front())) == "ini")
        intake->is_whole_folder = false;
    // A scenario that names no engine means the default one, whatever an archive beside it holds.
    if (intake->scenario && !intake->art.empty() && intake->scenario->engine_evidence.empty())
        intake->scenario->engine_is_chosen = true;
    Diagnostics problems = std::move(intake->problems);
    const std::vector<std::string> named_shapes = shapes_named_in(*intake);
    OpenMod open{Workspace(), nullptr, input_paths(request, *files, *intake)};
    for (const IniFilePointer& ini : intake->inis) open.ini_paths.push_back(ini->name());
    open.workspace.add(std::move(*intake));
    if (auto applied = apply_mod_options(request, open.workspace); !applied) return std::unexpected(applied.error());
    open.mod = open.workspace.load(missing_art);
    if (open.mod->layers.files().empty() && !problems.empty()) {
        const Diagnostic last = problems.back();
        problems.pop_back();
        report(problems);
        return std::unexpected(last);
    }
    if (notes != FileNotes::AreDropped) report_on_files(open, problems, named_shapes, notes);
    for (const Diagnostic& problem : problems) {
        if (notes == FileNotes::AreDropped && problem.severity != Severity::Note)
            open.files_left_out.push_back(problem);
    }
    if (open.mod->layers.files().empty() && request.needs_ini) {
        return refuse(request.paths.empty() ? "" : request.paths.front(), "there is no rules or art INI file here");
    }
    return open;
}

Result<Scenario> open_snippets(const ModRequest& request) {
    Workspace workspace;
    if (!request.paths.empty() || !request.rules_paths.empty() || !request.art_paths.empty()) {
        auto intake = gather_files(request).and_then([](const auto& files) { return sort_incoming(files); });
        if (!intake) return std::unexpected(intake.error());
        report(intake->problems);
        workspace.add(std::move(*intake));
        if (workspace.scenario.files.empty())
            return refuse(request.paths.empty() ? "" : request.paths.front(), "there is no INI text here");
    }
    return apply_mod_options(request, workspace).transform([&] { return workspace.scenario; });
}

Result<Simulation> open_subject(const SubjectRequest& request, OpenMod& open, MissingArtNotes notes) {
    Scenario& scenario = open.workspace.scenario;
    if (!request.id && scenario.subject.id.empty())
        return refuse("", "--id is required: `tickscope list` shows the types");
    std::optional<TypeKind> kind = request.id ? std::nullopt : std::optional(scenario.subject.kind);
    if (request.kind) {
        kind = subject_kind_called(*request.kind);
        if (!kind) return bad_option("--kind", subject_kind_choices(), *request.kind);
    }
    const std::string id = request.id.value_or(scenario.subject.id);
    const auto subject = find_subject(*open.mod, kind, id);
    if (!subject) return std::unexpected(subject.error());
    for (const Kind* each : selectable_kinds()) {
        const TypeKind other = each->facts.id;
        if (kind || other == subject->kind || !open.mod->registry.find(other, id)) continue;
        report({Severity::Note,
                {},
                text_of("this is the {0} {1}; --kind {2} gives the {2} of that name", type_kind_names[subject->kind],
                        id, type_kind_names[other])});
    }
    scenario.subject = {subject->kind, open.mod->registry[*subject].id};

    if (request.mode) {
        const auto mode = mode_called(*request.mode);
        if (!mode) return std::unexpected(mode.error());
        scenario.mode = *mode;
    }
    scenario.script.speed = request.speed.value_or(scenario.script.speed);
    if (request.seed) scenario.script.seed = request.seed;
    const Kind& played = open.mod->kind_of(*subject);
    if (request.distance) played.aim(scenario.script.setup, {*request.distance, 0, 0});
    if (request.distance && !aims_at_target(*open.mod, *subject) &&
        !std::ranges::contains(played.setup_fields(), &target_field)) {
        report({Severity::Warning,
                {},
                "--distance is not used: only a particle, a particle system or a weapon has a target"});
    }
    report(scenario_notes(scenario, *open.mod));
    for (const Slip& note : subject_notes(open.workspace, *open.mod, SlipFinder(*open.mod), *subject)) {
        const bool is_kept = notes == MissingArtNotes::AreKept && is_about_missing_art(note);
        is_kept ? open.missing_art.push_back(note.diagnostic) : report(note.diagnostic);
    }
    return Simulation(open.mod, *subject, scenario.script);
}

void report_subject_notes(const Workspace& workspace, const Mod& mod, TypeId subject) {
    report(scenario_notes(workspace.scenario, mod));
    for (const Slip& note : subject_notes(workspace, mod, SlipFinder(mod), subject)) report(note.diagnostic);
}

}  // namespace tickscope
