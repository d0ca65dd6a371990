#include "page_state/new_art.h"

#include "analysis/shape_users.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr Tick frames_of_new_art_fitted = 400;
// A finished structure is shown for this long before its buildup starts again.
constexpr Tick frames_after_buildup = 30;

std::string selected_structure(const Scenario& scenario) {
    return scenario.subject.kind == TypeKind::Building ? scenario.subject.id : "";
}

}  // namespace

// An example's types mean nothing by the names of the user's files.
bool NewArt::is_asked_for(const std::string& path) const {
    return project_.provenance() != Provenance::Example && !types_asking_for(project_.mod(), path).empty();
}

// Selecting would clear the user's events, and a file that is only saved again is no reason to.
void NewArt::show_user_of(const std::string& path) {
    if (!project_.scenario().script.events.empty() ||
        std::ranges::contains(project_.workspace().art.listing(), path, &ListedFile::path))
        return;
    const std::vector<TypeId> users = types_asking_for(project_.mod(), path);
    const auto shown =
        project_.subject() ? types_played_with(project_.mod(), *project_.subject()) : std::vector<TypeId>{};
    if (std::ranges::find_first_of(shown, users) == shown.end()) project_.select(users.front());
}

bool NewArt::take(Intake& intake) {
    if (!intake.inis.empty() || intake.scenario || intake.lesson || intake.art.empty() ||
        std::ranges::any_of(intake.art, &Incoming::in_folder))
        return false;
    const std::vector<std::string> shapes = shapes_named_in(intake);
    if (std::ranges::any_of(shapes, [&](const std::string& path) { return is_asked_for(path); })) {
        if (shapes.size() == 1) show_user_of(shapes.front());
        close();
        return false;
    }
    if (shapes.empty() && !is_open()) return false;

    for (const Diagnostic& problem : intake.problems) messages_.add(problem);
    if (!is_open()) {
        wish_ = {.structure = selected_structure(project_.scenario())};
        opened_ = Watch(project_.opened_revision());
        transport_ = {};
    }
    for (Incoming& file : intake.art) {
        std::erase_if(files_, [&](const Incoming& held) { return held.path == file.path; });
        files_.push_back(std::move(file));
    }
    for (const std::string& path : shapes) {
        if (!std::ranges::contains(shapes_, path)) shapes_.push_back(path);
    }
    ArtWish wish = wish_;
    if (!shapes.empty()) wish.path = shapes.front();
    set_wish(std::move(wish));
    mod_ = {};
    return true;
}

void NewArt::set_wish(ArtWish wish) {
    if (!std::ranges::contains(shapes_, wish.path)) return;
    if (wish.path != wish_.path) wish.id.clear();
    if (wish.path != wish_.path || wish.use != wish_.use || wish.behaviour != wish_.behaviour) wish.pictures.reset();
    // A length that suited an animation must not retime every buildup in the mod.
    if (wish.use == ArtUse::Buildup && wish_.use != ArtUse::Buildup) wish.seconds.reset();
    wish_ = std::move(wish);
    is_stale_ = true;
}

void NewArt::follow() {
    if (!is_open()) return;
    if (opened_.changed(project_.opened_revision())) {
        if (project_.provenance() != Provenance::Own) return forget();
        wish_.structure = selected_structure(project_.scenario());
    }
    const bool new_mod = mod_.changed(project_.mod_revision());
    // Its lines have come by another way.
    if (new_mod && is_asked_for(wish_.path)) {
        show_user_of(wish_.path);
        project_.add_files({.art = files_});
        return forget();
    }
    if (new_mod || trial_is_fresh_ != starts_afresh()) copy_project();
    if (script_.changed(project_.script_revision()) || is_stale_) try_out();
}

void NewArt::copy_project() {
    playback_.reset();
    art_.reset();
    const Scenario& open = project_.scenario();
    trial_is_fresh_ = starts_afresh();
    trial_ = trial_is_fresh_ ? std::make_unique<Workspace>(Scenario{open.engine, open.engine_is_chosen})
                             : std::make_unique<Workspace>(project_.workspace());
    trial_->add({.art = files_});
    untried_ = trial_->scenario;
    is_stale_ = true;
}

void NewArt::try_out() {
    is_stale_ = false;
    playback_.reset();
    Scenario& scenario = trial_->scenario;
    scenario = untried_;
    scenario.mode = project_.scenario().mode;
    scenario.script.speed = project_.scenario().script.speed;
    plan_ = plan_new_art(*trial_, wish_);
    const Result<ArtPlan> shown = plan_ || is_pending(plan_) ? plan_ : play_shape_alone(*trial_, wish_.path);
    if (shown) {
        const Simulation simulation(shown->mod, shown->subject, scenario.script);
        art_ = std::make_unique<SpriteArt>(trial_->art, *shown->mod, scenario.house_colour);
        area_ = area_played(simulation, frames_of_new_art_fitted, *art_);
        playback_.emplace(simulation);
        last_frame_.reset();
        if (wish_.use == ArtUse::Buildup && shown->frames) last_frame_ = *shown->frames + frames_after_buildup;
        transport_ = {.playing = transport_.playing};
        revision_.advance();
    }
    awaits_art_ = is_pending(shown) || trial_->art.waiting();
}

void NewArt::pass_time(double seconds) {
    if (playback_) transport_.run(*playback_, seconds, project_.scenario().mode, last_frame_);
}

void NewArt::add() {
    if (!plan_) return;
    const Scenario tried = trial_->scenario;
    // A link's frame counts would give way to the first real art, so they stay behind in what Undo goes back to.
    if (starts_afresh() || tried.shapes) {
        trial_->art.remove(shape_alias);
        project_.open_pasted(std::move(trial_));
    } else {
        if (const auto written = project_.edit(plan_->edits); !written) return messages_.add(written.error());
        project_.add_files({.art = files_});
        if (tried.theater != project_.scenario().theater) project_.change_mod(SetTheater{tried.theater});
        if (tried.subject != project_.scenario().subject) project_.select(plan_->subject);
        if (wish_.use == ArtUse::Buildup) project_.change_script(SetSetup{tried.script.setup});
    }
    std::vector<std::string> files;
    for (const NewLines& lines : plan_->lines) files.emplace_back(file_name_of(lines.file));
    messages_.add({Severity::Note,
                   {},
                   text_of("Added the lines for {} to {}. Undo takes them back.", file_name_of(wish_.path),
                           joined(files, " and "))});
    forget();
}

void NewArt::close() {
    if (is_open() && project_.provenance() == Provenance::Own) project_.add_files({.art = files_});
    forget();
}

void NewArt::forget() {
    playback_.reset();
    art_.reset();
    trial_.reset();
    plan_ = pending();
    untried_ = {};
    files_.clear();
    shapes_.clear();
}

}  // namespace tickscope
