// What the user has open: a scenario with its INI files, and any art. The page and the command line share it.
#pragma once

#include "model/library/art_library.h"
#include "play/load_mod.h"
#include "project/intake.h"

namespace tickscope {

enum class MissingArt { StaysMissing, IsAssumed };

class Workspace {
public:
    explicit Workspace(Scenario opened = {}) : scenario(std::move(opened)) {}

    Scenario scenario;
    ArtLibrary art;

    // A scenario replaces the open one. An INI file replaces an earlier one of the same name, and a map brings its
    // theater.
    void add(Intake intake);
    // Newer versions of files, each in the place of the one at its very path, if there is one.
    void update(Intake intake);
    void set_role(std::string_view file, Role role);
    // An INI file or an art file.
    void remove(std::string_view file);
    // Those that it would replace.
    std::vector<IniFilePointer> inis_replaced_by(const IniFile& file) const;

    // Null leaves it to the evidence again.
    void choose_engine(const Profile* engine);
    // What the files point to, even if the user has chosen otherwise.
    const EngineEvidence& evidence() const { return evidence_; }

    // While art.waiting(), the result is provisional: call again once the slices have arrived.
    ModPointer load(MissingArt missing_art);
    // The same files under another engine, with the art as the last load mounted it.
    ModPointer load_under(const Profile& engine, MissingArt missing_art) const;

    // The parts of load(), for a caller that takes them a step at a time.
    void mount();
    void plan_loading(Steps& steps, const Profile& engine, MissingArt missing_art, ModPointer& loaded) const;
    // Unless the scenario lists its shapes.
    ModOptions mod_options(const Profile& engine, MissingArt missing_art) const;

    bool has_art() const { return !art.listing().empty(); }

    // How each INI file was taken, and which could not be.
    Diagnostics role_notes() const;

private:
    void reassign_roles(std::span<const IniFilePointer> files, std::map<std::string, Role> chosen = {});
    void take_inis_from_archives();
    void weigh_evidence();
    void mount_art();

    Diagnostics archive_problems_;
    EngineEvidence evidence_of_folder_ = evidence_kept_in(scenario);  // Files that were seen and not kept.
    EngineEvidence evidence_ = evidence_of_folder_;
};

}  // namespace tickscope
